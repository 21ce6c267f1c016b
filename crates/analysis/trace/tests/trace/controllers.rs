//! Comparing and fitting a controller.

use crate::fitting::{fit, proposed};
use crate::support::{TOUR, YARD, compare, csv, level_text, read, rows, table};
use levelproof_formats::PlatformEntry;

const SCRIPT: &str = "\
extends CharacterBody2D

const RISE := -200.0
const DRAG := 0.9
const HEIGHT := 64.0
const PULL := HEIGHT * 20
const JUMPS := 1
const BLINK := 0.5
@export var push := 15.0
@export var thrust_time := 0.3
var thrust_left := 0.0
var jumps := 0

func _physics_process(delta):
	velocity.x = (velocity.x + push * Input.get_axis(\"left\", \"right\")) * DRAG
	velocity.y += PULL * delta
	if is_on_floor():
		jumps = 0
	if jumps < JUMPS and Input.is_action_just_pressed(\"jump\"):
		jumps += 1
		thrust_left = thrust_time
	if thrust_left > 0 and Input.is_action_pressed(\"jump\"):
		thrust_left -= delta
		velocity.y = RISE
	else:
		thrust_left = 0
	move_and_slide()
	$Sprite2D.modulate.a = BLINK
";

/// `settings` follow the collider, under `[movement]`.
fn yard(controller: &str, script: &str, settings: &str) -> PlatformEntry {
    let text = format!("controller = '{controller}'\n{}", level_text(YARD, settings));
    read(&[("a.toml", &text), ("player.gd", script)])
}

#[test]
fn a_built_in_controllers_keys_are_recovered() {
    let cases = [
        ("godot4", "run_speed = 150; gravity = 980; jump_speed = 300; jump_cut = 0.5"),
        ("godot3", "run_speed = 170; gravity = 1500; jump_speed = 380; fall_gravity = 2100"),
        (
            "phaser",
            "run_speed = 160; gravity = 1400; jump_speed = 360; acceleration = 600; braking = 800",
        ),
        ("bump", "gravity = 1750; max_fall_speed = 325"),
    ];
    for (name, movement) in cases {
        let text = csv(&yard(name, "", movement), TOUR);
        let fit = fit(&yard(name, "", ""), &text);
        assert_eq!(proposed(&fit), movement, "{name}");
        assert_eq!(fit.lines()[0], "[movement]");
        let pasted = yard(name, "", &fit.lines()[1..].join("\n"));
        assert_eq!(compare(&pasted, &text).0.largest.pixels, 0.0);
    }
}

#[test]
fn a_scripts_exports_and_constants_are_recovered() {
    let cases = [
        ("RISE = -240; DRAG = 0.875; HEIGHT = 80; push = 22", TOUR),
        ("thrust_time = 0.2", TOUR),
        ("JUMPS = 2", "-*5 J*10 -*9 J*10 -*9 J*10 -*70"),
    ];
    for (exports, inputs) in cases {
        let text = csv(&yard("player.gd", SCRIPT, &format!("[exports];{exports}")), inputs);
        let fit = fit(&yard("player.gd", SCRIPT, ""), &text);
        assert_eq!(proposed(&fit), exports);
        let pasted = yard("player.gd", SCRIPT, &fit.lines().join("\n").replace(';', ","));
        assert_eq!(compare(&pasted, &text).0.largest.pixels, 0.0);
        let mut named = fit.confirmed.iter().chain(&fit.untested);
        assert!(named.all(|name| name != "BLINK" && name != "PULL"), "{:?}", fit.untested);
    }
}

#[test]
fn two_numbers_that_only_act_together_are_said_to() {
    let script = SCRIPT.replace("velocity.y = RISE", "velocity.y = RISE * BLINK * 2");
    let text = csv(&yard("player.gd", &script, "[exports];RISE = -250"), TOUR);
    let fit = fit(&yard("player.gd", &script, ""), &text);
    assert_eq!(fit.lines()[1..], ["RISE = -250                # was -200, if `BLINK` is right"]);
}

#[test]
fn a_script_is_joined_in_mid_run_and_its_hints_name_no_key() {
    let ours = yard("player.gd", SCRIPT, "");
    let all = rows(&csv(&ours, TOUR));
    assert!(compare(&ours, table(&all[16..])).0.agrees());
    let heavy = csv(&yard("player.gd", SCRIPT, "[exports];HEIGHT = 90"), TOUR);
    assert_eq!(
        compare(&ours, heavy).0.hint.unwrap(),
        "your gravity is 1800 px/s² here, and ours is 1280"
    );
}
