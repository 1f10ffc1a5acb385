extends "data_suite.gd"
## A server and a client that NearhandMultiplayer joins over real sockets on loopback. Each is a
## branch of this process with its own multiplayer API and its own world.

enum Transport { ENET, WEB_SOCKET }

const LOOPBACK := "127.0.0.1"
const PATIENCE_MSEC := 30_000

## The two ends' viewports, which outlast their levels.
var server_end: Node
var client_end: Node
var client_api: MultiplayerAPI


func open_sockets(transport: Transport) -> void:
	server_end = _add_end("Server")
	client_end = _add_end("Client")
	client_api = client_end.multiplayer
	var peers: Array
	if transport == Transport.ENET:
		peers = [ENetMultiplayerPeer.new(), ENetMultiplayerPeer.new()]
		peers[0].set_bind_ip(LOOPBACK)
		equal(peers[0].create_server(0), OK)
		equal(peers[1].create_client(LOOPBACK, peers[0].host.get_local_port()), OK)
	else:
		peers = [WebSocketMultiplayerPeer.new(), WebSocketMultiplayerPeer.new()]
		var port := _free_port()
		if peers[0].create_server(port, LOOPBACK) != OK:
			return check(false, "the server listens")
		equal(peers[1].create_client("ws://%s:%d" % [LOOPBACK, port]), OK)
	server_end.multiplayer.multiplayer_peer = peers[0]
	client_api.multiplayer_peer = peers[1]
	await until(func() -> bool: return not client_api.get_peers().is_empty(), "they connect")


## A level with a NearhandMultiplayer named Link and a player, to be filled and stored.
func linked_level() -> Node:
	var root: Node = new_level("Yard")
	add(assign(NearhandMultiplayer.new(), {name = "Link"}), root)
	add_player(root)
	root.get_node("Player/Eye").show_prompt = false
	return root


## Loads a level at one end, with the client as its player's authority.
func load_at(end: Node, scene: PackedScene) -> Node:
	var root: Node = scene.instantiate()
	root.get_node("Player").set_multiplayer_authority(client_api.get_unique_id())
	return add(root, end)


func until(is_done: Callable, what: String) -> void:
	var deadline := Time.get_ticks_msec() + PATIENCE_MSEC
	while not is_done.call() and Time.get_ticks_msec() < deadline:
		OS.delay_msec(1)
		await tick()
	check(is_done.call(), "waited in vain until " + what)


func until_agreed() -> void:
	await until(func() -> bool: return _view(server_end) == _view(client_end), "the two agree")


func close_sockets() -> void:
	for end: Node in [server_end, client_end]:
		var path := end.get_path()
		var api := end.multiplayer
		api.multiplayer_peer = null
		end.free()
		get_tree().set_multiplayer(null, path)


func _view(end: Node) -> int:
	var eye: Node = end.get_node("Yard/Player/Eye")
	return NearhandWorld.of(eye).get_view_checksum(eye)


func _add_end(end_name: String) -> Node:
	var settings: Dictionary = {name = end_name, own_world_3d = true, world_2d = World2D.new()}
	var end: Node = add(assign(SubViewport.new(), settings))
	get_tree().set_multiplayer(SceneMultiplayer.new(), end.get_path())
	return end


# A WebSocket server cannot say which port it was given.
func _free_port() -> int:
	var probe := TCPServer.new()
	equal(probe.listen(0, LOOPBACK), OK)
	var port := probe.get_local_port()
	probe.stop()
	return port
