extends "../data_suite.gd"
## Payloads, and presses that wait for the authority.

var _requests: Array[NearhandRequest] = []


func test_a_handler_answers_at_once_from_the_payload() -> void:
	var action: NearhandAction = _add_safe(self)
	var eye: Node = add_detector()
	action.approval_requested.connect(_check_password)
	NearhandWorld.of(eye).approval_requested.connect(_keep)
	action.performed.connect(func(who: Node) -> void: heard.append(who.get_payload()))
	record(eye, ["refused"])
	await tick()
	eye.try_interact_with_payload(null, {password = "fish", amount = 5})
	check_heard(["refused Safe denied"])
	equal([eye.get_last_refusal(), eye.get_last_refusal_text()], [&"denied", "Wrong password"])
	check(eye.try_interact_with_payload(null, {password = "swordfish", amount = 5}))
	check_heard([{"password": "swordfish", "amount": 5}])
	equal([action.get_parent().get_variable(&"gold"), _requests.size()], [5, 0])


func test_a_later_answer_counts_until_the_time_is_up() -> void:
	var action: NearhandAction = _add_safe(self)
	var eye: Node = add_detector()
	NearhandWorld.of(eye).approval_requested.connect(_keep)
	await tick()
	check(eye.try_interact_with_payload(null, {amount = 2}))
	await tick(3)
	var first: NearhandRequest = _requests[0]
	equal([first.detector, first.target, first.action], [eye, action.get_parent(), action])
	equal([first.is_waiting(), first.target.get_variable(&"gold")], [true, 0])
	equal([first.approve(), first.approve(), first.target.get_variable(&"gold")], [true, false, 2])
	action.approval_seconds = 0.1
	await tick()
	check(eye.try_interact_with_payload(null, {amount = 2}))
	await tick(10)
	equal([_requests[1].is_waiting(), _requests[1].approve()], [false, false])
	equal(eye.get_last_refusal(), &"timed_out")
	check(eye.try_interact_with_payload(null, {amount = 2}))
	action.get_parent().free()
	equal([_requests[2].target, _requests[2].deny()], [null, false])


func test_a_bad_payload_warns_and_presses_nothing() -> void:
	_add_safe(self).approval_requested.connect(_keep)
	var eye: Node = add_detector()
	await tick()
	for attempt: Array in [
		[{amount = [1]}, "a bool, an int"], [{3: 1}, "a String"], [{a = "x".repeat(600)}, "limit is 512"]
	]:
		expect_message(attempt[1])
		check(not eye.try_interact_with_payload(null, attempt[0]))
	record(eye, ["refused", "payload_requested"])
	check(not eye.try_interact())
	check_heard(["refused Safe needs_payload", "payload_requested Safe 0"])
	equal(_requests.size(), 0)


func test_a_clients_prompt_shows_the_servers_denial_for_a_while() -> void:
	var eyes: Array = []
	for _peer: int in 2:
		var root: Node = add_to_new_world(make("Node"))
		_add_safe(root, 5).approval_requested.connect(_check_password)
		eyes.append(add_detector({key = 6, input_action = &""}, root))
	var prompt: Node = add(assign(NearhandPrompt.new(), {detector = eyes[1]}))
	NearhandWorld.of(eyes[0]).serve(eyes[0], 0.0)
	NearhandWorld.of(eyes[1]).connect_client(eyes[1])
	await exchange(eyes)
	check(eyes[1].try_interact_with_payload(null, {password = "fish", amount = 5}))
	await exchange(eyes)
	await tick(2)
	says(prompt, "Wrong password")
	await tick(200)
	equal(prompt.find_children("*", "Label", true, false).size(), 1)
	check(eyes[1].try_interact_with_payload(null, {password = "swordfish", amount = 5}))
	await exchange(eyes)
	equal(eyes[1].get_focus().get_variable(&"gold"), 5)


func _add_safe(parent: Node, safe_key: int = 0) -> NearhandAction:
	var properties: Dictionary = {key = safe_key, variables = variables({gold = 0})}
	var deposit: Dictionary = {variable = "gold", payload_field = "amount"}
	var safe: Node = add_target("Safe", 1, properties, parent)
	return add_rules(safe, [effect(NearhandEffect.KIND_ADD, deposit)], {needs_approval = true})


func _check_password(request: NearhandRequest) -> void:
	if request.payload.get("password") == "swordfish":
		request.approve()
	else:
		request.deny("Wrong password")


func _keep(request: NearhandRequest) -> void:
	_requests.append(request)
