extends "data_suite.gd"
## A server and a client in two worlds of one process, whose messages move only in [method settle].

var client: Node
var client_world: NearhandWorld
var client_eye: Node


## Loads a level that has a player in both worlds, and connects them.
func connect_in(root: Node) -> PackedScene:
	var scene: PackedScene = store(root)
	await new_game()
	await go(scene)
	client = add_to_new_world(scene.instantiate())
	client_world = NearhandWorld.of(client)
	client_eye = client.get_node("Player/Eye")
	world.serve(detector, metre / 2)
	client_world.connect_client(client_eye)
	return scene


func settle() -> void:
	await exchange([client_eye, detector])


func level_with_player() -> Node:
	var root: Node = new_level("Yard")
	add_player(root)
	return root


func walk_to(place: Variant) -> void:
	for eye: Node in [detector, client_eye]:
		eye.get_parent().position = place
	await tick(2)
	await settle()


## The nodes with a name like this that the client can see.
func on_client(pattern: String) -> Array:
	return shown(pattern).filter(client.is_ancestor_of)
