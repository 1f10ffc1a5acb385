extends "../data_suite.gd"
## Item data, shops that buy, and locks that change.

var sword: NearhandItem = item(
	"sword", {max_stack = 5, variables = variables({wear = 0, magic = false})}
)


func test_item_data_goes_through_a_drop_a_container_and_a_use() -> void:
	_arrive()
	check(inventory.add_items_with_data(sword, 2, {wear = 3, magic = true}))
	check(inventory.add_items(sword))
	equal(contents(inventory), ["sword 2", "sword 1"])
	inventory.dropped.connect(func(target: Node) -> void: heard.append(target.get_child(0)))
	check(inventory.drop_items(1))
	var lying: Node = heard.pop_back()
	equal(lying.get_data(), {"wear": 3, "magic": true})
	check(lying.set_item_variable(&"wear", 4))
	await tick(2)
	check(detector.try_interact())
	equal(inventory.get_contents()[2].data, {"wear": 4, "magic": true})

	var chest: Node = add_part(add_thing("Chest", 1), "Container")
	check(chest.add_items_with_data(sword, 1, {wear = 8}))
	check(chest.set_item_variable(0, &"magic", true))
	equal(chest.get_contents()[0].data, {"wear": 8, "magic": true})
	inventory.used.connect(func(_item: NearhandItem) -> void: heard.append(inventory.get_used_data()))
	check(inventory.set_item_variable(0, &"wear", 9) and inventory.use_item())
	check_heard([{"wear": 9, "magic": true}])
	expect_message('"rust"')
	check(not inventory.add_items_with_data(sword, 1, {rust = 1}))
	sword.variables[0].value = 6
	equal(inventory.get_contents()[1].data, {"wear": 6, "magic": false})


func test_the_shop_panel_buys_several_and_sells_within_the_budget() -> void:
	_arrive({starting_cash = 50, starting_items = stacks([[rock, 1], [sword, 5]])})
	var apple: NearhandItem = item("apple", {max_stack = 9})
	var trade: Dictionary = {stock = stacks([[apple, 9, 4]]), wanted = stacks([[sword, 1, 10]])}
	trade.merge({has_budget = true, budget = 25, max_customers = 2})
	var shop: Node = add_part(add_thing("Kiosk", 1), "Shop", trade)
	var panel: Node = add(assign(NearhandContainerPanel.new(), {detector = detector}))
	await tick()
	await tap()
	for text: String in ["+", "+", "apple", "sword"]:
		await tick(2)
		await click(button_of(panel, text))
	equal(contents(inventory), ["rock 1", "sword 2", "apple 3"])
	equal([inventory.get_cash(), shop.get_takings(), shop.get_spent()], [68, 12, 30])
	check(not inventory.sell_items(1, 1))
	await tick(2)
	says(panel, "The shop cannot pay")
	check(not inventory.sell_items(0))
	equal(detector.get_last_refusal(), &"not_wanted")
	var second: Node = add_detector({input_action = &""})
	var pockets: Node = add_part(second, "Inventory", {starting_cash = 9})
	await tick()
	check(second.try_interact() and pockets.buy_items(0, 2))


func test_the_keypad_sets_a_code_with_no_script() -> void:
	_arrive()
	var safe: Node = add_thing("Safe", 1)
	var lock: Node = add_part(safe, "Lock", {code = "1", retry_seconds = 0.0})
	var rules: Array = [
		condition({kind = NearhandCondition.KIND_LOCKED, value = false, hides = true}),
		effect(NearhandEffect.KIND_SET_CODE, {payload_field = "code"}),
		effect(NearhandEffect.KIND_LOCK),
	]
	add_action(safe, {prompt = "Open"})
	add_rules(safe, rules, {prompt = "Set the code", slot = 1})
	var keypad: Control = add(assign(NearhandKeypad.new(), {detector = detector}))
	await tick()
	for code: Key in [KEY_E, KEY_1, KEY_ENTER, KEY_F, KEY_4, KEY_2, KEY_ENTER]:
		await tap(code)
	await tick()
	equal([lock.get_current_code(), lock.is_locked(), keypad.visible], ["42", true, false])
	equal([detector.enter_code(safe, "1"), detector.enter_code(safe, "42")], [false, true])
	check(lock.change_code("7"))
	equal([lock.get_current_code(), lock.code], ["7", "1"])


func test_a_key_locks_a_door_again_on_its_own_slot() -> void:
	_arrive()
	detector.add_tag(&"key")
	var door: Node = add_thing("Door", 1)
	add_part(door, "Door")
	var settings: Dictionary = {starts_locked = false, key_tag = "key", key_locks_again = true}
	var lock: Node = add_part(door, "Lock", settings)
	var prompt: Node = add(assign(NearhandPrompt.new(), {detector = detector}))
	await tick(3)
	says(prompt, "F")
	says(prompt, "Lock")
	await tap(KEY_F)
	check(lock.is_locked())


func _arrive(properties: Dictionary = {}) -> void:
	detector = add_character({extra_input_actions = ["interact_secondary"]})
	inventory = add_part(detector, "Inventory", properties)
