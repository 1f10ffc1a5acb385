class_name NearhandButtonPicture
extends MarginContainer
## Draws a key, a mouse button or a pad's button, as it looks on that kind of pad.

const SIDE := 30.0
const DARK := Color(0.2, 0.21, 0.27)
const LIGHT := Color(0.97, 0.95, 0.9)
const LIT := Color(1.0, 0.76, 0.3)
const GREEN := Color(0.45, 0.85, 0.45)
const RED := Color(1.0, 0.45, 0.42)
const BLUE := Color(0.45, 0.7, 1.0)
## The face buttons' colours: the bottom one, then right, left and top.
const FACE_COLORS: Dictionary = {
	NearhandInputHint.Layout.XBOX: [GREEN, RED, BLUE, Color(1.0, 0.85, 0.3)],
	NearhandInputHint.Layout.PLAYSTATION: [BLUE, RED, Color(1.0, 0.6, 0.85), GREEN],
	NearhandInputHint.Layout.NINTENDO: [LIGHT, LIGHT, LIGHT, LIGHT],
}
const DPAD: Dictionary = {
	JOY_BUTTON_DPAD_UP: Vector2.UP,
	JOY_BUTTON_DPAD_DOWN: Vector2.DOWN,
	JOY_BUTTON_DPAD_LEFT: Vector2.LEFT,
	JOY_BUTTON_DPAD_RIGHT: Vector2.RIGHT,
}
const MOUSE_AREAS: Dictionary = {
	MOUSE_BUTTON_LEFT: Rect2(-8, -12, 7, 10),
	MOUSE_BUTTON_RIGHT: Rect2(1, -12, 7, 10),
	MOUSE_BUTTON_MIDDLE: Rect2(-2.5, -11, 5, 9),
}

var _paint := Callable()


func _init(event: InputEvent = null, layout := NearhandInputHint.Layout.XBOX) -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	size_flags_vertical = SIZE_SHRINK_CENTER
	custom_minimum_size = Vector2.ONE * SIDE
	if event == null:
		return
	var text := NearhandInputHint.for_event(event, layout)
	var button: int = event.get(&"button_index") if &"button_index" in event else -1
	if event is InputEventMouseButton and button in MOUSE_AREAS:
		_paint = _draw_mouse.bind(MOUSE_AREAS[button])
	elif not NearhandInputHint.is_from_pad(event):
		_add_text(text).theme_type_variation = &"NearhandKey"
	elif button in DPAD:
		_paint = _draw_dpad.bind(DPAD[button])
	elif button < JOY_BUTTON_A or button > JOY_BUTTON_Y:
		_paint = _draw_bumper.bind(event is InputEventJoypadMotion)
		_add_pad_text(text, LIGHT, 15)
		add_theme_constant_override(&"margin_left", 8)
		add_theme_constant_override(&"margin_right", 8)
	elif layout == NearhandInputHint.Layout.PLAYSTATION:
		_paint = _draw_symbol.bind(button)
	else:
		_paint = _draw_disc
		_add_pad_text(text, FACE_COLORS[layout][button], 18)


func _draw() -> void:
	if _paint.is_valid():
		draw_set_transform(size / 2.0)
		_paint.call()


func _add_text(text: String) -> Label:
	var label := Label.new()
	label.text = text
	label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	add_child(label)
	return label


func _add_pad_text(text: String, color: Color, font_size: int) -> void:
	var label := _add_text(text)
	label.add_theme_color_override(&"font_color", color)
	label.add_theme_font_size_override(&"font_size", font_size)


func _draw_disc() -> void:
	draw_circle(Vector2.ZERO, SIDE / 2.0 - 1.0, DARK, true, -1.0, true)
	draw_circle(Vector2.ZERO, SIDE / 2.0 - 1.0, LIGHT, false, 1.0, true)


func _draw_symbol(button: int) -> void:
	_draw_disc()
	var color: Color = FACE_COLORS[NearhandInputHint.Layout.PLAYSTATION][button]
	match button:
		JOY_BUTTON_A:
			draw_line(Vector2(-6, -6), Vector2(6, 6), color, 1.6, true)
			draw_line(Vector2(-6, 6), Vector2(6, -6), color, 1.6, true)
		JOY_BUTTON_B:
			draw_circle(Vector2.ZERO, 7.0, color, false, 1.6, true)
		JOY_BUTTON_X:
			draw_rect(Rect2(-6, -6, 12, 12), color, false, 2.0)
		JOY_BUTTON_Y:
			var corners: Array[Vector2] = [Vector2(0, -8), Vector2(7, 5), Vector2(-7, 5), Vector2(0, -8)]
			draw_polyline(corners, color, 1.6, true)


# A trigger is taller than the other buttons, and round at the top.
func _draw_bumper(is_trigger: bool) -> void:
	var extent := Vector2(size.x, SIDE if is_trigger else 22.0)
	var box := _box(DARK, 4, true)
	box.corner_radius_top_left = 13 if is_trigger else 8
	box.corner_radius_top_right = box.corner_radius_top_left
	draw_style_box(box, Rect2(-extent / 2.0, extent))


func _draw_dpad(pressed: Vector2) -> void:
	draw_rect(Rect2(-5, -5, 10, 10), LIGHT.darkened(0.5))
	for arm: Vector2 in DPAD.values():
		var color := LIT if arm == pressed else LIGHT.darkened(0.5)
		draw_style_box(_box(color, 1, false), Rect2(arm * 9.5 - Vector2(5, 5), Vector2(10, 10)))


func _draw_mouse(pressed: Rect2) -> void:
	draw_style_box(_box(DARK, 10, true), Rect2(-10, -14, 20, 28))
	draw_line(Vector2(-10, -1), Vector2(10, -1), LIGHT)
	draw_line(Vector2(0, -14), Vector2(0, -1), LIGHT)
	draw_style_box(_box(LIT, 3, false), pressed)


static func _box(color: Color, corner: int, has_border: bool) -> StyleBoxFlat:
	var box := StyleBoxFlat.new()
	box.bg_color = color
	box.border_color = LIGHT
	box.set_border_width_all(int(has_border))
	box.set_corner_radius_all(corner)
	return box
