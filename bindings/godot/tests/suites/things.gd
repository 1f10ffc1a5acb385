extends "../scenery_suite.gd"
## What an interactable with no shape takes from its scene, and what may hide it.


func test_it_takes_the_collider_of_its_body_and_its_prompt_goes_on_top():
	var chest = add_prop("Chest", at(3.4), 1)
	var detector = add_detector()
	await tick(2)
	equal(detector.get_focus(), chest)
	var up = Vector3.UP if dimensions == 3 else Vector2.UP * metre
	check(chest.get_prompt_position().is_equal_approx(at(3.4) + up * 0.5))
	chest.auto_shape = false
	await tick()
	equal(detector.get_focus(), null)


func test_it_takes_the_meshes_of_a_model_and_measures_them_again_on_request():
	var model = add(make("Node", {position = at(3.4)}), add(make("Node")))
	var visual = add_visual(1, add(make("Node"), model))
	var target = add_target("Statue", 0, {}, model)
	var detector = add_detector()
	await tick(2)
	equal(detector.get_focus(), target)
	equal(target.get_visuals(), [visual])
	visual.scale *= 0.2
	target.refit()
	await tick()
	equal(detector.get_focus(), null)


func test_a_body_with_a_second_interactable_is_the_shape_of_neither():
	var first = add_prop("First", at(3.4), 1)
	var detector = add_detector()
	await tick(2)
	equal(detector.get_focus(), first)
	add_target("Second", 0.2, {}, first.get_parent())
	await tick(2)
	equal(detector.get_in_range(), [])


func test_3d_an_imported_model_does_not_hide_an_interactable_inside_it():
	var model = add(make("Node", {position = at(2)}), add(make("Node")))
	add_visual(1, model).create_trimesh_collision()
	var targets = [0.2, 0.1].map(func(ahead): return add_target("Use", -ahead, {}, model))
	var detector = add_detector()
	await tick(2)
	equal(detector.get_in_range(), targets)


func test_a_switch_is_seen_only_from_its_side_of_the_wall_that_it_is_under():
	var wall = add_body(slab(Vector3(20, 3, 0.5)), at(1.5))
	var detector = add_detector({min_facing_dot = -1.0})
	var switch = add_target("Switch", 0, {}, wall)
	for depth in [0.23, 0.25, 0.3]:
		switch.position = at(depth)
		switch.refit()
		detector.position = at(0)
		await tick(2)
		equal(detector.get_focus(), null)
		detector.position = at(3, 1)
		await tick()
		equal(detector.get_focus(), switch)


func test_the_door_of_a_cabinet_hides_what_is_in_it():
	var cabinet = add_body(slab(Vector3(1, 2, 0.1)), at(2))
	var hinge = add_door(-0.6, [-0.5], cabinet)
	var gem = add_target("Gem", -0.3, {}, cabinet)
	var detector = add_detector()
	await tick(2)
	equal(detector.get_in_range(), [hinge.get_parent()])
	check(not detector.try_interact_with(gem))
	await tap()
	await tick(30)
	check(detector.try_interact_with(gem))


func test_3d_one_shape_of_a_csg_level_hides_another():
	var level = add(make("CSGCombiner", {use_collision = true}))
	add(make("CSGBox", {size = Vector3(3, 3, 0.2), position = at(1)}), level)
	var chest = add_target("Chest", 0, {}, add(make("CSGBox", {position = at(2.5)}), level))
	var detector = add_detector({min_facing_dot = -1.0})
	await tick(4)
	check("out of sight" in detector.explain(chest), detector.explain(chest))
	detector.position = at(5)
	await tick()
	equal(detector.get_focus(), chest)


func test_a_detector_does_not_see_through_the_level_that_it_is_under():
	var level = add_body(slab(Vector3(30, 3, 0.5)), at(1))
	var detector = add_detector({position = at(-1)}, level)
	var target = add_target("Lever", 2)
	await tick(2)
	check("out of sight" in detector.explain(target), detector.explain(target))


func test_a_prop_may_sink_a_little_into_the_floor_but_not_lie_under_a_thin_one():
	var down = Vector3.DOWN if dimensions == 3 else Vector2.DOWN * metre
	var ground = add_body(box(20), down * 10.5)
	var target = add_target("Flag", 0, {position = at(2) + down * 0.58})
	var detector = add_detector()
	await tick(2)
	equal(detector.get_focus(), target)
	target.position += down * 0.3
	await tick(2)
	equal(detector.get_focus(), null)
	check("hides it from every side" in target.get_problems()[0])
	ground.free()
	var size = Vector3(20, 0.04, 20) if dimensions == 3 else Vector3(0.04, 0, 20)
	add_body(slab(size), down * 0.82)
	await tick(2)
	equal(detector.get_focus(), null)


func test_2d_sight_starts_in_the_middle_of_the_body():
	add_body(box(0.3), at(1))
	var target = add_target("Sign", 2)
	var body = add_body(box(2), Vector2.ZERO, "CharacterBody")
	body.get_child(0).position.y = -metre
	var detector = add_detector({}, body)
	await tick(2)
	equal(detector.get_focus(), target)
	detector.auto_eye = false
	await tick()
	equal(detector.get_focus(), null)


func test_3d_a_character_that_never_turns_or_turns_its_back_faces_the_way_it_walks():
	var body = add_body(ball(0.3), at(0), "CharacterBody")
	var detector = add_detector({}, body)
	var behind = add_target("Behind", -2)
	var right = add_target("Right", 0, {position = at(0, 2)})
	await tick(2)
	equal(detector.get_focus(), null)
	body.velocity = Vector3.BACK * 3
	await tick(20)
	equal(detector.get_in_range(), [behind])
	assign(body, {velocity = Vector3.RIGHT * 3, rotation = Vector3.UP * PI / 2})
	await tick(5)
	equal(detector.get_in_range(), [right])


func test_a_detector_that_can_never_focus_says_why():
	check("`max_in_range`" in add_detector({max_in_range = 0}).get_problems()[0])
	var giant = add_body(box(8), at(0), "CharacterBody")
	check("inside its own body" in add_detector({}, giant).get_problems()[0])
	var level = add_body(box(30), at(90))
	add_target("Lever", 16, {}, level)
	check("body of its own" in add_detector({position = at(17)}, level).get_problems()[0])
	if dimensions == 3:
		var arm = add(make("SpringArm", {spring_length = 5.0}))
		check("spring arm" in add_viewer({}, arm).get_problems()[0])
	get_children().map(func(child): child.free())


func test_a_detector_says_if_the_project_already_uses_its_key():
	var detector = add_detector()
	equal(detector.get_problems().size(), 0)
	ProjectSettings.set_setting("input/reload", {deadzone = 0.2, events = [key(KEY_E, false)]})
	check('"reload"' in detector.get_problems()[0])
	ProjectSettings.set_setting("input/reload", null)


func test_an_interactable_that_can_never_be_focused_says_why():
	add_detector({layers = 1}).owner = self
	var target = add_target("Ghost", 1, {layers = 4})
	target.owner = self
	check("`layers`" in target.get_problems()[0])
	var other = add(Node2D.new() if dimensions == 3 else Node3D.new())
	check("cannot follow" in add_target("Stray", 1, {}, other).get_problems()[0])
