@icon("../icons/crosshair.svg")
class_name NearhandCrosshair
extends Control
## A dot in the middle of a detector's view. It opens into a ring on a target and shows a hold.
##
## A detector under a camera brings one of these by itself. Add your own to style it; it takes over.

const Screen := preload("screen.gd")
const OPEN_SECONDS := 0.08
const SHADOW := Color(0.0, 0.0, 0.0, 0.45)

## The [NearhandDetector3D] to show.
@export var detector: NearhandDetector3D:
	set(value):
		detector = value
		if value != null and not has_meta(&"built_in"):
			value.show_crosshair = false
## With no focus.
@export var idle_color := Color(1.0, 1.0, 1.0, 0.85)
## On something that can be used.
@export var focus_color := Color(1.0, 0.76, 0.3)
## On something that refuses every press.
@export var refusal_color := Color(1.0, 0.45, 0.4)
## Of the ring, in pixels.
@export_range(2.0, 64.0) var radius := 10.0

## From 0, a dot, to 1, a ring.
var openness := 0.0
## The colour that it has now.
var color := Color.WHITE

var _progress := 0.0


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	process_mode = PROCESS_MODE_ALWAYS


func _process(delta: float) -> void:
	visible = is_instance_valid(detector) and detector.is_listening() and detector.can_process()
	if not visible:
		return
	var middle := Screen.area_of(detector.get_view(), get_viewport()).get_center()
	global_position = get_canvas_transform().affine_inverse() * middle
	var before: Array = [openness, color, _progress]
	var offers := detector.get_offers()
	openness = move_toward(openness, 0.0 if offers.is_empty() else 1.0, delta / OPEN_SECONDS)
	color = idle_color if offers.is_empty() else refusal_color
	for offer: NearhandOffer in offers:
		if offer.refusal.is_empty() or offer.label_only:
			color = focus_color
	_progress = detector.get_shown_hold_progress()
	if before != [openness, color, _progress]:
		queue_redraw()


func _draw() -> void:
	draw_circle(Vector2.ZERO, 3.0, SHADOW, true, -1.0, true)
	draw_circle(Vector2.ZERO, 1.8, color, true, -1.0, true)
	if openness > 0.0:
		draw_circle(Vector2.ZERO, radius * openness, SHADOW, false, 3.5, true)
		draw_circle(Vector2.ZERO, radius * openness, color, false, 1.5, true)
	if _progress > 0.0:
		draw_arc(Vector2.ZERO, radius + 4.0, -PI / 2.0, TAU * _progress - PI / 2.0, 48, color, 3.0, true)
