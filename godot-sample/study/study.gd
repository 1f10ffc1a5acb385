extends Node3D
## Ticks off the goals. No interactable here has a Shape: each takes that of its thing.

@onready var hud: Hud = $Hud


func _ready() -> void:
	hud.get_node(^"%SelectionList").detector = null


func _on_switch_pressed(_detector: NearhandDetector3D) -> void:
	$Lamp.visible = not $Lamp.visible
	hud.complete("Turn on the lamp")


func _on_key_taken(detector: NearhandDetector3D) -> void:
	detector.add_tag("study_key")
	$Key.queue_free()
	hud.complete("Find the key")


func _on_globe_spun(_detector: NearhandDetector3D) -> void:
	hud.say("Somewhere warm, next time.")


func _on_strongbox_opened(_detector: NearhandDetector3D) -> void:
	$Strongbox/Lid.position.z -= 0.25
	hud.complete("Open the strongbox")
