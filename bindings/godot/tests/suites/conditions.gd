extends "../data_suite.gd"
## Conditions and effects, and the objects that they name.

const ADD = NearhandEffect.KIND_ADD


func test_a_mistyped_condition_keeps_a_door_shut_and_the_other_actions_working() -> void:
	var door: Node = add_thing("Door", 1, {variables = variables({power = true, knocks = 0})})
	var hinge: Node = add_part(door, "Door")
	var typo: NearhandCondition = condition({variable = "pwoer"})
	expect_message('condition 0: the variable is "pwoer" but must be one that is declared')
	var open: NearhandAction = add_rules(door, [typo], {name = "Open"})
	add_rules(door, [effect(ADD, {variable = "knocks"})], {slot = 1})
	var eye: Node = add_detector()
	await tick()
	equal(refusals(eye), ["undefined", ""])
	equal([eye.try_interact(), eye.try_interact(1)], [false, true])
	equal([hinge.get_state(), door.get_variable(&"knocks")], [0, 1])
	check("a mistake in this action" in eye.explain(door), eye.explain(door))
	check('"pwoer"' in open.get_problems()[0])
	typo.variable = "power"
	await tick()
	check(eye.try_interact() and hinge.get_state() != 0)
	equal(open.get_problems().size(), 0)


func test_an_empty_entry_or_a_path_to_the_wrong_node_refuses_the_action() -> void:
	var target: Node = add_target("Lever", 1)
	var blank: Array[NearhandCondition] = [null]
	expect_message("condition 0: it is null")
	add_action(target, {conditions = blank})
	expect_message("the path of an interactable")
	add_rules(target, [effect(NearhandEffect.KIND_OPEN, {other = ^"../.."})], {slot = 1})
	var eye: Node = add_detector()
	await tick()
	equal(refusals(eye), ["undefined", "undefined"])


func test_edits_of_the_resources_reach_the_core() -> void:
	var tank: Node = add_target("Tank", 1, {variables = variables({fuel = 1.5})})
	var enough: NearhandCondition = condition({variable = "fuel", value = 2, message = "Too low"})
	enough.comparison = NearhandCondition.COMPARISON_AT_LEAST
	var burn: NearhandEffect = effect(ADD, {variable = "fuel", value = -1})
	add_rules(tank, [enough, burn], {name = "Burn"})
	var eye: Node = add_detector()
	await tick()
	equal(eye.get_offers()[0].refusal_text, "Too low")
	check('"fuel" of the target is 1.5' in eye.explain(tank), eye.explain(tank))
	tank.variables[0].value = 5.0
	burn.value = -2
	await tick()
	check(eye.try_interact())
	equal(tank.get_variable(&"fuel"), 3.0)
	assign(enough, {value = 4, hides = true})
	await tick()
	equal(eye.get_focus(), null)


func test_properties_that_do_not_apply_are_hidden_and_do_not_count() -> void:
	var lamp: Node = add_target("Lamp", 1, {variables = variables({on = false})})
	var left_over: Dictionary = {item_data = {wear = 1}, payload_field = "count", other_key = 9}
	var toggle: NearhandEffect = effect(NearhandEffect.KIND_TOGGLE, left_over)
	assign(toggle, {variable = "on", subject = NearhandEffect.SUBJECT_TARGET})
	var is_shown: Callable = func(info: Dictionary) -> bool:
		return info.usage & PROPERTY_USAGE_EDITOR and not info.name.begins_with("resource_")
	var listed: Array = toggle.get_property_list().filter(is_shown)
	var names: Array = listed.map(func(info: Dictionary) -> String: return info.name)
	names.erase("script")
	equal(names, ["kind", "subject", "variable", "message"])
	add_rules(lamp, [toggle])
	var eye: Node = add_detector()
	await tick()
	check(eye.try_interact() and lamp.get_variable(&"on"))


func test_a_path_finds_an_unkeyed_object_that_comes_later_and_is_replaced() -> void:
	add_rules(add_target("Button", 1), [effect(ADD, {other = ^"../../Bell", variable = "rings"})])
	var eye: Node = add_detector()
	for _bell: int in 2:
		await tick()
		equal(refusals(eye), ["not_loaded"])
		var bell: Node = add_target("Bell", 9, {variables = variables({rings = 0})})
		await tick()
		check(eye.try_interact())
		bell.reparent(add(make("Node")))
		add_target("Unrelated", 20)
		await tick()
		check(eye.try_interact())
		equal(bell.get_variable(&"rings"), 2)
		bell.free()


func test_a_key_the_actor_and_a_world_declared_later_are_subjects() -> void:
	var root: Node = add_to_new_world(make("Node"))
	var declared: Dictionary = {variables = variables({uses = 0})}
	var rules: Array = [
		effect(ADD, {variable = "uses", other_key = 31}),
		effect(ADD, {variable = "uses", subject = NearhandEffect.SUBJECT_ACTOR, value = 2}),
		effect(ADD, {variable = "uses", subject = NearhandEffect.SUBJECT_WORLD, value = 3}),
	]
	add_rules(add_target("Button", 1, {}, root), rules)
	var eye: Node = add_detector(declared, root)
	var totals: Node = add(assign(NearhandWorldVariables.new(), declared), root)
	await tick()
	equal(refusals(eye), ["not_loaded"])
	var far: Node = add_target("Far", 50, declared.merged({key = 31}), root)
	totals.free()
	await tick()
	var holders: Array = [far, eye, NearhandWorld.of(root)]
	for holder: Object in holders:
		record(holder, ["variable_changed"])
	check(eye.try_interact())
	check_heard(["variable_changed uses 1", "variable_changed uses 2", "variable_changed uses 3"])
	equal(holders.map(func(holder: Object) -> int: return holder.get_variable(&"uses")), [1, 2, 3])


func test_each_spawned_copy_works_its_own_sibling() -> void:
	var settings: Dictionary = {scene = pack(_new_alarm()), count = 2}
	var pool: Node = add_part(add_thing("Stall", 20), "Spawner", settings)
	var eye: Node = add_detector({min_facing_dot = -1.0})
	await tick(2)
	for _round: int in 2:
		var alarms: Array[Node] = pool.get_instances()
		alarms[0].global_position = at(0)
		alarms[1].global_position = at(40)
		await tick(2)
		check(eye.try_interact())
		equal(alarms.map(_rings), [1, 0])
		check(pool.despawn(alarms[0]))
		await tick(4)


func test_an_effect_builds_a_scene_that_is_saved_with_its_variables() -> void:
	var root: Node = new_level("Yard")
	var offset: Vector3 = Vector3(0, 0, -9) if dimensions == 3 else Vector3(9 * metre, 0, 5)
	var build: Dictionary = {scene = store(_new_alarm()), offset = offset}
	add_rules(add_target("Bench", 1, {}, root), [effect(NearhandEffect.KIND_INSTANTIATE, build)])
	add_detector({input_action = &"", sight = false}, root)
	var yard: PackedScene = store(root)
	var first: Node = add_to_new_world(yard.instantiate())
	await tick(2)
	check(first.get_node("Eye").try_interact())
	near_place(first.get_node("Alarm/Button"), at(10))
	first.get_node("Eye").position = at(9)
	await tick(2)
	check(first.get_node("Eye").try_interact())
	var second: Node = add_to_new_world(yard.instantiate())
	equal(NearhandWorld.of(second).restore(NearhandWorld.of(first).save()), "")
	second.get_node("Eye").position = at(9)
	await tick(2)
	check(second.get_node("Eye").try_interact())
	equal([_rings(first.get_node("Alarm")), _rings(second.get_node("Alarm"))], [1, 2])


func test_the_prompt_shows_the_games_text_translated_and_plain() -> void:
	var lever: Node = add_target("Lever", 1, {variables = variables({on = false})})
	add_rules(lever, [condition({variable = "on", message = "NO_POWER"})])
	var english: Translation = assign(Translation.new(), {locale = TranslationServer.get_locale()})
	english.add_message("NO_POWER", "[b]No power[/b]")
	TranslationServer.add_translation(english)
	var prompt: Node = add(assign(NearhandPrompt.new(), {detector = add_detector()}))
	await tick(3)
	await tap()
	await tick(2)
	var texts: Array = prompt.find_children("*", "Label", true, false).map(_text_of)
	equal(texts, ["E", "Lever", "[b]No power[/b]"])
	TranslationServer.remove_translation(english)


func _new_alarm() -> Node:
	var root: Node = make("Node", {name = "Alarm"})
	var ring: NearhandEffect = effect(ADD, {other = ^"../../Bell", variable = "rings"})
	add_rules(add_target("Button", 1, {}, root), [ring])
	add_target("Bell", 9, {variables = variables({rings = 0})}, root)
	return root


func _rings(alarm: Node) -> int:
	return alarm.get_node("Bell").get_variable(&"rings")


func _text_of(label: Label) -> String:
	return label.text
