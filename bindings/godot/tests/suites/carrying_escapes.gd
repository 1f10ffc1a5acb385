extends "../carrying_suite.gd"
## A carried body stays in the level where the physics engine would let it out.


func test_3d_a_broom_that_is_waved_about_and_let_go_stays_in_a_room_made_of_a_mesh() -> void:
	add_player()
	var room: BoxMesh = assign(BoxMesh.new(), {size = Vector3(5, 3, 5), flip_faces = true})
	get_child(0).free()
	add_body(room.create_trimesh_shape(), Vector3(0, 1.5, 0))
	var broom: RigidBody3D = await hold_crate()
	broom.get_child(0).shape = assign(CylinderShape3D.new(), {radius = 0.03, height = 1.6})
	var dice := RandomNumberGenerator.new()
	dice.seed = 3
	for turn: int in 20:
		check(hand.give(broom))
		for _wave: int in 4:
			eye.rotation = Vector3(dice.randf_range(-1.5, 1.5), dice.randf_range(-1.5, 1.5), 0)
			await walk(4, 12)
		check(hand.let_go() if turn % 2 == 0 else hand.throw(-8 * eye.global_basis.z))
		await tick(60)
		var inside := AABB(Vector3(-2.5, -0.02, -2.5), Vector3(5, 3.02, 5))
		check(inside.has_point(broom.position), "it is at %s" % broom.position)


func test_3d_a_board_that_is_given_against_a_wall_stays_in_the_room() -> void:
	add_player()
	get_child(0).free()
	var shell: Node = add(make("CSGBox", {size = Vector3(5.2, 3.2, 5.2), use_collision = true}))
	shell.position.y = 1.5
	add(make("CSGBox", {size = Vector3(5, 3, 5), operation = CSGShape3D.OPERATION_SUBTRACTION}), shell)
	var board: RigidBody3D = await hold_crate()
	board.get_child(0).shape = make("BoxShape", {size = Vector3(1, 0.06, 0.6)})
	player.position.z = -2.199
	eye.position.y = 0.7
	hand.position = at(1.5)
	for turn: Vector3 in [Vector3(0.5, 1, 0), Vector3(-0.8, -0.8, 0), Vector3(-0.6, -0.7, 0)]:
		board.position = Vector3.UP
		await tick()
		eye.rotation = turn
		check(hand.give(board))
		await tick(30)
		check(hand.let_go())
		await tick(60)
		check(ahead_of(board) < 2.5, "it is at %s" % board.position)


func test_3d_what_slips_through_a_wall_in_the_step_before_a_release_is_put_back() -> void:
	add_player()
	add_block(spot(2, 2), 0.05, 4)
	var can: RigidBody3D = await hold_crate(0.1)
	hand.position = spot(1.7, 0)
	await tick(20)
	hand.position = spot(1.7, 1.2)
	await tick()
	# As far as that step could have taken it, had the engine missed the wall.
	can.position = spot(2.15, 1.21)
	check(hand.throw(Vector3.ZERO))
	await tick(10)
	check(ahead_of(can) < 2, "it is at %s" % can.position)


func test_the_game_may_move_it_through_a_wall_just_after_a_drop() -> void:
	add_player()
	add_block(spot(2, 2), 0.1, 4)
	var crate: Node = await hold_crate()
	check(hand.let_go())
	await tick(5)
	crate.position = spot(3, 0.3)
	await tick(10)
	near(ahead_of(crate), 3, 0.05)
