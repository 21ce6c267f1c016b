# The autoload `Game`: it goes from level to level.
extends Node

signal level_won
signal player_died

const LEVELS := [
	"res://levels/1_meadow.tscn",
	"res://levels/2_coins.tscn",
	"res://levels/3_ruins.tscn",
	"res://levels/4_lifts.tscn",
	"res://levels/5_leap.tscn",
]


func win() -> void:
	emit_signal("level_won")
	var next: int = LEVELS.find(get_tree().current_scene.filename) + 1
	get_tree().change_scene(LEVELS[next % LEVELS.size()])


func lose() -> void:
	emit_signal("player_died")
	get_tree().reload_current_scene()
