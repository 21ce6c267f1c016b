//! The Level and Game tabs of a platform level.

use super::controller::ControllerFields;
use super::movement::movement;
use crate::level_editor::LevelEditor;
use crate::level_editor::form::{FROM_GAME, Form, NOT_SET, list, section};
use crate::level_editor::inspector::{game_field, severities};
use crate::theme;
use egui::Ui;
use levelproof_editor_core::{FileRole, Region, keys};
use levelproof_formats::Scenery;
use levelproof_platform::{Blueprint, Level};
use serde_json::json;

pub fn level_fields(editor: &mut LevelEditor, ui: &mut Ui, level: &Level) {
    let whole = editor.document().map(|document| document.bounds());
    let mut form = Form::new(&mut editor.workspace, FileRole::Level, &[]);
    game_field(ui, &mut form, &["sunlight", "jumper"]);
    form.choice(ui, "Theme", "theme", FROM_GAME, &Scenery::NAMES);
    ends(ui, &mut form, whole, FROM_GAME);
    form.pairs(ui, "Known glyphs", "codex", "such as prism=P, eye=I");
    editor.size_form(ui);
    editor.script.sync(&editor.workspace, level.blueprint());
    let mut form = Form::new(&mut editor.workspace, FileRole::Level, &[]);
    rules(ui, &mut form, level.blueprint(), &editor.script);
}

pub fn game_fields(editor: &mut LevelEditor, ui: &mut Ui, level: &Level) {
    let game = editor.workspace.inventory().zip(editor.workspace.path(FileRole::Game));
    let table = game.map(|(inventory, file)| inventory.table_name(file));
    let blueprint = level.blueprint();
    let whole =
        Some(Region::between((0, 0), (blueprint.columns as i32 - 1, blueprint.rows as i32 - 1)));
    editor.script.sync(&editor.workspace, blueprint);

    let mut form = Form::new(&mut editor.workspace, FileRole::Game, &[]);
    ends(ui, &mut form, whole, NOT_SET);
    form.choice(ui, "Above the map", "sky", NOT_SET, &["open", "wall"]);
    section(ui, "Other rules", |ui| other_rules(ui, &mut form));
    if let Some(table) = table {
        section(ui, "This level alone", |ui| {
            let table = keys!["per_level", &*table];
            let mut form = Form::new(form.workspace, FileRole::Game, &table);
            ends(ui, &mut form, whole, FROM_GAME);
            theme::aside(ui, "A click in the map offers its cell as the start or the goal.");
        });
    }
    movement(ui, &mut form, blueprint, &editor.script);
    section(ui, "Lints", |ui| severities(ui, &mut form, "platform"));
}

/// The fields for the goal and the start. `usual` is shown while the table has no goal.
fn ends(ui: &mut Ui, form: &mut Form, whole: Option<Region>, usual: &str) {
    const CELL: &str = "a cell";
    let goal = form.get("goal");
    let current = if goal.is_array() { CELL } else { goal.as_str().unwrap_or(usual) };
    let options = [usual, "exit", "right-edge", "collect-all", "collect-then-exit", CELL];
    match list(ui, "Goal", ("goal", &form.table), current, &options).as_deref() {
        None => {}
        Some(CELL) => form.set("goal", json!([whole.map_or(1, |it| it.right.max(1)) - 1, 0])),
        Some(goal) => form.set("goal", Some(goal).filter(|&goal| goal != usual)),
    }
    // Emptying either must not take its field away.
    for (label, key) in [("Goal cell", "goal"), ("Start cell", "start")] {
        if form.get(key).is_array() || form.is_typing(ui, key) {
            form.numbers(ui, label, key, 2, "column, row");
        }
    }
}

fn rules(ui: &mut Ui, form: &mut Form, blueprint: &Blueprint, script: &ControllerFields) {
    movement(ui, form, blueprint, script);
    section(ui, "Lints", |ui| {
        form.word(ui, "Route", "route", "P/S -> L -> T/S -> X");
        form.number(ui, "Threat budget", "threat_budget", "the most Watchers");
        form.minutes(ui);
        severities(ui, form, "platform");
    });
}

/// The keys that doubts ask for.
fn other_rules(ui: &mut Ui, form: &mut Form) {
    for (label, key, about) in [
        ("Ladders pass", "ladders_through_floors", "Whether a ladder leads through a floor."),
        ("Death keeps", "keeps_progress_on_death", "Whether a death keeps what was collected."),
        ("Levels join", "join_levels", "Whether levels that touch are checked as one space."),
    ] {
        form.flag(ui, label, key, NOT_SET);
        theme::aside(ui, about);
    }
    form.parsed(ui, "Other moves", "other_moves", "such as grapple, glide", |text| {
        Some(text.split(',').map(str::trim).filter(|name| !name.is_empty()).collect())
    });
    theme::aside(ui, "Moves that are not modelled. With any, no level is proved unbeatable.");
}
