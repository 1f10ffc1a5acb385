extends "../scenery_suite.gd"


func test_the_focus_is_lit_until_it_is_lost_or_that_is_turned_off():
	var chest = add_prop("Chest", at(2), 1)
	var detector = add_detector()
	await tick(3)
	var highlight = feedback_of(detector, "highlight")
	equal(highlight.lit, [chest.get_parent().get_child(1)])
	chest.enabled = false
	await tick(2)
	equal(highlight.lit, [])
	detector.show_highlight = false
	await tick(2)
	equal(feedback_of(detector, "highlight"), null)


func test_a_seat_is_not_lit_for_its_rider():
	var detector = await _set_scene()
	var bench = detector.get_focus()
	var highlight = feedback_of(detector, "highlight")
	equal(highlight.lit.size(), 1)
	check(add_part(bench, "Seat").mount(detector))
	await tick(3)
	equal([detector.get_focus(), highlight.lit], [bench, []])


func test_3d_a_sprite_is_tinted_through_the_frame_that_it_shows():
	var frames = SpriteFrames.new()
	var pictures = [GradientTexture2D.new(), GradientTexture2D.new()]
	frames.add_frame(&"default", pictures[0])
	frames.add_frame(&"default", assign(AtlasTexture.new(), {atlas = pictures[1]}))
	var looks = {sprite_frames = frames, billboard = BaseMaterial3D.BILLBOARD_FIXED_Y}
	var sprite = add(make("AnimatedSprite", looks))
	sprite.position = at(2)
	var ghost = add_target("Ghost", 0, {}, sprite)
	var detector = add_detector()
	await tick(3)
	var tints = feedback_of(detector, "highlight").sprite_tints
	for frame in 2:
		sprite.frame = frame
		await tick(2)
		var tint = tints[sprite.get_instance_id()]
		equal([tint.albedo_texture, tint.billboard_mode], [pictures[frame], sprite.billboard])
	ghost.enabled = false
	await tick(2)
	equal(tints, {})


func test_3d_the_crosshair_opens_on_a_target_and_shows_a_refusal():
	var detector = add_viewer()
	await tick(3)
	var crosshair = feedback_of(detector, "crosshair")
	equal([crosshair.position, crosshair.openness], [Vector2(640, 360), 0.0])
	add_action(add_prop("Safe", at(2), 1), {required_tags = ["key"]})
	await tick(10)
	equal([crosshair.color, crosshair.openness], [crosshair.refusal_color, 1.0])
	detector.add_tag("key")
	await tick(2)
	equal(crosshair.color, crosshair.focus_color)
	var own = add(assign(NearhandCrosshair.new(), {detector = detector}))
	await tick(2)
	equal(feedback_of(detector, "crosshair"), own)


func test_a_pause_hides_all_and_the_prompt_follows_a_rebinding():
	var detector = await _set_scene({input_action = &"interact_secondary"})
	var own = add(assign(NearhandPrompt.new(), {detector = add_detector({is_npc = true})}))
	await tick(2)
	var prompt = feedback_of(detector, "prompt")
	equal([words_of(prompt), own.visible], [["F", "Open"], true])
	get_tree().paused = true
	await tick(2)
	equal([prompt.visible, own.visible, feedback_of(detector, "highlight").lit], [false, false, []])
	InputMap.action_get_events(&"interact_secondary")[0].physical_keycode = KEY_G
	get_tree().paused = false
	await tick(3)
	equal(words_of(prompt), ["G", "Open"])
	InputMap.action_get_events(&"interact_secondary")[0].physical_keycode = KEY_F


func test_3d_pads_name_their_buttons_by_layout():
	var pads = ["Xbox Series Controller", "PS5 Controller", "Nintendo Switch Pro Controller"]
	equal(pads.map(NearhandInputHint.layout_of), NearhandInputHint.Layout.values())
	var prompt = feedback_of(await _set_scene(), "prompt")
	await tap_pad(0)
	for layout in NearhandInputHint.Layout.values():
		prompt.pad_layout = layout
		await tick(2)
		equal(words_of(prompt), [["X", "Open"], ["Open"], ["Y", "Open"]][layout])


func test_a_finger_on_a_line_of_the_prompt_holds_that_slot():
	var detector = await _set_scene({extra_input_actions = ["interact_secondary"]})
	add_action(detector.get_focus(), {prompt = "Open"})
	add_action(detector.get_focus(), {prompt = "Pick", slot = 1, hold_seconds = 9.0})
	record(detector, ["interacted", "hold_cancelled"])
	await tick(3)
	var lines = feedback_of(detector, "prompt").rows.get_children()
	var places = lines.map(func(line): return line.get_global_rect().get_center())
	await touch(places[1], true)
	equal(detector.get_hold_slot(), 1)
	await touch(places[1], false)
	await touch(places[0], true)
	await touch(places[0], false)
	check_heard(["hold_cancelled Open released", "interacted Open"])


func test_a_tap_on_drop_opens_the_hand():
	var detector = await _set_scene()
	var crate = detector.get_focus()
	add_part(crate, "Grabbable")
	var hand = add_part(detector, "Hand", {position = at(1)})
	hand.give(crate)
	await tick(4)
	var prompt = feedback_of(detector, "prompt")
	equal(words_of(prompt).slice(0, 2), ["E", "Drop"])
	var place = prompt.rows.get_child(0).get_global_rect().get_center()
	await touch(place, true)
	await touch(place, false)
	equal(hand.get_held(), null)


func test_3d_the_prompt_of_a_tall_thing_stays_on_screen():
	var detector = add_viewer()
	add_target("Climb", 0, {}, add_body(slab(Vector3(1, 7, 0.2)), at(0.6)))
	for pitch in [0.0, -1.2]:
		detector.get_parent().rotation.x = pitch
		await tick(3)
		var prompt = feedback_of(detector, "prompt")
		check(prompt.visible and get_viewport().get_visible_rect().encloses(prompt.get_rect()))


func test_2d_the_prompt_glides_between_physics_frames():
	var detector = await _set_scene({range = 1000.0})
	get_viewport().get_camera_2d().process_callback = Camera2D.CAMERA2D_PROCESS_PHYSICS
	get_tree().physics_interpolation = true
	Engine.physics_ticks_per_second = 10
	var target = detector.get_focus()
	var step = func(): target.get_parent().position.x += 30
	get_tree().physics_frame.connect(step)
	await tick(3)
	var prompt = feedback_of(detector, "prompt")
	for _frame in 12:
		var before = prompt.position.x
		await get_tree().process_frame
		near(prompt.position.x - before, 5, 1.5)
	get_tree().physics_frame.disconnect(step)
	Engine.physics_ticks_per_second = 60
	get_tree().physics_interpolation = false


func _set_scene(properties = {}):
	add_prop("Open", at(2), 0.5)
	add(make("Camera"))
	var detector = add_detector(properties)
	await tick(3)
	return detector
