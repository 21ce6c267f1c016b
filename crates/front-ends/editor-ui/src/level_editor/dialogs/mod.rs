//! Questions that must be answered before work could be lost, and the list of keys.

mod removal;
mod save_as;

pub use removal::Awareness;

use super::{Exit, LevelEditor, StatusMessage};
use crate::theme;
use egui::{Id, Key, Modal, Ui};
use removal::RemovalPrompt;
use save_as::SaveAsPrompt;
use std::path::Path;

pub enum Dialog {
    Unsaved(Exit),
    Name(SaveAsPrompt),
    Removal(RemovalPrompt),
    Help,
}

const GESTURES: [(&str, &str); 17] = [
    ("B, E, P, F", "Brush, eraser, rectangle, fill"),
    ("S, R", "Select a piece, select a region"),
    ("Right button", "Erase"),
    ("Shift and a click", "Paint or erase a line from the last cell"),
    ("Shift and a drag", "Paint or erase a rectangle"),
    ("Alt and a click", "Pick up the brush of what is there"),
    ("Ctrl while dragging", "Move a box or handle by quarters of a tile"),
    ("X, Y", "Flip the selection, or a copy that is not put down yet"),
    ("Ctrl+I, Ctrl+K", "Insert or delete the cursor's column, or those of the selection"),
    ("The same with Shift", "Insert or delete rows"),
    ("Arrows", "Move the selection, or else the view, or with Pushes on the player"),
    ("Space or the middle button, and a drag", "Pan"),
    ("Wheel, + and -, Home", "Zoom, and show the whole level"),
    ("F5, F6", "Play from the start or the cursor. Either comes back, as Escape does"),
    ("F7", "Play the whole campaign, and come back"),
    ("A click in an imported map", "Say what a tile or object is"),
    ("Escape", "Take back a drag, or select nothing"),
];

impl LevelEditor {
    /// Leaves, but asks first if anything is unsaved.
    pub(super) fn close(&mut self, exit: Exit) {
        if self.drag.is_some() {
            self.cancel_drag();
        }
        self.workspace.end_gesture();
        if self.workspace.is_unsaved() {
            (self.dialog, self.message) = (Some(Dialog::Unsaved(exit)), None);
        } else {
            self.exit = Some(exit);
        }
    }

    pub(super) fn dialogs(&mut self, ui: &Ui) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let frame = egui::Frame::popup(ui.style()).inner_margin(16.0);
        let modal = Modal::new(Id::unique("dialog")).frame(frame).show(ui.ctx(), |ui| {
            let answer = match &mut dialog {
                Dialog::Unsaved(_) => self.ask_to_save(ui),
                Dialog::Name(prompt) => self.name_file(ui, prompt),
                Dialog::Removal(prompt) => removal::ask(ui, prompt),
                Dialog::Help => list_keys(ui),
            };
            if let Some(StatusMessage { text: fault, is_error: true }) = &self.message {
                ui.colored_label(theme::ALARM, fault);
            }
            answer
        });
        match (modal.inner.or(modal.should_close().then_some(false)), dialog) {
            (None, dialog) => self.dialog = Some(dialog),
            (Some(true), Dialog::Unsaved(exit)) => self.exit = Some(exit),
            (Some(true), Dialog::Removal(prompt)) => self.confirm_removal(prompt),
            _ => {}
        }
    }

    /// Gives whether to go on, once that is known.
    fn ask_to_save(&mut self, ui: &mut Ui) -> Option<bool> {
        theme::heading(ui, "Save before closing?");
        self.workspace.unsaved().for_each(|file| _ = ui.label(file.display().to_string()));
        ui.add_space(8.0);
        let [save, discard, cancel] = ui
            .horizontal(|ui| {
                ["Save and close", "Close without saving", "Cancel"]
                    .map(|it| ui.button(it).clicked())
            })
            .inner;
        if discard {
            self.workspace.discard();
            self.is_discarded = true;
            Some(true)
        } else if save || ui.input(|input| input.key_pressed(Key::Enter)) && !cancel {
            // A conflict is settled in the bar that this dialog covers.
            let is_saved = self.save();
            (is_saved || self.workspace.conflict().is_some()).then_some(is_saved)
        } else {
            cancel.then_some(false)
        }
    }

    pub(super) fn conflict(&mut self, ui: &mut Ui) {
        let name = self.workspace.conflict().and_then(Path::file_name).unwrap_or_default();
        let words =
            format!("Another program changed {}, and you have unsaved changes.", name.display());
        ui.colored_label(theme::GOLD, words);
        ui.horizontal(|ui| {
            for (label, keeps_ours, done) in [
                ("Load theirs", false, "Loaded it. Undo brings back your own."),
                ("Save mine over it", true, "Saved."),
            ] {
                if ui.button(label).clicked() {
                    let outcome = self.workspace.resolve(keeps_ours);
                    self.show_message(done);
                    self.show_if_error(outcome);
                }
            }
        });
    }
}

fn list_keys(ui: &mut Ui) -> Option<bool> {
    theme::heading(ui, "Keys and mouse");
    egui::Grid::new("keys").spacing([24.0, 6.0]).show(ui, |ui| {
        for (keys, meaning) in GESTURES {
            ui.colored_label(theme::ICE, keys);
            ui.label(meaning);
            ui.end_row();
        }
    });
    theme::aside(ui, "The menus give the rest.");
    ui.button("Close").clicked().then_some(true)
}
