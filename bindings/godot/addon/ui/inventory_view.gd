class_name NearhandInventoryView
extends NearhandView
## The base of the controls that show the inventory under a detector.

## How an amount of cash is written. The number replaces [code]{amount}[/code].
@export var cash_format := "${amount}"

## The detector's [NearhandInventory3D] or [NearhandInventory2D], or null.
var inventory: Node


## An amount of cash as the player reads it.
func format_cash(amount: int) -> String:
	return String(TranslationServer.translate(cash_format)).format({amount = amount})


func _update() -> void:
	var found := _find_inventory()
	if not is_same(found, inventory):
		for signal_name: StringName in [&"changed", &"shown_slot_changed", &"container_changed"]:
			if is_instance_valid(inventory):
				inventory.disconnect(signal_name, queue_rebuild)
			if found != null:
				found.connect(signal_name, queue_rebuild)
		inventory = found
		queue_rebuild()
	super()


func _find_inventory() -> Node:
	if is_instance_valid(detector):
		for child: Node in detector.get_children():
			if child is NearhandInventory3D or child is NearhandInventory2D:
				return child
	return null
