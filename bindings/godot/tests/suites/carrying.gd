extends "../carrying_suite.gd"
## What a held body does among other bodies.


func test_a_held_body_stays_dynamic_and_keeps_up_with_a_runner() -> void:
	add_player()
	var crate: Node = add_crate(spot(1.2, 0.25))
	await tick(5)
	await tap()
	await tick(20)
	equal([hand.get_held(), crate.freeze], [crate.get_child(1), false])
	near(metres_from_hand(crate), 0, 0.005)
	await walk(10, 30)
	near(metres_from_hand(crate), 0, 0.02)
	hand.rotation = Vector3(0, 2, 0) if dimensions == 3 else 2.0
	await tick(30)
	near(crate.global_rotation.y if dimensions == 3 else crate.global_rotation, 2, 0.01)


func test_a_body_with_its_mass_off_centre_is_held_by_its_grip() -> void:
	add_player()
	var crate: Node = add_crate(spot(1.2, 0.25))
	crate.center_of_mass_mode = crate.CENTER_OF_MASS_MODE_CUSTOM
	crate.center_of_mass = spot(0.2, 0.1)
	crate.gravity_scale *= 3
	hand.rotation = Vector3(1, 0, 0) if dimensions == 3 else 1.0
	check(hand.give(crate))
	await tick(40)
	near(metres_from_hand(crate), 0, 0.01)


func test_a_thin_wall_stops_it_and_it_is_put_down_on_this_side() -> void:
	add_player()
	add_block(spot(3, 2), 0.05, 4)
	var crate: Node = await hold_crate()
	await walk(6, 60)
	check(ahead_of(hand) > 3.5 and hand.get_held() != null, "the hand is through, and still holds")
	near(ahead_of(crate), 2.725, 0.05)
	await tap()
	await tick(60)
	equal(hand.get_held(), null)
	near(ahead_of(crate), 2.7, 0.1)
	near(ahead_of(player), 2.675, 0.05)
	await walk(-3, 30)
	equal(crate.get_collision_exceptions(), [])


func test_a_socket_does_not_take_it_through_a_wall() -> void:
	add_player()
	var wall: Node = add_block(spot(0.9, 2), 0.1, 4)
	var slot: Node = add_target("Slot", 0, {prompt = "", position = hand.global_position})
	var socket: Node = add(make("NearhandSocket"), slot)
	var crate: Node = await hold_crate(0.3)
	await tap()
	await tick(5)
	equal([hand.get_held(), socket.get_item()], [null, null])
	check(ahead_of(crate) < 0.85, "it is at %s" % ahead_of(crate))
	wall.free()
	check(hand.give(crate))
	await tick(5)
	await tap()
	equal(socket.get_item(), crate.get_child(1))


func test_it_is_not_put_down_through_the_floor() -> void:
	add_player()
	var crate: Node = await hold_crate(0.2)
	hand.position = spot(0.8, -2.5)
	await tick(2)
	check(hand.let_go())
	await tick(60)
	check(height_of(crate) > 0, "it is at a height of %s" % height_of(crate))


func test_a_hard_throw_does_not_pass_through_a_thin_wall() -> void:
	add_player()
	var wall: Node = add_block(spot(3, 2), 0.05, 8)
	for distance: float in [1.4, 1.7, 3.0, 3.2]:
		wall.position = spot(distance, 2)
		var crate: Node = await hold_crate(0.2)
		check(hand.throw(at(30)))
		await tick(150)
		check(ahead_of(crate) < distance, "it is at %s, past %s" % [ahead_of(crate), distance])
		check(not crate.continuous_cd, "it has its own setting back")
		crate.free()


func test_what_is_given_from_afar_or_from_behind_a_wall_arrives_on_this_side() -> void:
	add_player()
	add_block(spot(1, 2), 0.1, 4)
	for distance: float in [30.0, 1.5]:
		var crate: Node = add_crate(spot(distance, 1.2))
		await tick(2)
		check(hand.give(crate))
		await tick(20)
		near(ahead_of(crate), 0.7, 0.05)
		crate.free()


func test_what_ignores_walls_in_the_hand_is_still_put_down_on_this_side() -> void:
	add_player()
	var crate: Node = await hold_crate(0.3, {stops_at_walls = false})
	var orb: Node = add_target("Orb", 0)
	add(make("NearhandGrabbable"), orb)
	add_block(spot(0.8, 2), 0.1, 4)
	for thing: Node in [crate, orb]:
		check(thing == crate or hand.give(thing))
		await tick(3)
		near(ahead_of(thing), 1.2, 0.01)
		check(hand.let_go())
		await tick(3)
		check(ahead_of(thing) < 0.75, "%s is at %s" % [thing, ahead_of(thing)])


func test_a_driver_gets_out_past_what_it_holds() -> void:
	add_player()
	var bench: Node = add_target("Bench", 0, {prompt = "", position = player.position})
	var seat: Node = add(make("NearhandSeat"), bench)
	add(make("Marker", {position = spot(1.2, -0.9 if dimensions == 3 else 0.3)}), seat)
	await hold_crate()
	check(seat.mount(eye))
	await tick(5)
	await tap()
	await tick(20)
	equal(seat.get_occupant(), null)
	near(metres_from_hand(hand.get_held()), 0, 0.1)


func test_it_comes_along_in_a_teleport() -> void:
	add_player()
	add_block(spot(10, 2), 1, 4)
	var crate: Node = await hold_crate()
	player.position += at(20)
	await tick(30)
	near(metres_from_hand(crate), 0, 0.01)


func test_it_is_lost_when_it_snags() -> void:
	add_player()
	hand.position = spot(1.2, 1.2)
	var crate: Node = await hold_crate()
	add_block(spot(3, 3), 0.2, 2)
	record(hand, ["released"])
	await walk(4, 150)
	check_heard(["released Crate stuck"])
	near(ahead_of(crate), 2.65, 0.3)


func test_it_pushes_a_light_thing_but_not_a_heavy_one() -> void:
	add_player()
	hand.position = spot(1.2, -0.9)
	var crate: Node = await hold_crate()
	crate.mass = 20
	var can: Node = assign(add_block(spot(2, 0.15), 0.3, 0.3, "RigidBody"), {mass = 0.1})
	await walk(1.5, 40)
	check(ahead_of(can) > 2.5, "the can is at %s" % ahead_of(can))
	can.free()
	var safe: Node = assign(add_block(spot(3.5, 0.5), 1, 1, "RigidBody"), {mass = 100.0})
	await walk(1.5, 60)
	await tick(60)
	near(ahead_of(safe), 3.5, 0.03)
	near(ahead_of(crate), 2.75, 0.05)


func test_it_does_not_lift_a_carrier_who_stands_on_it() -> void:
	for stops_at_walls: bool in [true, false]:
		add_player(0.5)
		var crate: Node = add_crate(spot(0, 0.25), 0.5, {stops_at_walls = stops_at_walls})
		hand.position = spot(0.3, -0.3)
		await tick(20)
		var start: float = height_of(player)
		near(start, 1.4, 0.05)
		check(hand.give(crate))
		var highest: float = start
		for frame: int in 90:
			hand.position = spot(0.1, -0.8 + 0.4 * sin(frame * 0.3))
			await tick()
			highest = maxf(highest, height_of(player))
		near(highest, start, 0.02)
		near(ahead_of(player), 0, 0.02)
		await clean_up()


func test_nothing_in_a_chain_pushes_the_car_that_its_carrier_boards() -> void:
	add_player()
	var car: Node = add_block(spot(5, 1.5), 3, 3, "RigidBody")
	assign(car, {mass = 1000.0, can_sleep = false})
	var vehicle: Node = add_target("Car", 0, {prompt = ""}, car)
	add(make("NearhandVehicle"), vehicle)
	var door: Node = add_target("Door", 0, {prompt = ""}, vehicle)
	var seat: Node = add(make("NearhandSeat", {kind = 1}), door)
	var top: Node = await hold_crate()
	var load: Array[Node] = [top]
	for _link: int in 3:
		var slot: Node = add_target("Slot", -0.4, {prompt = ""}, top)
		top = add_crate(spot(-5, 0.25))
		check(add(make("NearhandSocket"), slot).insert(top))
		load.append(top)
	await tick(30)
	near(ahead_of(player), 0, 0.01)
	var parked: Variant = car.position
	check(seat.mount(eye))
	await tick(120)
	near(car.position.distance_to(parked) / metre, 0, 0.02)
	near(metres_from_hand(load[0]), 0, 0.02)
	near(ahead_of(top), ahead_of(hand) - 1.2, 0.02)
	equal(_shown(), ["E", "Get out", "Q", "Throw"])
	check(hand.let_go())
	await tick(60)
	near(car.position.distance_to(parked) / metre, 0, 0.02)


func test_what_is_socketed_on_a_held_body_stays_on_it_at_a_wall() -> void:
	add_player()
	add_block(spot(3, 2), 0.2, 4)
	var tray: Node = await hold_crate()
	var cup: Node = add_crate(spot(-5, 0.1), 0.2)
	check(add(make("NearhandSocket", {position = spot(0, 0.3)}), tray.get_child(1)).insert(cup))
	await walk(3, 70)
	near(ahead_of(tray), 2.65, 0.05)
	near(cup.global_position.distance_to(tray.global_position) / metre, 0.3, 0.01)


func test_what_is_socketed_on_a_held_body_does_not_block_sight() -> void:
	add_player()
	var tray: Node = await hold_crate(0.2)
	var cup: Node = add_crate(spot(-5, 0.2), 0.4)
	check(add(make("NearhandSocket", {position = spot(0, 0.35)}), tray.get_child(1)).insert(cup))
	var lever: Node = add_target("Pull", 0, {position = spot(2.5, 1.55 if dimensions == 3 else 2.2)})
	await tick(5)
	check(lever in eye.get_in_range(), eye.explain(lever))


func test_the_prompt_shows_drop_and_throw_and_both_keys_work() -> void:
	add_player()
	if dimensions == 3:
		add(Camera3D.new(), eye)
	var crate: Node = await hold_crate()
	equal(_shown(), ["E", "Drop", "Q", "Throw"])
	var lever: Node = add_target("Pull", 2, {position = spot(2, 1.2)})
	await tick(5)
	equal(_shown(), ["E", "Pull", "Q", "Throw"])
	lever.free()
	await tap(KEY_Q)
	await tick(30)
	equal([hand.get_held(), _shown()], [null, []])
	check(ahead_of(crate) > 4, "it has flown to %s" % ahead_of(crate))


func _shown() -> Array:
	var labels: Array = eye.find_children("*", "Label", true, false)
	return labels.map(func(label: Label) -> String: return label.text)
