extends "suite.gd"
## A walking character with a hand, and props, all with default settings.
##
## 2D is seen from the side, with the gravity of 3D. Places are in metres ahead and up.

var player: Node
var eye: Node
var hand: Node


## Walks at `pace` and falls.
class Walker:
	extends Node
	var pace: Variant
	var gravity: Variant

	func _physics_process(delta: float) -> void:
		var body: Node = get_parent()
		var fall: Variant = body.velocity.project(gravity) + gravity * delta
		body.velocity = pace + fall
		body.move_and_slide()


func spot(ahead: float, up: float) -> Variant:
	return Vector3(0, up, -ahead) if dimensions == 3 else Vector2(ahead, -up) * metre


func ahead_of(node: Node) -> float:
	return -node.global_position.z if dimensions == 3 else node.global_position.x / metre


func height_of(node: Node) -> float:
	return node.global_position.y if dimensions == 3 else -node.global_position.y / metre


func add_block(place: Variant, length: float, height: float, kind := "StaticBody") -> Node:
	var shape: Resource = box(1)
	if dimensions == 3:
		shape.size = Vector3(length if kind == "RigidBody" else 20.0, height, length)
	else:
		shape.size = Vector2(length, height) * metre
	var body: Node = add_body(shape, place, kind)
	if kind == "RigidBody" and dimensions == 2:
		body.gravity_scale = 9.8 * metre / 980.0
	return body


## With its feet at this height, over a floor at zero.
func add_player(feet := 0.0) -> void:
	add_block(spot(0, -0.05), 200, 0.1)
	var capsule: Resource = make("CapsuleShape", {radius = 0.3 * metre, height = 1.8 * metre})
	player = add_body(capsule, spot(0, feet + 0.91), "CharacterBody")
	add(assign(Walker.new(), {name = "Walker", pace = at(0), gravity = spot(0, -9.8)}), player)
	eye = add_detector({position = spot(0, 0.3)}, player)
	hand = add(make("NearhandHand", {position = spot(1.2, 0)}), eye)


func add_crate(place: Variant, side := 0.5, properties := {}) -> Node:
	var crate: Node = add_block(place, side, side, "RigidBody")
	var item: Node = add_target("Crate", 0, {prompt = "", shape = box(side)}, crate)
	add(make("NearhandGrabbable", properties), item)
	return crate


func hold_crate(side := 0.5, properties := {}) -> Node:
	var crate: Node = add_crate(hand.global_position, side, properties)
	await tick()
	check(hand.give(crate))
	await tick(10)
	return crate


func walk(speed: float, frames: int) -> void:
	player.get_node("Walker").pace = at(speed)
	await tick(frames)
	player.get_node("Walker").pace = at(0)


func metres_from_hand(node: Node) -> float:
	return node.global_position.distance_to(hand.global_position) / metre
