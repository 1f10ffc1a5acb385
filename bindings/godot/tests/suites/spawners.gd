extends "../suite.gd"


func test_a_used_copy_leaves_and_the_same_instance_comes_back_elsewhere():
	var spawner = _add_spawner({count = 1, radius = 2.0 * metre, respawn_seconds = 0.5})
	var eye = add_detector({min_facing_dot = -1.0})
	await tick(3)
	var instance = spawner.get_instances()[0]
	var first_place = instance.global_position
	record(spawner, ["spawned", "despawned"])
	equal(eye.get_prompt(), "Pop")
	await tap()
	check_heard(["despawned Balloon"])
	equal([instance.is_inside_tree(), spawner.get_active_count()], [false, 0])
	await tick(25)
	check_heard([])
	await tick(10)
	check_heard(["spawned Balloon"])
	equal(spawner.get_instances(), [instance])
	check(instance.global_position != first_place)
	equal(eye.get_focus(), instance.get_node("Skin"))
	check(eye.try_interact())


func test_copies_fill_the_shape_in_the_spawners_space_with_their_spacing():
	var sizes = {radius = 4.0 * metre, inner_radius = 2.0 * metre, min_spacing = 0.5 * metre}
	var spawner = _add_spawner(sizes)
	spawner.get_parent().position = at(10)
	await tick(2)
	var places = _places(spawner)
	equal(places.size(), 12)
	for place in places:
		near(place.distance_to(at(10)) / metre, 3, 1.001)
		check(dimensions == 2 or place.y >= 0)
		equal(places.filter(func(other): return other.distance_to(place) < 0.499 * metre).size(), 1)
	check(places.any(func(place): return absf(place.y) > metre), "they lie on a line")


func test_formations_run_along_x_and_ride_on_the_spawner():
	var spawner = _add_spawner({count = 3, shape = NearhandSpawner3D.SHAPE_LINE, width = 4.0})
	await tick(2)
	var xs = _places(spawner).map(func(place): return roundi(place.x))
	xs.sort()
	equal(xs, [-2, 0, 2])
	spawner.get_parent().position = at(20)
	await tick(3)
	equal(NearhandWorld.of(spawner).query(at(20), 2.01).size(), 4)
	assign(spawner, {count = 6, shape = NearhandSpawner3D.SHAPE_GRID, columns = 3})
	await tick(2)
	var middle = spawner.global_position.x
	equal(_places(spawner).filter(func(place): return is_equal_approx(place.x, middle)).size(), 2)


func test_a_copy_that_is_hidden_freed_or_despawned_comes_back_whole():
	var spawner = _add_spawner({count = 1})
	for remove in [
		func(instance): instance.hide(),
		func(instance): instance.free(),
		func(instance): instance.get_node("Skin").queue_free(),
		func(instance): check(spawner.despawn(instance.get_node("Knot"))),
	]:
		await tick(3)
		record(spawner, ["spawned"] if spawner.spawned.get_connections().is_empty() else [])
		remove.call(spawner.get_instances()[0])
		await tick(4)
		equal(heard.size(), 1)
		heard = []
		equal(spawner.get_child_count(), 1)
		var instance = spawner.get_instances()[0]
		var world = NearhandWorld.of(spawner)
		equal(world.get_interactables().slice(1), instance.get_children())
		equal(instance.get_children().map(func(target): return target.enabled), [true, false])


func test_without_respawning_copies_wait_for_a_refill():
	var spawner = _add_spawner({count = 3, respawns = false})
	await tick(2)
	var instances = spawner.get_instances()
	spawner.despawn(instances[1])
	check(not spawner.despawn(instances[1]) and not spawner.despawn(self))
	await tick(5)
	equal(spawner.get_active_count(), 2)
	spawner.refill()
	await tick()
	equal(spawner.get_instances(), instances)


func test_a_thrown_copy_comes_back_at_rest_with_its_own_physics():
	var crate = make("RigidBody", {gravity_scale = 0.0})
	crate.add_child(make("CollisionShape", {shape = box(0.4)}))
	add(make("NearhandGrabbable"), add_target("Crate", 0, {}, crate))
	var spawner = _add_spawner({count = 1, radius = 0.0, scene = pack(crate)})
	var hand = add(make("NearhandHand", {position = at(2)}), add_detector())
	await tick(2)
	crate = spawner.get_instances()[0]
	for is_thrown in [true, false]:
		check(hand.give(crate))
		await tick()
		if is_thrown:
			hand.throw(at(6))
			await tick(3)
		spawner.despawn(crate)
		await tick(4)
		equal([crate.freeze, crate.top_level, hand.get_held()], [false, false, null])
		near(crate.global_position.length() + crate.linear_velocity.length(), 0)


func test_a_smaller_pool_or_a_freed_spawner_leaves_no_instances():
	var spawner = _add_spawner({count = 4, respawns = false})
	await tick(2)
	var instances = spawner.get_instances()
	spawner.count = 2
	await tick(3)
	equal(spawner.get_instances(), instances)
	spawner.despawn(instances[2])
	spawner.despawn(instances[3])
	await tick(3)
	equal(instances.map(is_instance_valid), [true, true, false, false])
	spawner.despawn(instances[0])
	await tick()
	var host = spawner.get_parent()
	spawner.free()
	await tick(2)
	equal(instances.filter(is_instance_valid), [])
	equal(NearhandWorld.of(host).get_interactables(true), [host])


func test_a_spacing_that_cannot_be_met_says_how_many_were_placed():
	record(_add_spawner({radius = 1.0, min_spacing = 5.0}), ["stalled"])
	await tick(3)
	check_heard(["stalled no_room 1"])


func test_a_missing_or_unusable_scene_and_bad_sizes_are_reported():
	var spawner = _add_spawner({scene = null, radius = 1.0})
	record(spawner, ["stalled"])
	check("scene" in spawner.get_problems()[0])
	await tick(2)
	check_heard(["stalled no_template 0"])
	expect_message("needs a Node%dD as its root" % dimensions)
	spawner.scene = pack(make("Node"))
	expect_message("`radius` keeps its value")
	spawner.radius = -1
	spawner.scene = _balloon()
	await tick(2)
	equal([spawner.radius, spawner.get_active_count()], [1.0, 12])


func _add_spawner(properties):
	var spawner = assign(make("NearhandSpawner", {scene = _balloon()}), properties)
	return add(spawner, add_target("Stall", 0, {prompt = ""}))


func _balloon():
	var root = make("Node", {name = "Balloon"})
	add_target("Skin", 0.5, {prompt = "Pop", single_use = true}, root)
	add_target("Knot", 0, {enabled = false}, root)
	return pack(root)


func _places(spawner):
	return Array(spawner.get_instances()).map(func(node): return node.get_node("Skin").global_position)
