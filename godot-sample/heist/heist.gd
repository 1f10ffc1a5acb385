extends Node3D
## The heist. Every rule is a part in the scene; this script only keeps the score.

const GOAL_OF_ITEM := {
	"gallery key": "Find the key",
	"painting": "Take the painting",
	"banknote": "Search the guard",
	"lockpick": "Buy a lockpick",
}

@onready var save_slot := SaveSlot.new()
@onready var player: Player = $Player
@onready var hud: Hud = $Hud
@onready var inventory: NearhandInventory3D = $Player/Detector/Inventory
@onready var car: CharacterBody3D = $Car


func _ready() -> void:
	# The scene has keys, so without this a second visit would find it as it was left.
	NearhandWorld.of(self).start_over()
	save_slot.hud = hud
	save_slot.movers = [player, car]
	add_child(save_slot)
	$Hud/Controls.text = "WASD  walk       E  use       1-6  choose       F  use item       Q  drop"
	$Hud/Controls.text += "       F5  save       F9  load"
	$Hud/Speech.position.y -= 50.0
	$Hud/SelectionList.min_targets = 99


func _physics_process(_delta: float) -> void:
	# The arrow keys and the stick also move through a panel.
	player.is_busy = $Hud/ContainerPanel.visible or $Hud/Keypad.visible


func _on_gained(item: NearhandItem, _count: int) -> void:
	hud.complete(GOAL_OF_ITEM.get(item.name, ""))


func _on_used(item: NearhandItem) -> void:
	hud.say("That is better." if item.used_up else "It works by itself, at the right place.")


func _on_trunk_changed() -> void:
	if car.has_painting():
		hud.complete("Load the trunk")


func _on_driver_seated(_occupant: Node) -> void:
	if car.has_painting():
		hud.complete("Drive away")
		hud.say("A clean getaway, with $%d to spare." % inventory.get_cash())
	else:
		hud.say("Not without the painting in the trunk.")
