extends KinematicBody2D

export var run_speed = 200.0
export var jump_speed = 400.0
export var gravity = 1000.0

var velocity = Vector2.ZERO


func _physics_process(delta):
	var direction = Input.get_action_strength("ui_right") - Input.get_action_strength("ui_left")
	velocity.x = direction * run_speed
	velocity.y += gravity * delta
	if is_on_floor() and Input.is_action_just_pressed("ui_accept"):
		velocity.y = -jump_speed
	velocity = move_and_slide(velocity, Vector2.UP)
