# The player of Super Pirate World, from the numbers in its player.py.
extends CharacterBody2D

const RUN_SPEED = 200.0
const GRAVITY = 1300.0
const JUMP_SPEED = 900.0
const SLIDE_SPEED = 130.0
# It feels for a wall along the middle half of its side, with a box that is rounded to the left.
const LEFT_SENSOR = -19.0
const RIGHT_SENSOR = 18.0
const SENSOR_END = 14.5
# A wall jump cannot be steered for 400 ms, and walls do not hold for 250 ms after a jump from the floor.
const WALL_JUMP_TICKS = 24
const NO_SLIDE_TICKS = 15

var wall_jump = 0
var no_slide = 0


func _physics_process(delta):
	# The game notes what it touches at the end of a frame, so a wall still counts on the frame that leaves it.
	var is_grounded = is_on_floor() or is_just_over_wall()
	var has_wall_on_left = is_wall_at(Vector2(LEFT_SENSOR, -SENSOR_END)) or is_wall_at(Vector2(LEFT_SENSOR, SENSOR_END))
	var has_wall_on_right = is_wall_at(Vector2(RIGHT_SENSOR, -SENSOR_END)) or is_wall_at(Vector2(RIGHT_SENSOR, SENSOR_END))
	if wall_jump > 0:
		wall_jump -= 1
	if no_slide > 0:
		no_slide -= 1
	var is_sliding = not is_grounded and (has_wall_on_left or has_wall_on_right) and no_slide == 0

	if wall_jump == 0:
		velocity.x = Input.get_axis("left", "right") * RUN_SPEED
	move_x(velocity.x * delta)

	var drop = SLIDE_SPEED * delta
	if is_sliding:
		velocity.y = 0.0
	else:
		drop = (velocity.y + GRAVITY / 2.0 * delta) * delta
		velocity.y += GRAVITY * delta

	# Holding the button is enough.
	if Input.is_action_pressed("jump"):
		if is_grounded:
			velocity.y = -JUMP_SPEED
			no_slide = NO_SLIDE_TICKS
			drop -= 1.0
		elif is_sliding:
			velocity.y = -JUMP_SPEED
			velocity.x = RUN_SPEED if has_wall_on_left else -RUN_SPEED
			wall_jump = WALL_JUMP_TICKS
	if move_y(drop):
		velocity.y = 0.0


# Feet a pixel up still count as on the floor, so a held jump sets off twice.
func is_just_over_wall():
	return is_wall_at(Vector2(-16.5, 31)) or is_wall_at(Vector2(16.5, 31))
