# The player of Jelly Jumper, from the numbers in its player.ts, with the run button always held.
extends CharacterBody2D

const GRAVITY = 1450.0
const JUMP_GRAVITY = 725.0
const APEX_GRAVITY = 435.0
const FALL_SPEED = 270.0
const SLIDE_SPEED = 80.0
const ACCELERATION = 300.0
const GROUND_TURNING = 1200.0
const AIR_TURNING = 2100.0
# With no direction held, with one, and after a second of running on the ground.
const WALK_SPEED = 90.0
const RUN_SPEED = 150.0
const SPRINT_SPEED = 210.0
const WALK_JUMP = 300.0
const RUN_JUMP = 330.0
const SPRINT_JUMP = 360.0
const SPRINT_TIME = 1.0
# Letting go halves a rise that is slower than this.
const CUT_SPEED = 200.0
const COYOTE_TICKS = 4
# A wall jump goes 4 pixels out in 70 ms.
const WALL_REACH = 3.0
const WALL_JUMP_PUSH = 57.14
const WALL_JUMP_TICKS = 5

var is_floating = false
var running_time = 0.0
var coyote = 0
var wall_jump = 0


func _physics_process(delta):
	var direction = Input.get_axis("left", "right")
	var is_grounded = is_on_floor()
	# A pad stops whoever lands on it, and has thrown them already.
	if is_grounded and velocity.y < 0.0:
		velocity.x = 0.0
		is_grounded = false
		coyote = 0

	# The gravity is chosen before the buttons are read.
	var gravity = choose_gravity(direction)
	if is_grounded:
		is_floating = false
		coyote = COYOTE_TICKS
		wall_jump = 0
	elif coyote > 0:
		coyote -= 1
	if jump(direction):
		is_grounded = false
	var push = steer(direction, is_grounded)
	count_running(direction, is_grounded, delta)

	if move_x((velocity.x + push * delta / 2.0) * delta):
		velocity.x = 0.0
	else:
		velocity.x += push * delta
	if move_y((velocity.y + gravity * delta / 2.0) * delta):
		velocity.y = 0.0
	else:
		velocity.y += gravity * delta


func choose_gravity(direction):
	if velocity.y < 0.0:
		is_floating = Input.is_action_pressed("jump")
	var top_speed = SLIDE_SPEED if is_pressing_on_wall(direction) else FALL_SPEED
	if velocity.y >= top_speed:
		velocity.y = top_speed
		return 0.0
	if not is_floating:
		return GRAVITY
	return APEX_GRAVITY if abs(velocity.y) < 10.0 else JUMP_GRAVITY


func is_pressing_on_wall(direction):
	if direction < 0:
		return test_move(transform, Vector2(-0.5, 0))
	return direction > 0 and test_move(transform, Vector2(0.5, 0))


# Gives true if the player has left the ground or a wall.
func jump(direction):
	if not Input.is_action_just_pressed("jump"):
		if velocity.y < 0.0 and velocity.y > -CUT_SPEED and not Input.is_action_pressed("jump"):
			velocity.y *= 0.5
			is_floating = false
		return false
	if coyote == 0:
		if wall_jump > 0:
			return false
		if test_move(transform, Vector2(-WALL_REACH, 0)):
			velocity.x = WALL_JUMP_PUSH
		elif test_move(transform, Vector2(WALL_REACH, 0)):
			velocity.x = -WALL_JUMP_PUSH
		else:
			return false
		wall_jump = WALL_JUMP_TICKS + 1
	coyote = 0
	if direction == 0:
		velocity.y = -WALK_JUMP
	else:
		velocity.y = -SPRINT_JUMP if running_time >= SPRINT_TIME else -RUN_JUMP
	return true


# Gives the acceleration to the right.
func steer(direction, is_grounded):
	if wall_jump > 0:
		wall_jump -= 1
		if wall_jump > 0:
			return 0.0
		if direction == 0:
			velocity.x = 0.0
	if direction * velocity.x < 0.0:
		return direction * (GROUND_TURNING if is_grounded else AIR_TURNING)
	var top_speed = WALK_SPEED
	if direction != 0:
		top_speed = SPRINT_SPEED if running_time >= SPRINT_TIME else RUN_SPEED
	if is_grounded and direction == 0 and abs(velocity.x) < 1.0:
		velocity.x = 0.0
		return 0.0
	if is_grounded and (direction == 0 or abs(velocity.x) > top_speed):
		return -ACCELERATION * sign(velocity.x)
	if abs(velocity.x) > top_speed:
		velocity.x = clamp(velocity.x, -top_speed, top_speed)
		return 0.0
	return direction * ACCELERATION


func count_running(direction, is_grounded, delta):
	if direction == 0 or (is_grounded and direction * velocity.x < 0.0):
		running_time = 0.0
	elif is_grounded:
		running_time = min(running_time + delta, SPRINT_TIME)
	elif running_time < SPRINT_TIME:
		running_time = 0.0
