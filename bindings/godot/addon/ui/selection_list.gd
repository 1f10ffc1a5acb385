@icon("../icons/selection_list.svg")
class_name NearhandSelectionList
extends NearhandView
## Lists a detector's targets when several overlap, so that the player can choose one.
##
## Choosing pins the target, which makes it the focus: the prompt and the interact key follow.

## The list appears when at least this many targets are in range.
@export_range(1, 8, 1, "or_greater") var min_targets := 2
## The most lines shown at once. The list scrolls to keep the focus in view.
@export_range(1, 16, 1, "or_greater") var max_lines := 8
## The input action that moves to the next target.
@export var next_action := &"ui_focus_next"
## The input action that moves to the previous target.
@export var previous_action := &"ui_focus_prev"

# In order of arrival, so that lines stay put when the ranking changes.
var _targets: Array = []


func _unhandled_input(event: InputEvent) -> void:
	if not _hears(event):
		return
	# Previous goes first, because Shift+Tab also matches Tab.
	if _is_pressed(event, previous_action):
		step(-1)
	elif _is_pressed(event, next_action):
		step(1)
	else:
		return
	get_viewport().set_input_as_handled()


## Chooses the target that is this many lines below the current one, wrapping around.
func step(lines: int) -> void:
	_list_targets()
	if not _targets.is_empty():
		choose(_targets[posmod(_targets.find(_current()) + lines, _targets.size())])


## Makes [param target] the focus until it leaves the detector's range or another is chosen.
func choose(target: Node) -> void:
	detector.pin(target)
	queue_rebuild()


func _watched_signals() -> Array[StringName]:
	return [&"in_range_changed", &"prompt_changed"]


func _build() -> void:
	_list_targets()
	if detector.get_pinned() != null and detector.get_pinned() not in _targets:
		detector.pin(null)
	if _targets.size() < min_targets:
		return
	var current := _current()
	var first := maxi(0, _targets.find(current) - max_lines + 1)
	for target: Node in _targets.slice(first, first + max_lines):
		var button := Button.new()
		for offer: NearhandOffer in detector.get_offers_of(target).slice(0, 1):
			button.text = offer.text if offer.text else target.get_id_or_name()
		button.theme_type_variation = &"NearhandChoice"
		button.alignment = HORIZONTAL_ALIGNMENT_LEFT
		button.focus_mode = FOCUS_NONE
		button.toggle_mode = true
		button.button_pressed = target == current
		button.pressed.connect(_on_line_pressed.bind(target))
		rows.add_child(button)


func _list_targets() -> void:
	var arrivals: Dictionary = {}
	for target: Node in detector.get_in_range():
		arrivals[target] = true
	var staying: Array = []
	for target: Variant in _targets:
		if is_instance_valid(target) and arrivals.erase(target):
			staying.append(target)
	_targets = staying + arrivals.keys()


func _current() -> Node:
	var pinned: Node = detector.get_pinned()
	return pinned if pinned != null else detector.get_focus()


func _on_line_pressed(target: Variant) -> void:
	if is_instance_valid(target):
		choose(target)
