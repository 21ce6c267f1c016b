//! Asking before an edit removes work that the designer may not see going.

use super::Dialog;
use crate::level_editor::{LevelEditor, Selection};
use crate::theme;
use egui::{Ui, Vec2};
use levelproof_editor_core::{Document, FileRole, KeySegment, Loss, Removal};

const MAX_LISTED: usize = 12;

/// How much the designer knows of what an edit removes. They are asked about the rest.
#[derive(Clone, Copy, PartialEq)]
pub enum Awareness {
    /// It may be out of the view.
    Nothing,
    /// They see where things are, and not what settings those have.
    Places,
    /// They chose this one thing, and its words are not shown.
    Settings,
    /// Its form is open, or it goes to the clipboard.
    Fields,
}

impl Awareness {
    fn covers(self, loss: &Loss) -> bool {
        match self {
            _ if matches!(loss, Loss::Link(_)) => false,
            Self::Nothing => false,
            Self::Places => !loss.has_settings(),
            Self::Settings => !loss.has_writing(),
            Self::Fields => !loss.has_comment(),
        }
    }
}

/// An edit that waits for an answer.
pub struct RemovalPrompt {
    removal: Removal,
    /// How far the view moves with it, in tiles.
    pub pan: Vec2,
}

fn summary(losses: &[Loss]) -> String {
    match losses {
        [only] => only.to_string(),
        _ => format!("{} things", losses.len()),
    }
}

impl LevelEditor {
    /// Makes an edit that may remove something, or else asks about it.
    pub(in crate::level_editor) fn edit_or_ask<T>(
        &mut self,
        role: FileRole,
        awareness: Awareness,
        edit: impl FnOnce(&mut Document) -> T,
    ) -> Option<T> {
        self.workspace.end_gesture();
        let outcome = self.workspace.change(role, (), edit);
        self.end_gesture_or_ask(awareness);
        outcome
    }

    /// Removes a table of the campaign, or else asks about it.
    pub(in crate::level_editor) fn remove_from_campaign(
        &mut self,
        table: &[KeySegment],
        awareness: Awareness,
    ) {
        self.edit_or_ask(FileRole::Campaign, awareness, |document| document.remove(table));
    }

    /// Ends a change. If it removed more than is known, takes it back and asks.
    pub(in crate::level_editor) fn end_gesture_or_ask(&mut self, awareness: Awareness) {
        let losses = self.workspace.losses();
        if losses.iter().all(|loss| awareness.covers(loss)) {
            if !losses.is_empty() {
                self.show_message(format!("Removed: {}.", summary(losses)));
            }
            return self.workspace.end_gesture();
        }
        let prompt =
            self.workspace.hold_removal().map(|removal| RemovalPrompt { removal, pan: Vec2::ZERO });
        (self.dialog, self.message) = (prompt.map(Dialog::Removal), None);
    }

    pub(in crate::level_editor) fn confirm_removal(
        &mut self,
        RemovalPrompt { removal, pan }: RemovalPrompt,
    ) {
        let removed = format!("Removed: {}.", summary(&removal.losses));
        if !self.workspace.confirm_removal(removal) {
            self.show_if_error(Err(
                "Another program has changed the file, so nothing was removed.",
            ));
            return;
        }
        self.show_message(removed);
        self.camera.pan(pan);
        (self.selection, self.last_painted) = (Selection::Nothing, None);
    }
}

/// Gives whether to go on, once that is known. Enter does not agree, since it may be the very key
/// that asked for the edit.
pub fn ask(ui: &mut Ui, RemovalPrompt { removal, .. }: &RemovalPrompt) -> Option<bool> {
    ui.set_width(420.0);
    let losses = &removal.losses;
    theme::heading(ui, if losses.len() == 1 { "Remove this?" } else { "Remove all of these?" });
    losses.iter().take(MAX_LISTED).for_each(|loss| _ = ui.label(loss.to_string()));
    if losses.len() > MAX_LISTED {
        ui.label(format!("And {} more", losses.len() - MAX_LISTED));
    }
    theme::aside(ui, "Undo brings it back, until the editor is closed.");
    ui.add_space(8.0);
    let [remove, cancel] =
        ui.horizontal(|ui| ["Yes, remove", "Cancel"].map(|it| ui.button(it).clicked())).inner;
    (remove || cancel).then_some(remove)
}
