//! The Level and Game tabs of a puzzle.

use crate::level_editor::LevelEditor;
use crate::level_editor::form::{FROM_GAME, Form, row, section};
use crate::level_editor::inspector::{game_field, severities};
use crate::theme;
use egui::Ui;
use levelproof_editor_core::FileRole;

pub fn level_fields(editor: &mut LevelEditor, ui: &mut Ui) {
    let mut form = Form::new(&mut editor.workspace, FileRole::Level, &[]);
    game_field(ui, &mut form, &["aventura", "kick", "sokoban"]);
    let themes = ["orchard", "harbour", "mill", "cave", "lighthouse"];
    form.choice(ui, "Theme", "theme", FROM_GAME, &themes);
    goal_and_budget(ui, &mut form);
    row(ui, "", |ui, _| editor.budget_button(ui));
    editor.size_form(ui);
    rules(ui, &mut Form::new(&mut editor.workspace, FileRole::Level, &[]));
}

pub fn game_fields(editor: &mut LevelEditor, ui: &mut Ui) {
    let mut form = Form::new(&mut editor.workspace, FileRole::Game, &[]);
    goal_and_budget(ui, &mut form);
    rules(ui, &mut form);
}

fn goal_and_budget(ui: &mut Ui, form: &mut Form) {
    form.choice(ui, "Goal", "goal", FROM_GAME, &["npc", "targets"]);
    form.number(ui, "Budget", "budget", "no limit");
}

fn rules(ui: &mut Ui, form: &mut Form) {
    section(ui, "Pushing", |ui| {
        form.flag(ui, "Player follows", "push.follow", FROM_GAME);
        form.flag(ui, "Stuck costs", "push.blocked_push_counts", FROM_GAME);
        theme::aside(
            ui,
            "Whether the player steps after a crate, and whether pushing a stuck one costs a move.",
        );
    });
    section(ui, "Lints", |ui| {
        form.number(ui, "Spare moves", "push.spare_moves", FROM_GAME);
        form.number(ui, "Most enemies", "push.max_enemies", FROM_GAME);
        severities(ui, form, "push");
    });
}
