//! A map from another editor: picking its cells, and the guesses of its game file.

use super::LevelEditor;
use super::inspector::Tab;
use super::inventory::LegendFocus;
use crate::theme;
use crate::words::{file_name, label_of};
use egui::{Button, Ui, WidgetInfo, accesskit::Role};
use levelproof_editor_core::{Coord, FileRole};
use std::path::Path;

impl LevelEditor {
    /// Opens the Legend tab on a cell. Scenery is chosen only if nothing else is there.
    pub(super) fn pick_cell(&mut self, cell @ (column, row): Coord) {
        let Some(inventory) = self.workspace.inventory() else { return };
        let found = inventory.at(column, row);
        let matters = |&&index: &&usize| {
            let element = &inventory.elements[index];
            let is_scenery = |&line: &usize| {
                ["ignore", inventory.empty].iter().any(|&it| inventory.lines[line].words == [it])
            };
            element.is_unnamed() || !element.lines.iter().all(is_scenery)
        };
        let chosen = found.iter().find(matters).or(found.first());
        self.focus = chosen.map(|&element| LegendFocus::on(inventory, cell, element));
        (self.tab, self.picked_cell, self.highlighted) = (Tab::Legend, Some(cell), None);
    }

    /// The top of the left panel, in place of tools.
    pub(super) fn imported_notes(&mut self, ui: &mut Ui) {
        theme::heading(ui, "Read-only map");
        let Some(game) = self.workspace.path(FileRole::Game).map(Path::to_owned) else {
            let words = "Draw it in its own editor. To name its things here, open it with a game \
                         file in place of a built-in game.";
            return theme::aside(ui, words);
        };
        let name = file_name(&game);
        theme::aside(
            ui,
            format!(
                "Draw it in its own editor. Click a thing to say what it is: that goes in {name}."
            ),
        );
        if let Some(notes) = self.workspace.proposal().map(|notes| notes.join("\n")) {
            theme::heading(ui, "No game file yet");
            theme::aside(ui, "It is shown with the one that “levelproof init” would write.");
            let button = ui.button(format!("Write {name}"));
            if button.on_hover_text(format!("{}\n\n{notes}", game.display())).clicked() {
                self.save();
            }
        }
        self.guesses(ui);
    }

    fn guesses(&mut self, ui: &mut Ui) {
        let guessed = self.workspace.guessed().to_vec();
        if guessed.is_empty() {
            return;
        }
        theme::heading(ui, "Guesses");
        theme::aside(
            ui,
            "Verdicts are provisional until each is confirmed, which is for all levels.",
        );
        for word in guessed {
            ui.horizontal(|ui| {
                let label = ui.label(label_of(word));
                ui.add_space((74.0 - label.rect.width()).max(0.0));
                let mut is_clicked = |verb: &str| {
                    let button = ui.add(Button::new(verb));
                    let name = format!("{verb} the {word}");
                    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
                    button.clicked()
                };
                let (shows, confirms) = (is_clicked("Show"), is_clicked("Confirm"));
                if shows {
                    self.show_guess(word);
                } else if confirms {
                    self.workspace.confirm_guess(word);
                    self.show_message(format!("Confirmed the {word}."));
                }
            });
        }
    }

    fn show_guess(&mut self, word: &str) {
        let cell = self.workspace.look().and_then(|look| self.kind().guessed_cell(look, word));
        (self.focus, self.picked_cell, self.highlighted) = (None, None, cell);
        self.tab = if word == "legend" { Tab::Legend } else { Tab::Game };
        cell.into_iter().for_each(|cell| self.camera.go_to(cell));
    }
}
