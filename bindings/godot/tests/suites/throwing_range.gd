extends "../suite.gd"

const Tour = preload("res://throwing_range/tour.gd")


func test_3d_it_can_be_played_to_the_end():
	var tour = add(Tour.new())
	await tick(60)
	equal(tour.level.hud.get_open_goals().size(), 3)
	var dome = tour.level.get_node("Dome/Spawner")
	var targets = dome.get_instances()
	await tour.play()
	equal(tour.level.hud.get_open_goals(), [])
	await tick(240)
	equal([targets.size(), dome.get_instances()], [12, targets])
	for crate in tour.level.get_node("Crates/Spawner").get_instances():
		near(crate.global_position.z, 2.2, 0.3)

	await tour.walk([Vector2(4.5, 0.6), Vector2(3.2, 0.6)] as Array[Vector2])
	await tap()
	await tick(60)
	equal(tour.level.count_fallen_cans(), 0)


func test_3d_a_click_or_a_thrown_crate_hits_a_target():
	var level = add(Tour.RANGE.instantiate())
	# It would cover this target, and take the click.
	level.player.detector.show_prompt = false
	await tick(2)
	var target = level.get_node("Dome/Spawner").get_instances()[0]
	level.player.position = target.global_position * Vector3(1, 0, 1) + Vector3.BACK * 1.2
	await tick(90)
	var point = get_viewport().get_camera_3d().unproject_position(target.global_position)
	for pressed in [true, false]:
		var click = {position = point, button_index = MOUSE_BUTTON_LEFT, pressed = pressed}
		await send(assign(InputEventMouseButton.new(), click))
	await tick()
	equal([level.targets_hit, target.is_inside_tree()], [1, false])

	var hand = level.player.detector.get_node("Hand")
	hand.give(level.get_node("Crates/Spawner").get_instances()[0])
	target = level.get_node("Dome/Spawner").get_instances()[0]
	hand.global_position = target.global_position + Vector3.UP * 3
	await tick(2)
	check(target.is_inside_tree())
	hand.throw(Vector3.DOWN * 8)
	await tick(30)
	check(not target.is_inside_tree(), "the crate missed")


func test_3d_a_gem_falls_off_the_wrong_pedestal():
	var level = add(Tour.RANGE.instantiate())
	var ruby = level.get_node("Gems/Ruby")
	for pedestal in ["Emerald", "Ruby"]:
		level.player.position = level.get_node("Pedestals/" + pedestal).global_position - at(0.9)
		level.player.detector.get_node("Hand").give(ruby)
		await tick(10)
		await tap()
		equal(ruby.freeze, pedestal == "Ruby")


func test_3d_signposts_lead_to_it_and_back():
	get_tree().change_scene_to_file("res://courtyard/courtyard.tscn")
	for stop in [["Signposts/Range", "ThrowingRange"], ["Signpost", "Courtyard"]]:
		await tick(3)
		var level = get_tree().current_scene
		level.player.position = level.get_node(stop[0]).global_position - at(1)
		await tick(3)
		await tap()
		await tick(3)
		equal(get_tree().current_scene.name, stop[1])
	get_tree().unload_current_scene()
