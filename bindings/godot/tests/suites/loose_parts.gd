extends "../levels_suite.gd"
## A child of an instance that a character takes away.

var rack: PackedScene
var yard: PackedScene
var cave: PackedScene


func test_a_gun_from_a_spawned_rack_travels_and_is_not_made_again() -> void:
	await _begin()
	var gun: Node = _take_gun()
	check(gun.get_node("Magazine/Box").add_items(rock, 1))
	await tick(2)
	equal(hand.get_held(), gun.get_node("Use"))
	await go(cave)
	only_at("Gun*", hand.global_position)
	equal(shown("Rack*"), [])
	var place: Variant = await _put_down_at(at(8, 3))
	await go(yard)
	equal([shown("Gun*"), shown("Rack*").size(), shown("Hook").size()], [[], 1, 1])
	equal(world.get_interactables().size(), 3)
	await go(cave)
	equal(world.restore(world.save()), "")
	await tick(2)
	only_at("Gun*", place)
	equal(contents(shown("Gun*")[0].get_node("Magazine/Box")), ["rock 1"])


func test_a_gun_outlasts_its_rack_which_comes_back_whole() -> void:
	await _begin()
	var spawner: Node = level.get_node("Stall/Pool")
	var guns: Array[Node] = []
	for is_freed: bool in [false, true]:
		guns.append(_take_gun())
		if is_freed:
			spawner.get_instances()[0].free()
		else:
			check(spawner.despawn(spawner.get_instances()[0]))
		await tick(4)
		equal(hand.get_held(), guns[-1].get_node("Use"))
		check(spawner.get_instances()[0].has_node("Gun/Use"), "the new rack has a gun")
		equal(world.get_interactables().size(), 5 + 2 * guns.size())
		await _put_down_at(at(8, guns.size()))
	level.get_node("Stall").consume()
	await tick(2)
	equal([shown("Gun*"), guns.filter(is_instance_valid)], [[], []])


func test_restores_put_a_gun_back_on_its_rack_and_into_the_hand() -> void:
	await _begin()
	var on_rack: PackedByteArray = world.save()
	var place: Variant = shown("Gun*")[0].global_position
	_take_gun()
	await tick(2)
	var in_hand: PackedByteArray = world.save()
	for saved: PackedByteArray in [on_rack, in_hand, in_hand, on_rack]:
		equal(world.restore(saved), "")
		await tick(3)
		only_at("Gun*", hand.global_position if saved == in_hand else place)
		equal(world.get_interactables().size(), 5)


func test_a_gun_is_made_again_from_a_scene_that_has_no_file() -> void:
	await _begin()
	var spawner: Node = level.get_node("Stall/Pool")
	spawner.scene = pack(_new_rack())
	await tick(3)
	_take_gun()
	equal(world.restore(world.save()), "")
	await tick(3)
	only_at("Gun*", hand.global_position)


func test_a_car_drives_off_a_built_dock() -> void:
	await _begin()
	var root: Node = make("StaticBody", {name = "Dock"})
	add_target("Post", 0, {}, root)
	add_car(root, at(0))
	world.instantiate(store(root), turned_at(at(4, 9)), world.get_area(level))
	check(shown("Car")[0].get_node("Use/Trunk/Cargo").add_items(item("gem"), 1))
	check(shown("Car")[0].get_node("Use/Door/Seat").mount(detector))
	await tick(2)
	equal(shown("Car")[0].get_node("Use/Vehicle").get_driver(), detector)
	await go(cave)
	var car: Node = shown("Car")[0]
	equal([car.get_node("Use/Vehicle").get_driver(), shown("Dock*")], [detector, []])
	equal(contents(car.get_node("Use/Trunk/Cargo")), ["rock 1", "gem 1"])
	check(car.get_node("Use/Door/Seat").eject())
	await go(yard)
	equal([shown("Car*"), shown("Dock*").size()], [[], 1])


func test_a_crate_travels_whole_when_its_handle_is_not_its_first_interactable() -> void:
	await _begin()
	var crate: Node = add_crate(self, at(0))
	remove_child(crate)
	crate.move_child(add_target("Lid", 0, {}, crate), 0)
	var built: Node = world.instantiate(store(crate), turned_at(at(4)), world.get_area(level))
	check(hand.give(built.get_node("Use")))
	await go(cave)
	equal([hand.get_held(), shown("Lid").size()], [level.get_node("Crate/Use"), 1])
	await go(yard)
	equal(shown("Crate*").size(), 1)


func test_a_client_follows_a_gun_off_its_rack_and_back() -> void:
	await _begin()
	var other: Node = add_to_new_world(yard.instantiate())
	var eyes: Array = [detector, other.get_node("Player/Eye")]
	world.serve(detector, metre)
	NearhandWorld.of(other).connect_client(eyes[1])
	await exchange(eyes)
	var on_rack: PackedByteArray = world.save()
	_take_gun()
	var in_hand: PackedByteArray = world.save()
	for saved: Variant in [null, on_rack, in_hand]:
		if saved != null:
			equal(world.restore(saved), "")
		await exchange(eyes)
		await tick(2)
		var guns: Array = shown("Gun*").filter(other.is_ancestor_of)
		equal(guns.size(), 1)
		var is_held: bool = eyes[1].get_node("Hand").get_held() == guns[0].get_node("Use")
		equal(is_held, saved == null or saved == in_hand)
		equal(NearhandWorld.of(other).get_interactables().size(), 5)


func _begin() -> void:
	await new_game()
	rack = store(_new_rack())
	var roots: Array = [new_level("Yard"), new_level("Cave")]
	add_part(add_thing("Stall", 9, {}, roots[0]), "Spawner", {name = "Pool", scene = rack, count = 1})
	roots.map(add_player)
	yard = store(roots[0])
	cave = store(roots[1])
	await go(yard)


func _new_rack() -> Node:
	var root: Node = make("StaticBody", {name = "Rack"})
	add_target("Stand", 0, {}, root)
	var gun: Node = assign(add_crate(root, at(1)), {name = "Gun"})
	add_part(add_thing("Magazine", 0, {}, gun), "Container", {name = "Box"})
	add_target("Hook", 0, {}, root)
	return root


func _take_gun() -> Node:
	var gun: Node = level.get_node("Stall/Pool").get_instances()[0].get_node("Gun")
	check(hand.give(gun.get_node("Use")))
	return gun


# Returns where it comes to rest.
func _put_down_at(place: Variant) -> Variant:
	var body: Node = hand.get_held().get_parent()
	detector.get_parent().position = place
	await tick(30)
	check(hand.let_go())
	await tick(3)
	return body.global_position
