# Small Mario, from the numbers in the example's objects/mario.ts and config.ts.
extends CharacterBody2D

const ACCELERATION = 500.0
const RUN_SPEED = 50.0
const GRAVITY = 475.0
const FALL_SPEED = 300.0
const JUMP_SPEED = 180.0

# Only a jump uses it up, so a player who has walked off a ledge can still jump.
var has_jump = true


func _physics_process(delta):
	var direction = Input.get_axis("left", "right")
	if direction == 0:
		velocity.x = 0.0
	else:
		velocity.x = move_toward(velocity.x, direction * RUN_SPEED, ACCELERATION * delta)

	if is_on_floor():
		has_jump = true
	if has_jump and Input.is_action_pressed("jump"):
		has_jump = false
		velocity.y = -JUMP_SPEED
	velocity.y = min(velocity.y + GRAVITY * delta, FALL_SPEED)

	move_and_separate(velocity * delta)
	if is_on_wall():
		velocity.x = 0.0
	if is_on_floor() or is_on_ceiling():
		velocity.y = 0.0
