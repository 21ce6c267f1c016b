# pygame: across and out of any wall, then gravity, down and out of any floor. The position is
# kept with its fraction, as in an `FRect` or a `Vector2`. If yours is a `Rect` that you add to, as in
# `rect.x += speed`, set `whole_pixels = true` under [exports]. That drops the fraction, so moves
# left and up go further than those right and down.

@export var run_speed := 220.0
@export var acceleration := INF
@export var braking := INF
@export var air_acceleration := acceleration
@export var air_braking := braking
@export var gravity := 1100.0
@export var fall_gravity := gravity
@export var max_fall_speed := INF
@export var jump_speed := 430.0
@export var jump_cut := 1.0
@export var air_jumps := 0
@export var air_jump_speed := jump_speed
@export var coyote_time := 0.0
@export var jump_buffer := 0.0
@export var drop_through := false
@export var whole_pixels := false

var coyote_left := 0.0
var buffer_left := 0.0
var air_jumps_made := 0


func _physics_process(delta: float) -> void:
	jump(delta)
	steer(delta)
	if move_x(pixels(velocity.x * delta)):
		velocity.x = 0
	velocity.y = minf(velocity.y + pull() * delta, max_fall_speed)
	if move_y(pixels(velocity.y * delta)):
		velocity.y = 0


# The thousandth keeps a speed of a whole number of pixels from being rounded to just under it.
func pixels(distance: float) -> float:
	return floorf(distance + 0.001) if whole_pixels else distance


# A `Rect` at rest does not move on every frame, and so does not always meet the floor.
func is_standing() -> bool:
	if whole_pixels:
		return velocity.y >= 0 and test_move(transform, Vector2(0, 1))
	return is_on_floor()


func steer(delta: float) -> void:
	var direction := Input.get_axis("left", "right")
	if direction:
		var gain := acceleration if is_standing() else air_acceleration
		velocity.x = move_toward(velocity.x, direction * run_speed, gain * delta)
	else:
		var loss := braking if is_standing() else air_braking
		velocity.x = move_toward(velocity.x, 0, loss * delta)


func jump(delta: float) -> void:
	var wants_jump := Input.is_action_just_pressed("jump")
	if jump_buffer > 0:
		buffer_left = maxf(buffer_left - delta, 0)
		if Input.is_action_just_pressed("jump"):
			buffer_left = jump_buffer
		wants_jump = buffer_left > 0
	if is_standing():
		coyote_left = coyote_time
		air_jumps_made = 0

	if wants_jump and (is_standing() or coyote_time > 0 and coyote_left > 0):
		velocity.y = -jump_speed
		coyote_left = 0
		buffer_left = 0
	elif air_jumps > 0 and wants_jump and air_jumps_made < air_jumps:
		velocity.y = -air_jump_speed
		air_jumps_made += 1
		buffer_left = 0
	elif not is_standing():
		coyote_left = maxf(coyote_left - delta, 0)

	if jump_cut < 1 and velocity.y < 0 and Input.is_action_just_released("jump"):
		velocity.y *= jump_cut
	if drop_through and is_standing() and Input.is_action_pressed("down"):
		position.y += 1


func pull() -> float:
	if fall_gravity != gravity and velocity.y >= 0:
		return fall_gravity
	return gravity
