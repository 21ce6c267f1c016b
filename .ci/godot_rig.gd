# Plays one run in a project's own scene, by its input actions alone, and prints how that ends.
extends SceneTree

# Each run is described by the JSON in this variable of the environment.
const RUN := "LEVELPROOF_RUN"

# Godot forgets a resource that nothing holds.
var textures := []


func _initialize() -> void:
	var run: Dictionary = parse_json(OS.get_environment(RUN))
	for path in run.pictures:
		textures.append(preload_picture(path))
	var game := root.get_node("Game")
	game.connect("level_won", self, "end", ["won"])
	game.connect("player_died", self, "end", ["died"])

	var level: Node = load(run.scene).instance()
	var player: Node = load("res://trace_player.gd").new()
	player.actions = run.actions
	player.path = run.trace
	player.connect("finished", self, "end_in", [run.overtime])
	level.add_child(player)
	var recorder: Node2D = load("res://trace_recorder.gd").new()
	recorder.actions = run.actions
	recorder.path = run.recording
	level.get_node("Player").add_child(recorder)
	root.add_child(level)
	current_scene = level


# Only the editor imports pictures, and it loads scripts on two threads, which now and then collide.
func preload_picture(path: String) -> Texture:
	var image := Image.new()
	image.load(ProjectSettings.globalize_path(path))
	var texture := ImageTexture.new()
	texture.create_from_image(image)
	texture.take_over_path(path)
	return texture


func end_in(seconds: float) -> void:
	create_timer(seconds).connect("timeout", self, "end", ["short"])


func end(outcome: String) -> void:
	print("outcome: ", outcome)
	quit()
