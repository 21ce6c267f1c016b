# The player of flame_simple_platformer, from the numbers in its lib/game/actors/player.dart.
extends CharacterBody2D

const RUN_SPEED = 200.0
const GRAVITY = 600.0
const FALL_SPEED = 150.0
const JUMP_SPEED = 360.0

# Only a jump uses it up, so a player who has walked off a ledge can still jump.
var has_jump = false


func _physics_process(delta):
	velocity.x = Input.get_axis("left", "right") * RUN_SPEED
	velocity.y = min(velocity.y + GRAVITY * delta, FALL_SPEED)
	if has_jump and Input.is_action_just_pressed("jump"):
		has_jump = false
		velocity.y = -JUMP_SPEED

	move_x(velocity.x * delta)
	# A floor leaves the speed as it is, so a player drops off a ledge at their top speed.
	if move_y(velocity.y * delta):
		if velocity.y > 0.0:
			has_jump = true
		else:
			velocity.y = 0.0
