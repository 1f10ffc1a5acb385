@icon("../icons/inventory.svg")
class_name NearhandInventoryBar
extends NearhandInventoryView
## Shows a character's slots and cash. A click or a number key chooses a slot.

const SLOT_SIZE := Vector2(52, 52)

## The input action that moves to the next slot. Empty for none.
@export var next_action := &""
## The input action that uses the selected item. Empty for none.
@export var use_action := &""
## The input action that drops the selected items. Empty for none.
@export var drop_action := &""


func _unhandled_input(event: InputEvent) -> void:
	if not _hears(event) or not is_instance_valid(inventory):
		return
	var slots: int = inventory.get_contents().size()
	var number: int = event.physical_keycode - KEY_1 if event is InputEventKey else -1
	if event.is_pressed() and number >= 0 and number < mini(slots, 9):
		inventory.select_slot(number)
	elif _is_pressed(event, next_action) and slots > 0:
		inventory.select_slot((inventory.get_shown_slot() + 1) % slots)
	elif _is_pressed(event, use_action):
		inventory.use_item()
	elif _is_pressed(event, drop_action):
		inventory.drop_items()
	else:
		return
	get_viewport().set_input_as_handled()


func _build() -> void:
	if inventory == null:
		return
	var line := _add_line(rows)
	var stacks: Array[NearhandStack] = inventory.get_contents()
	for slot: int in stacks.size():
		var button := _slot_button(stacks[slot])
		button.button_pressed = slot == inventory.get_shown_slot()
		button.pressed.connect(inventory.select_slot.bind(slot))
		button.pressed.connect(queue_rebuild)
		line.add_child(button)
	_add_label(line, format_cash(inventory.get_cash()), &"NearhandTitle")


static func _slot_button(stack: NearhandStack) -> Button:
	var button := Button.new()
	button.theme_type_variation = &"NearhandSlot"
	button.custom_minimum_size = SLOT_SIZE
	button.focus_mode = FOCUS_NONE
	button.toggle_mode = true
	button.expand_icon = true
	button.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
	if stack.item != null:
		button.icon = stack.item.icon
		button.tooltip_text = stack.item.get_display_name()
		button.text = button.tooltip_text if button.icon == null else ""
	if stack.count > 1:
		var count := _add_label(button, str(stack.count), &"NearhandCount")
		count.set_anchors_and_offsets_preset(PRESET_FULL_RECT, PRESET_MODE_MINSIZE, 3)
		count.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
		count.vertical_alignment = VERTICAL_ALIGNMENT_BOTTOM
	return button
