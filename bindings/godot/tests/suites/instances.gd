extends "../levels_suite.gd"
## Objects that a game builds at run time.

var field
var chest


func test_a_built_chest_is_filled_streamed_saved_and_destroyed():
	await _begin()
	var before = world.save()
	var place = turned_at(at(4, 2))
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
	world.instantiate(chest, turned_at(at(4, 2)), world.get_area(level))
	var other = add_to_new_world(field.instantiate())
	equal(NearhandWorld.of(other).restore(world.save()), "")
	await tick(2)
	check(not other.has_node("Chest"), "it waits")
	NearhandWorld.of(other).define_scene(chest)
	await tick(2)
	near_place(other.get_node("Chest"), at(4, 2))


func test_a_client_sees_what_the_server_builds_and_destroys():
	await _begin()
	var other = add_to_new_world(field.instantiate())
	var eyes = [detector, other.get_node("Player/Eye")]
	world.serve(detector, metre)
	NearhandWorld.of(other).define_scene(chest)
	NearhandWorld.of(other).connect_client(eyes[1])
	await exchange(eyes)
	var built = world.instantiate(chest, turned_at(at(4, 2)), world.get_area(level))
	await exchange(eyes)
	near_place(other.get_node("Chest"), at(4, 2))
	equal(NearhandWorld.of(other).get_view_checksum(eyes[1]), world.get_view_checksum(detector))
	built.get_node("Use").consume()
	await exchange(eyes)
	equal(shown("Chest*"), [])


func test_a_scene_without_a_file_is_named_by_its_own_key():
	await _begin()
	var fence = pack(make("NearhandInteractable", {name = "Fence"}))
	world.define_scene(fence, 4711)
	expect_message("another scene has the key")
	world.define_scene(chest, 4711)
	world.instantiate(fence, turned_at(at(4, 2)), world.get_area(level))
	await go(field)
	only_at("Fence*", at(4, 2))


func test_alike_worlds_make_different_keys_unless_they_are_given_one_seed() -> void:
	await _begin()
	var keys: Array[int] = []
	for is_seeded: bool in [false, false, true, true]:
		var other := NearhandWorld.of(add_to_new_world(make("NearhandInteractable")))
		if is_seeded:
			other.set_key_seed(7)
		var built: Node = other.instantiate(chest, turned_at(at(4, 2)))
		keys.append(built.get_node("Use").get_effective_key())
	equal([keys[0] == keys[1], keys[2] == keys[3]], [false, true])


func test_a_spawner_lists_and_takes_back_a_copy_that_has_outlived_it() -> void:
	var loose: Node = add_crate(self, at(0))
	remove_child(loose)
	var root: Node = new_level("Yard")
	var pool: Dictionary = {name = "Pool", scene = store(loose), count = 2, respawns = false}
	add_part(add_thing("Stall", 9, {}, root), "Spawner", pool)
	var yard: PackedScene = store(root)
	await new_game()
	play_as(add_player(self))
	await go(yard)
	check(hand.give(level.get_node("Stall/Pool").get_instances()[0]))
	await go(store(new_level("Cave")))
	var spawner: Node = add(yard.instantiate()).get_node("Stall/Pool")
	await tick(4)
	var held: Node = hand.get_held().get_parent()
	equal(Array(spawner.get_instances()), [held] + spawner.get_children())
	equal(spawner.get_active_count(), 2)
	check(spawner.despawn(hand.get_held()))
	await tick(2)
	equal([spawner.get_instances().size(), is_instance_valid(held)], [1, false])


func test_bad_arguments_warn_and_build_nothing():
	await _begin()
	var place = turned_at(at(0))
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


func _check_filled():
	only_at("Chest*", at(4, 2))
	var built = shown("Chest*")[0]
	equal([contents(built.get_node("Use/Box")), built.get_node("Latch").enabled], [["rock 1"], false])
