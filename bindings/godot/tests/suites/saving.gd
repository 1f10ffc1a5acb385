extends "../suite.gd"


# A keyed scene with a lever that can be pulled once and a coin behind it.
func _area(area_name = "Cellar"):
	var area = make("Node", {name = area_name})
	area.add_to_group("nearhand_keyed")
	add_target("Lever", 1, {single_use = true}, area).owner = area
	add_target("Coin", 2, {}, area).owner = area
	return area


# Keys outlive their nodes, so each test begins a new game.
func _player(properties = {}):
	var detector = add_detector(properties)
	NearhandWorld.of(detector).start_over()
	return detector


func test_only_nodes_placed_in_a_keyed_scene_get_keys_and_the_same_ones_each_time():
	var area = add(_area())
	var keys = [area.get_node("Lever").get_effective_key(), area.get_node("Coin").get_effective_key()]
	check(keys[0] > 0 and keys[1] > 0 and keys[0] != keys[1], "each has its own key")
	equal(add_target("Spawned", 1, {}, area).get_effective_key(), 0)
	equal(add_target("Loose", 1).get_effective_key(), 0)
	check(add(_area("Attic")).get_node("Lever").get_effective_key() != keys[0], "another area differs")
	area.free()
	equal(add(_area()).get_node("Lever").get_effective_key(), keys[0])


func test_derived_keys_keep_the_values_that_are_in_saves():
	equal(add(_area()).get_node("Lever").get_effective_key(), 0x2D8D70649A5F9F34)
	equal(NearhandWorld.key_for(""), 0x65F94E7242111192)
	equal(NearhandWorld.key_for("a"), 0x57B1EE264300F646)
	equal(NearhandWorld.key_for("Tür 🚪"), 0x7198D46556DBCBD3)


func test_an_area_streams_back_in_as_it_was_left():
	var detector = _player()
	var area = add(_area())
	await tick()
	check(detector.try_interact())
	area.get_node("Coin").consume()
	area.free()
	area = add(_area())
	await tick()
	equal(area.get_node("Lever").enabled, false)
	equal(detector.get_in_range(), [])


func test_a_new_instance_takes_its_keys_from_one_that_is_on_its_way_out():
	_player()
	var old = add(_area())
	old.get_node("Lever").enabled = false
	remove_child(old)
	equal(add(_area()).get_node("Lever").enabled, false)
	old.free()


func test_a_spent_action_stays_spent_when_its_scene_loads_again():
	var detector = _player()
	for expected in [true, false]:
		var target = make("NearhandInteractable", {key = 77, position = at(1)})
		add_action(target, {single_use = true})
		add(target)
		await tick()
		equal(detector.try_interact(), expected)
		target.free()


func test_a_restore_brings_back_gates_and_tags():
	var detector = _player({key = 5})
	var world = NearhandWorld.of(detector)
	var lever = add(_area()).get_node("Lever")
	detector.add_tag("brave")
	var saved = world.save()
	lever.enabled = false
	detector.remove_tag("brave")
	world.restored.connect(func(): heard.append("restored"), CONNECT_ONE_SHOT)
	equal(world.restore(saved), "")
	check_heard(["restored"])
	equal([lever.enabled, Array(detector.tags)], [true, ["brave"]])
	detector.range += 1.0
	check(detector.has_tag("brave"), "changing a property keeps the restored tags")


func test_a_character_comes_back_with_its_tags():
	var detector = _player({key = 5})
	detector.add_tag("brave")
	detector.free()
	equal(Array(add_detector({key = 5}).tags), ["brave"])


func test_what_a_gate_provider_said_is_not_saved():
	var detector = _player()
	var world = NearhandWorld.of(detector)
	var gate = {open = false}
	var door = add_target("Door", 1, {key = 9, gate_provider = func(): return gate.open})
	await tick()
	var saved = world.save()
	gate.open = true
	await tick()
	equal(world.restore(saved), "")
	await tick()
	equal([door.enabled, detector.get_focus()], [true, door])


func test_bad_bytes_are_refused_with_the_cause_and_change_nothing():
	var world = NearhandWorld.of(_player())
	add(_area()).get_node("Lever").enabled = false
	var saved = world.save()
	check("truncated or corrupt" in world.restore(saved.slice(0, -1)))
	check("not a Nearhand snapshot" in world.restore("[gd_scene]".to_utf8_buffer()))
	equal(world.save(), saved)


func test_a_pooled_node_resets_to_how_it_started():
	var detector = _player()
	var pickup = add_target("Pickup", 1, {single_use = true})
	var shut = add_target("Shut", 2, {enabled = false})
	await tick()
	check(detector.try_interact())
	shut.enabled = true
	pickup.reset()
	shut.reset()
	equal([pickup.enabled, shut.enabled], [true, false])


func test_with_auto_update_off_time_passes_only_in_update():
	var detector = _player()
	var world = NearhandWorld.of(detector)
	var target = add_target("Lever", 1)
	world.auto_update = false
	await tick()
	equal(detector.get_focus(), null)
	world.update(0.1)
	equal(detector.get_focus(), target)
	world.auto_update = true
