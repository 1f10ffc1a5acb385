extends "suite.gd"
## Runs the golden script on nodes, and compares what it prints with the golden trace.
## The folder of both files is the argument after `--`; its README explains them.

const LINKED = 10
const PLAYER = {
	range = 2.0,
	mode = NearhandDetector3D.MODE_PLAIN,
	switch_margin = 0.0,
	exit_margin = 0.0,
	sight = false,
	input_action = &"",
}

var _level = Node3D.new()
var _world
var _items = {}
var _nodes = {}
var _scenes = {}
var _keys = {}
var _snapshots = []
var _printed = []


func _ready():
	title = "golden"
	var folder = OS.get_cmdline_user_args()[0]
	await tick()
	for words in _lines(folder.path_join("script.txt")):
		if words[0] == "tick" and _world == null:
			_world = NearhandWorld.of(add(Node3D.new()))
			assign(_world, {auto_update = false, reports_events = true})
			_world.set_key_seed(0)
			_world.event_reported.connect(_print_event)
			for template_key in _scenes:
				_world.define_scene(_scenes[template_key], template_key)
			add(_level)
		if _world == null:
			_build(words)
		else:
			_obey(words)
			await tick()
	var expected = _lines(folder.path_join("trace.txt")).map(func(words): return " ".join(words))
	for index in maxi(expected.size(), _printed.size()):
		if expected.slice(index, index + 1) != _printed.slice(index, index + 1):
			equal(
				_printed.slice(maxi(0, index - 3), index + 4),
				expected.slice(maxi(0, index - 3), index + 4)
			)
			break
	check(expected.size() > 100, "the trace is there")
	print("golden story passed, unless an error is shown above: %d lines." % _printed.size())
	get_tree().quit()


func _lines(path):
	var lines = Array(FileAccess.get_file_as_string(path).split("\n"))
	var split = lines.map(
		func(line): return Array(line.get_slice("#", 0).strip_edges().split(" ", false))
	)
	return split.filter(func(words): return not words.is_empty())


func _print_event(event):
	event.target = _keys.get_or_add(event.target_handle, event.target)
	var objects = [event.detector, event.target, event.other].map(func(key): return key & 0xFFFF)
	var rest = [event.reason, event.action, event.detail, event.amount, floori(event.value * 256)]
	_print_line(["event", event.kind] + objects + rest)


# In Godot a link is a call to a node, where the core's is an event.
func _print_link(detector, source, target):
	_print_line(["event", LINKED, detector.key, target.key, source.key, 0, 0, 0, 0, 0])


func _print_line(words):
	_printed.append(" ".join(words.map(func(word): return str(word))))


func _place(words):
	return Vector3(float(words[2]), float(words[3]), float(words[4]))


func _text(word):
	return "" if word == "-" else word


func _list(word):
	return PackedStringArray([] if word == "-" else [word])


func _stacks(words):
	var stack = {
		item = _items[words[2]],
		count = int(words[3]),
		price = int(words[4]) if words.size() > 4 else 0
	}
	var stacks: Array[NearhandStack] = [assign(NearhandStack.new(), stack)]
	return stacks


# Each has a body of its own, which is what a hand or a seat moves.
func _add_object(kind, key, place, properties):
	var body = add(make("Node", {position = place}), _level)
	_nodes[str(key)] = add(assign(make(kind, {key = key}), properties), body)
	return _nodes[str(key)]


func _add_part(host, kind, properties = {}):
	var spatial = ClassDB.class_exists(kind + "3D")
	var part = assign(ClassDB.instantiate(kind + "3D" if spatial else kind), {name = kind})
	add(assign(part, properties), host).owner = host
	return part


func _build(words):
	var thing = _nodes.get(words[1])
	match words[0]:
		"item":
			var sizes = {max_stack = int(words[2]), cash_value = int(words[3])}
			var traits = {name = words[1], used_up = words[4] == "1", tags = _list(words[5])}
			_items[words[1]] = assign(assign(NearhandItem.new(), sizes), traits)
		"player":
			var player = _add_object("NearhandDetector", int(words[1]), _place(words), PLAYER)
			_add_part(player, "NearhandHand", {drop_action = &""})
			_add_part(player, "NearhandInventory", {slots = 4, starting_cash = 50})
		"thing":
			var traits = {priority = int(words[5]), visible = words[6] == "1"}
			_add_object("NearhandInteractable", int(words[1]), _place(words), traits)
		"grid":
			var side = int(words[4])
			for index in side * side:
				var offset = Vector3(index % side, 0, -floorf(float(index) / side)) / 4
				var place = Vector3(float(words[2]), 0, float(words[3])) + offset
				_add_object("NearhandInteractable", int(words[1]) + index, place, {})
		"box":
			thing.shape = make("BoxShape", {size = _place(words) * 2})
		"parent":
			var parent = _nodes[words[2]]
			var body = thing.get_parent()
			body.position -= parent.get_parent().position
			_level.remove_child(body)
			parent.add_child(body)
		"spawner":
			var sizes = {count = int(words[3]), radius = float(words[4]), seed = int(words[5])}
			var spawner = _add_part(thing, "NearhandSpawner", sizes)
			assign(spawner, {scene = _pack(_nodes[words[2]]), respawn_seconds = float(words[6])})
		_:
			_build_part(thing, words)


func _pack(template):
	var scene = PackedScene.new()
	_scenes[template.key] = scene
	equal(scene.pack(assign(template, {key = 0, visible = true})), OK)
	template.get_parent().free()
	return scene


func _build_part(thing, words):
	match words[0]:
		"action":
			var times = {hold_seconds = float(words[4]), cooldown_seconds = float(words[5])}
			var rules = {single_use = words[6] == "1", required_tags = _list(words[7])}
			var action = add_action(thing, {name = words[2], slot = int(words[3])})
			assign(assign(action, times), rules)
		"link":
			thing.interacted.connect(_print_link.bind(thing, _nodes[words[2]]))
		"lock":
			var secrets = {key_tag = _text(words[2]), code = _text(words[3])}
			_add_part(thing, "NearhandLock", secrets).pick_seconds = float(words[4])
		"container":
			_add_part(thing, "NearhandContainer", {starting_items = _stacks(words)})
		"shop":
			_add_part(thing, "NearhandShop", {stock = _stacks(words)})
		"ground":
			var item = {item = _items[words[2]], starting_count = int(words[3]), show_item = false}
			_add_part(thing, "NearhandGroundItem", item)
		"person":
			_add_part(
				thing, "NearhandPerson", {role = int(words[2]), starting_condition = int(words[3])}
			)
		"garage":
			_add_part(thing, "NearhandGarage", {starting_cars = _list(words[2])})
		"seat":
			_add_part(thing, "NearhandSeat", {kind = int(words[2])})
		"door":
			_add_part(thing, "NearhandDoor", {swing_degrees = 0.0})
		_:
			_add_part(thing, "Nearhand" + words[0].capitalize())


func _obey(words):
	var subject = _nodes.get(words[1]) if words.size() > 1 else null
	var numbers = words.slice(2).map(func(word): return int(word))
	match words[0]:
		"tick":
			_world.update(float(words[1]))
		"walk":
			subject.get_parent().position = _place(words)
		"press", "release":
			subject.call(words[0], numbers[0])
		"code":
			subject.enter_code(subject.get_focus(), words[2])
		"letgo":
			subject.get_node("NearhandHand").let_go()
		"tag":
			subject.add_tag(words[2])
		"enable":
			subject.enabled = words[2] == "1"
		"list":
			var ranked = Array(subject.get_in_range())
			_print_line(
				["list"] + ranked.map(func(target): return target.get_effective_key() & 0xFFFF)
			)
		"save":
			var snapshot = _world.save()
			_snapshots.append(snapshot)
			_print_line(["save", snapshot.size(), snapshot.decode_u32(snapshot.size() - 4)])
		"restore":
			equal(_world.restore(_snapshots[0]), "")
		_:
			var method = {select = "select_slot", use = "use_item"}.get(
				words[0], words[0] + "_items"
			)
			subject.get_node("NearhandInventory").callv(method, numbers)
