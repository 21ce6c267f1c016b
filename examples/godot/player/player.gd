extends KinematicBody2D

const SNAP := Vector2(0, 4)

export var movement: Resource

var velocity := Vector2.ZERO
var gravity: float = ProjectSettings.get_setting("physics/2d/default_gravity")

onready var coyote_timer: Timer = $CoyoteTimer
onready var looks: Node2D = $Looks


func _physics_process(delta: float) -> void:
	var direction := Input.get_action_strength("run_right") - Input.get_action_strength("run_left")
	velocity.x = move_toward(velocity.x, direction * movement.run_speed, movement.acceleration * delta)
	velocity.y = min(velocity.y + gravity * delta, movement.max_fall_speed)

	if is_on_floor():
		coyote_timer.start()
	var snap := SNAP
	if Input.is_action_just_pressed("hop") and not coyote_timer.is_stopped():
		coyote_timer.stop()
		velocity.y = -movement.jump_speed
		snap = Vector2.ZERO
	velocity = move_and_slide_with_snap(velocity, snap, Vector2.UP)

	if direction != 0:
		looks.scale.x = sign(direction)


func _on_HurtBox_area_entered(_hazard: Area2D) -> void:
	Game.lose()
