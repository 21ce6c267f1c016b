# The player of Quilly's Adventure, from the numbers in its move and jump systems. A metre is 32 pixels.
# The game sets the body's speed anew on each frame. Here there is one frame to each step of its physics.
extends CharacterBody2D

const METRE = 32.0
const RUN_SPEED = 4.0 * METRE
const RISE_SPEED = 3.5 * METRE
const GRAVITY = 9.8 * METRE
# Box2D takes the geometric mean of the feet's 1 and the ground's 0.2.
const FRICTION = 0.447
const LONGEST_JUMP = 1.1

# The seconds since the held direction changed, and since the jump began.
var move_time = 0.0
var jump_time = 0.0
var is_jumping = false
var was_left = false
var was_right = false


func _physics_process(delta):
	run(delta)
	jump(delta)
	velocity.y += GRAVITY * delta
	if is_on_floor() and velocity.y > 0.0:
		velocity.x = move_toward(velocity.x, 0.0, FRICTION * velocity.y)
	if move_x(velocity.x * delta):
		velocity.x = 0.0
	if move_y(velocity.y * delta):
		velocity.y = 0.0


# The speed grows along a quarter of a circle for a second, and dies away along a parabola.
func run(delta):
	var direction = Input.get_axis("left", "right")
	if (direction < 0) != was_left or (direction > 0) != was_right:
		move_time = 0.0
	was_left = direction < 0
	was_right = direction > 0
	move_time = min(move_time + delta, 1.0)
	var rest = (1.0 - move_time) * (1.0 - move_time)
	if direction == 0:
		velocity.x *= rest
	else:
		velocity.x = direction * RUN_SPEED * sqrt(1.0 - rest)


# A held jump rises faster and faster, and stops dead when it is let go.
func jump(delta):
	if is_on_floor() and Input.is_action_just_pressed("jump"):
		is_jumping = true
	if jump_time >= LONGEST_JUMP or not Input.is_action_pressed("jump"):
		is_jumping = false
	if is_jumping:
		jump_time += delta
		var left = max(1.0 - jump_time, 0.0)
		velocity.y = -RISE_SPEED * (1.0 - left * left)
	else:
		jump_time = 0.0
		velocity.y = max(velocity.y, 0.0)
