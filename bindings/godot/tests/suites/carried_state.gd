extends "../suite.gd"
## Hands, sockets and spawners under saving, streaming and replication.


func test_a_restore_puts_an_item_back_in_its_hand_or_socket():
	var scene = _add_scene()
	var world = _new_game(scene)
	scene.hand.give(scene.gem)
	var in_hand = world.save()
	scene.socket.insert(scene.gem)
	var in_socket = world.save()
	for saved in [in_hand, in_socket]:
		scene.socket.eject()
		scene.hand.throw(at(5))
		await tick(3)
		equal(world.restore(saved), "")
		await tick()
		var holder = scene.hand if saved == in_hand else scene.socket
		equal([scene.gem.freeze, scene.gem.global_position], [saved == in_socket, holder.global_position])
		equal(scene.hand.get_held() != null, saved == in_hand)


func test_a_restore_brings_back_the_copies_and_the_one_in_the_hand():
	var scene = _add_scene()
	var world = _new_game(scene)
	await tick(2)
	var instances = scene.spawner.get_instances()
	scene.hand.give(instances[0])
	scene.spawner.despawn(instances[1])
	await tick(2)
	var places = _places(scene)
	var saved = world.save()
	scene.hand.throw(at(5))
	scene.spawner.despawn(instances[2])
	scene.spawner.refill()
	await tick(5)
	equal(world.restore(saved), "")
	await tick(2)
	equal(scene.spawner.get_instances(), [instances[0], instances[2]])
	equal([scene.hand.get_held(), instances[0].freeze], [instances[0].get_child(1), false])
	equal(_places(scene), places)


func test_an_area_streams_back_with_its_socket_filled_and_its_copies_in_place():
	for is_queued in [false, true]:
		var scene = _add_scene()
		_new_game(scene)
		await tick(2)
		scene.socket.insert(scene.gem)
		scene.spawner.despawn(scene.spawner.get_instances()[1])
		await tick(2)
		var places = _places(scene)
		if is_queued:
			scene.root.queue_free()
		else:
			scene.root.free()
		await tick(2)
		scene = _add_scene()
		await tick(2)
		equal([scene.socket.get_item(), scene.gem.freeze], [scene.gem.get_child(1), true])
		equal([places.size(), _places(scene)], [2, places])
		scene.root.free()


func test_an_area_that_waits_outside_the_tree_keeps_its_socket_filled():
	var scene = _add_scene()
	_new_game(scene)
	scene.socket.insert(scene.gem)
	remove_child(scene.root)
	await tick(2)
	add(scene.root)
	await tick(2)
	equal([scene.socket.get_item(), scene.gem.freeze], [scene.gem.get_child(1), true])


func test_a_client_shows_the_servers_copies_and_throws_by_request():
	var server = _add_scene(_add_viewport())
	var client = _add_scene(_add_viewport())
	NearhandWorld.of(server.eye).serve(server.eye, 0.5 * metre)
	NearhandWorld.of(client.eye).connect_client(client.eye)
	await _exchange(server, client)
	equal([_places(client).size(), _places(client)], [3, _places(server)])
	server.spawner.despawn(server.spawner.get_instances()[1])
	server.hand.give(server.spawner.get_instances()[0])
	await _exchange(server, client)
	equal([_places(client).size(), _places(client)], [2, _places(server)])
	var copy = client.spawner.get_instances()[0]
	equal(client.hand.get_held(), copy.get_child(1))
	client.hand.throw(at(4))
	check(client.hand.get_held() != null, "only the server decides")
	await _exchange(server, client)
	equal([server.hand.get_held(), client.hand.get_held(), copy.freeze], [null, null, false])
	near(copy.linear_velocity.distance_to(at(4)) / metre, 0, 0.1)


func _add_scene(parent = self):
	var root = make("Node")
	var eye = add_detector({key = 1, input_action = &""}, root)
	var slot = add_target("Slot", -2, {key = 2}, root)
	var pool = {scene = pack(_item(0)), count = 3, respawns = false, min_spacing = 1.0 * metre}
	var scene = {
		root = root,
		eye = eye,
		hand = add(make("NearhandHand", {position = at(1)}), eye),
		socket = add(make("NearhandSocket"), slot),
		gem = add(_item(3), root),
		spawner = add(make("NearhandSpawner", pool), add_target("Stall", 20, {key = 4}, root)),
	}
	add(root, parent)
	return scene


func _item(item_key):
	var body = make("RigidBody", {gravity_scale = 0.0})
	body.add_child(make("CollisionShape", {shape = box(0.2)}))
	add(make("NearhandGrabbable"), add_target("Item", 0, {key = item_key}, body))
	return body


# Keys outlive their nodes, so each test begins a new game.
func _new_game(scene):
	var world = NearhandWorld.of(scene.root)
	world.start_over()
	return world


func _add_viewport():
	return add(assign(SubViewport.new(), {own_world_3d = true, world_2d = World2D.new()}))


func _exchange(server, client):
	for _round in 4:
		await tick()
		for pair in [[server.eye, client.eye], [client.eye, server.eye]]:
			for message in NearhandWorld.of(pair[0]).take_messages(pair[0]):
				equal(NearhandWorld.of(pair[1]).receive_message(pair[1], message), "")


func _places(scene):
	var instances = Array(scene.spawner.get_instances())
	return instances.map(func(node): return (node.global_position * 100).round())
