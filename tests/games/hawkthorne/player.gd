# The player of Journey to the Center of Hawkthorne, from the numbers in its game.lua and player.lua.
extends CharacterBody2D

const RUN_SPEED = 300.0
const ACCELERATION = 468.75
const TURNING = 5000.0
# In place of both while the player rises.
const RISING_ACCELERATION = 937.5
const FRICTION = 1468.75
const GRAVITY = 2187.5
const FALL_SPEED = 600.0
const JUMP_SPEED = 670.0
const CUT_SPEED = 450.0
const COYOTE_TICKS = 5

var coyote = 0


func _physics_process(delta):
	var direction = Input.get_axis("left", "right")
	if direction == 0:
		velocity.x = move_toward(velocity.x, 0.0, FRICTION * delta)
	elif velocity.y < 0.0:
		velocity.x += direction * RISING_ACCELERATION * delta
	elif direction * velocity.x < 0.0:
		velocity.x += direction * TURNING * delta
	else:
		velocity.x += direction * ACCELERATION * delta
	velocity.x = clamp(velocity.x, -RUN_SPEED, RUN_SPEED)

	if is_on_floor():
		coyote = COYOTE_TICKS
	elif coyote > 0:
		coyote -= 1
	if coyote > 0 and Input.is_action_just_pressed("jump"):
		velocity.y = -JUMP_SPEED
		coyote = 0
	if Input.is_action_just_released("jump"):
		velocity.y = max(velocity.y, -CUT_SPEED)

	# Half of the gravity comes before the move, and half after it.
	velocity.y = min(velocity.y + GRAVITY * delta / 2.0, FALL_SPEED)
	if move_x(velocity.x * delta):
		velocity.x = 0.0
	if move_y(velocity.y * delta):
		velocity.y = 0.0
	velocity.y += GRAVITY * delta / 2.0
