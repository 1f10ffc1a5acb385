class_name NearhandInputHint
extends RefCounted
## Names the key or pad button that is bound to an input action.

## What is printed on a pad's buttons.
enum Layout { XBOX, PLAYSTATION, NINTENDO }

const PAD_BUTTONS: Dictionary = {
	JOY_BUTTON_A: "A",
	JOY_BUTTON_B: "B",
	JOY_BUTTON_X: "X",
	JOY_BUTTON_Y: "Y",
	JOY_BUTTON_BACK: "Back",
	JOY_BUTTON_GUIDE: "Home",
	JOY_BUTTON_START: "Start",
	JOY_BUTTON_LEFT_STICK: "LS",
	JOY_BUTTON_RIGHT_STICK: "RS",
	JOY_BUTTON_LEFT_SHOULDER: "LB",
	JOY_BUTTON_RIGHT_SHOULDER: "RB",
	JOY_BUTTON_DPAD_UP: "Up",
	JOY_BUTTON_DPAD_DOWN: "Down",
	JOY_BUTTON_DPAD_LEFT: "Left",
	JOY_BUTTON_DPAD_RIGHT: "Right",
}
## The names that differ from those. Godot numbers the face buttons by their place.
const OTHER_BUTTONS: Dictionary = {
	Layout.PLAYSTATION:
	{
		JOY_BUTTON_A: "Cross",
		JOY_BUTTON_B: "Circle",
		JOY_BUTTON_X: "Square",
		JOY_BUTTON_Y: "Triangle",
		JOY_BUTTON_BACK: "Share",
		JOY_BUTTON_START: "Options",
		JOY_BUTTON_LEFT_STICK: "L3",
		JOY_BUTTON_RIGHT_STICK: "R3",
		JOY_BUTTON_LEFT_SHOULDER: "L1",
		JOY_BUTTON_RIGHT_SHOULDER: "R1",
	},
	Layout.NINTENDO:
	{
		JOY_BUTTON_A: "B",
		JOY_BUTTON_B: "A",
		JOY_BUTTON_X: "Y",
		JOY_BUTTON_Y: "X",
		JOY_BUTTON_BACK: "-",
		JOY_BUTTON_START: "+",
		JOY_BUTTON_LEFT_SHOULDER: "L",
		JOY_BUTTON_RIGHT_SHOULDER: "R",
	},
}
## By layout.
const TRIGGERS: Dictionary = {
	JOY_AXIS_TRIGGER_LEFT: ["LT", "L2", "ZL"], JOY_AXIS_TRIGGER_RIGHT: ["RT", "R2", "ZR"]
}
## Words in the names that pads report.
const PAD_NAMES: Dictionary = {
	Layout.PLAYSTATION: ["playstation", "ps3", "ps4", "ps5", "dualshock", "dualsense", "sony"],
	Layout.NINTENDO: ["nintendo", "switch", "joy-con"],
}
const MOUSE_BUTTONS: Dictionary = {
	MOUSE_BUTTON_LEFT: "LMB", MOUSE_BUTTON_RIGHT: "RMB", MOUSE_BUTTON_MIDDLE: "MMB"
}


## The action's first binding of the preferred kind, or else its first binding, or else null.
static func event_of(action: StringName, prefer_pad: bool) -> InputEvent:
	if not InputMap.has_action(action):
		return null
	var events: Array[InputEvent] = InputMap.action_get_events(action)
	for event: InputEvent in events:
		if is_from_pad(event) == prefer_pad:
			return event
	return null if events.is_empty() else events[0]


## The name of that binding. Empty if there is none.
static func for_action(action: StringName, prefer_pad: bool, layout := Layout.XBOX) -> String:
	var event := event_of(action, prefer_pad)
	return "" if event == null else for_event(event, layout)


## The layout of a pad, from the name that [method Input.get_joy_name] gives it.
static func layout_of(pad_name: String) -> Layout:
	for layout: Layout in PAD_NAMES:
		for word: String in PAD_NAMES[layout]:
			if pad_name.containsn(word):
				return layout
	return Layout.XBOX


## A name short enough for a key cap.
static func for_event(event: InputEvent, layout := Layout.XBOX) -> String:
	if event is InputEventKey:
		return OS.get_keycode_string(_printed_key(event as InputEventKey))
	if event is InputEventJoypadButton:
		var button: JoyButton = (event as InputEventJoypadButton).button_index
		return OTHER_BUTTONS.get(layout, {}).get(button, PAD_BUTTONS.get(button, str(button)))
	if event is InputEventJoypadMotion:
		var axis: JoyAxis = (event as InputEventJoypadMotion).axis
		return TRIGGERS[axis][layout] if axis in TRIGGERS else "Stick"
	if event is InputEventMouseButton:
		return MOUSE_BUTTONS.get((event as InputEventMouseButton).button_index, event.as_text())
	return event.as_text()


## Whether the event comes from a game pad.
static func is_from_pad(event: InputEvent) -> bool:
	return event is InputEventJoypadButton or event is InputEventJoypadMotion


# A physical binding names a place on the keyboard, and the layout says what is printed there.
static func _printed_key(event: InputEventKey) -> Key:
	var key: Key = event.keycode
	if key == KEY_NONE:
		key = event.physical_keycode
		if DisplayServer.get_name() in ["Windows", "macOS", "X11", "Wayland"]:
			key = DisplayServer.keyboard_get_keycode_from_physical(key)
	if key == KEY_NONE:
		key = event.key_label
	return (key | event.get_modifiers_mask()) as Key
