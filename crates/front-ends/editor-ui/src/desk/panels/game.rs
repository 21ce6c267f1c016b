//! The game file of an imported map: what wins, and how the player moves.

use super::form::{Form, section};
use super::level::platform_ends;
use super::rules::{self, GAMES};
use crate::desk::Desk;
use crate::desk::imported::file_name;
use crate::theme;
use egui::Ui;
use levelproof_editor_core::{Part, Region, keys};
use levelproof_formats::Look;
use std::sync::Arc;

const NOT_SET: &str = "not set";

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

impl Desk {
    pub(super) fn game_form(&mut self, ui: &mut Ui) {
        let Some(file) = self.workspace.path(Part::Game) else { return };
        theme::aside(ui, format!("From {}, for every level that uses it.", file_name(file)));
        let table = self.workspace.inventory().map(|inventory| inventory.table_name(file));
        let level =
            match self.workspace.look().filter(|_| self.workspace.draft(Part::Game).is_some()) {
                Some(Look::Platform { level, .. }) => Arc::clone(level),
                Some(Look::Push { .. }) => {
                    let mut form = Form::new(&mut self.workspace, Part::Game, &[]);
                    form.choice(ui, "Goal", "goal", GAMES, &["npc", "targets"]);
                    form.number(ui, "Budget", "budget", "no limit");
                    return rules::push(ui, &mut form);
                }
                None => return theme::aside(ui, "Mend its fault in the Text tab first."),
            };
        let plan = level.blueprint();
        let whole = Some(Region::between((0, 0), (plan.columns as i32 - 1, plan.rows as i32 - 1)));
        self.script.follow(&self.workspace, plan);

        let mut form = Form::new(&mut self.workspace, Part::Game, &[]);
        platform_ends(ui, &mut form, whole, NOT_SET);
        form.choice(ui, "Above the map", "sky", NOT_SET, &["open", "wall"]);
        section(ui, "Other rules", |ui| other_rules(ui, &mut form));
        if let Some(table) = table {
            section(ui, "This level alone", |ui| {
                let table = keys!["per_level", &*table];
                let mut form = Form::new(form.workspace, Part::Game, &table);
                platform_ends(ui, &mut form, whole, GAMES);
                theme::aside(ui, "A click in the map offers its cell as the start or the goal.");
            });
        }
        rules::movement(ui, &mut form, plan, &self.script);
        section(ui, "Lints", |ui| rules::severities(ui, &mut form, "platform"));
    }
}
