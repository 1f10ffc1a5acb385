// Tints a mesh, most strongly where it turns away from the eye.
shader_type spatial;
render_mode unshaded, blend_mix, depth_draw_never, shadows_disabled, fog_disabled;

uniform vec4 color : source_color;

void fragment() {
	float rim = pow(1.0 - abs(dot(NORMAL, VIEW)), 3.0);
	ALBEDO = color.rgb;
	ALPHA = color.a * mix(0.55, 1.0, rim);
}
