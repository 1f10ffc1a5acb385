@icon("../icons/container.svg")
class_name NearhandContainerPanel
extends NearhandInventoryView
## Shows the container, body or shop that a character has open, beside what it carries.
##
## Pressing a line takes or puts it, or in a shop buys or sells [member quantity] of it. The
## interact key or [code]ui_cancel[/code] closes it.
## The heading is the interactable's [code]id[/code], or else its name.

const COLUMN_WIDTH := 250.0
const MIN_BUTTON_WIDTH := 36.0
const MAX_LIST_HEIGHT := 320.0

## How many a press buys or sells. It returns to 1 when the panel closes.
var quantity := 1:
	set(value):
		quantity = maxi(value, 1)
		queue_rebuild()

var _container: Node
var _refusal := ""
# Which line has the keyboard's focus, which has to outlast a rebuild.
var _cursor := 0
var _lines: Array[Button] = []


func _unhandled_input(event: InputEvent) -> void:
	if _hears(event) and _is_pressed(event, &"ui_cancel") and is_instance_valid(inventory):
		get_viewport().set_input_as_handled()
		inventory.close_container()


func set_detector(value: Node) -> void:
	if is_instance_valid(detector):
		detector.refused.disconnect(_on_refused)
	super(value)
	if is_instance_valid(detector):
		detector.refused.connect(_on_refused)


func _build() -> void:
	_lines.clear()
	_watch(inventory.get_open_container() if inventory != null else null)
	if _container == null:
		return
	var columns := _add_line(rows)
	var title: String = _container.get_parent().get_id_or_name()
	var footer := _add_line(rows)
	if _container is NearhandShop:
		_add_column(columns, title, _container.get_contents(), inventory.buy_items.bind(quantity), true)
		if not _container.get_buying_prices().is_empty():
			columns.add_child(VSeparator.new())
			_add_column(columns, "Sell", _saleable(), inventory.sell_items.bind(quantity), true)
		_add_quantity(footer)
	else:
		_add_column(columns, title, _container.get_contents(), inventory.take_items, false)
		_add_column(columns, "Carried", inventory.get_contents(), inventory.put_items, false)

	_add_label(footer, _refusal, &"NearhandRefusal").size_flags_horizontal = SIZE_EXPAND_FILL
	_add_label(footer, format_cash(inventory.get_cash()), &"NearhandTitle")
	if not _lines.is_empty():
		show()
		_lines[mini(_cursor, _lines.size() - 1)].grab_focus()


func _watch(container: Node) -> void:
	if is_same(container, _container):
		return
	if is_instance_valid(_container):
		_container.contents_changed.disconnect(queue_rebuild)
	if container != null:
		container.contents_changed.connect(queue_rebuild)
	_container = container
	_refusal = ""
	_cursor = 0
	quantity = 1


# The inventory's slots at the prices that the shop pays. Any that it does not buy is empty.
func _saleable() -> Array[NearhandStack]:
	var prices: Dictionary = {}
	for wanted: NearhandStack in _container.get_buying_prices():
		if wanted != null and wanted.item != null:
			prices.get_or_add(wanted.item.name, wanted.price)
	var stacks: Array[NearhandStack] = inventory.get_contents()
	for stack: NearhandStack in stacks:
		if stack.item != null and stack.item.name in prices:
			stack.price = prices[stack.item.name]
		else:
			stack.item = null
	return stacks


func _add_quantity(footer: Node) -> void:
	_add_button(footer, "-").pressed.connect(_change_quantity.bind(-1))
	_add_label(footer, "×%d" % quantity, &"NearhandVerb")
	_add_button(footer, "+").pressed.connect(_change_quantity.bind(1))


func _change_quantity(step: int) -> void:
	quantity += step


func _add_column(
	parent: Node, title: String, stacks: Array[NearhandStack], move: Callable, is_priced: bool
) -> void:
	var column := VBoxContainer.new()
	column.custom_minimum_size.x = COLUMN_WIDTH * (1.3 if is_priced else 1.0)
	parent.add_child(column)
	_add_label(column, TranslationServer.translate(title), &"NearhandTitle")
	var scroller := ScrollContainer.new()
	scroller.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	scroller.follow_focus = true
	column.add_child(scroller)
	var list := VBoxContainer.new()
	list.size_flags_horizontal = SIZE_EXPAND_FILL
	scroller.add_child(list)

	for slot: int in stacks.size():
		if stacks[slot].item != null:
			_add_stack(list, stacks[slot], is_priced).pressed.connect(_press.bind(move, slot))
	if list.get_child_count() == 0:
		_add_label(list, TranslationServer.translate("Empty"), &"NearhandCount")
	scroller.custom_minimum_size.y = minf(list.get_combined_minimum_size().y, MAX_LIST_HEIGHT)


func _add_stack(list: Node, stack: NearhandStack, is_priced: bool) -> Button:
	var line := _add_line(list)
	var button := _add_button(line, stack.item.get_display_name())
	button.size_flags_horizontal = SIZE_EXPAND_FILL
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.icon = stack.item.icon
	if stack.count != 1:
		button.text += "  ×%d" % stack.count
	if is_priced:
		var price := _add_label(line, format_cash(stack.price), &"NearhandVerb")
		price.custom_minimum_size.x = COLUMN_WIDTH / 4.0
		price.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	return button


func _add_button(parent: Node, text: String) -> Button:
	var button := Button.new()
	button.theme_type_variation = &"NearhandSlot"
	button.custom_minimum_size.x = MIN_BUTTON_WIDTH
	button.text = text
	button.focus_entered.connect(_move_cursor.bind(_lines.size()))
	parent.add_child(button)
	_lines.append(button)
	return button


func _move_cursor(line: int) -> void:
	_cursor = line


func _press(move: Callable, slot: int) -> void:
	_refusal = ""
	move.call(slot)
	queue_rebuild()


func _on_refused(_target: Node, reason: StringName) -> void:
	_refusal = NearhandWorld.get_reason_text(reason)
	queue_rebuild()
