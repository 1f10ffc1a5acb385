extends Autopilot
## Plays the study to the end.

## Emitted where the tour has something to show.
signal reached(sight: String)

const STUDY := preload("study.tscn")
const Walker := preload("walker.gd")

var level: Node3D = STUDY.instantiate()
var walker: Walker


func _ready() -> void:
	add_child(level)
	walker = level.get_node(^"Walker")


func get_detector() -> NearhandDetector3D:
	return walker.detector


func play() -> void:
	await _look(Vector2(0.2, -1.0), ^"Switch")
	await press(KEY_E)
	await _look(Vector2(-0.5, 0.3), ^"Key")
	reached.emit("study")
	await press(KEY_E)
	await _look(Vector2(0.8, -0.9), ^"Doorway")
	reached.emit("study_door")
	await press(KEY_E)
	await wait(40)
	await _look(Vector2(1.2, -2.2), ^"Strongbox")
	send_key(KEY_E, true)
	await wait(40)
	reached.emit("study_hold")
	await wait(30)
	send_key(KEY_E, false)


# Walks straight to an (x, z) point, and aims at a node.
func _look(from: Vector2, target: NodePath) -> void:
	var goal := Vector3(from.x, 0.0, from.y)
	send_key(KEY_W, true)
	for _frame: int in MAX_WALK_FRAMES:
		if walker.position.distance_to(goal) <= ARRIVED:
			break
		walker.aim_at(goal)
		await wait(1)
	send_key(KEY_W, false)
	await wait(2)
	walker.aim_at((level.get_node(target) as Node3D).global_position)
	await wait(12)
