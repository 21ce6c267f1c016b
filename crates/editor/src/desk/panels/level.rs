//! The settings and size of the level.

use super::form::{Form, entered_line, row, switch};
use crate::desk::Desk;
use crate::theme;
use egui::Ui;
use levelproof_edit::{Judgement, Part, Region, keys};
use levelproof_formats::Look;

const GAMES: &str = "the game's";

/// A list would have no way back to a game file's path.
fn game(ui: &mut Ui, form: &mut Form, built_in: &[&str]) {
    if built_in.iter().any(|&name| form.get("game") == name) {
        form.choice(ui, "Game", "game", "", built_in);
    } else {
        form.word(ui, "Game", "game", "the campaign's");
    }
}

impl Desk {
    pub(super) fn level_form(&mut self, ui: &mut Ui) {
        let movement = match self.workspace.look() {
            Some(Look::Platform { level, .. }) => Some(level.blueprint().movement),
            _ => None,
        };
        let mut form = Form::new(&mut self.workspace, Part::Level, &[]);
        form.text(ui, "Title", "title", Some("none"));
        if let Some(movement) = movement {
            game(ui, &mut form, &["sunlight", "jumper"]);
            form.choice(ui, "Theme", "theme", GAMES, &["station", "hall", "summit", "dunes"]);
            form.choice(ui, "Goal", "goal", GAMES, &["exit", "right-edge", "collect-all"]);
            form.word(ui, "Route", "route", "P/S -> L -> T/S -> X");
            form.number(ui, "Threat budget", "threat_budget", "the most Watchers");
            theme::heading(ui, "Movement, in pixels and seconds");
            form.number(ui, "Run speed", "movement.run_speed", GAMES);
            form.number(ui, "Jump speed", "movement.jump_speed", GAMES);
            form.number(ui, "Gravity", "movement.gravity", GAMES);
            form.number(ui, "Air jumps", "movement.air_jumps", GAMES);
            form.number(ui, "Dash speed", "movement.dash_speed", GAMES);
            if let Some(dashes) =
                row(ui, "", |ui, _| switch(ui, "Can dash", movement.dash.is_some()))
            {
                form.set("movement.dash", dashes);
            }
        } else {
            game(ui, &mut form, &["aventura", "kick", "sokoban"]);
            form.choice(
                ui,
                "Theme",
                "theme",
                GAMES,
                &["orchard", "harbour", "mill", "cave", "lighthouse"],
            );
            form.choice(ui, "Goal", "goal", GAMES, &["npc", "targets"]);
            form.number(ui, "Budget", "budget", "no limit");
            row(ui, "", |ui, _| self.budget_button(ui));
        }
        self.size_form(ui);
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
        let Some(whole) = self.draft().map(|draft| draft.whole()).filter(|it| it.right > 0) else {
            return;
        };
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
