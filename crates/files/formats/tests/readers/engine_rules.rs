//! The rules that set the built-in controllers apart, against figures worked out from each engine's source.

use crate::support::platform_among;
use levelproof_platform::{PIXEL, Run};

/// How far right and down, in pixels, some inputs take a player who stands on a long floor.
fn moved(controller: &str, keys: &str, inputs: &str) -> (f64, f64) {
    let map = format!("{}......@......X\n##############", ".\n".repeat(4));
    let text = format!(
        "game = 'jumper'\ncontroller = '{controller}'\nmap = '''\n{map}\n'''\n[movement]\n{keys}"
    );
    let level = platform_among(&[("a.toml", &text)]).unwrap().level;
    let mut run = Run::new(&level);
    run.play(&format!("-*2 {inputs}").parse().unwrap(), |_, _| {});
    let (from, to) = (level.start().position(), run.state().position());
    let pixels = |units: i32| (f64::from(units) / f64::from(PIXEL) * 100.0).round() / 100.0;
    (pixels(to.0 - from.0), pixels(to.1 - from.1))
}

#[test]
fn a_pygame_rect_drops_the_fraction_of_each_move() {
    let whole = "run_speed = 150\n[exports]\nwhole_pixels = true";
    assert_eq!(moved("pygame", "run_speed = 150", "L*10").0, -25.0);
    assert_eq!(moved("pygame", whole, "L*10").0, -30.0);
    assert_eq!(moved("pygame", whole, "R*10").0, 20.0);
    // At rest it moves down on one frame in four, and can jump on any.
    for wait in 1..=4 {
        assert_eq!(moved("pygame", whole, &format!("-*{wait} J*1")).1, -7.0);
    }
}

#[test]
fn flixel_moves_by_the_mean_of_the_speeds_before_and_after_a_tick() {
    let keys = "acceleration = 3600\nrun_speed = 600\ngravity = 3600\njump_speed = 600";
    assert_eq!(moved("flixel", keys, "RJ*4"), (8.0, -32.0));
    assert_eq!(moved("bump", keys, "RJ*4"), (10.0, -30.0));
}

#[test]
fn melon_has_friction_while_a_direction_is_held_and_limits_a_rise() {
    let keys = "acceleration = 3600\nbraking = 1800\njump_speed = 900\nmax_fall_speed = 300";
    assert_eq!(moved("melon", keys, "R*4").0, 5.0);
    assert_eq!(moved("melon", keys, "J*1").1, -5.0);
}

#[test]
fn corners_are_rounded_only_for_a_controller_that_slides() {
    let read = |controller: &str, radius: &str| {
        let text = format!(
            "game = 'jumper'\n{controller}\nmap = '''\n...\n@.X\n###\n'''\n[movement]\ncollider = [12, 20]\n{radius}"
        );
        platform_among(&[("a.toml", &text)]).map(|it| it.level).map_err(|it| it.to_string())
    };
    let godot = |radius| read("controller = 'godot4'", radius);
    assert_eq!(godot("corner_radius = 6").unwrap().blueprint().corner_radius, 6 * PIXEL);
    let [none, zero, six] =
        ["", "corner_radius = 0", "corner_radius = 6"].map(|it| godot(it).unwrap().fingerprint());
    assert!(none == zero && zero != six);

    let too_large = godot("corner_radius = 6.5").unwrap_err();
    assert!(too_large.contains("a.toml:10") && too_large.contains("0 to 6"), "{too_large}");
    for controller in ["", "controller = 'phaser'"] {
        let refusal = read(controller, "corner_radius = 6").unwrap_err();
        assert!(refusal.contains("needs a controller that calls `move_and_slide`"), "{refusal}");
    }
}
