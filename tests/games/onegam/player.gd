# The player of The Grape Escape, from the numbers in its src/constants.js and src/player.js.
extends CharacterBody2D

const GRAVITY = 1200.0
const SLIDE_GRAVITY = 240.0
const SLIDE_ABOVE = 150.0
const GROUND_DRAG = 800.0
const AIR_DRAG = 500.0
const RUN_CUTOFF = 400.0
const TOP_SPEED = 700.0
const QUICK_START_BELOW = 130.0
const JUMP_SPEED = 400.0
const WALL_PUSH = 290.0

# These are added to a speed on each frame.
const RUN_STEP = 20.0
const BELT_STEP = 20.0
const THRUST_STEP = 16.0

# The game's times, in frames.
const FORGIVENESS = 12
const THRUST_TIME = 18
const JUMP_INTERVAL = 13
const GRIP_INTERVAL = 9

# Frames that are left since the last jump, floor and wall.
var jump_frames = 0
var floor_frames = 0
var wall_frames = 0
var wall_is_left = false
var faces_left = false
var has_just_spawned = true


func _physics_process(delta):
	if has_just_spawned:
		has_just_spawned = false
		velocity.y = GRAVITY * delta
	jump_frames = max(jump_frames - 1, 0)
	floor_frames = max(floor_frames - 1, 0)
	wall_frames = max(wall_frames - 1, 0)
	var on_belt = is_on_belt()
	var grounded = is_on_floor() or (on_belt and velocity.y > 0.0)
	# The end of a belt stops the player, but is no wall to slide on or jump off.
	var on_wall = is_on_wall() and (on_belt or not touches("conveyor"))

	var drag = AIR_DRAG
	if grounded or on_wall:
		floor_frames = FORGIVENESS
		drag = GROUND_DRAG
	var gravity = GRAVITY
	if on_wall and velocity.y > SLIDE_ABOVE:
		gravity = SLIDE_GRAVITY
	if on_belt:
		velocity.x += BELT_STEP

	run()
	var shift = turn()
	jump(grounded, on_wall)
	if on_wall:
		grip()

	velocity.x = move_toward(velocity.x, 0.0, drag * delta)
	velocity.y += gravity * delta
	move_and_separate(Vector2(velocity.x * delta + shift, velocity.y * delta))
	if is_on_wall():
		velocity.x = 0.0
	if is_on_floor() or is_on_ceiling():
		velocity.y = 0.0


# A belt acts from two pixels above its top. It is the only ground that is not a wall's tile.
func is_on_belt():
	if not test_move(transform, Vector2(0, 2)):
		return false
	return touches("conveyor") or not (is_wall_at(Vector2(-11, 18)) or is_wall_at(Vector2(10.999, 18)))


func run():
	var step = RUN_STEP
	if abs(velocity.x) < QUICK_START_BELOW:
		step = 3.0 * RUN_STEP
	if Input.is_action_pressed("left"):
		if velocity.x > -RUN_CUTOFF:
			velocity.x -= step
	elif Input.is_action_pressed("right"):
		if velocity.x < RUN_CUTOFF:
			velocity.x += step
	velocity.x = clamp(velocity.x, -TOP_SPEED, TOP_SPEED)


# The body is a pixel ahead of the sprite's middle, so mirroring the sprite moves it by two.
func turn():
	if faces_left and velocity.x > 20.0:
		faces_left = false
		return 2.0
	if not faces_left and velocity.x < -20.0:
		faces_left = true
		return -2.0
	return 0.0


func jump(grounded, on_wall):
	var is_rested = jump_frames <= THRUST_TIME - JUMP_INTERVAL
	var may_jump_late = wall_frames > 0 or (floor_frames > 0 and not on_wall)
	if (grounded or (is_rested and may_jump_late)) and Input.is_action_just_pressed("jump"):
		jump_frames = THRUST_TIME
		velocity.y = -JUMP_SPEED
		if wall_frames > 0 and not grounded:
			velocity.x = WALL_PUSH if wall_is_left else -WALL_PUSH
	elif jump_frames > 0 and not grounded and Input.is_action_pressed("jump"):
		velocity.y -= THRUST_STEP


# Meeting a wall afresh takes nine tenths of the speed up or down.
func grip():
	wall_is_left = get_wall_normal().x > 0.0
	if wall_frames < FORGIVENESS - GRIP_INTERVAL:
		velocity.y *= 0.1
	wall_frames = FORGIVENESS
