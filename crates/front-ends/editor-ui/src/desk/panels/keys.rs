//! The field for a key of a piece or a move, which follows from its unit.

use super::form::{Form, parse_number, parts, section, spelled};
use super::moves::moves;
use super::rules;
use crate::desk::brushes::label_of;
use crate::theme;
use egui::Ui;
use levelproof_platform::{Blueprint, Key, Unit};
use serde_json::Value as Json;

fn corners(text: &str) -> Option<Json> {
    let numbers = parts(text).map(parse_number).collect::<Option<Vec<_>>>()?;
    numbers.len().is_multiple_of(2).then(|| numbers.chunks(2).map(Json::from).collect())
}

/// `path` leads to the key. `usual` is shown while the field is empty, in place of an example.
pub fn field(
    ui: &mut Ui,
    form: &mut Form,
    plan: &Blueprint,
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
        Unit::Movement => gift(ui, form, plan, &name, path),
    }
}

/// The fields of `[movement]`, for the keys that a piece changes.
fn gift(ui: &mut Ui, form: &mut Form, plan: &Blueprint, name: &str, table: &str) {
    let given = Some(spelled(&form.get(table))).filter(|it| !it.is_empty());
    ui.label(format!("{name}: {}", given.as_deref().unwrap_or("nothing")));
    theme::aside(ui, "In pixels and seconds. A grey value is the level's, and stays as it is.");
    rules::gift(ui, form, plan, table);
    section(ui, "Moves", |ui| moves(ui, form, plan, table));
}
