extends "../remote_suite.gd"
## What a client shows before its server has answered.


func test_a_door_swings_at_once_and_signals_once() -> void:
	var leaf: Node = await _join_at_door()
	check(client_eye.try_interact())
	var open: int = leaf.get_shown_state()
	check(open != 0 and leaf.get_state() == 0, "only the shown state has changed")
	check_heard(["shown_state_changed %d" % open])
	await tick(30)
	near(_degrees(leaf), 90.0, 0.1)
	await settle()
	check_heard(["opened Eye"])
	equal(leaf.get_state(), open)


func test_a_refused_door_swings_back_and_never_opened() -> void:
	var leaf: Node = await _join_at_door()
	check(client_eye.try_interact())
	await tick(30)
	heard.clear()
	detector.get_parent().position = at(-15)
	await tick(30)
	await settle()
	await tick(30)
	check_heard(["shown_state_changed 0"])
	near(_degrees(leaf), 0.0, 0.1)


func test_a_door_waits_with_prediction_off() -> void:
	var leaf: Node = await _join_at_door()
	client_world.set_prediction(client_eye, false)
	check(client_eye.try_interact())
	await tick(5)
	equal([leaf.get_shown_state(), _degrees(leaf), heard], [0, 0.0, []])
	await settle()
	check_heard(["shown_state_changed %d" % leaf.get_state(), "opened Eye"])


func test_a_binding_follows_a_press_and_its_refusal() -> void:
	var root: Node = level_with_player()
	var own: Node = add_target("Lamp", 1, {variables = variables({on = false})}, root)
	add_rules(own, [effect(NearhandEffect.KIND_TOGGLE, {variable = "on"})])
	await connect_in(root)
	await settle()
	var lamp: Node = client.get_node("Lamp")
	var light: Node = add(make("Node"), lamp)
	add_binding(lamp, {variable = &"on", target = light, property = "visible"})
	record(lamp, ["variable_changed", "shown_variable_changed"])
	check(client_eye.try_interact())
	equal(light.visible, true)
	equal([lamp.get_shown_variable(&"on"), lamp.get_variable(&"on")], [true, false])
	await settle()
	check_heard(["shown_variable_changed on true", "variable_changed on true"])
	level.get_node("Lamp").enabled = false
	check(client_eye.try_interact())
	equal(light.visible, false)
	await settle()
	equal(light.visible, true)
	check_heard(["shown_variable_changed on false", "shown_variable_changed on true"])


func test_the_variables_of_the_world_and_the_actor_show_at_once() -> void:
	var root: Node = level_with_player()
	root.get_node("Player/Eye").variables = variables({rung = 0})
	add(assign(NearhandWorldVariables.new(), {name = "All", variables = variables({rung = 0})}), root)
	var effects: Array = [NearhandEffect.SUBJECT_WORLD, NearhandEffect.SUBJECT_ACTOR].map(
		func(subject: int) -> NearhandEffect:
			return effect(NearhandEffect.KIND_ADD, {variable = "rung", subject = subject})
	)
	add_rules(add_target("Bell", 1, {}, root), effects)
	await connect_in(root)
	await settle()
	var holders: Array = [client_world, client.get_node("All"), client_eye]
	for holder: Object in holders:
		record(holder, ["shown_variable_changed"])
	check(client_eye.try_interact())
	for holder: Object in holders:
		equal([holder.get_shown_variable(&"rung"), holder.get_variable(&"rung")], [1, 0])
	equal(heard.count("shown_variable_changed rung 1"), 3)
	await settle()
	equal([heard.size(), client_world.get_variable(&"rung")], [3, 1])


func test_the_prompt_fills_its_bar_from_the_press_and_empties_it_on_a_refusal() -> void:
	var root: Node = level_with_player()
	add_action(add_target("Winch", 1, {}, root), {hold_seconds = 1.0})
	await connect_in(root)
	var prompt: Node = add(assign(NearhandPrompt.new(), {detector = client_eye, placement = 1}))
	await settle()
	record(client_eye, ["shown_hold_changed", "hold_started"])
	check(client_eye.press())
	check_heard(["shown_hold_changed"])
	equal([client_eye.get_shown_hold_slot(), client_eye.get_hold_slot()], [0, -1])
	await tick(30)
	near(prompt.find_children("*", "ProgressBar", true, false)[0].value, 0.5, 0.05)
	detector.get_parent().position = at(-15)
	await tick(25)
	await settle()
	equal(prompt.find_children("*", "ProgressBar", true, false)[0].value, 0.0)
	check("hold_started Winch" not in heard, "the server never began it")


func test_the_bar_marks_a_slot_at_once_and_requests_have_numbers() -> void:
	await connect_in(level_with_player())
	var bar: Node = add(assign(NearhandInventoryBar.new(), {detector = client_eye}))
	var pockets: Node = client_eye.get_node("Inventory")
	await settle()
	record(pockets, ["changed", "shown_slot_changed"])
	var numbers: Array = []
	for slot: int in [1, 2]:
		check(pockets.select_slot(slot))
		numbers.append(client_eye.get_last_request())
	check_heard(["shown_slot_changed", "shown_slot_changed"])
	await tick()
	check(bar.find_children("*", "Button", true, false)[2].button_pressed, "the third is marked")
	equal([pockets.get_shown_slot(), pockets.get_selected_slot()], [2, 0])
	var answered: Array = []
	client_eye.answered.connect(
		func(_target: Node, _why: StringName) -> void: answered.append(client_eye.get_answered_request())
	)
	await settle()
	check(numbers[0] > 0 and numbers[1] > numbers[0], "each has its own number")
	equal([answered, pockets.get_selected_slot(), detector.get_last_request()], [numbers, 2, 0])
	check("changed" in heard and "shown_slot_changed" not in heard, "the answer shows nothing new")


func _join_at_door() -> Node:
	var root: Node = level_with_player()
	add_part(add_thing("Gate", 1, {}, root), "Door", {name = "Leaf", position = at(0, 0.5)})
	await connect_in(root)
	await settle()
	var leaf: Node = client.get_node("Gate/Leaf")
	record(leaf, ["opened", "closed", "shown_state_changed"])
	return leaf


func _degrees(leaf: Node) -> float:
	return absf(rad_to_deg(leaf.rotation.y if dimensions == 3 else leaf.rotation))
