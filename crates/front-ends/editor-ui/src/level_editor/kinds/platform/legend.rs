//! What the Legend tab has only for an imported platform map.

use super::keys::field;
use crate::level_editor::LevelEditor;
use crate::level_editor::form::{Form, section};
use crate::words::plain;
use egui::Ui;
use levelproof_editor_core::{Coord, FileRole, keys};
use levelproof_formats::{Inventory, LegendLine};
use levelproof_platform::{Blueprint, Level, Piece};
use serde_json::json;

/// Buttons that make a cell the start or the goal, for a map that has no start or exit of its own.
pub fn ends_here(editor: &mut LevelEditor, ui: &mut Ui, inventory: &Inventory, cell: Coord) {
    let game = editor.workspace.path(FileRole::Game);
    let Some(table) = game.map(|game| inventory.table_name(game)) else { return };
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        for (label, key) in [("Start here", "start"), ("Goal here", "goal")] {
            let is_offered = key == "goal" || !inventory.marks_start;
            let tip = format!("Makes this cell the {key} of this level alone.");
            if is_offered && ui.button(label).on_hover_text(tip).clicked() {
                let path = keys!["per_level", &*table, key];
                editor.workspace.edit(FileRole::Game, |document| document.set(&path, json!(cell)));
                editor.show_message(format!(
                    "This level's {key} is now column {}, row {}.",
                    cell.0, cell.1
                ));
            }
        }
    });
}

pub fn line_fields(
    editor: &mut LevelEditor,
    ui: &mut Ui,
    level: &Level,
    inventory: &Inventory,
    line: &LegendLine,
) {
    let words = inventory.words.iter().filter(|word| line.words.contains(&word.name));
    let taken: Vec<_> = words.flat_map(|word| word.keys.iter().copied()).collect();
    let mut form =
        Form::new(&mut editor.workspace, FileRole::Game, &keys!["legend", &*line.selector]);
    form.is_legend_line = true;
    key_fields(ui, &mut form, level.blueprint(), line, &taken);
}

/// `taken` are all the keys that the line's things take. No value is made up for one that they need,
/// since a verdict would then rest on it.
fn key_fields(
    ui: &mut Ui,
    form: &mut Form,
    blueprint: &Blueprint,
    line: &LegendLine,
    taken: &[&str],
) {
    let kind = line.words.iter().find_map(|word| Piece::kind_named(word));
    let own = kind.into_iter().flat_map(|kind| kind.keys);
    let (needed, optional): (Vec<_>, Vec<_>) = own.partition(|key| key.is_required);
    let fields = |ui: &mut Ui, form: &mut Form, keys: Vec<&levelproof_platform::Key>| {
        for key in keys {
            let row = ui.scope(|ui| field(ui, form, blueprint, key, key.name, None));
            row.response.on_hover_text(plain(key.about));
        }
    };
    fields(ui, form, needed);
    if taken.is_empty() {
        return;
    }
    section(ui, "Its settings", |ui| {
        if taken.contains(&"box") {
            form.numbers(ui, "Box (px)", "box", 4, "left, top, width, height");
            form.numbers(ui, "or inset (px)", "inset", 4, "left, top, right, bottom");
        }
        if taken.contains(&"patrol") {
            form.choice(ui, "Patrol", "patrol", "none", &["floor", "rectangle"]);
            if !(form.get("patrol").is_null() && form.get("heading").is_null()) {
                form.choice(ui, "Heading", "heading", "not set", &["left", "right", "up", "down"]);
            }
        }
        fields(ui, form, optional);
    });
}
