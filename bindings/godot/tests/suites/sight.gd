extends "../suite.gd"


func test_a_wall_hides_a_target_and_the_next_one_wins():
	var hidden = add_target("Key", 1)
	var lever = add_target("Lever", 0, {position = at(1.5, 1.5)})
	var wall = add_body(box(0.4), at(0.6))
	wall.name = "Wall"
	var detector = add_detector({sight = true})
	await tick(2)
	equal(detector.get_in_range(), [lever])
	equal(detector.try_interact_with(hidden), false)
	check("Wall" in detector.explain(hidden), detector.explain(hidden))
	wall.collision_layer = 2
	detector.sight_mask = 1
	await tick(2)
	equal(detector.get_focus(), hidden)


func test_neither_party_is_hidden_by_its_own_colliders_or_a_trigger():
	var chest = add_body(box(1), at(2))
	add_body(box(0.2), at(-0.8), "StaticBody", chest)
	var target = add_target("Chest", 0, {}, chest)
	var player = add_body(ball(0.1), at(0), "CharacterBody")
	add_body(box(0.2), at(0.4), "StaticBody", player)
	add_body(box(0.2), at(0.8), "Area")
	var detector = add_detector({sight = true}, player)
	await tick(2)
	equal(detector.get_focus(), target)


func test_either_party_can_exclude_a_body():
	var glass = add_body(box(0.2), at(0.5))
	var bars = add_body(box(0.2), at(1))
	var target = add_target("Gem", 2)
	var detector = add_detector({sight = true})
	detector.sight_exclude = [glass.get_path()] as Array[NodePath]
	await tick(2)
	equal(detector.get_focus(), null)
	target.sight_exclude = [bars.get_path()] as Array[NodePath]
	await tick()
	equal(detector.get_focus(), target)


func test_3d_the_eye_sees_over_a_counter_and_the_floor_hides_no_coin():
	add_body(box(20), Vector3(0, -10, 0))
	add_body(box(0.4), Vector3(0, 0.2, -0.8))
	var coin = add_target("Coin", 2)
	var player = add_body(CapsuleShape3D.new(), at(0), "CharacterBody")
	player.get_child(0).position.y = 1
	var detector = add_detector({}, player)
	await tick(2)
	equal(detector.get_focus(), coin)
	detector.auto_eye = false
	detector.eye_offset = Vector3(0, 0.2, 0)
	await tick()
	equal(detector.get_focus(), null)


func test_3d_a_detector_above_its_body_sees_from_where_it_is():
	var tower = add_body(box(1), Vector3(0, -1.5, 0))
	add_body(box(0.4), Vector3(0, -0.55, -1))
	var target = add_target("Bell", 2)
	var detector = add_detector({position = Vector3.UP * 1.5}, tower)
	await tick(2)
	equal(detector.get_focus(), target)


func test_3d_a_csg_shape_or_a_mesh_with_a_collider_does_not_hide_its_interactable():
	var csg = add(make("CSGBox", {use_collision = true, position = at(2, -1)}))
	var mesh = add(make("MeshInstance", {mesh = BoxMesh.new(), position = at(2, 1)}))
	mesh.create_convex_collision()
	var targets = [add_target("Csg", 0, {}, csg), add_target("Mesh", 0, {}, mesh)]
	var detector = add_detector()
	await tick(4)
	equal(detector.get_in_range(), targets)
