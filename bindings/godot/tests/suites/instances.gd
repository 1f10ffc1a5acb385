extends "../levels_suite.gd"
## Objects that a game builds at run time.

var field
var chest


func test_a_built_chest_is_filled_streamed_saved_and_destroyed():
	await _begin()
	var before = world.save()
	var place = _transform(at(4, 2))
	var built = world.instantiate(chest, place, world.get_area(detector))
	equal(built.get_parent(), level)
	only_at("Chest*", at(4, 2))
	check(built.get_node("Use/Box").add_items(rock, 1))
	built.get_node("Latch").enabled = false
	var filled = world.save()
	await go(store(new_level("Cave")))
	equal(shown("Chest*"), [])
	await go(field)
	_check_filled()
	equal(world.restore(before), "")
	equal(shown("Chest*"), [])
	equal(world.restore(filled), "")
	_check_filled()
	shown("Chest*")[0].get_node("Use").consume()
	equal([shown("Chest*"), world.save().size() < filled.size()], [[], true])
	await go(field)
	equal(shown("Chest*"), [])


func test_a_saved_instance_waits_until_its_scene_is_defined():
	await _begin()
	world.instantiate(chest, _transform(at(4, 2)), world.get_area(level))
	var viewport = add(assign(SubViewport.new(), {own_world_3d = true, world_2d = World2D.new()}))
	var other = add(field.instantiate(), viewport)
	equal(NearhandWorld.of(other).restore(world.save()), "")
	await tick(2)
	check(not other.has_node("Chest"), "it waits")
	NearhandWorld.of(other).define_scene(chest)
	await tick(2)
	near_place(other.get_node("Chest"), at(4, 2))


func test_a_client_sees_what_the_server_builds_and_destroys():
	await _begin()
	var viewport = add(assign(SubViewport.new(), {own_world_3d = true, world_2d = World2D.new()}))
	var other = add(field.instantiate(), viewport)
	var eyes = [detector, other.get_node("Player/Eye")]
	world.serve(detector, metre)
	NearhandWorld.of(other).define_scene(chest)
	NearhandWorld.of(other).connect_client(eyes[1])
	await _exchange(eyes)
	var built = world.instantiate(chest, _transform(at(4, 2)), world.get_area(level))
	await _exchange(eyes)
	near_place(other.get_node("Chest"), at(4, 2))
	equal(NearhandWorld.of(other).get_view_checksum(eyes[1]), world.get_view_checksum(detector))
	built.get_node("Use").consume()
	await _exchange(eyes)
	equal(shown("Chest*"), [])


func test_a_scene_without_a_file_is_named_by_its_own_key():
	await _begin()
	var fence = pack(make("NearhandInteractable", {name = "Fence"}))
	world.define_scene(fence, 4711)
	expect_message("another scene has the key")
	world.define_scene(chest, 4711)
	world.instantiate(fence, _transform(at(4, 2)), world.get_area(level))
	await go(field)
	only_at("Fence*", at(4, 2))


func test_bad_arguments_warn_and_build_nothing():
	await _begin()
	var place = _transform(at(0))
	var cases = {
		"needs a file": [pack(make("NearhandInteractable")), place],
		"as its root": [store(make("Node", {name = "Empty"})), place],
		"is not a Transform": [chest, at(0)],
		"no loaded area": [chest, place, 5],
	}
	for message in cases:
		expect_message(message)
		equal(world.callv("instantiate", cases[message]), null)
	equal(shown("Chest*"), [])


func _begin():
	await new_game()
	var root = make("StaticBody", {name = "Chest"})
	add_part(add_thing("Use", 1, {}, root), "Container", {name = "Box"})
	add_target("Latch", 0, {}, root)
	chest = store(root)
	root = new_level("Field")
	add_player(root)
	field = store(root)
	await go(field)


func _exchange(eyes):
	for _round in 3:
		await tick()
		for index in 2:
			for message in NearhandWorld.of(eyes[index]).take_messages(eyes[index]):
				equal(NearhandWorld.of(eyes[1 - index]).receive_message(eyes[1 - index], message), "")


func _check_filled():
	only_at("Chest*", at(4, 2))
	var built = shown("Chest*")[0]
	equal([contents(built.get_node("Use/Box")), built.get_node("Latch").enabled], [["rock 1"], false])


func _transform(place):
	return Transform3D(Basis(Vector3.UP, 1.0), place) if dimensions == 3 else Transform2D(1.0, place)
