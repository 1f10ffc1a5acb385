extends "../data_suite.gd"
## A puzzle that is all nodes and resources. The tests only press, look and pass bytes along.

const START = [false, "Fuel: 0", false, 0]

# The client's copy of the workshop, by its character's name.
var _clients: Dictionary = {}


func test_it_is_played_alone_with_a_save_in_the_middle() -> void:
	level = _open()
	equal(_seen(level), START)
	equal(await _press("Ann", "Lever"), "No power")
	equal(await _press("Ann", "Generator", 1), "The tank is empty")
	for step: Array in [["Lantern", ""], ["Generator", ""], ["Generator", ""], ["Bench", ""]]:
		equal(await _press("Ann", step[0]), step[1])
	equal(await _press("Ann", "Generator"), "The tank is full")
	equal(await _press("Ann", "Bench"), "It takes two iron")
	equal(contents(level.get_node("Ann/Pockets")), ["can 1", "iron 1", "axe 1"])
	check(level.get_node("Ann/Pockets").select_slot(2))
	equal(await _press("Ann", "Bench", 1), "")
	var saved: PackedByteArray = NearhandWorld.of(level).save()

	for is_new_run: bool in [false, true, true]:
		if is_new_run:
			level = _open()
			equal(_seen(level), START)
		equal(NearhandWorld.of(level).restore(saved), "")
		equal(_seen(level), [true, "Fuel: 2", false, 1])
		equal(await _press("Ann", "Generator", 1), "")
		equal(await _press("Ann", "Lever"), "")
		equal(_seen(level), [true, "Fuel: 1", true, 1])
		equal(await _press("Ann", "Bench", 1), "")
		equal(await _press("Ann", "Bench", 1), "It takes a sharp axe")
	NearhandWorld.of(level).start_over()
	equal(_seen(level), START)


func test_it_is_played_by_two_clients_with_a_late_join_and_a_save() -> void:
	level = _open()
	await _join("Ann")
	equal(await _press("Ann", "Lever"), "No power")
	for target: String in ["Lantern", "Generator", "Bench"]:
		equal(await _press("Ann", target), "")
	await _join("Bob")
	_check_all_see([true, "Fuel: 1", false, 1])
	equal(_clients.Ann.get_node("Ann/Pockets").get_contents()[2].data, {"durability": 2})
	equal(contents(_clients.Bob.get_node("Bob/Pockets")), ["can 3", "iron 3"])
	var saved: PackedByteArray = NearhandWorld.of(level).save()

	# Both see it lit and press at once, and the second does not light it again.
	for who: String in _clients:
		await _go_to(who, "Lantern")
	for who: String in _clients:
		record(_clients[who].get_node(who), ["answered"])
		check(_clients[who].get_node(who).try_interact())
	await _exchange_all()
	check_heard(["answered Lantern", "answered Lantern offer_changed"])
	equal(await _press("Bob", "Generator", 1), "")
	equal(await _press("Ann", "Lever"), "")
	_check_all_see([false, "Fuel: 0", true, 1])

	level = _open()
	equal(NearhandWorld.of(level).restore(saved), "")
	record(_clients.Ann.get_node("Totals"), ["variable_changed"])
	for who: String in _clients:
		NearhandWorld.of(_clients[who]).disconnect_client(_clients[who].get_node(who))
		_connect(who)
	await _exchange_all()
	_check_all_see([true, "Fuel: 1", false, 1])
	equal(await _press("Bob", "Lever"), "No power")
	equal(await _press("Bob", "Bench"), "")
	_check_all_see([true, "Fuel: 1", false, 2])
	equal(heard.count("variable_changed tools_made 2"), 1)


func test_3d_the_samples_lanterns_follow_their_variable() -> void:
	var courtyard: Node = add_to_new_world(load("res://courtyard/courtyard.tscn").instantiate())
	var seen: Callable = func(lantern: Node) -> Array:
		var prompt: String = lantern.get_node("Interactable/Switch").prompt
		return [lantern.get_node("Light").visible, lantern.get_node("Glass").glow, prompt]
	equal(seen.call(courtyard.get_node("Lantern")), [true, 2.0, "Put out the lantern"])
	equal(seen.call(courtyard.get_node("Lantern4")), [false, 0.0, "Light the lantern"])
	courtyard.player.position = courtyard.get_node("Lantern4").position - at(1)
	await tick(3)
	check(courtyard.player.detector.try_interact())
	equal(seen.call(courtyard.get_node("Lantern4")), [true, 2.0, "Put out the lantern"])


func _open() -> Node:
	return add_to_new_world(load("res://tests/scenes/workshop_%dd.tscn" % dimensions).instantiate())


func _join(who: String) -> void:
	_clients[who] = _open()
	_connect(who)
	await _exchange_all()


func _connect(who: String) -> void:
	NearhandWorld.of(level).serve(level.get_node(who), 0.0)
	NearhandWorld.of(_clients[who]).connect_client(_clients[who].get_node(who))


func _exchange_all() -> void:
	await tick(2)
	for who: String in _clients.keys() + _clients.keys():
		await exchange([level.get_node(who), _clients[who].get_node(who)])


func _go_to(who: String, target: String) -> void:
	for each: Node in [level] + _clients.values():
		each.get_node(who).position = each.get_node(target).position - at(1)
	await tick(2)


# Returns what the player is told, which is nothing if the press worked.
func _press(who: String, target: String, slot: int = 0) -> String:
	await _go_to(who, target)
	var eye: Node = _clients.get(who, level).get_node(who)
	equal(eye.get_focus().name, StringName(target))
	var promised: String = eye.get_offers()[slot].refusal_text
	eye.try_interact(slot)
	await _exchange_all()
	equal(eye.get_last_refusal_text(), promised)
	return promised


# The light, the fuel gauge, whether the door is open, and how many tools have been made.
func _seen(workshop: Node) -> Array:
	return [
		workshop.get_node("Lantern/Light").visible,
		workshop.get_node("Generator/Gauge").text,
		workshop.get_node("Door/Hinge").get_state() != 0,
		workshop.get_node("Totals").get_variable(&"tools_made"),
	]


func _check_all_see(expected: Array) -> void:
	for each: Node in [level] + _clients.values():
		equal(_seen(each), expected)
