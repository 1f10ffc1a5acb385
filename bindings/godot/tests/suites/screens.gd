extends "../scenery_suite.gd"
## Several views, and several players' devices.

const HALVES = [Rect2(0, 0, 640, 720), Rect2(640, 0, 640, 720)]


func test_3d_each_half_of_a_split_screen_has_its_own_prompt():
	var views = HALVES.map(add_view)
	for index in 2:
		var detector = add_viewer({input_device = index}, views[index])
		detector.get_parent().position.x = index * 9
		add_prop("Open", at(2, index * 9), 0.4, views[0])
		await tick(3)
		_check_centred(detector, views[index], 320)


func test_a_player_outside_its_view_names_its_camera():
	var view = add_view(HALVES[1])
	view.world_2d = get_viewport().world_2d
	var camera = add(make("Camera"), view)
	if dimensions == 2:
		camera.position = at(2)
	add_prop("Open", at(2), 0.4)
	var detector = add_detector({camera = camera.get_path()})
	await tick(4)
	_check_centred(detector, view, 320)
	var prompt = feedback_of(detector, "prompt")
	detector.free()
	await tick(2)
	check(not is_instance_valid(prompt))


func test_3d_over_a_low_resolution_view_the_prompt_is_sharp_and_can_be_tapped():
	var view = add_view(Rect2(0, 0, 1280, 720), 4)
	var detector = add_viewer({}, view)
	record(add_prop("Open", at(2), 0.4, view), ["interacted"])
	await tick(4)
	_check_centred(detector, get_viewport(), 640)
	for pressed in [true, false]:
		await touch(feedback_of(detector, "prompt").get_rect().get_center(), pressed)
	check_heard(["interacted Eye"])
	add(assign(NearhandPrompt.new(), {detector = detector}))
	await tick(3)
	_check_centred(detector, get_viewport(), 640)


func test_a_keyboard_player_plays_beside_a_pad_player():
	record(add_target("Chest", 1), ["interacted"])
	add_detector({name = "Keys", input_kind = NearhandDetector3D.INPUT_KEYBOARD})
	add_detector({name = "Pad", input_kind = NearhandDetector3D.INPUT_PAD, input_device = 0})
	await tick()
	await tap()
	await tap_pad(0)
	await tap_pad(1)
	check_heard(["interacted Keys", "interacted Pad"])


func test_the_keyboard_goes_with_pad_0_whatever_its_id():
	record(add_target("Chest", 1), ["interacted"])
	add_detector({name = "One", input_device = 0})
	add_detector({name = "Two", input_device = 1})
	await tick()
	for device in [1, 16]:
		for pressed in [true, false]:
			await send(key(KEY_E, pressed, {device = device}))
	check_heard(["interacted One", "interacted One"])


func test_an_npc_hears_no_keys_and_shows_nothing():
	record(add_target("Chest", 1), ["interacted"])
	var npc = add_detector({name = "Guard", is_npc = true})
	add_detector()
	await tick(2)
	await tap()
	check_heard(["interacted Eye"])
	equal(feedback_of(npc, "prompt"), null)


func test_a_tap_works_behind_the_character_but_not_through_a_wall():
	var detector = add_detector({pointer_enabled = true, min_facing_dot = 0.5})
	var chest = add_prop("Chest", at(-2), 0.6)
	add_action(chest, {hold_seconds = 0.1})
	add(assign(NearhandSelectionList.new(), {detector = detector}))
	record(chest, ["interacted"])
	var camera = add(make("Camera"))
	var place = Vector2(640 - 2 * metre, 360)
	if dimensions == 3:
		camera.look_at_from_position(Vector3(0, 6, 2), at(-2), Vector3.FORWARD)
		place = Vector2(640, 360)
	await tick(2)
	for is_walled in [false, true]:
		await touch(place, true)
		await tick(10)
		await touch(place, false)
		check_heard([] if is_walled else ["interacted Eye"])
		detector.position += at(0.2)
		await tick(2)
		equal(detector.get_focus(), null)
		add_body(box(0.8), at(-1))
		await tick(2)


func _check_centred(detector, viewport, x):
	var prompt = feedback_of(detector, "prompt")
	equal([prompt.visible, prompt.get_viewport()], [true, viewport])
	near(prompt.get_global_rect().get_center().x, x, 1)
