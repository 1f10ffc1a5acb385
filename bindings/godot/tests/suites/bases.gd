extends "../levels_suite.gd"
## An instance that is built on another object.

var harbour: PackedScene
var sea: PackedScene
var chest: PackedScene


func test_a_chest_rides_on_its_ship_through_saves_and_scene_changes() -> void:
	await _begin()
	_build_on(level.get_node("Car"))
	await _sail_to(at(12, 5))
	check(level.get_node("Car/Use/Door/Seat").eject())
	var saved: PackedByteArray = world.save()
	await go(sea)
	equal(shown("Chest*"), [])
	await go(harbour)
	_check_aboard(at(12, 5))
	await _sail_to(at(-7, 3))
	_check_aboard(at(-7, 3))
	equal(world.restore(saved), "")
	await tick(3)
	_check_aboard(at(12, 5))


func test_a_chest_sails_to_another_level() -> void:
	await _begin()
	_build_on(level.get_node("Car"))
	await _sail_to(at(12, 5))
	await go(sea)
	_check_aboard(at(0))
	check(level.get_node("Car/Use/Door/Seat").eject())
	await go(harbour)
	equal(shown("Chest*"), [])


func test_a_chest_returns_with_a_ship_that_is_freed_and_made_again() -> void:
	await _begin()
	level.get_node("Car").free()
	var ship: Node = add_car(self, at(0))
	ship.get_node("Use").key = 5
	remove_child(ship)
	var scene: PackedScene = store(ship)
	ship = add(scene.instantiate(), level)
	_build_on(ship)
	ship.queue_free()
	await tick(3)
	equal(shown("Chest*"), [])
	add(assign(scene.instantiate(), {position = at(9)}), level)
	await tick(3)
	_check_aboard(at(9))


func test_a_chest_that_is_carried_off_or_loses_its_ship_stays_where_it_is() -> void:
	await _begin()
	for is_sunk: bool in [false, true]:
		var built: Node = _build_on(level.get_node("Car"))
		if is_sunk:
			level.get_node("Car/Use").consume()
		else:
			check(hand.give(built.get_node("Use")))
			await tick(30)
			check(hand.let_go())
		await tick(3)
		equal(built.get_parent(), level)
		var place: Variant = built.global_position
		await go(harbour)
		only_at("Chest*", place)
		equal(shown("Chest*")[0].get_parent(), level)
		shown("Chest*")[0].get_node("Use").consume()


func test_a_client_follows_a_chest_onto_a_ship_and_off_it() -> void:
	await _begin()
	var other: Node = add_to_new_world(harbour.instantiate())
	var eyes: Array = [detector, other.get_node("Player/Eye")]
	NearhandWorld.of(other).define_scene(chest)
	world.serve(detector, metre)
	NearhandWorld.of(other).connect_client(eyes[1])
	var built: Node = world.instantiate(chest, turned_at(at(9)), world.get_area(level))
	await exchange(eyes)
	var copy: Node = other.get_node("Chest")
	built.position = at(4, -5)
	for path: String in ["Car", ".", "Car"]:
		built.reparent(level.get_node(path))
		await exchange(eyes)
		equal(copy.get_parent(), other.get_node(path))
		check(copy.global_transform.is_equal_approx(built.global_transform), "it is elsewhere")
		for each: Node in [level, other]:
			each.get_node("Car").position += at(1)
		await tick(2)
		near_place(copy, built.global_position)


func _begin() -> void:
	await new_game()
	var root: Node = make("StaticBody", {name = "Chest"})
	var use: Node = add_thing("Use", 0, {}, root)
	add_part(use, "Container", {name = "Box"})
	add_part(use, "Grabbable")
	chest = store(root)
	var roots: Array = [new_level("Harbour"), new_level("Sea")]
	add_car(roots[0], at(2, -5))
	roots.map(add_player)
	harbour = store(roots[0])
	sea = store(roots[1])
	await go(harbour)


func _build_on(ship: Node) -> Node:
	var place: Variant = turned_at(ship.global_position + at(3))
	var built: Node = world.instantiate(chest, place, world.get_area(level))
	built.reparent(ship)
	check(built.get_node("Use/Box").add_items(rock, 1))
	return built


func _sail_to(place: Variant) -> void:
	check(level.get_node("Car/Use/Door/Seat").mount(detector))
	level.get_node("Car").position = place
	await tick(3)


func _check_aboard(place_of_ship: Variant) -> void:
	only_at("Chest*", place_of_ship + at(3))
	var built: Node = shown("Chest*")[0]
	equal(built.get_parent(), level.get_node("Car"))
	check(built.global_transform.is_equal_approx(turned_at(built.global_position)), "it has turned")
	equal(contents(built.get_node("Use/Box")), ["rock 1"])
