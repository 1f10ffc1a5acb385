class_name Autopilot
extends Node
## Plays a level with the input events that a person would send. Extend it for each level.

const ARRIVED := 0.25
const MAX_WALK_FRAMES := 600

var player: Player


func get_detector() -> NearhandDetector3D:
	return player.detector


## Walks through these (x, z) points in turn, and ends up facing the way it went.
func walk(route: Array[Vector2]) -> void:
	for point: Vector2 in route:
		var goal := Vector3(point.x, 0.0, point.y)
		var frames := 0
		while player.stick_towards(goal).length() > ARRIVED and frames < MAX_WALK_FRAMES:
			tilt_stick(player.stick_towards(goal).normalized())
			frames += 1
			await wait(1)
		if frames == MAX_WALK_FRAMES:
			push_error("Stuck at %s on the way to %s." % [player.global_position, point])
	tilt_stick(Vector2.ZERO)
	await wait(12)


## Presses a key, keeps it down for this many physics frames, and lets go.
func press(key: Key, frames: int = 2) -> void:
	send_key(key, true)
	await wait(frames)
	send_key(key, false)
	await wait(2)


func wait(frames: int) -> void:
	for _frame: int in frames:
		await get_tree().physics_frame


static func send_key(key: Key, pressed: bool) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.physical_keycode = key
	event.pressed = pressed
	Input.parse_input_event(event)


static func tilt_stick(direction: Vector2) -> void:
	for axis: JoyAxis in [JOY_AXIS_LEFT_X, JOY_AXIS_LEFT_Y]:
		var event := InputEventJoypadMotion.new()
		event.axis = axis
		event.axis_value = direction[axis]
		Input.parse_input_event(event)
