//! The bars along the top and bottom of the window.

use super::commands::Command::{self, *};
use super::{LevelEditor, StatusMessage};
use crate::theme;
use egui::{Align, Button, Label, Layout, RichText, Ui};
use levelproof_editor_core::{FileRole, Flip, Lines};

const MENUS: [(&str, &[&[Command]]); 4] = [
    ("File", &[&[New, Open], &[Save, SaveAs, SaveCopy], &[Leave, Quit]]),
    (
        "Edit",
        &[
            &[Undo, Redo],
            &[Cut, Copy, Paste, Duplicate, Delete],
            &[Mirror(Flip::LeftRight), Mirror(Flip::UpDown)],
            &[InsertLines(Lines::Columns), InsertLines(Lines::Rows)],
            &[DeleteLines(Lines::Columns), DeleteLines(Lines::Rows)],
            &[SelectAll, Deselect, Crop],
        ],
    ),
    ("View", &[&[ZoomIn, ZoomOut, Fit], &[Grid, Minimap]]),
    ("Help", &[&[Help]]),
];

impl LevelEditor {
    pub(super) fn menus(&mut self, ui: &mut Ui) {
        egui::MenuBar::new().ui(ui, |ui| {
            for (name, groups) in MENUS {
                ui.menu_button(name, |ui| {
                    for (index, group) in groups.iter().enumerate() {
                        (index > 0).then(|| ui.separator());
                        group.iter().for_each(|&command| self.command_button(ui, command));
                    }
                });
            }
            ui.separator();
            [Play, PlayFromCursor].into_iter().for_each(|command| self.command_button(ui, command));
            if self.can_run(PlayCampaign) {
                self.command_button(ui, PlayCampaign);
            }
            ui.separator();
            let is_unsaved = self.workspace.is_unsaved();
            ui.label(self.workspace.name());
            is_unsaved.then(|| ui.colored_label(theme::GOLD, "unsaved"));
            self.level_chooser(ui);
        });
    }

    fn command_button(&mut self, ui: &mut Ui, command: Command) {
        let is_imported =
            self.file().is_some() && self.workspace.path(FileRole::Campaign).is_none();
        let label = match command {
            InsertLines(lines) => self.label_for_lines("Insert", lines),
            DeleteLines(lines) => self.label_for_lines("Delete", lines),
            PlayCampaign if is_imported => Some("Play all levels".to_owned()),
            _ => None,
        };
        let button = Button::new(label.as_deref().unwrap_or(command.label()))
            .shortcut_text(command.keys(ui));
        if ui.add_enabled(self.can_run(command), button).clicked() {
            self.run(command, ui);
        }
    }

    fn level_chooser(&mut self, ui: &mut Ui) {
        let (names, mut chosen) = self.workspace.choices();
        let chooser = egui::ComboBox::from_id_salt("level").width(220.0).height(500.0);
        if names.len() > 1 {
            let list = chooser.show_index(ui, &mut chosen, names.len(), |it| &names[it]);
            ui.ctx().accesskit_node_builder(list.id, |node| node.set_label("Which level"));
            if list.changed() {
                self.workspace.choose(chosen);
            }
        }
    }

    pub(super) fn status_bar(&mut self, ui: &mut Ui) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some((columns, rows)) = self.workspace.look().map(|look| look.size()) {
                theme::aside(ui, format!("{columns} × {rows}"));
            }
            if let Some((column, row)) = self.cursor {
                let things = self
                    .document()
                    .map(|it| it.things((column, row)).join(", "))
                    .unwrap_or_default();
                ui.separator();
                theme::aside(ui, format!("{things}   column {column}, row {row}"));
            }
            let (text, colour) = match &self.message {
                Some(StatusMessage { text, is_error }) => {
                    (text.as_str(), if *is_error { theme::ALARM } else { theme::CREAM })
                }
                None => {
                    ("The wheel zooms, Space and a drag pans, and F1 lists the keys.", theme::MIST)
                }
            };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(text).color(colour)).truncate());
            });
        });
    }
}
