extends CanvasLayer
## The layer that a detector brings with it, with the feedback that its settings ask for.

const Screen := preload("screen.gd")
## The controls are drawn for views between these heights, and are scaled for others.
const LEAST_HEIGHT := 480.0
const MOST_HEIGHT := 1080.0
## Smaller text could not be read.
const LEAST_SCALE := 0.5

var _detector: Node
var _home: Node
var _parts: Dictionary = {}  # By the detector's setting.


func _init(detector: Node = null) -> void:
	_detector = detector
	# So that it also hides when the detector stops processing.
	process_mode = PROCESS_MODE_ALWAYS


func _ready() -> void:
	_home = get_parent()
	_update_parts()


func _process(_delta: float) -> void:
	_update_parts()
	if is_queued_for_deletion() or not _detector.is_inside_tree():
		return
	var host := _host()
	if get_parent() != host:
		reparent.call_deferred(host)
	var height := Screen.area_of(_detector.get_view(), get_viewport()).size.y
	var zoom := maxf(height / MOST_HEIGHT, clampf(height / LEAST_HEIGHT, LEAST_SCALE, 1.0))
	for part: Node in _parts.values():
		if part is Control:
			(part as Control).scale = Vector2.ONE * zoom


# Where to be drawn: in the player's view, but outside one that is magnified.
func _host() -> Node:
	var view: Viewport = _detector.get_view()
	var container := view.get_parent() as SubViewportContainer
	if container != null and Screen.between(view, container.get_viewport()).get_scale().y > 1.0:
		return container
	return _home if view == _detector.get_viewport() else view


func _update_parts() -> void:
	if not is_instance_valid(_detector):
		queue_free()
		return
	_keep(&"show_prompt", NearhandPrompt, true)
	_keep(&"show_crosshair", NearhandCrosshair, _detector.has_crosshair())
	_keep(&"show_highlight", preload("highlight.gd"), true)


func _keep(setting: StringName, script: GDScript, is_possible: bool) -> void:
	var is_wanted: bool = is_possible and _detector.get(setting)
	if is_wanted and setting not in _parts:
		var part: Node = script.new()
		part.set_meta(&"built_in", true)
		part.set(&"detector", _detector)
		_parts[setting] = part
		add_child(part)
	elif not is_wanted and setting in _parts:
		_parts[setting].free()
		_parts.erase(setting)
