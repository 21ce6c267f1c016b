# The hero of Nuclear Blaze, from the numbers in its Entity.hx, Hero.hx and data.cdb.
# The game counts in cells of 16 pixels, and in ticks at 30 a second.
extends CharacterBody2D

const CELL_A_TICK = 480.0
const GRAVITY = 0.05 * CELL_A_TICK
const JUMP_SPEED = 0.8 * CELL_A_TICK
const WALK_PUSH = 0.03 * CELL_A_TICK
# The shares of speed that are kept on every tick, with no direction held, and on meeting a wall.
const DRAG = 0.82
const BRAKE = 0.6
const WALL_DRAG = 0.66
# The hero crouches for 0.08 seconds before a jump, and cannot steer then.
const CROUCH_TICKS = 3
const COYOTE_TICKS = 2

var crouch = 0
var coyote = 0


func _physics_process(delta):
	if is_on_floor():
		coyote = COYOTE_TICKS
	elif coyote > 0:
		coyote -= 1
	if crouch > 0:
		crouch -= 1
		if crouch == 0:
			velocity.y = -JUMP_SPEED
			coyote = 0
	elif coyote > 0 and Input.is_action_just_pressed("jump"):
		crouch = CROUCH_TICKS

	velocity.y += GRAVITY
	if move_x(velocity.x * delta):
		velocity.x *= WALL_DRAG
	# A ceiling holds the hero back, and takes none of their speed.
	if move_y(velocity.y * delta) and velocity.y > 0.0:
		velocity.y = 0.0
	velocity *= DRAG

	if crouch == 0:
		var direction = Input.get_axis("left", "right")
		if direction == 0:
			velocity.x *= BRAKE
		else:
			velocity.x += direction * WALK_PUSH
