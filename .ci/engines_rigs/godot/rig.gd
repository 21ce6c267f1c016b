# Plays each run of runs.json in an ordinary scene: a TileMap, a KinematicBody2D, and areas for spikes and the exit.
extends SceneTree

const ACTIONS = ["left", "right", "jump", "dash", "up", "down"]
const MARKS = "#=/%"

var runs = []
var results = []
var scene = null
var body = null
var pit = 0
var outcome = ""
var overtime = -1


func _initialize():
	for action in ACTIONS:
		InputMap.add_action(action)
	var file = File.new()
	file.open("res://runs.json", File.READ)
	runs = parse_json(file.get_as_text())


# Scenes change between ticks, so that each has a whole first tick.
func _idle(_delta):
	if scene:
		overtime -= 1
		if outcome == "" and body.position.y > pit:
			outcome = "pit"
		if outcome == "" and overtime != 0:
			return
		results.append(outcome if outcome else "short")
		scene.free()
		scene = null
		for action in ACTIONS:
			Input.action_release(action)
		return
	if results.size() < runs.size():
		begin(runs[results.size()])
		return
	var file = File.new()
	file.open("res://results.json", File.WRITE)
	file.store_string(to_json(results))
	quit()


func begin(run):
	var tile = run.tile
	outcome = ""
	overtime = -1
	pit = (run.map.size() + 4) * tile
	scene = Node2D.new()
	var map = TileMap.new()
	map.cell_size = Vector2(tile, tile)
	map.tile_set = tile_set(tile)
	scene.add_child(map)
	add_player(run)
	for row in run.map.size():
		for column in run.map[row].length():
			var mark = run.map[row][column]
			var corner = Vector2(column, row) * tile
			map.set_cell(column, row, MARKS.find(mark))
			if mark == "@":
				body.position = corner + Vector2(tile / 2, tile - run.movement.collider[1] / 2)
			elif mark == "X":
				add_area(Rect2(corner, Vector2(tile, tile)), "won")
			elif mark == "^":
				add_area(Rect2(corner + Vector2(0, tile / 2), Vector2(tile, tile / 2)), "spikes")
	for column in [-1, run.map[0].length()]:
		scene.add_child(boxed(StaticBody2D.new(), Rect2(column * tile, -pit, tile, 3 * pit)))
	root.add_child(scene)


func add_player(run):
	var size = Vector2(run.movement.collider[0], run.movement.collider[1])
	body = boxed(KinematicBody2D.new(), Rect2(-size / 2, size))
	if "corner_radius" in run.movement:
		body.get_child(0).shape = rounded(size)
	body.set_script(load(run.script))
	for key in run.movement:
		assert(key in ["collider", "corner_radius"] or key in body)
		body.set(key, run.movement[key])
	scene.add_child(body)
	var recorder = load("res://trace_recorder.gd").new()
	recorder.actions = ACTIONS
	recorder.path = run.recording
	recorder.position.y = size.y / 2
	body.add_child(recorder)
	var player = load("res://trace_player.gd").new()
	player.actions = ACTIONS
	player.path = run.trace
	player.connect("finished", self, "set", ["overtime", int(run.overtime)])
	scene.add_child(player)


func add_area(box, result):
	var area = boxed(Area2D.new(), box)
	area.connect("body_entered", self, "on_entered", [result])
	scene.add_child(area)


func on_entered(other, result):
	if other == body and outcome == "":
		outcome = result


func boxed(node, box):
	var collider = CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.extents = box.size / 2
	node.position = box.position + box.size / 2
	node.add_child(collider)
	return node


func rounded(size):
	var shape = CircleShape2D.new() if size.x == size.y else CapsuleShape2D.new()
	shape.radius = size.x / 2
	shape.set("height", size.y - size.x)
	return shape


func tile_set(tile):
	var square = [Vector2(0, 0), Vector2(tile, 0), Vector2(tile, tile), Vector2(0, tile)]
	var tiles = TileSet.new()
	for id in MARKS.length():
		var points = square.duplicate()
		if MARKS[id] in "/%":
			points.remove("/%".find(MARKS[id]))
		var shape = ConvexPolygonShape2D.new()
		shape.points = PoolVector2Array(points)
		# A tile with no picture is left out of the map.
		var picture = ImageTexture.new()
		picture.create(tile, tile, Image.FORMAT_L8)
		tiles.create_tile(id)
		tiles.tile_set_texture(id, picture)
		tiles.tile_add_shape(id, shape, Transform2D(), MARKS[id] == "=")
	return tiles
