extends "../remote_suite.gd"
## What a client is told, and what it does when its level is not the server's.

## NH_EVENT_CONSUMED.
const CONSUMED := 16


func test_an_instance_and_a_drop_lose_their_nodes_out_of_range_and_return() -> void:
	var body: Node = make("StaticBody", {name = "Chest"})
	add_target("Use", 0, {variables = variables({marks = 0})}, body)
	var chest: PackedScene = store(body)
	await connect_in(level_with_player())
	client_world.define_scene(chest)
	world.set_interest(detector, 10 * metre)
	var built: Node = world.instantiate(chest, turned_at(at(4)), world.get_area(level)).get_node("Use")
	check(inventory.drop_items())
	await settle()
	equal([on_client("Chest*").size(), on_client("Dropped*").size()], [1, 1])
	client_world.reports_events = true
	client_world.event_reported.connect(func(event: Dictionary) -> void: heard.append(event.kind))
	record(client_world, ["revived"])
	await walk_to(at(-60))
	equal([on_client("Chest*"), on_client("Dropped*")], [[], []])
	check(not client_world.is_consumed(built.get_effective_key()), "it is not consumed")
	built.set_variable(&"marks", 3)
	await walk_to(at(0))
	equal([on_client("Chest*").size(), on_client("Dropped*").size()], [1, 1])
	near_place(on_client("Chest*")[0], at(4))
	equal(on_client("Chest*")[0].get_node("Use").get_variable(&"marks"), 3)
	equal(client_world.get_view_checksum(client_eye), world.get_view_checksum(detector))
	check(CONSUMED not in heard, "leaving is not consuming")
	check(heard.all(func(kind: Variant) -> bool: return kind is int), "nothing was revived")
	built.consume()
	await settle()
	equal([heard.count(CONSUMED), on_client("Chest*")], [1, []])


func test_a_copy_goes_to_the_pool_out_of_range_and_returns() -> void:
	var body: Node = make("StaticBody", {name = "Ore"})
	add_target("Use", 0, {}, body)
	var root: Node = level_with_player()
	var supply: Dictionary = {name = "Spawner", scene = store(body), count = 1}
	add_part(add_thing("Vein", 4, {}, root), "Spawner", supply)
	await connect_in(root)
	world.set_interest(detector, 10 * metre)
	var spawner: Node = client.get_node("Vein/Spawner")
	for step: Array in [[0, 1], [-60, 0], [0, 1]]:
		await walk_to(at(step[0]))
		equal(spawner.get_instances().size(), step[1])


func test_only_what_is_always_relevant_is_kept_up_to_date_from_afar() -> void:
	var root: Node = level_with_player()
	add_target("Beacon", 50, {always_relevant = true, variables = variables({on = false})}, root)
	add_target("Candle", 50, {variables = variables({on = false})}, root)
	await connect_in(root)
	world.set_interest(detector, 10 * metre)
	await settle()
	var lit: Callable = func(path: String) -> bool: return client.get_node(path).get_variable(&"on")
	for path: String in ["Beacon", "Candle"]:
		level.get_node(path).set_variable(&"on", true)
	await settle()
	equal(["Beacon", "Candle"].map(lit), [true, false])
	world.set_interest(detector, INF)
	world.set_interest_areas(detector, PackedInt64Array([5]))
	await settle()
	equal(lit.call("Candle"), false)
	world.clear_interest_areas(detector)
	await settle()
	equal(lit.call("Candle"), true)


func test_a_level_that_differs_is_named_with_its_node() -> void:
	var root: Node = level_with_player()
	add_part(add_thing("Gate", 2, {}, root), "Door", {name = "Leaf"})
	add_target("Well", 5, {}, root)
	await connect_in(root)
	var well: int = client.get_node("Well").get_effective_key()
	client.get_node("Gate/Leaf").free()
	client.get_node("Well").free()
	var extra: Node = add_target("Extra", 1, {key = 909}, client)
	var gate: Node = client.get_node("Gate")
	client_world.level_differs.connect(func(a, b, c) -> void: heard.append([a, b, c]))
	expect_message(
		"Gate: the server's level differs from this one: it has other parts or actions at the key %d"
		% gate.get_effective_key()
	)
	await settle()
	check_heard([[gate.get_effective_key(), gate, &"offer_changed"], [well, null, &"not_loaded"]])
	expect_message("Extra: the server's level differs from this one: it has nothing with the key 909")
	check(client_eye.try_interact_with(extra))
	await settle()
	check_heard([[909, extra, &"removed"]])


func test_the_shop_panel_has_the_prices_that_the_server_pays() -> void:
	var root: Node = level_with_player()
	add_part(add_thing("Stall", 1, {}, root), "Shop", {name = "Shop", wanted = stacks([[rock, 1, 3]])})
	await connect_in(root)
	level.get_node("Stall/Shop").wanted = stacks([[rock, 1, 8]])
	var panel: Node = add(assign(NearhandContainerPanel.new(), {detector = client_eye}))
	await settle()
	check(client_eye.try_interact())
	await settle()
	says(panel, "$8")
