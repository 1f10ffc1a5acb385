extends "../levels_suite.gd"
## Saves that version 0.1.0 wrote for a spawner's copy, with another item in each container.

const SAVES = {
	"Stand Hook Gun/Use Gun/Magazine":
	"""
TkhTVgEAAAAEBAUAAAAAAAAADiIMv+j97selm9PaAQAAAQAAAAAA//9jEwkBAQVTdGFuZAEjVgUAA4KAgICAgMD//wGDgICA
gIDA//8BhICAgICAwP//AeoZlb7YZqg/Y3UiPwIAAABAPaPSvwAAAADbDPU/AAAAQBW7IMAAAAAAAAAAAAAAAAAAAIA/AgAA
AAAA//8KEwgBAQRIb29rAQQAAAAAAP//EhMQAQEMR3VuL01hZ2F6aW5lAYIqQ3o=
""",
	"Stand Gun/Use Gun/Magazine Hook":
	"""
TkhTVgEAAAAEBAUAAAAAAAAADiIMv+j97selm9PaAQAAAQAAAAAA//9jEwkBAQVTdGFuZAEjVgUAA4KAgICAgMD//wGDgICA
gIDA//8BhICAgICAwP//AeoZlb7YZqg/Y3UiPwIAAABAPaPSvwAAAADbDPU/AAAAQBW7IMAAAAAAAAAAAAAAAAAAAIA/AwAA
AAAA//8SExABAQxHdW4vTWFnYXppbmUBBAAAAAAA//8KEwgBAQRIb29rATJhht4=
""",
	"Lid Use":
	"""
TkhTVgEAAAACAgUAAAAAAAAADiIMv+j97selm9PaAQAAAQAAAAAA//9NEwcBAQNMaWQBI0IFAAGCgICAgIDA//8B6hmVvthm
qD9jdSI/AgAAAEA9o9K/AAAAANsM9T8AAABAFbsgwAAAAAAAAAAAAAAAAAAAgD/GW/vT
""",
}


func test_3d_a_rack_whose_gun_comes_last_opens_whole() -> void:
	await _check_opens(["Stand", "Hook", "Gun/Use", "Gun/Magazine"])


func test_3d_a_rack_whose_gun_comes_before_its_hook_opens_whole() -> void:
	await _check_opens(["Stand", "Gun/Use", "Gun/Magazine", "Hook"])


func test_3d_a_crate_whose_lid_comes_before_its_handle_opens_whole() -> void:
	await _check_opens(["Lid", "Use"])


func _check_opens(paths: Array) -> void:
	var root: Node = add_to_new_world(make("Node"))
	var pool: Node = _add_pool(paths, root)
	await tick(2)
	var saved: String = SAVES[" ".join(paths)].replace("\n", "")
	var world: NearhandWorld = NearhandWorld.of(root)
	var snapshot: PackedByteArray = Marshalls.base64_to_raw(saved)
	# The second round opens what the first has saved.
	for _round: int in 2:
		equal(world.restore(snapshot), "")
		await tick(2)
		equal(pool.get_instances().size(), 1)
		for path: String in paths:
			if not path.ends_with("Use"):
				equal(contents(pool.get_instances()[0].get_node(path + "/Box")), [path + " 1"])
		snapshot = world.save()


# One that is named Use is a grabbable, and any other is a container.
func _add_pool(paths: Array, parent: Node) -> Node:
	var root: Node = make("StaticBody", {name = "Root"})
	for path: String in paths:
		var body: Node = root
		if path.begins_with("Gun/"):
			body = root.get_node_or_null("Gun")
			body = body if body != null else add(make("StaticBody", {name = "Gun"}), root)
		var kind: String = "Grabbable" if path.ends_with("Use") else "Container"
		add_part(add_thing(path.get_file(), 0, {}, body), kind, {name = "Box"})
	var stall: Node = add_thing("Stall", 9, {key = 5}, parent)
	return add_part(stall, "Spawner", {scene = pack(root), count = 1})
