extends StandardMaterial3D
## An overlay that tints a 3D sprite, and leaves its clear pixels clear.

## As the tint of a mesh is where it faces the eye.
const STRENGTH := 0.55

var _swatch := GradientTexture1D.new()


func _init() -> void:
	shading_mode = SHADING_MODE_UNSHADED
	transparency = TRANSPARENCY_ALPHA
	billboard_keep_scale = true
	disable_fog = true
	texture_repeat = false
	# The detail layer replaces the picture's colours, and keeps its alpha.
	_swatch.width = 1
	_swatch.gradient = Gradient.new()
	detail_enabled = true
	detail_albedo = _swatch


## Takes the picture that the sprite shows now, and its way of drawing it.
func fit(sprite: SpriteBase3D, color: Color) -> void:
	var picture := _picture_of(sprite)
	# The sprite's own UVs pick out the region.
	while picture is AtlasTexture:
		picture = (picture as AtlasTexture).atlas
	if albedo_texture != picture:
		albedo_texture = picture
	if billboard_mode != sprite.billboard:
		billboard_mode = sprite.billboard
	if texture_filter != sprite.texture_filter:
		texture_filter = sprite.texture_filter
	if _swatch.gradient.get_color(0) != Color(color, 1.0):
		_swatch.gradient.colors = PackedColorArray([Color(color, 1.0), Color(color, 1.0)])
	albedo_color = Color(Color.WHITE, STRENGTH * color.a * sprite.modulate.a)
	fixed_size = sprite.fixed_size
	no_depth_test = sprite.no_depth_test
	cull_mode = CULL_DISABLED if sprite.double_sided else CULL_BACK
	render_priority = mini(sprite.render_priority + 1, RENDER_PRIORITY_MAX)


static func _picture_of(sprite: SpriteBase3D) -> Texture2D:
	if sprite is Sprite3D:
		return (sprite as Sprite3D).texture
	var animated := sprite as AnimatedSprite3D
	var frames := animated.sprite_frames
	if frames == null or not frames.has_animation(animated.animation):
		return null
	return frames.get_frame_texture(animated.animation, animated.frame)
