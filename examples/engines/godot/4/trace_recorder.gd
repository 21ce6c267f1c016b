# Records a trace. Add it as a child of the player, at the middle of the collider's bottom edge.
extends Node2D

@export var path = "user://run.csv"
# Your actions for left, right, jump, dash, up and down.
@export var actions = ["ui_left", "ui_right", "ui_accept", "dash", "ui_up", "ui_down"]

var file: FileAccess
var tick = 0


func _ready():
	file = FileAccess.open(path, FileAccess.WRITE)
	file.store_line("tick,left,right,jump,dash,up,down,x,y")


# A child has its turn after its parent, so the player has moved by now.
func _physics_process(_delta):
	tick += 1
	var row = [str(tick)]
	for action in actions:
		row.append("1" if InputMap.has_action(action) and Input.is_action_pressed(action) else "0")
	file.store_csv_line(row + ["%.4f" % global_position.x, "%.4f" % global_position.y])
