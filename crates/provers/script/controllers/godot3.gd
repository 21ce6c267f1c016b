# Godot 3: a KinematicBody2D, which stays on the floor only by pressing down on it.
extends KinematicBody2D

export var run_speed := 220.0
export var acceleration := 1e9
export var braking := 1e9
export var air_acceleration := -1.0
export var air_braking := -1.0
export var gravity := 1100.0
export var fall_gravity := -1.0
export var max_fall_speed := 1e9
export var jump_speed := 430.0
export var jump_cut := 1.0
export var air_jumps := 0
export var air_jump_speed := -1.0
export var coyote_time := 0.0
export var jump_buffer := 0.0
export var drop_through := false

var velocity := Vector2.ZERO
var coyote_left := 0.0
var buffer_left := 0.0
var air_jumps_made := 0


# An export must be a constant, so -1 stands for the number that it follows.
func _ready() -> void:
	if air_acceleration < 0:
		air_acceleration = acceleration
	if air_braking < 0:
		air_braking = braking
	if fall_gravity < 0:
		fall_gravity = gravity
	if air_jump_speed < 0:
		air_jump_speed = jump_speed


func _physics_process(delta: float) -> void:
	velocity.y = min(velocity.y + pull() * delta, max_fall_speed)
	jump(delta)
	steer(delta)
	velocity = move_and_slide(velocity, Vector2.UP)


func steer(delta: float) -> void:
	var direction := Input.get_action_strength("right") - Input.get_action_strength("left")
	if direction:
		var gain := acceleration if is_on_floor() else air_acceleration
		velocity.x = move_toward(velocity.x, direction * run_speed, gain * delta)
	else:
		var loss := braking if is_on_floor() else air_braking
		velocity.x = move_toward(velocity.x, 0, loss * delta)


func jump(delta: float) -> void:
	var wants_jump := Input.is_action_just_pressed("jump")
	if jump_buffer > 0:
		buffer_left = max(buffer_left - delta, 0)
		if Input.is_action_just_pressed("jump"):
			buffer_left = jump_buffer
		wants_jump = buffer_left > 0
	if is_on_floor():
		coyote_left = coyote_time
		air_jumps_made = 0

	if wants_jump and (is_on_floor() or coyote_time > 0 and coyote_left > 0):
		velocity.y = -jump_speed
		coyote_left = 0.0
		buffer_left = 0.0
	elif air_jumps > 0 and wants_jump and air_jumps_made < air_jumps:
		velocity.y = -air_jump_speed
		air_jumps_made += 1
		buffer_left = 0.0
	elif not is_on_floor():
		coyote_left = max(coyote_left - delta, 0)

	if jump_cut < 1 and velocity.y < 0 and Input.is_action_just_released("jump"):
		velocity.y *= jump_cut
	if drop_through and is_on_floor() and Input.is_action_pressed("down"):
		position.y += 1


func pull() -> float:
	if fall_gravity != gravity and velocity.y >= 0:
		return fall_gravity
	return gravity
