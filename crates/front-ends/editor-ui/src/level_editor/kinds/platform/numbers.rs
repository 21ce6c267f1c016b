//! The fields for the numbers of the player's movement, each with the value that is in force.

use crate::level_editor::form::{FROM_GAME, Form, section};
use egui::Ui;
use levelproof_platform::{Blueprint, CHARGE_UNIT, Movement, PIXEL};

/// Each field's label and key.
pub type Numbers = &'static [(&'static str, &'static str)];

pub const RUNNING: Numbers = &[
    ("Run speed", "movement.run_speed"),
    ("Acceleration", "movement.acceleration"),
    ("Braking", "movement.braking"),
    ("Air accel.", "movement.air_acceleration"),
    ("Air braking", "movement.air_braking"),
    ("Climb speed", "movement.climb_speed"),
];
/// These hold with any controller.
const BODY: Numbers = &[("Tile side", "tile"), ("Ticks a second", "movement.tick_rate")];
pub const JUMPING: Numbers = &[
    ("Jump speed", "movement.jump_speed"),
    ("or its height", "movement.jump_height"),
    ("Gravity", "movement.gravity"),
    ("or time to top", "movement.jump_time"),
    ("Fall gravity", "movement.fall_gravity"),
    ("Fastest fall", "movement.max_fall_speed"),
    ("Jump cut", "movement.jump_cut"),
    ("Coyote time", "movement.coyote_time"),
    ("Jump buffer", "movement.jump_buffer"),
    ("Air jumps", "movement.air_jumps"),
    ("Their speed", "movement.air_jump_speed"),
];
pub const DASH: Numbers = &[
    ("Dash speed", "movement.dash_speed"),
    ("Dash time", "movement.dash_time"),
    ("Dash cost", "movement.dash_cost"),
    ("Air dashes", "movement.air_dashes"),
];
pub const CHARGE: Numbers =
    &[("Full charge", "charge.full"), ("Fill rate", "charge.fill"), ("Drain rate", "charge.drain")];
pub const WATCHERS: Numbers = &[("Watcher's delay", "watcher_warning")];

/// What a key is now, in a file's units. Some keys have only a meaning while they are left out.
///
/// The simulation counts `PIXEL` units to a pixel, and time in ticks. So a speed is multiplied by
/// the ticks in a second, and an acceleration by the square of that.
fn in_force(blueprint: &Blueprint, key: &str) -> Option<String> {
    let (own, rate) = (blueprint.movement, f64::from(blueprint.movement.tick_rate));
    let rounded = |value: f64| ((value * 1e3).round() / 1e3).to_string();
    let per =
        |units: i32, unit: i32, times: f64| rounded(f64::from(units) / f64::from(unit) * times);
    let speed = |units| per(units, PIXEL, rate);
    let acceleration = |units| per(units, PIXEL, rate * rate);
    let seconds = |ticks: u8| rounded(own.seconds(ticks.into()));
    Some(match key.rsplit('.').next()? {
        "run_speed" => speed(own.run_speed),
        "acceleration" => own.acceleration.map_or("at once".into(), acceleration),
        "braking" => own.braking.map_or("at once".into(), acceleration),
        "air_acceleration" => own.air_acceleration.map_or("as on the ground".into(), acceleration),
        "air_braking" => own.air_braking.map_or("as on the ground".into(), acceleration),
        "climb_speed" => speed(own.climb_speed),
        "tile" => per(blueprint.tile, PIXEL, 1.0),
        "tick_rate" => rounded(rate),
        "jump_speed" => speed(own.jump_speed),
        "jump_height" => (own.jump_height() / PIXEL).to_string(),
        "gravity" => acceleration(own.gravity),
        "jump_time" => "with a height".into(),
        "fall_gravity" => acceleration(own.fall_gravity.unwrap_or(own.gravity)),
        "max_fall_speed" => speed(own.fall_speed),
        "jump_cut" => per(own.jump_cut, Movement::UNCUT, 1.0),
        "coyote_time" => seconds(own.coyote_ticks),
        "jump_buffer" => seconds(own.buffer_ticks),
        "air_jumps" => own.air_jumps.to_string(),
        "air_jump_speed" => speed(own.air_jump_speed.unwrap_or(own.jump_speed)),
        "dash_speed" => speed(own.dash?.speed),
        "dash_time" => seconds(own.dash?.ticks),
        "dash_cost" => per(own.dash?.cost, CHARGE_UNIT, 1.0),
        "air_dashes" => own.air_dashes.map_or("no limit".into(), |count| count.to_string()),
        "full" => per(own.charge?.full, CHARGE_UNIT, 1.0),
        "fill" => per(own.charge?.fill, CHARGE_UNIT, rate),
        "drain" => per(own.charge?.drain, CHARGE_UNIT, rate),
        "watcher_warning" => seconds(own.warning_ticks),
        _ => return None,
    })
}

pub fn numbers(ui: &mut Ui, form: &mut Form, blueprint: &Blueprint, fields: Numbers) {
    for (label, key) in fields {
        form.number(ui, label, key, in_force(blueprint, key).as_deref().unwrap_or(FROM_GAME));
    }
}

/// The numbers of `[movement]` that a piece can change, as keys of its `table`.
pub fn ability_fields(ui: &mut Ui, form: &mut Form, blueprint: &Blueprint, table: &str) {
    for (title, fields) in [("Running", RUNNING), ("Jumping", JUMPING), ("Dashing", DASH)] {
        section(ui, title, |ui| {
            if fields == DASH {
                form.flag(ui, "Can dash", &format!("{table}.dash"), "as before");
            }
            for (label, key) in fields {
                if let Some(key) = key.strip_prefix("movement.") {
                    let usual = in_force(blueprint, key).unwrap_or_default();
                    form.number(ui, label, &format!("{table}.{key}"), &usual);
                }
            }
        });
    }
}

/// The label of a number of `[movement]`.
pub fn label_of_number(name: &str) -> Option<&'static str> {
    let mut all = [RUNNING, JUMPING, DASH].into_iter().flatten();
    all.find(|(_, key)| key.strip_prefix("movement.") == Some(name)).map(|(label, _)| *label)
}

pub fn body(ui: &mut Ui, form: &mut Form, blueprint: &Blueprint) {
    let [width, height] = [blueprint.movement.width, blueprint.movement.height]
        .map(|side| levelproof_editor_core::number(f64::from(side) / f64::from(PIXEL)));
    form.numbers(ui, "Player's size", "movement.collider", 2, &format!("{width}, {height}"));
    numbers(ui, form, blueprint, BODY);
}
