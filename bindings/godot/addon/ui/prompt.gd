@icon("../icons/prompt.svg")
class_name NearhandPrompt
extends NearhandView
## Shows what a detector's focus offers: the key, the verb, hold progress and refusals.
##
## A detector brings one of these by itself. Add your own to place or style it; it takes over.

enum Placement {
	WORLD,  ## Floats over the target.
	SCREEN,  ## Stays where its anchors put it.
}

const STICK_DEAD_ZONE := 0.5
const KEY_CAP_WIDTH := 30.0
const NOTICE_SECONDS := 3.0
## The refusals that an offer cannot show before the press.
const LATE_REFUSALS: Array[StringName] = [&"denied", &"timed_out", &"unmet", &"out_of_bounds"]

## Where the prompt appears.
@export var placement := Placement.WORLD
## In [constant WORLD] placement, pixels from the target's prompt position to the middle of the
## panel's lower edge.
@export var screen_offset := Vector2(0, -24)

## Whether to name pad buttons rather than keys. It follows the device that was used last.
var prefer_pad := false:
	set(value):
		if value != prefer_pad:
			prefer_pad = value
			queue_rebuild()

var _hold_bars: Dictionary = {}  # By input slot.
# Why the last press on the focus was refused, and how much longer to say so.
var _notice := ""
var _notice_seconds := 0.0
var _hand_offers: Array[NearhandOffer] = []


func _input(event: InputEvent) -> void:
	if not is_instance_valid(detector) or detector.input_device not in [-1, event.device]:
		return
	if event is InputEventJoypadMotion:
		prefer_pad = prefer_pad or absf(event.axis_value) > STICK_DEAD_ZONE
	elif event.is_pressed():
		prefer_pad = NearhandInputHint.is_from_pad(event)


func set_detector(value: Node) -> void:
	if is_instance_valid(detector):
		detector.refused.disconnect(_on_refused)
		detector.focus_lost.disconnect(_clear_notice)
		detector.interacted.disconnect(_clear_notice)
	super(value)
	if is_instance_valid(detector):
		detector.refused.connect(_on_refused)
		detector.focus_lost.connect(_clear_notice)
		detector.interacted.connect(_clear_notice)
	if is_instance_valid(detector) and not has_meta(&"built_in"):
		detector.show_prompt = false


func _watched_signals() -> Array[StringName]:
	return [&"focus_gained", &"focus_lost", &"prompt_changed", &"held_changed"]


func _build() -> void:
	_hold_bars.clear()
	var notice := _notice
	for offer: NearhandOffer in detector.get_offers():
		_add_offer(offer)
		if offer.refusal_text == notice:
			notice = ""
	_hand_offers = detector.get_hand_offers()
	for offer: NearhandOffer in _hand_offers:
		_add_offer(offer)
	if not notice.is_empty():
		_add_label(rows, notice, &"NearhandRefusal")


func _animate() -> bool:
	_notice_seconds -= get_process_delta_time()
	if _notice_seconds <= 0.0:
		_clear_notice()
	var focus: Node = detector.get_focus()
	if not _hand_offers and (focus == null or not focus.is_inside_tree()):
		return false
	if has_meta(&"built_in") and not detector.is_listening():
		return false
	for slot: int in _hold_bars:
		var is_held: bool = slot == detector.get_hold_slot()
		_hold_bars[slot].value = detector.get_hold_progress() if is_held else 0.0
	if focus == null or not focus.is_inside_tree():
		return placement == Placement.SCREEN or _sit_low()
	return placement == Placement.SCREEN or _float_over(focus)


# Drop and Throw stay for long, so they keep clear of the crosshair and of an inventory bar.
func _sit_low() -> bool:
	reset_size()
	var corner := get_viewport_rect().size * Vector2(0.5, 0.85) - size * Vector2(0.5, 1.0)
	global_position = get_canvas_transform().affine_inverse() * corner.round()
	return true


# An earlier handler may have freed the target, which a parameter of type Node would not accept.
func _on_refused(target: Variant, reason: StringName) -> void:
	if not is_instance_valid(detector):
		return
	var text: String = detector.get_last_refusal_text()
	var is_news := reason in LATE_REFUSALS or text != NearhandWorld.get_reason_text(reason)
	if is_news and is_same(target, detector.get_focus()):
		_notice = text
		_notice_seconds = NOTICE_SECONDS
		queue_rebuild()


func _clear_notice(_target: Variant = null) -> void:
	if not _notice.is_empty():
		_notice = ""
		queue_rebuild()


func _add_offer(offer: NearhandOffer) -> void:
	var line := _add_line(rows)
	var action: StringName = (
		offer.input_action if offer.input_action else detector.get_slot_action(offer.slot)
	)
	var key := NearhandInputHint.for_action(action, prefer_pad)
	if not offer.label_only and not key.is_empty():
		var cap := _add_label(line, key, &"NearhandKey")
		cap.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
		cap.custom_minimum_size.x = KEY_CAP_WIDTH
		cap.modulate.a = 1.0 if offer.refusal.is_empty() else 0.35
	_add_label(line, offer.text if offer.text else tr("Use"), &"NearhandVerb")

	if not offer.refusal.is_empty():
		_add_label(line, offer.refusal_text, &"NearhandRefusal")
	elif offer.hold_seconds > 0.0:
		var bar := ProgressBar.new()
		bar.mouse_filter = MOUSE_FILTER_IGNORE
		bar.theme_type_variation = &"NearhandHold"
		bar.show_percentage = false
		bar.max_value = 1.0
		bar.step = 0.0
		rows.add_child(bar)
		_hold_bars[offer.slot] = bar


# Returns false if the target is not in front of a camera.
func _float_over(target: Node) -> bool:
	var point: Vector2
	if target is Node3D:
		var camera := target.get_viewport().get_camera_3d()
		if camera == null or camera.is_position_behind(target.get_prompt_position()):
			return false
		point = camera.unproject_position(target.get_prompt_position())
	else:
		point = target.get_canvas_transform() * target.get_prompt_position()
	reset_size()
	var corner := point + screen_offset - size * Vector2(0.5, 1.0)
	corner = corner.clamp(Vector2.ZERO, (get_viewport_rect().size - size).max(Vector2.ZERO))
	global_position = get_canvas_transform().affine_inverse() * corner.round()
	return true
