extends "rules_suite.gd"
## Scene building for what a character sees, and for the feedback that it gets.


## A box with a size in metres. In 2D, z is ahead and x aside.
func slab(size):
	if dimensions == 3:
		return make("BoxShape", {size = size})
	return make("RectangleShape", {size = Vector2(size.z, size.x) * metre})


## A cube or a square that is drawn, and has no collider.
func add_visual(side, parent):
	if dimensions == 3:
		var mesh = assign(BoxMesh.new(), {size = Vector3.ONE * side})
		return add(make("MeshInstance", {mesh = mesh}), parent)
	var texture = assign(PlaceholderTexture2D.new(), {size = Vector2.ONE * side * metre})
	return add(make("Sprite", {texture = texture}), parent)


## The interactable of a body that is a cube, with nothing set but its prompt.
func add_prop(prop_name, place, side, parent = self):
	var body = add_body(box(side), place, "StaticBody", parent)
	add_visual(side, body)
	return add_target(prop_name, 0, {}, body)


## A detector under a camera at the origin.
func add_viewer(properties = {}, parent = self):
	return add_detector(properties, add(Camera3D.new(), parent))


## A door whose leaves are each 1 m wide, hinged this far to the side. Returns the first hinge.
func add_door(ahead, sides = [-0.5], parent = self):
	var doorway = add_thing("Doorway", ahead, {shape = slab(Vector3(sides.size(), 2, 0.1))}, parent)
	for side in sides:
		var hinge = add(make("NearhandDoor", {position = at(0, side)}), doorway)
		add_body(slab(Vector3(1, 2, 0.1)), at(0, -0.5 * signf(side)), "StaticBody", hinge)
	return doorway.get_child(0)


## A view that a container shows at this place in the window.
func add_view(rect, shrink = 1):
	var placing = {position = rect.position, size = rect.size, stretch = true, stretch_shrink = shrink}
	return add(SubViewport.new(), add(assign(SubViewportContainer.new(), placing)))


## The prompt, crosshair or highlight that shows a detector, by the name of its script.
func feedback_of(detector, script_name):
	for node in find_children("*", "", true, false):
		var script = node.get_script()
		if script and script.resource_path.ends_with("/%s.gd" % script_name):
			if node.detector == detector:
				return node
	return null


func words_of(control):
	var labels = control.find_children("*", "Label", true, false)
	return labels.filter(func(label): return label.is_visible_in_tree()).map(func(l): return l.text)


func touch(place, pressed):
	await send(assign(InputEventScreenTouch.new(), {position = place, pressed = pressed}))
	await tick()


func tap_pad(device):
	for pressed in [true, false]:
		var button = {device = device, button_index = JOY_BUTTON_X, pressed = pressed}
		await send(assign(InputEventJoypadButton.new(), button))
