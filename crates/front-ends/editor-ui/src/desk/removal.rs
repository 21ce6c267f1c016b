//! Asking before an edit removes work that the designer may not see going.

use super::dialogs::Dialog;
use super::{Desk, Selection};
use crate::theme;
use egui::{Ui, Vec2};
use levelproof_editor_core::{Draft, Key, Loss, Part, Removal};

const MAX_LISTED: usize = 12;

/// How much the designer knows of what an edit removes. They are asked about the rest.
#[derive(Clone, Copy, PartialEq)]
pub enum Known {
    /// It may be out of the view.
    Nothing,
    /// They see where things are, and not what settings those have.
    Places,
    /// They chose this one thing, and its words are not shown.
    Settings,
    /// Its form is open, or it goes to the clipboard.
    Fields,
}

impl Known {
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
pub struct Question {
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

impl Desk {
    /// Makes an edit that may remove something, or else asks about it.
    pub(super) fn edit_or_ask<T>(
        &mut self,
        part: Part,
        known: Known,
        edit: impl FnOnce(&mut Draft) -> T,
    ) -> Option<T> {
        self.workspace.settle();
        let outcome = self.workspace.change(part, (), edit);
        self.settle_or_ask(known);
        outcome
    }

    /// Removes a table of the campaign, or else asks about it.
    pub(super) fn remove_from_campaign(&mut self, table: &[Key], known: Known) {
        self.edit_or_ask(Part::Campaign, known, |draft| draft.remove(table));
    }

    /// Ends a change. If it removed more than is known, takes it back and asks.
    pub(super) fn settle_or_ask(&mut self, known: Known) {
        let losses = self.workspace.losses();
        if losses.iter().all(|loss| known.covers(loss)) {
            if !losses.is_empty() {
                self.say(format!("Removed: {}.", summary(losses)));
            }
            return self.workspace.settle();
        }
        let question = self.workspace.hold().map(|removal| Question { removal, pan: Vec2::ZERO });
        (self.dialog, self.message) = (question.map(Dialog::Removal), None);
    }

    pub(super) fn confirm(&mut self, Question { removal, pan }: Question) {
        let removed = format!("Removed: {}.", summary(&removal.losses));
        if !self.workspace.confirm(removal) {
            self.report(Err("Another program has changed the file, so nothing was removed."));
            return;
        }
        self.say(removed);
        self.camera.pan(pan);
        (self.selection, self.last_painted) = (Selection::Nothing, None);
    }
}

/// Gives whether to go on, once that is known. Enter does not agree, since it may be the very key
/// that asked for the edit.
pub fn ask(ui: &mut Ui, Question { removal, .. }: &Question) -> Option<bool> {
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
