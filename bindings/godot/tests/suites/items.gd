extends "../rules_suite.gd"

var bandage = item("bandage", {max_stack = 5, used_up = true})
var crowbar = item("crowbar", {title = "Iron crowbar"})
var detector
var inventory


func test_a_ground_item_is_picked_up_as_far_as_it_fits_and_then_goes():
	await _arrive({slots = 1})
	var pile = add_thing("Pile", 1)
	var ground = add_part(pile, "GroundItem", {item = bandage, starting_count = 7})
	equal(ground.get_child_count(true), 1)
	record(ground, ["count_changed"])
	record(pile, ["interacted"])
	await tick()
	await tap()
	equal(contents(inventory), ["bandage 5"])
	equal(detector.get_offers()[0].refusal, &"full")
	check(inventory.remove_items(bandage, 4))
	await tick()
	await tap()
	equal(contents(inventory), ["bandage 3"])
	heard.sort()
	check_heard(["count_changed 0", "count_changed 2", "interacted Eye", "interacted Eye"])
	check(not is_instance_valid(pile))


func test_a_collected_item_takes_its_root_with_it():
	await _arrive()
	var body = add_body(box(0.2), at(1))
	add_part(add_thing("Tool", 0, {}, body), "GroundItem", {item = crowbar, root = ^"../.."})
	await tick(2)
	await tap()
	check(not is_instance_valid(body))


func test_a_collected_item_with_a_key_is_only_put_away():
	await _arrive()
	var tool = add_thing("Tool", 1, {key = 501})
	add_part(tool, "GroundItem", {item = crowbar})
	await tick()
	await tap()
	await tap()
	equal(contents(inventory), ["crowbar 1"])
	check(not tool.visible and not tool.can_process())
	equal(detector.get_focus(), null)


func test_a_dropped_item_is_shown_at_the_feet_and_can_be_picked_up_again():
	crowbar.scene = PackedScene.new()
	var look = make("Node", {name = "Look"})
	crowbar.scene.pack(look)
	look.free()
	await _arrive({starting_items = stacks([[crowbar, 1]]), drop_priority = 4})
	detector.get_parent().position = at(5, 2)
	var drops = []
	inventory.dropped.connect(drops.append)
	await tick()
	check(inventory.drop_items())
	equal(contents(inventory), [])
	near_place(drops[0], at(5, 2))
	equal([drops[0].get_parent(), drops[0].priority], [self, 4])
	check(drops[0].get_node("GroundItem/Look").is_visible_in_tree())
	await tick()
	await tap()
	equal(contents(inventory), ["crowbar 1"])
	check(not is_instance_valid(drops[0]))


func test_a_spawned_ground_item_comes_back_whole_after_each_pickup():
	await _arrive()
	var pile = make("NearhandInteractable")
	add_part(pile, "GroundItem", {item = bandage, starting_count = 2}).owner = pile
	var scene = PackedScene.new()
	scene.pack(pile)
	pile.free()
	var pool = {scene = scene, count = 1, radius = metre, respawn_seconds = 0.1}
	add_part(add_thing("Supply", 0, {enabled = false}), "Spawner", pool)
	for _pickup in 2:
		await tick(12)
		equal(detector.get_focus().get_child(0).get_child_count(true), 1)
		await tap()
	equal(contents(inventory), ["bandage 4"])


func test_cash_takes_no_slot():
	await _arrive({starting_cash = 5})
	check(inventory.add_items(item("note", {cash_value = 20}), 3))
	equal([inventory.get_cash(), contents(inventory)], [65, []])


func test_the_bar_selects_uses_and_drops():
	await _arrive({starting_items = stacks([[crowbar, 1], [bandage, 3]])})
	var keys = {detector = detector, use_action = &"interact_secondary", drop_action = &"next_target"}
	var bar = add(assign(NearhandInventoryBar.new(), keys))
	inventory.used.connect(func(used): heard.append(used.name))
	await tick()
	await tap(KEY_2)
	await tap(KEY_F)
	check_heard(["bandage"])
	says(bar, "2")
	await click(button_of(bar, "Iron crowbar"))
	await tap(KEY_TAB)
	equal(contents(inventory), ["bandage 2"])


func test_the_panel_moves_items_to_and_from_a_container():
	await _arrive({starting_items = stacks([[crowbar, 1]])})
	var crate = _add_crate()
	var panel = add(assign(NearhandContainerPanel.new(), {detector = detector}))
	record(crate, ["opened", "closed"])
	await tick()
	await tap()
	says(panel, "Crate")
	await tap(KEY_ENTER)
	await click(button_of(panel, "Iron crowbar"))
	equal([contents(inventory), contents(crate)], [["bandage 3"], ["crowbar 1"]])
	await tap(KEY_ESCAPE)
	check(not panel.visible)
	check_heard(["opened Eye", "closed Eye"])


func test_a_container_closes_out_of_reach_or_when_freed():
	await _arrive()
	var crate = _add_crate()
	var panel = add(assign(NearhandContainerPanel.new(), {detector = detector}))
	for leave in [crate.get_parent().set.bind("position", at(9)), crate.get_parent().queue_free]:
		crate.get_parent().position = at(1)
		await tick(3)
		await tap()
		equal(inventory.get_open_container(), crate)
		leave.call()
		await tick(4)
		check(inventory.get_open_container() == null and not panel.visible)


func test_a_shop_sells_one_at_a_time_while_the_cash_lasts():
	await _arrive({starting_cash = 50})
	var shop = add_part(add_thing("Kiosk", 1), "Shop", {stock = stacks([[crowbar, 3, 30]])})
	var panel = add(assign(NearhandContainerPanel.new(), {detector = detector}))
	await tick()
	for code in [KEY_E, KEY_ENTER, KEY_ENTER]:
		await tap(code)
	await tick()
	says(panel, "Not enough cash")
	says(panel, "$20")
	equal(detector.get_last_refusal(), &"too_expensive")
	equal([contents(inventory), contents(shop)], [["crowbar 1"], ["crowbar 2"]])
	equal(shop.get_takings(), 30)
	shop.restock(0, 9)
	await tick()
	button_of(panel, "Iron crowbar  ×9")


func test_a_person_talks_standing_and_is_searched_or_woken_lying():
	await _arrive()
	var guard = add_thing("Guard", 1)
	var person = add_part(guard, "Person", {role = 1})
	add_part(guard, "Container", {starting_items = stacks([[crowbar, 1]])})
	record(person, ["condition_changed"])
	await tick()
	equal(detector.get_prompt(), "Talk")
	person.set_condition(NearhandPerson.ASLEEP)
	await tick()
	await tap()
	check(inventory.take_items(0) and inventory.close_container())
	detector.is_npc = true
	await tick()
	check(detector.try_interact())
	equal(person.get_condition(), NearhandPerson.STANDING)
	check_heard(["condition_changed 1", "condition_changed 0"])


func test_bad_items_and_counts_warn_and_change_nothing():
	await _arrive({starting_items = stacks([[bandage, 2], [null, 1]])})
	check("Entry 1" in inventory.get_problems()[0])
	for arguments in [[null, 1], [bandage, -1], [item("bandage", {cash_value = 3}), 1]]:
		expect_message("must be")
		check(not inventory.add_items.callv(arguments))
	check(not inventory.add_items(bandage, 999))
	equal(contents(inventory), ["bandage 2"])


func _arrive(properties = {}):
	detector = add_character()
	inventory = add_part(detector, "Inventory", properties)
	await tick()


func _add_crate():
	return add_part(add_thing("Crate", 1), "Container", {starting_items = stacks([[bandage, 3]])})
