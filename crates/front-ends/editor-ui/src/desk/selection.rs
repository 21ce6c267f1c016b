//! What the commands do to the region or piece that is selected.

use super::canvas::Drag;
use super::dialogs::Dialog;
use super::panels::Tab;
use super::removal::Known;
use super::{Desk, Selection};
use egui::Ui;
use levelproof_editor_core::{Clip, Flip, KeyedPiece, Part, Region};

impl Desk {
    /// A piece that has its keys in the legend is selected as its cells, and so is moved, copied and
    /// flipped as any block is.
    pub(super) fn selected_keyed_piece(&self) -> Option<KeyedPiece> {
        let Selection::Region(region) = self.selection else { return None };
        self.draft()?.keyed_piece_in(region)
    }

    pub(super) fn resize(&mut self, to: Region) {
        let outcome = self.edit_or_ask(Part::Level, Known::Nothing, |draft| draft.resize(to));
        let pan = -egui::vec2(to.left as f32, to.top as f32);
        if let Some(Dialog::Removal(question)) = &mut self.dialog {
            question.pan = pan;
        } else if self.report(outcome.unwrap_or(Ok(()))) {
            self.camera.pan(pan);
            (self.selection, self.last_painted) = (Selection::Nothing, None);
        }
    }

    pub(super) fn selected_clip(&self) -> Option<Clip> {
        match self.selection {
            Selection::Nothing => None,
            Selection::Region(region) => Some(self.draft()?.copy(region)),
            Selection::Piece(id) => self.draft()?.copy_piece(id),
        }
    }

    pub(super) fn copy(&mut self, ui: &Ui) {
        self.clip = self.selected_clip();
        self.clip.iter().for_each(|clip| ui.ctx().copy_text(clip.text.clone()));
        self.say("Copied. Paste, then click where it goes.");
    }

    /// Has a copy follow the pointer.
    pub(super) fn float(&mut self, clip: Clip) {
        self.begin(Drag::Paste(clip));
        self.say("Click to put it down. X and Y flip it, and Escape cancels.");
    }

    pub(super) fn flip(&mut self, flip: Flip) {
        let selection = self.selection;
        let flipped = self.workspace.edit(Part::Level, |draft| match selection {
            Selection::Nothing => selection,
            Selection::Region(region) => {
                draft.flip(region, flip);
                selection
            }
            Selection::Piece(id) => Selection::Piece(draft.flip_piece(id, flip)),
        });
        (self.selection, self.message) = (flipped.unwrap_or(selection), None);
    }

    pub(super) fn begin_paste(&mut self, text: &str) {
        let Some(draft) = self.draft().filter(|_| self.drag.is_none()) else { return };
        match draft.read_clip(text, self.clip.as_ref()) {
            Ok(clip) => self.float(clip),
            Err(mark) => {
                _ = self.report(Err(format!("The clipboard holds no map: `{mark}` is not a mark.")))
            }
        }
    }

    pub(super) fn cut(&mut self, ui: &Ui) {
        self.copy(ui);
        self.remove_selection(Known::Fields);
        if self.dialog.is_none() {
            self.say("Cut. Paste, then click where it goes.");
        }
    }

    pub(super) fn delete(&mut self) {
        self.remove_selection(match self.selection {
            Selection::Piece(_) if self.tab == Tab::Piece => Known::Fields,
            Selection::Piece(_) => Known::Settings,
            Selection::Region(_) | Selection::Nothing => Known::Places,
        });
    }

    fn remove_selection(&mut self, known: Known) {
        let selection = self.selection;
        self.edit_or_ask(Part::Level, known, |draft| match selection {
            Selection::Nothing => {}
            Selection::Region(region) => draft.clear(region),
            Selection::Piece(id) => draft.remove_piece(id),
        });
        if self.dialog.is_none() {
            self.selection = Selection::Nothing;
        }
    }
}
