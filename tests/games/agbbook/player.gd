# The player of the agb book's platformer, from the numbers in its main.rs, which counts in pixels a frame.
extends CharacterBody2D

const FRAMES = 60.0
const AIR_PUSH = FRAMES / 16.0
const KEPT = 15.0 / 16.0
# Its 0.05, in the 256ths that the game counts in.
const GRAVITY_STEP = FRAMES * 12.0 / 256.0
const JUMP_SPEED = FRAMES * 2.0
# How far a wall is felt beyond the collider.
const REACH = 3.5


func _physics_process(delta):
	var direction = Input.get_axis("left", "right")
	var push = direction * AIR_PUSH
	if is_on_floor():
		push *= 2.0
	if direction * velocity.x <= 0.0:
		push *= 2.0
	velocity.x = (velocity.x + push) * KEPT

	if is_on_floor() and Input.is_action_just_pressed("jump"):
		velocity.y = -JUMP_SPEED
	velocity.y += GRAVITY_STEP

	var reach = sign(velocity.x) * REACH
	if move_x(velocity.x * delta + reach):
		velocity.x = 0.0
	move_x(-reach)
	if move_y(velocity.y * delta):
		velocity.y = 0.0
