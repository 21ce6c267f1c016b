//! The settings and size of the level.

use super::form::{Form, entered_line, list, row};
use super::rules::{self, GAMES};
use crate::desk::Desk;
use crate::theme;
use egui::Ui;
use levelproof_editor_core::{Judgement, Part, Region, keys};
use levelproof_formats::{GAME_FILE, Look, Scenery};
use serde_json::json;
use std::sync::Arc;

/// A list would have no way back to a game file's path.
fn game(ui: &mut Ui, form: &mut Form, built_in: &[&str]) {
    if built_in.iter().any(|&name| form.get("game") == name) {
        const OWN: &str = "a game file";
        if let Some(game) = form.chosen(ui, "Game", "game", "", &[built_in, &[OWN]].concat()) {
            form.set("game", if game == OWN { GAME_FILE } else { &game });
        }
    } else {
        form.word(ui, "Game", "game", "the campaign's");
    }
}

/// `usual` is shown while the table has no goal.
pub fn platform_ends(ui: &mut Ui, form: &mut Form, whole: Option<Region>, usual: &str) {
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

impl Desk {
    pub(super) fn level_form(&mut self, ui: &mut Ui) {
        let platform = match self.workspace.look() {
            Some(Look::Platform { level, .. }) => Some(Arc::clone(level)),
            _ => None,
        };
        let whole = self.draft().map(|draft| draft.whole());
        let mut form = Form::new(&mut self.workspace, Part::Level, &[]);
        form.text(ui, "Title", "title", Some("none"));
        if platform.is_some() {
            game(ui, &mut form, &["sunlight", "jumper"]);
            form.choice(ui, "Theme", "theme", GAMES, &Scenery::NAMES);
            platform_ends(ui, &mut form, whole, GAMES);
            form.pairs(ui, "Known glyphs", "codex", "such as prism=P, eye=I");
        } else {
            game(ui, &mut form, &["aventura", "kick", "sokoban"]);
            let themes = ["orchard", "harbour", "mill", "cave", "lighthouse"];
            form.choice(ui, "Theme", "theme", GAMES, &themes);
            form.choice(ui, "Goal", "goal", GAMES, &["npc", "targets"]);
            form.number(ui, "Budget", "budget", "no limit");
            row(ui, "", |ui, _| self.budget_button(ui));
        }
        // It stays while a half-typed value hides the map, or the fields under it would jump.
        ui.add_enabled_ui(whole.is_some_and(|it| it.right > 0), |ui| self.size_form(ui));
        platform.iter().for_each(|level| self.script.follow(&self.workspace, level.blueprint()));
        let mut form = Form::new(&mut self.workspace, Part::Level, &[]);
        match platform {
            Some(level) => rules::platform(ui, &mut form, level.blueprint(), &self.script),
            None => rules::push(ui, &mut form),
        }
    }

    /// Offers the shortest solution as the budget, if it is proved and is not that already.
    pub(super) fn budget_button(&mut self, ui: &mut Ui) {
        let judgement =
            self.prover.as_ref().and_then(|it| it.judgement.as_ref()).filter(|it| !it.is_stale);
        let Some(Judgement::Push(entry, proof)) = judgement.map(|it| &it.value) else { return };
        let shortest =
            proof.shortest().filter(|&it| Some(it) != entry.level.budget() && !self.is_read_only());
        if let Some(moves) =
            shortest.filter(|moves| ui.button(format!("Set the budget to {moves}")).clicked())
        {
            self.workspace.edit(Part::Level, |draft| draft.set(&keys!["budget"], moves));
        }
    }

    fn size_form(&mut self, ui: &mut Ui) {
        let Some((columns, rows)) = self.workspace.look().map(Look::size) else { return };
        let whole = Region { left: 0, top: 0, right: columns as i32, bottom: rows as i32 };
        theme::heading(ui, "Size (Enter sets it)");
        for (label, length, is_width) in
            [("Columns", whole.right, true), ("Rows", whole.bottom, false)]
        {
            let typed = row(ui, label, |ui, id| entered_line(ui, id, label, &length.to_string()));
            let Some(length) = typed.and_then(|it| it.trim().parse::<u16>().ok()).map(i32::from)
            else {
                continue;
            };
            // A platform level grows at the top, so that its floor stays at the bottom.
            self.resize(match (is_width, self.is_push()) {
                (true, _) => Region { right: length, ..whole },
                (false, true) => Region { bottom: length, ..whole },
                (false, false) => Region { top: whole.bottom - length, ..whole },
            });
        }
        let Region { right, bottom, .. } = whole;
        for side in ["left", "right", "top", "bottom"] {
            row(ui, &format!("At the {side}"), |ui, _| {
                for (verb, more) in [("Add", 1), ("Remove", -1)] {
                    let button = ui.button(verb);
                    let role = egui::accesskit::Role::Button;
                    button.widget_info(|| {
                        egui::WidgetInfo::labeled(role, true, format!("{verb} {side}"))
                    });
                    if button.clicked() {
                        self.resize(match side {
                            "left" => Region { left: -more, ..whole },
                            "right" => Region { right: right + more, ..whole },
                            "top" => Region { top: -more, ..whole },
                            _ => Region { bottom: bottom + more, ..whole },
                        });
                    }
                }
            });
        }
    }
}
