extends "../link_suite.gd"
## The same stories over ENet and over WebSocket, with the defaults of both and of Nearhand.

const SIGNS := 600
const SIGN_LETTERS := 400

var _host: Node
var _guest: Node
var _eye: Node
var _spectators: Array = []
var _answers: Array[int] = []


func test_doors_containers_holds_carrying_variables_and_instances() -> void:
	var body: Node = make("StaticBody", {name = "Tent"})
	add_target("Use", 0, {}, body)
	var tent: PackedScene = store(body)
	var scene := _store_yard()
	for transport: Transport in Transport.values():
		await _join(transport, scene)
		await _use("Gate")
		check(_host.get_node("Gate/Leaf").get_state() != 0, "the gate is open")
		equal(_guest.get_node("Gate/Leaf").get_state(), _host.get_node("Gate/Leaf").get_state())

		await _use("Chest")
		equal(contents(_guest.get_node("Chest/Box")), ["gem 1"])
		check(_eye.get_node("Inventory").take_items(0))
		await _answered()
		equal(contents(_eye.get_node("Inventory")), ["rock 1", "gem 1"])
		check(_eye.get_node("Inventory").close_container())
		await _answered()

		var winch: Node = _guest.get_node("Winch")
		_eye.pin(winch)
		await tick(2)
		check(_eye.press())
		await until(func() -> bool: return winch.get_variable(&"turns") == 1, "the hold ends")
		_eye.release()
		_eye.pin(null)

		await _use("Crate/Use")
		equal(_eye.get_node("Hand").get_held(), _guest.get_node("Crate/Use"))
		await _walk_to(at(-6))
		await tick(60)
		for root: Node in [_host, _guest]:
			var gap: float = root.get_node("Crate").position.distance_to(at(-5))
			check(gap < 1.5 * metre, "the crate came along, to within %s" % gap)
		check(_eye.get_node("Hand").let_go())
		await _answered()
		equal(_host.get_node("Player/Eye/Hand").get_held(), null)

		var host_world := NearhandWorld.of(_host)
		NearhandWorld.of(_guest).define_scene(tent)
		host_world.instantiate(tent, turned_at(at(4, 2)), host_world.get_area(_host))
		await until(_guest.has_node.bind("Tent"), "the tent appears")
		near_place(_guest.get_node("Tent"), at(4, 2))
		await until_agreed()
		close_sockets()


func test_3d_a_large_join_waits_for_a_busy_client_and_goes_on_in_a_pause() -> void:
	var root := linked_level()
	var blank := variables({text = ""})
	for number in SIGNS:
		add_target("Sign%d" % number, 10 + number, {variables = blank}, root)
	var scene: PackedScene = store(root)
	for transport: Transport in Transport.values():
		await open_sockets(transport)
		_host = load_at(server_end, scene)
		for number in SIGNS:
			var text := str(number).rpad(SIGN_LETTERS, "x")
			_host.get_node("Sign%d" % number).set_variable(&"text", text)
		check(NearhandWorld.of(_host).save().size() > 3 * 65536, "the state is large")
		_guest = load_at(client_end, scene)
		var first: Node = _guest.get_node("Sign0")
		await until(func() -> bool: return first.get_variable(&"text") != "", "the nearest arrives")
		get_tree().paused = true
		get_tree().multiplayer_poll = false
		for _frame in 60:
			server_end.multiplayer.poll()
			await tick()
		for _poll in 20:
			client_api.poll()
			OS.delay_msec(1)
		check(_signs_read() * SIGN_LETTERS < 65536, "the server waited")
		get_tree().multiplayer_poll = true
		await until(_guest.get_node("Link").has_joined, "it joins")
		get_tree().paused = false
		equal(_signs_read(), SIGNS)
		await until_agreed()
		close_sockets()


func test_3d_a_client_that_loads_the_level_first_joins() -> void:
	var scene := _store_yard()
	for transport: Transport in Transport.values():
		await open_sockets(transport)
		# Each version of the engine has its own words for a call to a node that is not there.
		Engine.print_error_messages = false
		_guest = load_at(client_end, scene)
		for _frame in 30:
			OS.delay_msec(2)
			await tick()
		Engine.print_error_messages = true
		_host = load_at(server_end, scene)
		_host.get_node("Winch").set_variable(&"turns", 7)
		await until(_guest.get_node("Link").has_joined, "it joins")
		equal(_guest.get_node("Winch").get_variable(&"turns"), 7)
		close_sockets()


func test_3d_a_greeting_restarts_nothing_unless_the_server_has_reloaded() -> void:
	var scene := _store_yard()
	for transport: Transport in Transport.values():
		await _join(transport, scene)
		record(NearhandWorld.of(_guest), ["restored"])
		await tick(2 * NearhandMultiplayer.FRAMES_BETWEEN_REMINDERS)
		await _use("Gate")
		check_heard([])
		_host.free()
		_host = load_at(server_end, scene)
		await until(func() -> bool: return not heard.is_empty(), "it is served again")
		await _use("Gate")
		check_heard(["restored"])
		equal(_host.get_node("Gate/Leaf").get_state(), 0)
		close_sockets()


func test_the_inspector_limits_a_client_to_a_radius_and_to_its_area() -> void:
	var cave: Node = new_level("Cave", at(100))
	add_target("Torch", 100, {variables = variables({on = false})}, cave)
	var cave_scene: PackedScene = store(cave)
	await _join(Transport.ENET, _store_yard())
	var link: NearhandMultiplayer = _host.get_node("Link")
	var torches: Array = [server_end, client_end].map(
		func(end: Node) -> Node: return add(cave_scene.instantiate(), end).get_node("Torch")
	)
	for setting: Array in [[&"interest_radius", 20 * metre, 0.0], [&"own_area_only", true, false]]:
		var was_on: bool = torches[0].get_variable(&"on")
		link.set(setting[0], setting[1])
		await _use("Gate")
		torches[0].set_variable(&"on", not was_on)
		await _use("Gate")
		equal(torches[1].get_variable(&"on"), was_on)
		# In 2D a character is in the area that its node is under.
		if dimensions == 3 or setting[0] == &"interest_radius":
			await _walk_to(at(100))
		else:
			link.set(setting[0], setting[2])
		await until(func() -> bool: return torches[1].get_variable(&"on") != was_on, "it catches up")
		link.set(setting[0], setting[2])
		await _walk_to(at(0))
	close_sockets()


func test_3d_a_script_gives_one_player_its_own_interest() -> void:
	var root := linked_level()
	root.get_node("Link").interest_radius = 10.0
	add_target("Beacon", 90, {variables = variables({on = false})}, root)
	var scene: PackedScene = store(root)
	for is_spectator: bool in [false, true]:
		await open_sockets(Transport.ENET)
		_spectators = [client_api.get_unique_id()] if is_spectator else []
		_host = load_at(server_end, scene)
		_host.get_node("Link").serving.connect(_on_serving)
		_host.get_node("Beacon").set_variable(&"on", true)
		_guest = load_at(client_end, scene)
		await until(_guest.get_node("Link").has_joined, "it joins")
		equal(_guest.get_node("Beacon").get_variable(&"on"), is_spectator)
		close_sockets()


func test_3d_lag_is_measured_over_enet_and_assumed_otherwise() -> void:
	for transport: Transport in Transport.values():
		await _join(transport, _store_yard())
		var peer := server_end.multiplayer.multiplayer_peer
		var seconds := NearhandMultiplayer.RoundTrip.of(peer, client_api.get_unique_id())
		if peer is ENetMultiplayerPeer:
			var remote: ENetPacketPeer = peer.get_peer(client_api.get_unique_id())
			var mean := remote.get_statistic(ENetPacketPeer.PEER_ROUND_TRIP_TIME) / 1000.0
			check(seconds >= minf(mean, 1.0) and seconds <= 1.0, "it covers the round trip")
		else:
			near(seconds, 0.2)
		close_sockets()


func test_3d_the_lag_setting_decides_whether_a_target_that_has_just_left_is_in_reach() -> void:
	await _join(Transport.ENET, _store_yard())
	for step: Array in [[-1.0, 1.0, &""], [0.0, 1.0, &"out_of_range"], [1.0, 0.0, &""]]:
		assign(_host.get_node("Link"), {lag = step[0], smoothing_delay = step[1]})
		_host.get_node("Gate").position = at(1)
		await tick(120)
		_answers.clear()
		for frame in 50:
			_host.get_node("Gate").position += at(0.1)
			if frame == 40:
				check(_eye.try_interact_with(_guest.get_node("Gate")))
			OS.delay_msec(1)
			await tick()
		await until(func() -> bool: return not _answers.is_empty(), "it is answered")
		equal(_eye.get_last_refusal(), step[2])
	close_sockets()


func test_3d_a_new_game_can_start_in_the_frame_that_the_player_leaves() -> void:
	var scene := _store_yard()
	for transport: Transport in Transport.values():
		for replacement: MultiplayerPeer in [null, OfflineMultiplayerPeer.new()]:
			await _join(transport, scene)
			await _use("Gate")
			client_api.multiplayer_peer = replacement
			NearhandWorld.of(_guest).start_over()
			equal(_guest.get_node("Gate/Leaf").get_state(), 0)
			await tick(2)
			check(_eye.try_interact_with(_guest.get_node("Chest")), "the chest opens")
			equal(contents(_guest.get_node("Chest/Box")), ["gem 1"])
			close_sockets()


func test_3d_a_player_who_closes_the_peer_and_takes_over_still_hears_the_key() -> void:
	for transport: Transport in Transport.values():
		await _join(transport, _store_yard())
		await _use("Gate")
		client_api.multiplayer_peer.close()
		client_api.multiplayer_peer = null
		check(NearhandWorld.of(_guest).is_cut_off(), "it is cut off at once")
		NearhandWorld.of(_guest).take_over()
		await tick(2)
		check(_eye.is_listening(), "the character is still the player's")
		check(_guest.get_node("Gate/Leaf").get_state() != 0, "the gate stays open")
		check(not NearhandWorld.of(_guest).save().is_empty(), "it can be saved")
		close_sockets()


func test_3d_leaving_with_something_in_hand_ends_in_a_new_game() -> void:
	var scene := _store_yard()
	await _join(Transport.ENET, scene)
	await _use("Gate")
	await _use("Crate/Use")
	_guest.free()
	client_api.multiplayer_peer = OfflineMultiplayerPeer.new()
	await tick(3)
	_guest = load_at(client_end, scene)
	_eye = _guest.get_node("Player/Eye")
	await tick(3)
	equal([_guest.get_node("Gate/Leaf").get_state(), _eye.get_node("Hand").get_held()], [0, null])
	check(_eye.try_interact_with(_guest.get_node("Chest")), "the chest opens")
	close_sockets()


func _on_serving(peer: int, detector: Node) -> void:
	if peer in _spectators:
		NearhandWorld.of(detector).set_interest(detector, INF)


func _store_yard() -> PackedScene:
	var root := linked_level()
	root.get_node("Player/Eye").sight = false
	add_part(add_thing("Gate", 1, {}, root), "Door", {name = "Leaf"})
	var loot: Dictionary = {name = "Box", starting_items = stacks([[item("gem"), 1]])}
	add_part(add_thing("Chest", 1.2, {}, root), "Container", loot)
	var winch: Node = add_target("Winch", 1.4, {variables = variables({turns = 0})}, root)
	add_rules(winch, [effect(NearhandEffect.KIND_ADD, {variable = "turns"})], {hold_seconds = 0.3})
	add_crate(root, at(1.6) + root.get_node("Player/Eye").position)
	return store(root)


func _join(transport: Transport, scene: PackedScene) -> void:
	await open_sockets(transport)
	_host = load_at(server_end, scene)
	_guest = load_at(client_end, scene)
	_eye = _guest.get_node("Player/Eye")
	_eye.answered.connect(
		func(_target: Node, _why: StringName) -> void: _answers.append(_eye.get_answered_request())
	)
	await until(_guest.get_node("Link").has_joined, "it joins")


func _use(path: String) -> void:
	await tick(2)
	check(_eye.try_interact_with(_guest.get_node(path)), _eye.explain(_guest.get_node(path)))
	await _answered()


func _answered() -> void:
	var request: int = _eye.get_last_request()
	_answers.clear()
	await until(func() -> bool: return request in _answers, "it is answered")
	equal(_eye.get_last_refusal(), &"")


func _walk_to(place: Variant) -> void:
	for root: Node in [_host, _guest]:
		root.get_node("Player").position = place
	await tick(2)


func _signs_read() -> int:
	var is_read := func(node: Node) -> bool: return node.get_variable(&"text") != ""
	return _guest.find_children("Sign*", "", false, false).filter(is_read).size()
