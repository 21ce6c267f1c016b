# It lets the player through once every coin is taken.
extends Area2D


func _on_body_entered(_player: Node) -> void:
	if get_tree().get_nodes_in_group("coins").empty():
		Game.win()
