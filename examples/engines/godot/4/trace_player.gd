# Plays a trace's buttons. Add it to the level's scene, and run with --fixed-fps 60.
extends Node

signal finished

@export_file("*.csv") var path = "res://win.csv"
# Your actions for left, right, jump, dash, up and down.
@export var actions = ["ui_left", "ui_right", "ui_accept", "dash", "ui_up", "ui_down"]

var rows = []
var tick = 0


func _ready():
	var file = FileAccess.open(path, FileAccess.READ)
	if file == null:
		push_error("cannot read " + path)
		return
	while file.get_position() < file.get_length():
		rows.append(file.get_csv_line())
	_process(0)


# Buttons change between ticks, as a keyboard's do. The last row's stay held.
func _process(_delta):
	if tick + 1 >= rows.size():
		return
	for index in actions.size():
		var action = actions[index]
		var is_held = rows[tick + 1][index + 1] == "1"
		if InputMap.has_action(action) and is_held != Input.is_action_pressed(action):
			Input.call("action_press" if is_held else "action_release", action)


func _physics_process(_delta):
	tick += 1
	if tick == rows.size():
		finished.emit()
