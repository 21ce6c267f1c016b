//! The settings that a level usually takes from its game, and what lints hold it to.

use super::controller::Script;
use super::form::{Form, list, row, section, switch};
use super::moves::moves;
use crate::theme;
use egui::Ui;
use levelproof_design::RULES;
use levelproof_editor_core::keys;
use levelproof_platform::{Blueprint, CHARGE_UNIT, Movement, PIXEL};

pub const GAMES: &str = "the game's";
const UNITS: &str = "In pixels and seconds. A grey value is the game's.";

/// Each field's label and key.
type Numbers = &'static [(&'static str, &'static str)];

const RUNNING: Numbers = &[
    ("Run speed", "movement.run_speed"),
    ("Acceleration", "movement.acceleration"),
    ("Braking", "movement.braking"),
    ("Air accel.", "movement.air_acceleration"),
    ("Air braking", "movement.air_braking"),
    ("Climb speed", "movement.climb_speed"),
];
/// These hold with any controller.
const BODY: Numbers = &[("Tile side", "tile"), ("Ticks a second", "movement.tick_rate")];
const JUMPING: Numbers = &[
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
const DASH: Numbers = &[
    ("Dash speed", "movement.dash_speed"),
    ("Dash time", "movement.dash_time"),
    ("Dash cost", "movement.dash_cost"),
    ("Air dashes", "movement.air_dashes"),
];
const CHARGE: Numbers =
    &[("Full charge", "charge.full"), ("Fill rate", "charge.fill"), ("Drain rate", "charge.drain")];
const WATCHERS: Numbers = &[("Watcher's delay", "watcher_warning")];

/// What a key is now, in a file's units. Some keys have only a meaning while they are left out.
fn in_force(plan: &Blueprint, key: &str) -> Option<String> {
    let (own, rate) = (plan.movement, f64::from(plan.movement.tick_rate));
    let rounded = |value: f64| ((value * 1e3).round() / 1e3).to_string();
    let per =
        |units: i32, unit: i32, times: f64| rounded(f64::from(units) / f64::from(unit) * times);
    let speed = |units| per(units, PIXEL, rate);
    let pull = |units| per(units, PIXEL, rate * rate);
    let seconds = |ticks: u8| rounded(own.seconds(ticks.into()));
    Some(match key.rsplit('.').next()? {
        "run_speed" => speed(own.run_speed),
        "acceleration" => own.acceleration.map_or("at once".into(), pull),
        "braking" => own.braking.map_or("at once".into(), pull),
        "air_acceleration" => own.air_acceleration.map_or("as on the ground".into(), pull),
        "air_braking" => own.air_braking.map_or("as on the ground".into(), pull),
        "climb_speed" => speed(own.climb_speed),
        "tile" => per(plan.tile, PIXEL, 1.0),
        "tick_rate" => rounded(rate),
        "jump_speed" => speed(own.jump_speed),
        "jump_height" => (own.jump_height() / PIXEL).to_string(),
        "gravity" => pull(own.gravity),
        "jump_time" => "with a height".into(),
        "fall_gravity" => pull(own.fall_gravity.unwrap_or(own.gravity)),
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

fn numbers(ui: &mut Ui, form: &mut Form, plan: &Blueprint, fields: Numbers) {
    for (label, key) in fields {
        form.number(ui, label, key, in_force(plan, key).as_deref().unwrap_or(GAMES));
    }
}

/// The numbers of `[movement]` that a piece can change, as keys of its `table`.
pub fn gift(ui: &mut Ui, form: &mut Form, plan: &Blueprint, table: &str) {
    for (title, fields) in [("Running", RUNNING), ("Jumping", JUMPING), ("Dashing", DASH)] {
        section(ui, title, |ui| {
            if fields == DASH {
                form.flag(ui, "Can dash", &format!("{table}.dash"), "as before");
            }
            for (label, key) in fields {
                if let Some(key) = key.strip_prefix("movement.") {
                    let usual = in_force(plan, key).unwrap_or_default();
                    form.number(ui, label, &format!("{table}.{key}"), &usual);
                }
            }
        });
    }
}

pub fn push(ui: &mut Ui, form: &mut Form) {
    section(ui, "Pushing", |ui| {
        form.flag(ui, "Player follows", "push.follow", GAMES);
        form.flag(ui, "Stuck costs", "push.blocked_push_counts", GAMES);
        theme::aside(
            ui,
            "Whether the player steps after a crate, and whether pushing a stuck one costs a move.",
        );
    });
    section(ui, "Lints", |ui| {
        form.number(ui, "Spare moves", "push.spare_moves", GAMES);
        form.number(ui, "Most enemies", "push.max_enemies", GAMES);
        severities(ui, form, "push");
    });
}

/// The label of a number of `[movement]`.
pub fn label_of_number(name: &str) -> Option<&'static str> {
    let mut all = [RUNNING, JUMPING, DASH].into_iter().flatten();
    all.find(|(_, key)| key.strip_prefix("movement.") == Some(name)).map(|(label, _)| *label)
}

pub fn body(ui: &mut Ui, form: &mut Form, plan: &Blueprint) {
    let [width, height] = [plan.movement.width, plan.movement.height]
        .map(|side| levelproof_editor_core::number(f64::from(side) / f64::from(PIXEL)));
    form.numbers(ui, "Player's size", "movement.collider", 2, &format!("{width}, {height}"));
    numbers(ui, form, plan, BODY);
}

pub fn platform(ui: &mut Ui, form: &mut Form, plan: &Blueprint, script: &Script) {
    movement(ui, form, plan, script);
    section(ui, "Lints", |ui| {
        form.word(ui, "Route", "route", "P/S -> L -> T/S -> X");
        form.number(ui, "Threat budget", "threat_budget", "the most Watchers");
        form.minutes(ui);
        severities(ui, form, "platform");
    });
}

pub fn movement(ui: &mut Ui, form: &mut Form, plan: &Blueprint, script: &Script) {
    let movement = plan.movement;
    if plan.controller.is_some() || script.is_known() {
        script.fields(ui, form, plan);
        if !plan.ladders.is_empty() {
            numbers(ui, form, plan, &[("Ladder speed", "movement.climb_speed")]);
        }
        if movement.charge.is_some() {
            numbers(ui, form, plan, CHARGE);
            numbers(ui, form, plan, WATCHERS);
        }
        return;
    }
    section(ui, "Running", |ui| {
        theme::aside(ui, UNITS);
        numbers(ui, form, plan, RUNNING);
        body(ui, form, plan);
    });
    section(ui, "Jumping", |ui| {
        theme::aside(ui, UNITS);
        numbers(ui, form, plan, JUMPING);
    });
    section(ui, "Moves", |ui| moves(ui, form, plan, "movement"));
    section(ui, "Dash and light", |ui| {
        let dashes = movement.dash.is_some();
        if let Some(dashes) = row(ui, "", |ui, _| switch(ui, "Can dash", dashes)) {
            // The reader refuses a dash's numbers beside `dash = false`.
            form.change("movement.dash", |draft| {
                for key in DASH.iter().filter_map(|(_, key)| key.strip_prefix("movement.")) {
                    draft.remove(&keys!["movement", key]);
                }
                draft.set(&keys!["movement", "dash"], dashes);
            });
        }
        numbers(ui, form, plan, if dashes { DASH } else { &[] });
        let charges = movement.charge.is_some();
        if let Some(charges) = row(ui, "", |ui, _| switch(ui, "Has a charge", charges)) {
            form.set("charge", charges);
        }
        numbers(ui, form, plan, if charges { CHARGE } else { &[] });
        numbers(ui, form, plan, WATCHERS);
    });
}

/// The rules whose severity the file sets, and a list of the others for this `kind` of level.
pub fn severities(ui: &mut Ui, form: &mut Form, kind: &str) {
    let own = form.get("lints").as_object().cloned().unwrap_or_default();
    for rule in own.keys() {
        form.choice(
            ui,
            rule,
            &format!("lints.{rule}"),
            GAMES,
            &["error", "warning", "info", "off"],
        );
    }
    let rules = RULES.iter().filter(|rule| rule.kinds().any(|it| it == kind));
    let mut others: Vec<_> = rules.map(|it| it.name).filter(|it| !own.contains_key(*it)).collect();
    others.sort_unstable();
    if let Some(rule) = list(ui, "Turn off", "lint", "a rule", &others) {
        form.set(&format!("lints.{rule}"), "off");
    }
}
