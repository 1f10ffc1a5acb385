extends "rules_suite.gd"
## Keyed levels that are saved to files, and a player who goes between them.

const PLAYER_KEY = 77

var rock = item("rock")
var world
var level
var detector
var inventory
var hand

var _files = []


## A keyed scene with a floor in 3D, to be filled and passed to [method store].
func new_level(level_name, middle = at(0)):
	var root = make("Node", {name = level_name})
	root.add_to_group("nearhand_keyed", true)
	if dimensions == 3:
		var slab = make("BoxShape", {size = Vector3(40, 1, 40)})
		add_body(slab, middle + Vector3.DOWN / 2, "StaticBody", root)
	return root


## Saves a branch as a scene file, frees it, and returns the scene.
func store(root):
	var path = "user://test-%s-%d-%d.tscn" % [root.name, get_instance_id(), OS.get_process_id()]
	ResourceSaver.save(pack(root), path)
	_files.append(path)
	return load(path)


func add_player(parent, place = at(0)):
	var eye = add_character({key = PLAYER_KEY})
	var body = assign(eye.get_parent(), {name = "Player", position = place})
	add_part(eye, "Inventory", {name = "Inventory", starting_items = stacks([[rock, 1]])})
	add_part(eye, "Hand", {name = "Hand", position = at(1)})
	remove_child(body)
	return add(body, parent)


func add_crate(parent, place):
	var body = add_body(box(0.4), place, "RigidBody", parent)
	assign(body, {name = "Crate", gravity_scale = 0.0, collision_mask = 0})
	add_part(add_thing("Use", 0, {}, body), "Grabbable")
	return body


func add_car(parent, place):
	var body = assign(add_body(box(0.4), place, "CharacterBody", parent), {name = "Car"})
	var car = add_thing("Use", 0, {}, body)
	add_part(car, "Vehicle", {name = "Vehicle"})
	add_part(add_thing("Door", 0, {}, car), "Seat", {name = "Seat", kind = 1})
	var cargo = {name = "Cargo", starting_items = stacks([[rock, 1]])}
	add_part(add_thing("Trunk", -1, {}, car), "Container", cargo)
	return body


## Keys outlive their nodes, so each test begins a new game.
func new_game():
	var probe = add(make("Node"))
	world = NearhandWorld.of(probe)
	probe.free()
	world.start_over()
	await tick()


## Replaces the level with an instance of a scene, as a change of scene does.
func go(scene):
	if level != null:
		remove_child(level)
		level.free()
	level = add(scene.instantiate())
	if level.has_node("Player"):
		play_as(level.get_node("Player"))
	await tick(4)


func play_as(body):
	detector = body.get_node("Eye")
	inventory = detector.get_node("Inventory")
	hand = detector.get_node("Hand")


func add_to_new_world(node: Node) -> Node:
	var settings: Dictionary = {own_world_3d = true, world_2d = World2D.new()}
	return add(node, add(assign(SubViewport.new(), settings)))


## Passes the messages between a server's detector and its client's.
func exchange(eyes):
	for _round in 3:
		await tick()
		for index in 2:
			for message in NearhandWorld.of(eyes[index]).take_messages(eyes[index]):
				equal(NearhandWorld.of(eyes[1 - index]).receive_message(eyes[1 - index], message), "")


func turned_at(place):
	return Transform3D(Basis(Vector3.UP, 1.0), place) if dimensions == 3 else Transform2D(1.0, place)


## The nodes with a name like this that can be seen anywhere.
func shown(pattern):
	var is_shown = func(node): return node.is_visible_in_tree() and not node.is_queued_for_deletion()
	return find_children(pattern, "", true, false).filter(is_shown)


## Checks that exactly one such node can be seen, and where.
func only_at(pattern, place):
	var nodes = shown(pattern)
	equal(nodes.size(), 1)
	for node in nodes:
		near_place(node, place)


func clean_up():
	await super()
	if world != null:
		world.start_over()
	for path in _files:
		DirAccess.remove_absolute(path)
