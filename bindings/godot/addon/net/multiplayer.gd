@icon("../icons/multiplayer.svg")
class_name NearhandMultiplayer
extends Node
## Runs Nearhand over the engine's own multiplayer API, with the server as the judge.
##
## Add it as a child of the level's root, which gives keys to everything placed in that scene.
## Each client controls the detector of which it is the multiplayer authority. Positions are yours
## to synchronise, as with a [MultiplayerSynchronizer].

## On a client, all of the server's state has arrived.
signal joined
## On the server, a client has been given these settings. Change them here for one player, with
## [method NearhandWorld.set_interest] and its like.
signal serving(peer: int, detector: Node)
## On a client, its level is not the server's: see [signal NearhandWorld.level_differs].
signal level_differs(key: int, target: Node, reason: StringName)
## A peer sent bytes that make no sense. An honest one never does.
signal message_refused(peer: int, why: String)

const Connection := preload("connection.gd")
const RoundTrip := preload("round_trip.gd")

const SERVER := MultiplayerPeer.TARGET_PEER_SERVER
## A greeting costs the server a full state, so a client gets one at most this often.
const FRAMES_BETWEEN_WELCOMES := 30
## A client keeps greeting, since its server may load the level later, or load it again.
const FRAMES_BETWEEN_GREETINGS := 60
const FRAMES_BETWEEN_REMINDERS := 180
## How often the server looks at a client's round trip and area.
const FRAMES_BETWEEN_REVIEWS := 10
const MIN_MESSAGE_BYTES := 64

## A client shows its player's press at once, and puts it right if the server refuses.
@export var prediction := true:
	set(value):
		prediction = value
		_configure_all()

@export_group("Interest")
## A client is told only of what is within this distance of its detector, in metres or pixels.
## 0 is everything.
@export_range(0.0, 1000.0, 0.1, "or_greater") var interest_radius := 0.0:
	set(value):
		interest_radius = value
		_configure_all()
## A client is told only of the area that its character is in, of this level's own objects, and of
## those in no area.
@export var own_area_only := false:
	set(value):
		own_area_only = value
		_configure_all()

@export_group("Lag")
## How much farther than its range a client may reach, to allow for latency. Below zero it is half
## a metre in 3D and 8 pixels in 2D.
@export var slack := -1.0
## A client can use what was in reach this many seconds ago. Below zero it is
## [member smoothing_delay] plus the client's round trip, which is 0.2 unless ENet measures it.
@export var lag := -1.0:
	set(value):
		lag = value
		_configure_all()
## How far your own interpolation trails the positions that it receives.
@export_range(0.0, 1.0, 0.01, "or_greater", "suffix:s") var smoothing_delay := 0.1

@export_group("Budget")
## A larger message goes in pieces. 0 is no cap, and the least is 64.
@export_range(0, 65000, 1, "or_greater", "suffix:B") var max_message_bytes := 1200:
	set(value):
		max_message_bytes = maxi(value, MIN_MESSAGE_BYTES) if value > 0 else 0
		_configure_all()
## A client is sent no further message in a physics frame once it has had this much. 0 is no cap.
@export_range(0, 65000, 1, "or_greater", "suffix:B") var max_frame_bytes := 16000
## The server waits for a client that has yet to read this much. Keep it well below a WebSocket's
## buffers. 0 is no cap, and the least is 8192.
@export_range(0, 65000, 1, "or_greater", "suffix:B") var max_unread_bytes := 32000

var _world: NearhandWorld
## The transport that the connections are on, and this process's number there.
var _transport := [0, 0]
## By peer. A client has one entry, for the server.
var _connections: Dictionary = {}
## By peer: the token of a greeting that waits for its welcome.
var _greeted: Dictionary = {}
## By peer: the frame from which it may be welcomed.
var _next_welcome: Dictionary = {}
## By key: the detectors that had none of their own.
var _keyed_here: Dictionary = {}
var _has_joined := false
var _last_greeting := 0


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_PARENTED:
			get_parent().add_to_group(&"nearhand_keyed")
		NOTIFICATION_ENTER_TREE:
			_start()
		NOTIFICATION_READY:
			set_physics_process(true)
		NOTIFICATION_EXIT_TREE:
			_stop()
		NOTIFICATION_PHYSICS_PROCESS:
			# Deferred, it follows this frame's update.
			_exchange.call_deferred()


## On a client, whether the server's state has arrived.
func has_joined() -> bool:
	return _has_joined


func _start() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	_world = NearhandWorld.of(get_parent())
	if _world == null:
		push_warning("%s: its parent must be a Node3D or a Node2D." % get_path())
		return
	_world.restored.connect(_on_restored)
	_world.level_differs.connect(_on_level_differs)
	_world.authority_needed.connect(_check_transport)
	_world.detector_entered.connect(_give_key)
	multiplayer.peer_disconnected.connect(_forget_peer)
	for detector: Node in _world.get_detectors():
		_give_key(detector)


func _stop() -> void:
	if _world != null:
		_world.restored.disconnect(_on_restored)
		_world.level_differs.disconnect(_on_level_differs)
		_world.authority_needed.disconnect(_check_transport)
		_world.detector_entered.disconnect(_give_key)
		multiplayer.peer_disconnected.disconnect(_forget_peer)
		_forget_peers()
		_world = null


func _exchange() -> void:
	if _world == null or not _check_transport():
		return
	_drop_lost_characters()
	if multiplayer.is_server():
		_welcome()
	else:
		_greet()
	# A handler of the world's signals may end any connection, or take this node away.
	for peer: int in _connections.keys():
		if _detector_of(peer) == null:
			continue
		if peer == SERVER:
			_send_to_server(_connections[peer])
		else:
			_send_to_client(peer, _connections[peer])


# Ends the connections of a transport that has closed or been replaced. Returns whether one is open.
func _check_transport() -> bool:
	var peer := multiplayer.multiplayer_peer
	var is_open := (
		peer != null and peer.get_connection_status() == MultiplayerPeer.CONNECTION_CONNECTED
	)
	var transport := [peer.get_instance_id(), peer.get_unique_id()] if is_open else [0, 0]
	if transport != _transport:
		_transport = transport
		_forget_peers()
	return is_open


func _send_to_server(connection: Connection) -> void:
	var bytes := connection.take_report()
	if bytes > 0:
		_report.rpc_id(SERVER, bytes)
	for message: PackedByteArray in _world.take_messages(connection.detector):
		_deliver.rpc_id(SERVER, message)


func _send_to_client(peer: int, connection: Connection) -> void:
	if (Engine.get_physics_frames() + peer) % FRAMES_BETWEEN_REVIEWS == 0:
		_review(peer, connection)
	var room := connection.room(max_frame_bytes, max_unread_bytes)
	if room > 0 and _world != null and _is_open_to(peer):
		for message: PackedByteArray in _world.take_messages(connection.detector, room):
			connection.count(message)
			_deliver.rpc_id(peer, message)


# A WebSocket stays in the list of peers while it closes.
func _is_open_to(peer: int) -> bool:
	var web := multiplayer.multiplayer_peer as WebSocketMultiplayerPeer
	return web == null or web.get_peer(peer).get_ready_state() == WebSocketPeer.STATE_OPEN


func _greet() -> void:
	var now := Engine.get_physics_frames()
	var wait := FRAMES_BETWEEN_REMINDERS if _has_joined else FRAMES_BETWEEN_GREETINGS
	if _connections.is_empty():
		var detector := _find_character(multiplayer.get_unique_id())
		if detector == null:
			return
		_connections[SERVER] = Connection.new(detector, Time.get_ticks_usec())
		_world.connect_client(detector)
		_configure_all()
	elif now - _last_greeting < wait:
		return
	if _connections.has(SERVER):
		_last_greeting = now
		_hello.rpc_id(SERVER, _connections[SERVER].token)


func _welcome() -> void:
	var now := Engine.get_physics_frames()
	for peer: int in _greeted.keys():
		var is_due: bool = _greeted.has(peer) and now >= _next_welcome.get(peer, 0)
		var detector := _find_character(peer) if is_due else null
		if detector != null:
			_connections[peer] = Connection.new(detector, _greeted[peer])
			_greeted.erase(peer)
			_next_welcome[peer] = now + FRAMES_BETWEEN_WELCOMES
			var usual := 8.0 if detector is Node2D else 0.5
			_world.serve(detector, usual if slack < 0.0 else slack)
			_configure(peer)
			serving.emit(peer, detector)


func _configure_all() -> void:
	for peer: int in _connections.keys():
		_configure(peer)


func _configure(peer: int) -> void:
	var detector := _detector_of(peer)
	if detector == null:
		return
	if peer == SERVER:
		_world.set_prediction(detector, prediction)
		return
	_world.set_interest(detector, interest_radius if interest_radius > 0.0 else INF)
	_world.set_budget(detector, max_message_bytes, 0)
	if lag >= 0.0:
		_world.set_lag(detector, lag)
	_world.clear_interest_areas(detector)
	_connections[peer].area = 0
	_review(peer, _connections[peer])


# The settings that follow the client. A character between two areas keeps the one that it left.
func _review(peer: int, connection: Connection) -> void:
	if lag < 0.0:
		var round_trip := RoundTrip.of(multiplayer.multiplayer_peer, peer)
		_world.set_lag(connection.detector, round_trip + maxf(smoothing_delay, 0.0))
	if own_area_only:
		var level := _world.get_area(get_parent())
		var area := _world.get_area(connection.detector)
		if area == 0:
			area = connection.area if connection.area != 0 else level
		if area != connection.area:
			connection.area = area
			_world.set_interest_areas(connection.detector, PackedInt64Array([level, area]))


func _find_character(peer: int) -> Node:
	for detector: Node in _world.get_detectors():
		if detector.get_multiplayer_authority() == peer and not detector.is_queued_for_deletion():
			return detector
	return null


# Null once the connection has ended, as it does by itself when the detector leaves the world.
func _detector_of(peer: int) -> Node:
	var connection: Connection = _connections.get(peer)
	if connection == null or not is_instance_valid(connection.detector):
		return null
	return connection.detector if _world.has_connection(connection.detector) else null


# A player whose character is freed or handed over joins again with the next one.
func _drop_lost_characters() -> void:
	for peer: int in _connections.keys():
		var detector := _detector_of(peer)
		var controller := peer if multiplayer.is_server() else multiplayer.get_unique_id()
		if detector == null or detector.get_multiplayer_authority() != controller:
			_close(peer)
	for key: int in _keyed_here.keys():
		if not is_instance_valid(_keyed_here[key]):
			_keyed_here.erase(key)
			_world.forget(key)


func _close(peer: int) -> void:
	var detector := _detector_of(peer)
	_connections.erase(peer)
	_has_joined = false
	if detector != null:
		_world.disconnect_client(detector)


func _forget_peer(peer: int) -> void:
	if _connections.has(peer):
		_close(peer)
	_greeted.erase(peer)
	_next_welcome.erase(peer)


func _forget_peers() -> void:
	for peer: int in _connections.keys() + _greeted.keys():
		_forget_peer(peer)


# A character spawned at run time has the same path on every peer, or its own RPCs would not work.
func _give_key(detector: Node) -> void:
	if detector.call(&"get_effective_key") == 0:
		var key := NearhandWorld.key_for(str(get_parent().get_path_to(detector)))
		detector.set(&"key", key)
		_keyed_here[key] = detector


func _on_restored() -> void:
	if _world.is_client() and not _has_joined:
		_has_joined = true
		joined.emit()


func _on_level_differs(key: int, target: Node, reason: StringName) -> void:
	level_differs.emit(key, target, reason)


@rpc("any_peer", "reliable")
func _hello(token: Variant) -> void:
	if _world == null or token is not int or not _check_transport() or not multiplayer.is_server():
		return
	var peer := multiplayer.get_remote_sender_id()
	if _connections.has(peer):
		if _connections[peer].token == token:
			return
		_close(peer)
	_greeted[peer] = token


@rpc("any_peer", "reliable")
func _report(bytes: Variant) -> void:
	var peer := multiplayer.get_remote_sender_id()
	if peer != SERVER and bytes is int and _connections.has(peer):
		_connections[peer].accept_report(bytes)


# The sender comes from the connection, so no client can speak for another, or for the server.
@rpc("any_peer", "reliable")
func _deliver(message: Variant) -> void:
	var peer := multiplayer.get_remote_sender_id()
	var detector := _detector_of(peer)
	if detector == null:
		return
	var why := "it is not bytes"
	if message is PackedByteArray:
		var bytes: PackedByteArray = message
		if peer == SERVER:
			_connections[peer].count(bytes)
		why = _world.receive_message(detector, bytes)
	if not why.is_empty():
		message_refused.emit(peer, why)
