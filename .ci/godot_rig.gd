# Plays one run in a project's own scene, by its input actions alone, and prints how that ends.
extends SceneTree

# Each run is described by the JSON in this variable of the environment.
const RUN := "LEVELPROOF_RUN"


func _initialize() -> void:
	var run: Dictionary = parse_json(OS.get_environment(RUN))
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


func end_in(seconds: float) -> void:
	create_timer(seconds).connect("timeout", self, "end", ["short"])


func end(outcome: String) -> void:
	print("outcome: ", outcome)
	quit()
