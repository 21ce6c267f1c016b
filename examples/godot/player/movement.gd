# The numbers of a way of moving, in pixels and seconds.
class_name Movement
extends Resource

export var run_speed: float = 100.0
export var acceleration: float = 1000.0
export var jump_speed: float = 250.0
export var max_fall_speed: float = 400.0
