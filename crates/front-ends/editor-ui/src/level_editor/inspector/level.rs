//! The Level tab: its title, its size, and the settings of its kind.

use crate::level_editor::LevelEditor;
use crate::level_editor::form::{Form, entered_line, row};
use crate::theme;
use egui::Ui;
use levelproof_editor_core::{FileRole, Region};
use levelproof_formats::{GAME_FILE, Look};

/// The `game` key: a list of built-in games while it names one, and otherwise a field for a path.
pub fn game_field(ui: &mut Ui, form: &mut Form, built_in: &[&str]) {
    if built_in.iter().any(|&name| form.get("game") == name) {
        const OWN: &str = "a game file";
        if let Some(game) = form.chosen(ui, "Game", "game", "", &[built_in, &[OWN]].concat()) {
            form.set("game", if game == OWN { GAME_FILE } else { &game });
        }
    } else {
        form.word(ui, "Game", "game", "the campaign's");
    }
}

impl LevelEditor {
    pub(super) fn level_form(&mut self, ui: &mut Ui) {
        Form::new(&mut self.workspace, FileRole::Level, &[]).text(
            ui,
            "Title",
            "title",
            Some("none"),
        );
        self.kind().level_fields(self, ui);
    }

    pub(in crate::level_editor) fn size_form(&mut self, ui: &mut Ui) {
        // It stays while a half-typed value hides the map, or the fields under it would jump.
        let has_map = self.document().is_some_and(|document| document.bounds().right > 0);
        ui.add_enabled_ui(has_map, |ui| self.size_fields(ui));
    }

    fn size_fields(&mut self, ui: &mut Ui) {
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
            self.resize(match (is_width, self.kind().grows_at_top()) {
                (true, _) => Region { right: length, ..whole },
                (false, false) => Region { bottom: length, ..whole },
                (false, true) => Region { top: whole.bottom - length, ..whole },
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
