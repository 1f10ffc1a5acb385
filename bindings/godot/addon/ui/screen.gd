extends RefCounted
## Maps between viewports, for a control that is not in the one that shows the world.


## From the coordinates of one viewport to those of another. A view that no container shows is
## taken to fill the other.
static func between(view: Viewport, other: Viewport) -> Transform2D:
	if view == other:
		return Transform2D.IDENTITY
	if _is_placed(view) and _is_placed(other):
		return other.get_screen_transform().affine_inverse() * view.get_screen_transform()
	var ratio := other.get_visible_rect().size / view.get_visible_rect().size.max(Vector2.ONE)
	return Transform2D.IDENTITY.scaled(ratio)


## The part of the other viewport that a view covers. A view that is mostly outside it, as when it
## slides away, keeps its whole area.
static func area_of(view: Viewport, other: Viewport) -> Rect2:
	var area := between(view, other) * view.get_visible_rect()
	var screen := other.get_visible_rect()
	return area.intersection(screen) if screen.has_point(area.get_center()) else area


static func _is_placed(view: Viewport) -> bool:
	while view.get_parent() is SubViewportContainer:
		view = view.get_parent().get_viewport()
	return view is Window
