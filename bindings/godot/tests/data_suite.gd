extends "levels_suite.gd"
## Scene building for variables, conditions and effects.


## From {name: start} or {name: {property: value}}.
func variables(declared: Dictionary) -> Array[NearhandVariable]:
	var result: Array[NearhandVariable] = []
	for variable_name: String in declared:
		var given: Variant = declared[variable_name]
		var properties: Dictionary = given if given is Dictionary else {value = given}
		result.append(assign(NearhandVariable.new(), properties.merged({name = variable_name})))
	return result


func condition(properties: Dictionary) -> NearhandCondition:
	return assign(NearhandCondition.new(), properties)


func effect(kind: int, properties: Dictionary = {}) -> NearhandEffect:
	return assign(NearhandEffect.new(), properties.merged({kind = kind}))


## An action with these conditions and effects.
func add_rules(target: Node, rules: Array, properties: Dictionary = {}) -> NearhandAction:
	var action: NearhandAction = assign(NearhandAction.new(), properties)
	var conditions: Array[NearhandCondition] = []
	var effects: Array[NearhandEffect] = []
	conditions.assign(rules.filter(func(rule: Resource) -> bool: return rule is NearhandCondition))
	effects.assign(rules.filter(func(rule: Resource) -> bool: return rule is NearhandEffect))
	return add(assign(action, {conditions = conditions, effects = effects}), target)


func add_binding(holder: Node, properties: Dictionary) -> NearhandBinding:
	return add(assign(NearhandBinding.new(), properties), holder)


## The refusal of each of the focus's offers.
func refusals(eye: Node) -> Array:
	return Array(eye.get_offers()).map(func(offer: NearhandOffer) -> String: return offer.refusal)
