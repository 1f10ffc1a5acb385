extends "../data_suite.gd"

const STARTS = {on = false, count = 0, heat = 0.0, label = ""}


func test_each_holder_keeps_each_type_and_signals_changes() -> void:
	var root: Node = add_to_new_world(make("Node"))
	var declared: Dictionary = {variables = variables(STARTS.merged({blob = PackedByteArray()}))}
	var holders: Array = [add_target("Box", 1, declared, root), add_detector(declared, root)]
	holders.append(add(assign(NearhandWorldVariables.new(), declared), root))
	for holder: Object in holders:
		record(holder, ["variable_changed"])
		for variable: String in STARTS:
			equal(holder.get_variable(variable), STARTS[variable])
		var given: Dictionary = {on = true, count = -7, heat = 2, label = &"é"}
		given.blob = PackedByteArray([1])
		for variable: String in given:
			check(holder.set_variable(variable, given[variable]))
		equal(heard.size(), 5)
		equal(heard.slice(0, 2), ["variable_changed on true", "variable_changed count -7"])
		heard = []
		given.merge({heat = 2.0, label = "é"}, true)
		for variable: String in given:
			equal(holder.get_variable(variable), given[variable])
	check(NearhandWorld.of(root).set_variable(&"on", 0))
	equal(NearhandWorld.of(root).get_variable(&"on"), false)
	check_heard(["variable_changed on false"])


func test_a_bad_name_type_or_value_warns_and_changes_nothing() -> void:
	var declared: Dictionary = {on = false, fuel = {value = 1, has_max = true, max = 3}}
	var target: Node = add_target("Tank", 1, {variables = variables(declared)})
	for attempt: Array in [
		["feul", 2, '["on", "fuel"]'],
		["fuel", 4, "at most 3"],
		["fuel", 1.5, "of the type Integer"],
		["fuel", Vector2.ONE, "a bool, an int"],
		["on", 2, "at most 1"],
	]:
		expect_message(attempt[2])
		check(not target.set_variable(attempt[0], attempt[1]))
	expect_message('"nothing"')
	equal(target.get_variable(&"nothing"), null)
	equal([target.get_variable(&"on"), target.get_variable(&"fuel")], [false, 1])


func test_one_bad_declaration_leaves_the_others() -> void:
	var declared: Dictionary = {bad = {value = 5, has_max = true, max = 3}, good = 2}
	expect_message("Entry 0 of `variables` is left out: bad is")
	var target: Node = add_target("Tank", 1, {variables = variables(declared)})
	equal(target.get_variable(&"good"), 2)
	equal(target.get_problems().size(), 1)
	target.variables[0].max = 9
	equal([target.get_variable(&"bad"), target.get_problems().size()], [5, 0])


func test_a_file_keeps_the_type_of_each_start() -> void:
	var root: Node = make("NearhandInteractable", {name = "Box", variables = variables(STARTS)})
	var copy: Node = store(root).instantiate()
	for variable: String in STARTS:
		equal(copy.get_variable(variable), STARTS[variable])
	var typed: NearhandVariable = copy.variables[1]
	typed.value = 3
	typed.value_type = 2
	equal(add(copy).get_variable(&"count"), 3.0)


func test_a_binding_follows_a_scene_that_is_loaded_again_consumed_or_restored() -> void:
	await new_game()
	var root: Node = new_level("Hall")
	_add_lamp(root)
	var hall: PackedScene = store(root)
	await go(hall)
	var unlit: PackedByteArray = world.save()
	equal(level.get_node("Lamp/Light").visible, false)
	check(level.get_node("Lamp").set_variable(&"on", true))
	level.free()
	level = add(hall.instantiate())
	equal(level.get_node("Lamp/Light").visible, true)
	await tick()
	level.get_node("Lamp").consume()
	equal(world.restore(unlit), "")
	await tick()
	equal([level.get_node("Lamp").visible, level.get_node("Lamp/Light").visible], [true, false])


func test_a_binding_in_a_pooled_copy_starts_again() -> void:
	var root: Node = make("Node", {name = "Post"})
	_add_lamp(root)
	var pool: Node = add_part(add_thing("Stall", 9), "Spawner", {scene = pack(root), count = 1})
	await tick(2)
	var post: Node = pool.get_instances()[0]
	check(post.get_node("Lamp").set_variable(&"on", true))
	equal(post.get_node("Lamp/Light").visible, true)
	check(pool.despawn(post))
	await tick(4)
	equal([pool.get_instances()[0], post.get_node("Lamp/Light").visible], [post, false])


func test_a_binding_picks_values_and_warns_of_a_wrong_name() -> void:
	var dial: Node = add_target("Dial", 1, {variables = variables({step = 1})})
	var needle: Node = add(make("Node", {name = "Needle"}))
	var properties: Dictionary = {variable = &"step", target = needle, property = "position:x"}
	var binding: NearhandBinding = add_binding(dial, properties.merged({values = [0, 10, 20]}))
	equal(needle.position.x, 10.0)
	dial.set_variable(&"step", 7)
	equal(needle.position.x, 20.0)
	expect_message('Dial declares no variable "stpe"')
	binding.variable = &"stpe"
	expect_message('Needle has no property "size"')
	add_binding(dial, properties.merged({property = "size"}, true))


func test_a_client_does_not_learn_a_secret() -> void:
	var eyes: Array = []
	var safes: Array = []
	for _peer: int in 2:
		var root: Node = add_to_new_world(make("Node"))
		var secret: Dictionary = {value = 0, audience = NearhandVariable.AUDIENCE_SERVER}
		var declared: Array[NearhandVariable] = variables({secret = secret, tries = 0})
		safes.append(add_target("Safe", 1, {key = 5, variables = declared}, root))
		eyes.append(add_detector({key = 6, input_action = &""}, root))
	NearhandWorld.of(eyes[0]).serve(eyes[0], 0.0)
	NearhandWorld.of(eyes[1]).connect_client(eyes[1])
	await exchange(eyes)
	record(safes[1], ["variable_changed"])
	check(safes[0].set_variable(&"secret", 42) and safes[0].set_variable(&"tries", 1))
	await exchange(eyes)
	check_heard(["variable_changed tries 1"])
	equal(safes[1].get_variable(&"secret"), null)


func _add_lamp(parent: Node) -> void:
	var lamp: Node = add_target("Lamp", 1, {variables = variables({on = false})}, parent)
	var light: Node = add(make("Node", {name = "Light"}), lamp)
	add_binding(lamp, {variable = &"on", target = light, property = "visible"})
