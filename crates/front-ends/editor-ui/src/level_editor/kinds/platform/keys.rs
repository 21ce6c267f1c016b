//! The field for a key of a piece or a move, which follows from its unit.
//!
//! This is recursive, because a key of a piece can give the player moves, which have keys.

use super::numbers;
use crate::level_editor::form::{Form, parse_number, parts, section, spelled};
use crate::theme;
use crate::words::{label_of, plain};
use egui::Ui;
use levelproof_platform::{Blueprint, Key, Moves, Unit};
use serde_json::Value as Json;

fn corners(text: &str) -> Option<Json> {
    let numbers = parts(text).map(parse_number).collect::<Option<Vec<_>>>()?;
    numbers.len().is_multiple_of(2).then(|| numbers.chunks(2).map(Json::from).collect())
}

/// `path` leads to the key. `usual` is shown while the field is empty, in place of an example.
pub fn field(
    ui: &mut Ui,
    form: &mut Form,
    blueprint: &Blueprint,
    key: &Key,
    path: &str,
    usual: Option<&str>,
) {
    let name = label_of(key.name);
    let example = key.example.replace("], [", "; ").replace(['[', ']', '"'], "");
    let example = format!("such as {example}");
    let hint = usual.unwrap_or(&example);
    match key.unit {
        Unit::Speed | Unit::Velocity => form.number(ui, &format!("{name} (px/s)"), path, hint),
        Unit::Seconds => form.number(ui, &format!("{name} (s)"), path, hint),
        Unit::Pixels | Unit::Radius => form.number(ui, &format!("{name} (px)"), path, hint),
        Unit::Degrees => form.number(ui, &format!("{name} (°)"), path, hint),
        Unit::Tiles => form.numbers(ui, &format!("{name} (tiles)"), path, 2, "across, down"),
        Unit::Path => form.parsed(ui, &format!("{name} (tiles)"), path, hint, corners),
        Unit::Name => form.word(ui, &name, path, hint),
        Unit::Choice(words) => form.choice(ui, &name, path, "not set", words),
        Unit::Flag => form.flag(ui, &name, path, "not set"),
        Unit::Movement => ability(ui, form, blueprint, &name, path),
    }
}

/// The fields of `[movement]`, for the keys that a piece changes.
fn ability(ui: &mut Ui, form: &mut Form, blueprint: &Blueprint, name: &str, table: &str) {
    let given = Some(spelled(&form.get(table))).filter(|it| !it.is_empty());
    ui.label(format!("{name}: {}", given.as_deref().unwrap_or("nothing")));
    theme::aside(ui, "In pixels and seconds. A grey value is the level's, and stays as it is.");
    numbers::ability_fields(ui, form, blueprint, table);
    section(ui, "Moves", |ui| moves(ui, form, blueprint, table));
}

/// A switch for each move, and fields for the keys of those that are on. `table` leads to keys of `[movement]`.
pub fn moves(ui: &mut Ui, form: &mut Form, blueprint: &Blueprint, table: &str) {
    for kind in Moves::KINDS {
        let (path, in_force) =
            (format!("{table}.{}", kind.name), blueprint.movement.moves.get(kind));
        let own = form.get(&path);
        let mut is_on = if own.is_null() { in_force.is_some() } else { own != false };
        if ui.checkbox(&mut is_on, label_of(kind.name)).on_hover_text(plain(kind.about)).changed() {
            // An ability need not give what the player has already.
            let is_idle = form.keyed.is_some() && is_on == in_force.is_some();
            form.set(&path, (!is_idle).then_some(is_on));
        }
        for key in kind.keys.iter().filter(|_| is_on) {
            let value = in_force.as_ref().and_then(|values| values.get(key.name));
            let usual = value.and_then(|value| value.number(blueprint.movement.tick_rate));
            let usual = usual.map(|number| ((number * 1e3).round() / 1e3).to_string());
            let path = format!("{path}.{}", key.name);
            let row = ui.scope(|ui| field(ui, form, blueprint, key, &path, usual.as_deref()));
            row.response.on_hover_text(plain(key.about));
        }
    }
}
