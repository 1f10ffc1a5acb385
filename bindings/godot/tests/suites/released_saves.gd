extends "../levels_suite.gd"
## Saves that version 0.1.0 wrote for a spawner's copy, with another item in each container.

const SAVES = {
	"Stand Hook Gun/Use Gun/Magazine":
	"""
TkhTVgEAAAAEBAUAAAAAAAAADiIMv+j97selm9PaAQAAAQAAAAAA//9jEwkBAQVTdGFuZAEjVgUAA4KAgICAgMD//wGDgICA
gIDA//8BhICAgICAwP//AeoZlb7YZqg/Y3UiPwIAAABAPaPSvwAAAADbDPU/AAAAQBW7IMAAAAAAAAAAAAAAAAAAAIA/AgAA
AAAA//8KEwgBAQRIb29rAQQAAAAAAP//EhMQAQEMR3VuL01hZ2F6aW5lAYIqQ3o=
""",
}


func test_3d_a_rack_whose_gun_comes_last_opens_whole() -> void:
	await _check_opens(["Stand", "Hook", "Gun/Use", "Gun/Magazine"])


func _check_opens(paths: Array) -> void:
	var root: Node = add_to_new_world(make("Node"))
	var pool: Node = _add_pool(paths, root)
	await tick(2)
	var saved: String = SAVES[" ".join(paths)].replace("\n", "")
	equal(NearhandWorld.of(root).restore(Marshalls.base64_to_raw(saved)), "")
	await tick(2)
	for path: String in paths.filter(func(each: String) -> bool: return not each.ends_with("Use")):
		equal(contents(pool.get_instances()[0].get_node(path + "/Box")), [path + " 1"])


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
