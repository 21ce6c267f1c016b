//! The sections of a form that say how the player moves.

use super::controller::ControllerFields;
use super::keys::moves;
use super::numbers::{CHARGE, DASH, JUMPING, RUNNING, WATCHERS, body, numbers};
use crate::level_editor::form::{Form, row, section, switch};
use crate::theme;
use egui::Ui;
use levelproof_editor_core::keys;
use levelproof_platform::Blueprint;

const UNITS: &str = "In pixels and seconds. A grey value is the game's.";

pub fn movement(ui: &mut Ui, form: &mut Form, blueprint: &Blueprint, script: &ControllerFields) {
    let movement = blueprint.movement;
    if blueprint.controller.is_some() || script.is_known() {
        script.fields(ui, form, blueprint);
        if !blueprint.ladders.is_empty() {
            numbers(ui, form, blueprint, &[("Ladder speed", "movement.climb_speed")]);
        }
        if movement.charge.is_some() {
            numbers(ui, form, blueprint, CHARGE);
            numbers(ui, form, blueprint, WATCHERS);
        }
        return;
    }
    section(ui, "Running", |ui| {
        theme::aside(ui, UNITS);
        numbers(ui, form, blueprint, RUNNING);
        body(ui, form, blueprint);
    });
    section(ui, "Jumping", |ui| {
        theme::aside(ui, UNITS);
        numbers(ui, form, blueprint, JUMPING);
    });
    section(ui, "Moves", |ui| moves(ui, form, blueprint, "movement"));
    section(ui, "Dash and light", |ui| {
        let dashes = movement.dash.is_some();
        if let Some(dashes) = row(ui, "", |ui, _| switch(ui, "Can dash", dashes)) {
            // The reader refuses a dash's numbers beside `dash = false`.
            form.change("movement.dash", |document| {
                for key in DASH.iter().filter_map(|(_, key)| key.strip_prefix("movement.")) {
                    document.remove(&keys!["movement", key]);
                }
                document.set(&keys!["movement", "dash"], dashes);
            });
        }
        numbers(ui, form, blueprint, if dashes { DASH } else { &[] });
        let charges = movement.charge.is_some();
        if let Some(charges) = row(ui, "", |ui, _| switch(ui, "Has a charge", charges)) {
            form.set("charge", charges);
        }
        numbers(ui, form, blueprint, if charges { CHARGE } else { &[] });
        numbers(ui, form, blueprint, WATCHERS);
    });
}
