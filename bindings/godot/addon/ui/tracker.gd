extends RefCounted
## Where a detector's focus is in its player's view, as it is drawn.

var _target_id := 0
# The target's prompt position after each of the last two physics frames.
var _before: Variant
var _after: Variant


## Call late in each physics frame. [param target] may be null.
func sample(target: Node) -> void:
	var id := 0 if target == null or not target.is_inside_tree() else target.get_instance_id()
	if id != 0:
		var now: Variant = target.get_prompt_position()
		_before = _after if id == _target_id else now
		_after = now
	_target_id = id


## In the coordinates of the view. It is infinite for a target behind the camera, and NaN without
## a camera.
func locate(target: Node, view: Viewport) -> Vector2:
	var place: Variant = target.get_prompt_position()
	if target.get_instance_id() == _target_id and _is_interpolated(target):
		place = lerp(_before, _after, Engine.get_physics_interpolation_fraction())
	if target is Node2D:
		var is_own_view := view == target.get_viewport()
		return (target.get_canvas_transform() if is_own_view else view.canvas_transform) * place
	var camera := view.get_camera_3d()
	if camera == null:
		return Vector2(NAN, NAN)
	# The camera's own is_position_behind does not follow interpolation.
	var seen: Vector3 = camera.get_camera_transform().affine_inverse() * place
	return camera.unproject_position(place) if -seen.z >= camera.near else Vector2.INF


# Godot 4.3 interpolates only in 2D.
static func _is_interpolated(target: Node) -> bool:
	var can_be := target is Node2D or target.has_method(&"get_global_transform_interpolated")
	return can_be and target.is_physics_interpolated_and_enabled()
