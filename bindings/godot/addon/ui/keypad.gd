@icon("../icons/keypad.svg")
class_name NearhandKeypad
extends NearhandView
## Asks for the digits of a code when a detector presses on a keypad lock, or on an action whose
## Set Code effect has a [code]payload_field[/code].
##
## The player types them or presses the buttons. It closes on the right code, on
## [code]ui_cancel[/code], and when the lock is no longer the focus.

const BUTTON_SIZE := Vector2(60, 46)
const CLEAR := "C"
const ENTER := "OK"
const BUTTONS: Array[String] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", CLEAR, "0", ENTER]

## The most digits that it takes.
@export_range(1, 16, 1, "or_greater") var max_digits := 8

## What has been typed so far.
var digits := ""

var _target: Node
# While it asks for a new code: the action's slot, and the payload's field for the code.
var _slot := 0
var _field := ""
var _refusal := ""
var _display: Label
var _message: Label


# Ahead of the buttons, which would take Enter for themselves.
func _input(event: InputEvent) -> void:
	if not _hears(event) or not event.is_pressed():
		return
	var key: Key = event.physical_keycode if event is InputEventKey else KEY_NONE
	if key >= KEY_0 and key <= KEY_9:
		press(str(key - KEY_0))
	elif key >= KEY_KP_0 and key <= KEY_KP_9:
		press(str(key - KEY_KP_0))
	elif key in [KEY_ENTER, KEY_KP_ENTER]:
		press(ENTER)
	elif key == KEY_BACKSPACE:
		digits = digits.left(-1)
	elif _is_pressed(event, &"ui_cancel"):
		close()
	else:
		return
	get_viewport().set_input_as_handled()


func set_detector(value: Node) -> void:
	if is_instance_valid(detector):
		detector.code_requested.disconnect(_open)
		detector.payload_requested.disconnect(_on_payload_requested)
		detector.refused.disconnect(_on_refused)
	super(value)
	if is_instance_valid(detector):
		detector.code_requested.connect(_open)
		detector.payload_requested.connect(_on_payload_requested)
		detector.refused.connect(_on_refused)


## Does what the button with this label does.
func press(label: String) -> void:
	_refusal = ""
	if label == ENTER:
		if is_instance_valid(_target) and digits != "" and _enter():
			close()
		digits = ""
	elif label == CLEAR:
		digits = ""
	else:
		digits = (digits + label).left(max_digits)


func close() -> void:
	_open(null)


func _open(target: Node) -> void:
	_target = target
	_field = ""
	_refusal = ""
	digits = ""
	queue_rebuild()


func _enter() -> bool:
	if _field.is_empty():
		return detector.enter_code(_target, digits)
	return detector.try_interact_with_payload(_target, {_field: digits}, _slot)


func _on_payload_requested(target: Variant, slot: int) -> void:
	if not is_instance_valid(target):
		return
	for offer: NearhandOffer in detector.get_offers_of(target):
		if offer.slot != slot or offer.action == null:
			continue
		for effect: NearhandEffect in offer.action.get(&"effects"):
			if effect.kind == NearhandEffect.KIND_SET_CODE and not effect.payload_field.is_empty():
				_open(target)
				_slot = slot
				_field = effect.payload_field


func _build() -> void:
	if not is_instance_valid(_target):
		return
	if not _field.is_empty():
		var heading := _add_label(rows, TranslationServer.translate("New code"), &"NearhandCount")
		heading.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_display = _add_label(rows, "", &"NearhandTitle")
	_display.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	var grid := GridContainer.new()
	grid.columns = 3
	rows.add_child(grid)
	for label: String in BUTTONS:
		var button := Button.new()
		button.theme_type_variation = &"NearhandSlot"
		button.custom_minimum_size = BUTTON_SIZE
		button.text = label if label.is_valid_int() else String(TranslationServer.translate(label))
		button.pressed.connect(press.bind(label))
		grid.add_child(button)
	_message = _add_label(rows, "", &"NearhandRefusal")
	_message.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	show()
	grid.get_child(-1).grab_focus()


func _animate() -> bool:
	if not is_instance_valid(_target) or detector.get_focus() != _target:
		close()
		return false
	_display.text = " ".join((digits + "_").split())
	_message.text = _refusal
	return true


func _on_refused(_refused: Node, _reason: StringName) -> void:
	_refusal = detector.get_last_refusal_text()
