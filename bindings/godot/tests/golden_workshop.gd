extends "golden.gd"
## The golden script's commands for variables, rules, approval, item data and trade.

# What the next `rule` takes.
var _conditions: Array[NearhandCondition] = []
var _effects: Array[NearhandEffect] = []
# By detector.
var _requests: Dictionary = {}


func _obey(words: Array) -> void:
	var player: Node = _nodes.get(words[1]) if words.size() > 1 else null
	match words[0]:
		"ask":
			var payload: Dictionary = {} if words[3] == "-" else {words[3]: _value(words[4])}
			player.try_interact_with_payload(null, payload, int(words[2]))
		"approve":
			_requests[player].approve()
		"deny":
			_requests[player].deny(words[2])
		"give":
			var data: Dictionary = {words[4]: _value(words[5])}
			_inventory(player).add_items_with_data(_items[words[2]], int(words[3]), data)
		"read":
			_print_line(["read", _nodes.get(words[1], _world).get_variable(words[2])])
		"slot":
			var stack: NearhandStack = _inventory(player).get_contents()[int(words[2])]
			_print_line(["slot", stack.count, 0 if words[3] == "-" else stack.data[words[3]]])
		"why":
			_print_line(["why", player.get_last_refusal_text()])
		"item", "player", "thing", "door", "lock":
			_build(words)
		"tool", "variable", "condition", "effect", "rule", "market", "relock":
			_build_workshop(_nodes.get(words[1]), words)
		_:
			super(words)


func _build_workshop(thing: Node, words: Array) -> void:
	match words[0]:
		"tool":
			var traits: Dictionary = {name = words[1], max_stack = 5}
			traits.variables = _variables({name = words[2], value = 0})
			_items[words[1]] = assign(NearhandItem.new(), traits)
			_world.define_item(_items[words[1]])
		"variable":
			var bounds: Dictionary = {has_min = true, has_max = true, max = float(words[4])}
			var holder: Node = thing if thing != null else add(NearhandWorldVariables.new(), _level)
			holder.variables = _variables(bounds.merged({name = words[2], value = int(words[3])}))
		"condition":
			var own: Dictionary = {comparison = int(words[5]), value = _value(words[6])}
			_conditions.append(assign(NearhandCondition.new(), own.merged(_operand(words))))
		"effect":
			var own: Dictionary = {value = _value(words[5]), payload_field = _text(words[6])}
			_effects.append(assign(NearhandEffect.new(), own.merged(_operand(words))))
		"rule":
			var traits: Dictionary = {slot = int(words[2]), needs_approval = words[3] == "1"}
			traits.merge({name = "rule", conditions = _conditions, effects = _effects})
			add_action(thing, traits).approval_requested.connect(_keep)
			_conditions = []
			_effects = []
		"market":
			var wanted: Array[NearhandStack] = _stacks(words.slice(0, 4) + [words[5]])
			var trade: Dictionary = {stock = _stacks(words), wanted = wanted, max_customers = 2}
			_add_part(thing, "NearhandShop", trade)
		"relock":
			_add_part(thing, "NearhandLock", {key_tag = words[2], key_locks_again = true})


func _operand(words: Array) -> Dictionary:
	var named: Dictionary = {variable = _text(words[4]), item = _items.get(words[4])}
	named.merge({kind = int(words[1]), subject = int(words[2]), other_key = int(words[3])})
	return named.merged({message = _text(words[7])})


func _variables(properties: Dictionary) -> Array[NearhandVariable]:
	return [assign(NearhandVariable.new(), properties)]


func _value(word: String) -> Variant:
	if word.begins_with("$"):
		return word.substr(1)
	return int(word)


func _inventory(player: Node) -> Node:
	return player.get_node("NearhandInventory")


func _keep(request: NearhandRequest) -> void:
	_requests[request.detector] = request
