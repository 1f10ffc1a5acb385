extends "../suite.gd"

const FOCUS = ["focus_gained", "focus_lost"]


func test_two_nodes_and_the_e_key_are_enough():
	var chest = add_target("Chest", 5)
	var detector = add_detector()
	record(detector, FOCUS + ["interacted"])
	record(chest, ["interacted"])
	await tap()
	check_heard([])
	detector.position = at(3)
	await tick()
	await tap()
	check_heard(["focus_gained Chest", "interacted Eye", "interacted Chest"])


func test_defaults_suit_the_dimension():
	var detector = add_detector()
	equal(detector.range, 3.0 if dimensions == 3 else 48.0)
	equal(detector.min_facing_dot, 0.5 if dimensions == 3 else -1.0)
	equal(detector.sight, true)
	add_target("Behind", -1)
	await tick()
	equal(detector.get_in_range().size(), 0 if dimensions == 3 else 1)


func test_priority_then_distance_rank_and_reach_widens_the_range():
	var far = add_target("Far", 2)
	var close = add_target("Close", 1)
	var wide = add_target("Wide", 4, {reach = 1.5 * metre})
	var detector = add_detector()
	await tick()
	equal(detector.get_in_range(), [close, far, wide])
	record(detector, FOCUS + ["in_range_changed"])
	far.priority = 1
	await tick(3)
	check_heard(["focus_lost Close", "focus_gained Far", "in_range_changed"])
	equal(detector.get_last_loss(), "outranked")
	detector.tie_band = 0.25 * metre
	detector.max_in_range = 1
	await tick()
	equal(detector.get_in_range(), [close])


func test_the_cone_turns_with_the_node():
	var target = add_target("Behind", -1)
	var detector = add_detector({min_facing_dot = 0.5})
	await tick()
	equal(detector.get_focus(), null)
	detector.rotation = Vector3(0, PI, 0) if dimensions == 3 else PI
	await tick()
	equal(detector.get_focus(), target)


func test_prompt_changed_fires_only_for_new_text():
	var lever = add_target("Lever", 1)
	var detector = add_detector()
	await tick()
	record(detector, ["prompt_changed"])
	for text in ["Lever", "Push", "Push"]:
		lever.prompt = text
		await tick()
	check_heard(["prompt_changed Push"])


func test_a_freed_focus_is_lost_as_null_and_a_press_does_not_fall_through():
	var first = add_target("First", 1)
	add_target("Second", 1.5)
	var detector = add_detector()
	await tick()
	record(detector, FOCUS + ["interacted"])
	first.free()
	equal(detector.get_focus(), null)
	equal(detector.try_interact(), false)
	await tick()
	check_heard(["focus_lost <null>", "focus_gained Second"])


func test_disabling_the_detector_loses_the_focus_at_once():
	var target = add_target("Chest", 1)
	var detector = add_detector()
	await tick()
	record(detector, FOCUS)
	record(target, ["unfocused"])
	detector.enabled = false
	check_heard(["unfocused Eye", "focus_lost Chest"])
	equal(detector.try_interact(), false)


func test_a_chosen_target_must_be_in_range():
	add_target("Near", 1)
	var other = add_target("Other", 2)
	var far = add_target("Far", 9)
	var detector = add_detector()
	await tick()
	record(detector, ["interacted"])
	equal(detector.try_interact_with(far), false)
	equal(detector.try_interact_with(null), false)
	equal(detector.try_interact_with(other), true)
	check_heard(["interacted Other"])


func test_a_manual_detector_waits_for_refresh():
	var target = add_target("Chest", 1)
	var detector = add_detector({auto_refresh = false})
	record(detector, FOCUS)
	await tick(2)
	check_heard([])
	detector.refresh()
	equal(detector.get_focus(), target)
	detector.position = at(-9)
	await tick(2)
	check_heard(["focus_gained Chest"])
	detector.refresh()
	check_heard(["focus_lost Chest"])


func test_layers_must_overlap():
	var target = add_target("Chest", 1, {layers = 2})
	var detector = add_detector({layers = 1})
	await tick()
	equal(detector.get_focus(), null)
	detector.layers = -1
	await tick()
	equal(detector.get_focus(), target)


func test_a_character_does_not_focus_its_own_interactable():
	var body = add_body(ball(0.3), at(0), "CharacterBody")
	var own = add_target("Self", 0, {}, body)
	var detector = add_detector({}, body)
	var stranger = add_detector({position = at(-1), input_action = &""})
	await tick()
	equal(detector.get_focus(), null)
	equal(stranger.get_focus(), own)


func test_a_target_can_name_the_detector_that_it_is_part_of():
	add_target("Self", 1, {part_of = ^"../Eye"})
	var detector = add_detector()
	await tick()
	equal(detector.get_focus(), null)


func test_entering_and_exiting_are_reported_for_each_target():
	add_target("Near", 1)
	var other = add_target("Other", 2)
	record(add_detector({report_each = true}), ["target_entered", "target_exited"])
	await tick()
	other.enabled = false
	await tick()
	check_heard(["target_entered Near", "target_entered Other", "target_exited Other"])


func test_providers_are_asked_only_in_range():
	var target = add_target("Chest", 9)
	var state = {open = false, calls = 0}
	target.prompt_provider = func(): return "Call %d" % state.calls
	target.gate_provider = func():
		state.calls += 1
		return state.open
	var detector = add_detector()
	await tick(3)
	equal(state.calls, 0)
	detector.position = at(8)
	await tick()
	equal(detector.get_focus(), null)
	state.open = true
	await tick()
	equal(detector.get_prompt(), "Call 2")
	state.open = false
	equal(detector.try_interact(), false)
	target.gate_provider = Callable()
	target.prompt_provider = Callable()
	await tick()
	equal(detector.get_prompt(), "Chest")


func test_a_sensor_area_replaces_the_search():
	var sensor = add_body(ball(1.2), at(0), "Area")
	var inside = add_target("Inside", 0, {}, add_body(ball(0.1), at(1)))
	add_target("Outside", 0, {}, add_body(ball(0.1), at(2, 1)))
	var detector = add_detector({sensor = sensor.get_path()})
	await tick(4)
	equal(detector.get_in_range(), [inside])
	detector.sensor = NodePath()
	await tick()
	equal(detector.get_in_range().size(), 2)
