extends Area2D


func _on_body_entered(_player: Node) -> void:
	queue_free()
