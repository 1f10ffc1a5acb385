extends "../suite.gd"
## A bad value gives one warning that names the node, and the game goes on.


func test_a_bad_value_set_during_play_leaves_the_old_one():
	var target = add_target("Chest", 1)
	var detector = add_detector()
	await tick()
	expect_message("Chest: reach is -1")
	expect_message("Eye: range is NaN")
	for _frame in 3:
		target.reach = -1
		detector.range = NAN
		await tick()
	equal([target.reach, detector.range, detector.get_focus()], [0.0, 3 * metre, target])


func test_a_bad_value_in_a_scene_falls_back_to_the_default_alone():
	expect_message("Chest: reach is -1")
	var target = add_target("Chest", 1, {reach = -1, prompt = "Open"})
	expect_message("Eye: min_facing_dot is NaN")
	var detector = add_detector({min_facing_dot = NAN})
	await tick(3)
	equal([detector.get_focus(), detector.get_prompt()], [target, "Open"])


func test_a_bad_action_value_leaves_the_action_working():
	expect_message("Turn: hold_seconds is -2")
	expect_message("Turn: slot is")
	add_action(add_target("Valve", 1), {name = "Turn", hold_seconds = -2, slot = -1})
	var detector = add_detector()
	await tick()
	equal(detector.try_interact(), true)


func test_a_value_outside_an_enum_leaves_the_old_one():
	expect_message("Turn: kind is 99")
	var action = add_action(add_target("Valve", 1), {name = "Turn", kind = 1})
	action.kind = 99
	equal(action.kind, 1)


func test_a_position_out_of_bounds_keeps_the_last_good_one():
	var target = add_target("Chest", 1)
	var detector = add_detector()
	await tick()
	expect_message("Chest: position")
	expect_message("Eye: position")
	for frame in 3:
		target.position = at(1e15 * (frame + 1))
		detector.position = at(-1e15 * (frame + 1))
		await tick()
	equal(detector.get_focus(), target)


func test_a_provider_of_the_wrong_type_is_ignored():
	expect_message("Chest: gate_provider")
	var target = add_target("Chest", 1, {gate_provider = func(): return "yes"})
	var detector = add_detector()
	await tick(3)
	equal(detector.get_focus(), target)


func test_a_link_to_a_missing_method_warns():
	var link = {name = "Wire", target = get_path(), method = &"no_such_method"}
	var button = add_target("Button", 1)
	add(assign(NearhandLink.new(), link), button)
	record(button, ["interacted"])
	expect_message("Wire: ")
	button.trigger()
	button.trigger()
	equal(heard.size(), 2)


func test_the_duplicate_of_a_keyed_node_gives_up_the_key():
	var original = add_target("Chest", 9, {key = 7})
	expect_message("another node has the key 7")
	var copy = add(assign(original.duplicate(), {position = at(1)}))
	var detector = add_detector()
	await tick()
	equal([original.key, copy.key, detector.get_focus()], [7, 0, copy])


func test_a_part_under_the_wrong_parent_warns():
	expect_message("Stray: It does nothing")
	equal(add(assign(NearhandAction.new(), {name = "Stray"})).get_problems().size(), 1)


func test_an_unknown_input_action_warns():
	expect_message("Eye: The input action")
	add_target("Chest", 1)
	var detector = add_detector({input_action = &"typo"})
	await tick()
	await tap()
	equal(detector.try_interact(), true)
