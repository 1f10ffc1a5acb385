extends "../levels_suite.gd"
## What is left in a level, and what goes from one to another.

var first
var second


func test_a_dropped_item_stays_in_its_level_through_scene_changes_and_saves():
	await _begin()
	detector.get_parent().position = at(3, 2)
	await tick()
	check(inventory.drop_items())
	var in_first = world.save()
	await go(second)
	equal([shown("Dropped*"), contents(inventory)], [[], []])
	equal(world.restore(world.save()), "")
	equal(shown("Dropped*"), [])
	equal(world.restore(in_first), "")
	equal(shown("Dropped*"), [])
	await go(first)
	only_at("Dropped*", at(3, 2))
	equal(shown("Dropped*")[0].get_parent(), level)


func test_a_player_keeps_items_and_tags_from_level_to_level():
	await _begin()
	check(inventory.add_items(item("gem"), 1))
	detector.add_tag("brave")
	await go(second)
	equal([contents(inventory), Array(detector.tags)], [["rock 1", "gem 1"], ["brave"]])


func test_a_crate_is_where_it_was_put_down_until_an_earlier_save_is_restored():
	await _begin()
	var untouched = world.save()
	var place = await _carry_crate_to(at(8, 3))
	await go(second)
	await go(first)
	only_at("Crate*", place)
	equal(world.restore(untouched), "")
	await tick(2)
	only_at("Crate*", at(2, 5))


func test_a_crate_carried_into_another_level_stays_there():
	await _begin()
	var untouched = world.save()
	check(hand.give(shown("Crate*")[0]))
	await tick()
	await go(second)
	only_at("Crate*", hand.global_position)
	check(hand.get_held() != null, "it is still in the hand")
	var place = await _carry_crate_to(at(8, 3))
	await go(first)
	equal(shown("Crate*"), [])
	await go(second)
	only_at("Crate*", place)
	equal(world.restore(untouched), "")
	await tick(2)
	equal(shown("Crate*"), [])
	await go(first)
	only_at("Crate*", at(2, 5))


func test_a_crate_carried_home_again_is_there_once():
	await _begin()
	check(hand.give(shown("Crate*")[0]))
	await go(second)
	await go(first)
	only_at("Crate*", hand.global_position)
	var place = await _carry_crate_to(at(8, 3))
	await go(second)
	equal(shown("Crate*"), [])
	await go(first)
	only_at("Crate*", place)


func test_a_crate_from_one_level_stays_in_a_socket_of_another():
	var root = new_level("Shrine")
	add_part(add_thing("Altar", 9, {}, root), "Socket", {name = "Socket"})
	add_player(root)
	var shrine = store(root)
	await _begin()
	check(hand.give(shown("Crate*")[0]))
	await go(shrine)
	check(level.get_node("Altar/Socket").insert(hand.get_held()))
	await go(first)
	equal(shown("Crate*"), [])
	await go(shrine)
	only_at("Crate*", at(9))
	equal(level.get_node("Altar/Socket").get_item(), level.get_node("Crate/Use"))


func test_a_restore_takes_a_crate_from_another_level_back_into_the_hand():
	await _begin()
	check(hand.give(shown("Crate*")[0]))
	await tick()
	var in_hand = world.save()
	await go(second)
	await _carry_crate_to(at(8, 3))
	var left_behind = world.save()
	await go(first)
	for saved in [in_hand, left_behind, in_hand]:
		equal(world.restore(saved), "")
		await tick(3)
		equal(shown("Crate*").size(), int(saved == in_hand))
		equal(hand.get_held() != null, saved == in_hand)


func test_a_spawned_car_stays_under_its_driver_when_its_spawner_streams_out():
	var loose = add_car(self, at(0))
	remove_child(loose)
	var root = new_level("Lot")
	add_part(add_thing("Bay", 9, {}, root), "Spawner", {scene = store(loose), count = 1})
	await _begin(false)
	await go(store(root))
	var car = shown("Car")[0]
	check(car.get_node("Use/Door/Seat").mount(detector))
	car.global_position = at(7, 7)
	await tick(3)
	await go(second)
	only_at("Car", at(7, 7))
	equal(level.get_node("Car/Use/Vehicle").get_driver(), detector)
	equal(contents(level.get_node("Car/Use/Trunk/Cargo")), ["rock 1"])


func test_a_car_arrives_under_its_driver_with_its_cargo():
	await _begin()
	var car = shown("Car")[0]
	check(car.get_node("Use/Trunk/Cargo").add_items(item("gem"), 1))
	check(car.get_node("Use/Door/Seat").mount(detector))
	car.position = at(12, 12)
	await tick(3)
	await go(second)
	only_at("Car", at(-6))
	car = shown("Car")[0]
	equal(car.get_node("Use/Vehicle").get_driver(), detector)
	equal(contents(car.get_node("Use/Trunk/Cargo")), ["rock 1", "gem 1"])
	car.position = at(5, 5)
	await tick(3)
	check(car.get_node("Use/Door/Seat").eject())
	await go(first)
	equal(shown("Car"), [])
	await go(second)
	only_at("Car", at(5, 5))


func test_a_player_outside_the_levels_carries_between_them():
	await _begin(false)
	check(hand.give(shown("Crate*")[0]))
	await go(second)
	only_at("Crate*", hand.global_position)
	check(inventory.drop_items())
	await go(first)
	only_at("Crate*", hand.global_position)
	equal(shown("Dropped*"), [])
	await go(second)
	only_at("Dropped*", at(0))


func test_a_level_that_waits_outside_the_tree_comes_back_as_it_was_left():
	await _begin()
	check(inventory.drop_items())
	check(hand.give(shown("Crate*")[0]))
	for frames in [0, 2]:
		remove_child(level)
		await tick(frames)
		add(level)
		await tick(4)
		only_at("Dropped*", at(0))
		only_at("Crate*", hand.global_position)


func test_a_held_crate_that_the_game_frees_stays_freed():
	await _begin()
	var crate = shown("Crate*")[0]
	check(hand.give(crate))
	crate.queue_free()
	await tick(4)
	equal([shown("Crate*"), hand.get_held()], [[], null])


func test_a_crate_consumed_abroad_is_gone_at_home_too():
	await _begin()
	check(hand.give(shown("Crate*")[0]))
	await go(second)
	hand.get_held().consume()
	equal(shown("Crate*"), [])
	await go(first)
	equal(shown("Crate*"), [])


func test_3d_chunks_keep_what_lies_on_their_floors():
	await new_game()
	var root = new_level("West")
	add_crate(root, at(2, 5))
	var scenes = [store(root), store(new_level("East", at(0, 40)))]
	var chunks = scenes.map(func(scene): return add(scene.instantiate()))
	play_as(add_player(self))
	await tick(2)
	var place = await _carry_crate_to(at(0, 40))
	check(inventory.drop_items())
	equal(world.get_area(detector), world.get_area(chunks[1]))
	for index in [0, 1, 0]:
		chunks[index].free()
		await tick(4)
		equal([shown("Crate*").size(), shown("Dropped*").size()], [1 - index, 1 - index])
		chunks[index] = add(scenes[index].instantiate())
		await tick(4)
		only_at("Crate*", place)
		only_at("Dropped*", at(0, 40))


func test_a_car_drives_on_when_the_chunk_that_made_it_is_freed():
	await _begin(false)
	var car = shown("Car")[0]
	var next = add(second.instantiate())
	check(car.get_node("Use/Door/Seat").mount(detector))
	car.position = at(7, 7)
	await tick(3)
	car.velocity = at(3)
	level.queue_free()
	level = next
	await tick(2)
	equal([shown("Car"), car.velocity], [[car], at(3)])
	equal(car.get_node("Use/Vehicle").get_driver(), detector)
	var again = add(first.instantiate())
	await tick(3)
	only_at("Car", at(7, 7))
	again.queue_free()
	await tick(3)
	equal(car.get_node("Use/Vehicle").get_driver(), detector)


func test_a_change_of_scene_brings_the_crate_along():
	await _begin()
	check(hand.give(shown("Crate*")[0]))
	remove_child(level)
	get_tree().root.add_child(level)
	get_tree().current_scene = level
	await tick(3)
	get_tree().change_scene_to_packed(second)
	await tick(5)
	level = get_tree().current_scene
	play_as(level.get_node("Player"))
	equal(hand.get_held(), level.get_node("Crate/Use"))
	level.free()


func test_a_spawned_crate_outlives_the_level_of_its_spawner():
	var loose = add_crate(self, at(0))
	remove_child(loose)
	var root = new_level("Yard")
	var pool = {name = "Pool", scene = store(loose), count = 1}
	add_part(add_thing("Stall", 9, {}, root), "Spawner", pool)
	add_player(root)
	var yard = store(root)
	await _begin()
	await go(yard)
	check(hand.give(shown("Crate*")[0]))
	await go(second)
	only_at("Crate*", hand.global_position)
	var place = await _carry_crate_to(at(8, 3))
	await go(yard)
	await go(second)
	only_at("Crate*", place)


func test_an_area_and_a_character_are_saved_and_restored_alone():
	await _begin()
	var area = world.get_area(level)
	var with_rock = world.save_character(PLAYER_KEY)
	check(inventory.drop_items())
	var with_drop = world.save_area(area)
	await go(second)
	world.forget_area(area)
	await go(first)
	equal(shown("Dropped*"), [])
	equal(world.restore(with_drop), "")
	equal([shown("Dropped*").size(), contents(inventory)], [1, []])
	equal(world.restore(with_rock), "")
	equal([shown("Dropped*").size(), contents(inventory)], [1, ["rock 1"]])


func test_3d_a_world_that_never_had_its_home_makes_a_car_from_the_project():
	await new_game()
	var heist = add(load("res://heist/heist.tscn").instantiate())
	var seats = heist.find_children("*", "NearhandSeat3D", true, false)
	var driver = heist.inventory.get_parent()
	await tick(2)
	check(seats.filter(func(seat): return seat.kind == 1)[0].mount(driver))
	var saved = world.save_character(driver.get_effective_key())
	var road = new_level("Road")
	play_as(add_player(road))
	add(road, add(assign(SubViewport.new(), {own_world_3d = true})))
	detector.key = driver.get_effective_key()
	heist.free()
	equal(NearhandWorld.of(road).restore(saved), "")
	await tick(3)
	var vehicles = road.find_children("*", "NearhandVehicle3D", true, false)
	equal(vehicles.map(func(vehicle): return vehicle.get_driver()), [detector])


func test_a_save_cannot_name_a_file_outside_the_project():
	await _begin()
	check(hand.give(shown("Crate*")[0]))
	var saved = world.save()
	var viewport = add(assign(SubViewport.new(), {own_world_3d = true, world_2d = World2D.new()}))
	var stranger = add(second.instantiate(), viewport)
	expect_message("cannot make the object")
	equal(NearhandWorld.of(stranger).restore(saved), "")
	await tick(2)
	equal(stranger.get_node("Player/Eye/Hand").get_held(), null)


func _begin(has_players = true):
	await new_game()
	var roots = [new_level("First"), new_level("Second")]
	add_crate(roots[0], at(2, 5))
	add_car(roots[0], at(2, -5))
	if has_players:
		add_player(roots[0])
		add_player(roots[1], at(-6))
	else:
		play_as(add_player(self))
	first = store(roots[0])
	second = store(roots[1])
	await go(first)


# Returns where it comes to rest.
func _carry_crate_to(place):
	var crate = shown("Crate*")[0]
	if hand.get_held() == null:
		check(hand.give(crate))
	detector.get_parent().position = place
	await tick(30)
	check(hand.let_go())
	await tick(3)
	return crate.global_position
