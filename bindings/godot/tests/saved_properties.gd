extends SceneTree
## A scene saves only the values that differ from the defaults, so a property's name, type and
## default must never change. Checks each line of the record, and prints those that it lacks.

const RECORD = "res://tests/saved_properties.txt"


func _initialize():
	var current = []
	for type in ClassDB.get_class_list():
		if type.begins_with("Nearhand") and ClassDB.can_instantiate(type):
			current.append_array(_describe(type))
	var recorded = FileAccess.get_file_as_string(RECORD).split("\n", false)
	for line in recorded:
		if line not in current:
			push_error("Scenes depend on this, and it has changed: " + line)
	for line in current:
		if line not in recorded:
			print("Not yet recorded: " + line)
	if not recorded.is_empty():
		print("%d saved properties checked." % recorded.size())
	quit()


func _describe(type):
	var object = ClassDB.instantiate(type)
	var lines = []
	for property in ClassDB.class_get_property_list(type, true):
		if property.usage & PROPERTY_USAGE_STORAGE:
			var value = str(object.get(property.name))
			if property.type in [TYPE_FLOAT, TYPE_VECTOR2, TYPE_VECTOR3]:
				value = _numbers(object.get(property.name))
			elif property.type == TYPE_OBJECT and object.get(property.name) == null:
				value = "null"
			lines.append("%s.%s: %s = [%s]" % [type, property.name, type_string(property.type), value])
	if object is Node:
		object.free()
	return lines


## Versions of Godot print floats differently.
func _numbers(value):
	var parts = [value]
	if not value is float:
		parts = [value.x, value.y] if value is Vector2 else [value.x, value.y, value.z]
	return " ".join(parts.map(func(part): return "%.3f" % part))
