# The player of Sienna, from the numbers in its player.lua. It has one button.
extends CharacterBody2D

const RUN_SPEED = 150.0
const GRAVITY = 1000.0
const FALL_SPEED = 200.0
const RISE_SPEED = 200.0
# A held jump rises at that speed for 32 pixels.
const RISE_FRAMES = 10

var runs_left = false
var is_grounded = false
var rise_frames = 0


func _physics_process(delta):
	if is_grounded or is_beside_wall():
		if Input.is_action_just_pressed("jump"):
			rise_frames = RISE_FRAMES
			if not is_grounded:
				runs_left = not runs_left
	if rise_frames > 0 and not Input.is_action_pressed("jump"):
		rise_frames = 0

	velocity.y = min(velocity.y + GRAVITY * delta, FALL_SPEED)
	if rise_frames > 0:
		velocity.y = -RISE_SPEED
		rise_frames -= 1

	velocity.x = -RUN_SPEED if runs_left else RUN_SPEED
	move_x(velocity.x * delta)
	is_grounded = false
	if move_y(velocity.y * delta):
		is_grounded = velocity.y > 0.0
		velocity.y = 0.0
		rise_frames = 0


# It feels half a pixel ahead, at two heights.
func is_beside_wall():
	if runs_left:
		return is_wall_at(Vector2(-6, -6)) or is_wall_at(Vector2(-6, 3.99))
	return is_wall_at(Vector2(6, -6)) or is_wall_at(Vector2(6, 3.99))
