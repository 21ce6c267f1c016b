# The player of the melonJS platformer, from the numbers in its player.js. The engine counts in pixels a frame.
extends CharacterBody2D

const FRAMES = 60.0
const RUN_SPEED = 3.0 * FRAMES
const FRICTION = 0.4 * FRAMES
const GRAVITY = 0.98 * FRAMES
# Up or down.
const TOP_SPEED = 15.0 * FRAMES

var has_second_jump = false


func _physics_process(delta):
	# A held direction pushes by the whole run speed, and friction acts even then.
	velocity.x += Input.get_axis("left", "right") * RUN_SPEED
	velocity.x = clamp(move_toward(velocity.x, 0.0, FRICTION), -RUN_SPEED, RUN_SPEED)

	if is_on_floor():
		has_second_jump = true
	if Input.is_action_just_pressed("jump"):
		if is_on_floor():
			velocity.y -= TOP_SPEED
		elif has_second_jump and velocity.y > 0.0:
			velocity.y -= 2.0 * TOP_SPEED
			has_second_jump = false
	velocity.y = clamp(velocity.y + GRAVITY, -TOP_SPEED, TOP_SPEED)

	if move_x(velocity.x * delta):
		velocity.x = 0.0
	if move_y(velocity.y * delta):
		velocity.y = 0.0
