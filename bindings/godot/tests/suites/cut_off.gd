extends "../remote_suite.gd"
## A client that has lost its server.

var _scene: PackedScene


func test_it_cannot_save_or_open_a_container_until_it_takes_over() -> void:
	await _play()
	expect_message("save: nothing was saved, because a client is not told")
	equal(client_world.save().size(), 0)
	expect_message("still connected")
	client_world.take_over()
	client_world.disconnect_client(client_eye)
	await tick()
	equal([client_world.is_cut_off(), client_eye.try_interact()], [true, false])
	expect_message("save_character: nothing was saved, because this world is cut off")
	equal(client_world.save_character(PLAYER_KEY).size(), 0)
	client_world.take_over()
	await _check_alone(false)


func test_starting_over_ends_it() -> void:
	await _play()
	client_world.disconnect_client(client_eye)
	client_world.start_over()
	await _check_alone(true)


func test_the_next_game_is_a_new_one_whether_or_not_a_menu_comes_between() -> void:
	for frames: int in [0, 3]:
		await _play()
		client_world.disconnect_client(client_eye)
		var view: Node = client.get_parent()
		client.free()
		await tick(frames)
		_load_into(view)
		await _check_alone(true)
		world.disconnect_client(detector)
		level.free()
		level = null


func test_a_save_that_is_loaded_in_the_menu_stands() -> void:
	await _play()
	client_world.disconnect_client(client_eye)
	var view: Node = client.get_parent()
	client.free()
	equal(client_world.restore(world.save()), "")
	await tick(3)
	_load_into(view)
	await _check_alone(false)


# The server has turned the lever off.
func _play() -> void:
	var root: Node = level_with_player()
	var loot: Dictionary = {name = "Box", starting_items = stacks([[rock, 1]])}
	add_part(add_thing("Chest", 1, {}, root), "Container", loot)
	add_target("Lever", 9, {}, root)
	_scene = await connect_in(root)
	level.get_node("Lever").enabled = false
	await settle()
	equal(client.get_node("Lever").enabled, false)


func _load_into(view: Node) -> void:
	client = add(_scene.instantiate(), view)
	client_eye = client.get_node("Player/Eye")


func _check_alone(is_lever_on: bool) -> void:
	await tick(3)
	equal([client_world.is_cut_off(), client.get_node("Lever").enabled], [false, is_lever_on])
	check(client_eye.try_interact(), "the chest opens")
	equal(contents(client.get_node("Chest/Box")), ["rock 1"])
	check(not client_world.save().is_empty(), "it can be saved")
