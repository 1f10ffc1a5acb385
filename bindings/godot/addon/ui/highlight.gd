extends Node
## Lights the meshes or sprites of a detector's focus.
##
## It works through the rendering server, so a copy or a save of a lit node is not lit.

const SHADER := preload("highlight.gdshader")
const SpriteTint := preload("sprite_tint.gd")

var detector: Node
## The nodes that it lights now.
var lit: Array = []
## The overlay of each 3D sprite among them, by its instance id.
var sprite_tints: Dictionary = {}

var _focus_id := 0
var _tint := ShaderMaterial.new()


func _init() -> void:
	_tint.shader = SHADER
	# After the game's own scripts, which may set a sprite's colour.
	process_priority = 1000


func _process(_delta: float) -> void:
	var is_on: bool = is_instance_valid(detector) and detector.is_listening()
	var focus: Node = detector.get_focus() if is_on and detector.can_process() else null
	# A seat is the focus for as long as the ride lasts.
	if focus != null and focus == detector.get_seat():
		focus = null
	var id := 0 if focus == null else focus.get_instance_id()
	if id != _focus_id:
		_put_out()
		_focus_id = id
		lit = [] if focus == null else Array(focus.get_visuals())
	# Each frame, since another player's highlight may have just left the same thing.
	for visual: Variant in lit:
		if is_instance_valid(visual):
			_light(visual)


func _exit_tree() -> void:
	_put_out()


func _light(visual: Node) -> void:
	var color: Color = detector.highlight_color
	var custom: Material = detector.highlight_material
	if visual is CanvasItem:
		var item := visual as CanvasItem
		var glow := Color.WHITE + Color(color * color.a * 1.5, 0.0) if custom == null else Color.WHITE
		_paint(item, item.self_modulate * glow, item.material if custom == null else custom)
	elif visual.material_overlay == null:
		_overlay(visual as GeometryInstance3D, _tint_for(visual, color) if custom == null else custom)


func _tint_for(visual: Node, color: Color) -> Material:
	if visual is not SpriteBase3D:
		_tint.set_shader_parameter(&"color", color)
		return _tint
	var id := visual.get_instance_id()
	if id not in sprite_tints:
		sprite_tints[id] = SpriteTint.new()
	var tint: SpriteTint = sprite_tints[id]
	tint.fit(visual as SpriteBase3D, color)
	return tint


func _put_out() -> void:
	for visual: Variant in lit:
		if is_instance_valid(visual) and visual is CanvasItem:
			_paint(visual, visual.self_modulate, visual.material)
		elif is_instance_valid(visual):
			_overlay(visual, visual.material_overlay)
	lit = []
	sprite_tints.clear()
	_focus_id = 0


static func _paint(item: CanvasItem, color: Color, material: Material) -> void:
	RenderingServer.canvas_item_set_self_modulate(item.get_canvas_item(), color)
	RenderingServer.canvas_item_set_material(item.get_canvas_item(), _rid_of(material))


static func _overlay(mesh: GeometryInstance3D, material: Material) -> void:
	RenderingServer.instance_geometry_set_material_overlay(mesh.get_instance(), _rid_of(material))


static func _rid_of(material: Material) -> RID:
	return RID() if material == null else material.get_rid()
