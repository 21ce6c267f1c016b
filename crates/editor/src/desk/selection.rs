//! What the commands do to the region or piece that is selected.

use super::canvas::Drag;
use super::{Desk, Selection};
use egui::Ui;
use levelproof_edit::{Clip, Flip, Part, Region, Spot};

impl Desk {
    pub(super) fn resize(&mut self, to: Region) {
        let outcome = self.workspace.edit(Part::Level, |draft| draft.resize(to));
        if self.report(outcome.unwrap_or(Ok(()))) {
            self.camera.pan(-egui::vec2(to.left as f32, to.top as f32));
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

    pub(super) fn delete(&mut self) {
        let selection = std::mem::replace(&mut self.selection, Selection::Nothing);
        self.workspace.edit(Part::Level, |draft| match selection {
            Selection::Nothing => {}
            Selection::Region(region) => draft.clear(region),
            Selection::Piece(id) => draft.remove_piece(id),
        });
    }

    pub(super) fn nudge(&mut self, by: Spot) {
        let moved = match self.selection {
            Selection::Nothing => {
                return self.camera.pan(egui::vec2(by.0 as f32, by.1 as f32) * 4.0);
            }
            Selection::Region(region) => {
                self.workspace.edit(Part::Level, |it| Selection::Region(it.shift(region, by)))
            }
            Selection::Piece(id) => {
                let by = [by.0.into(), by.1.into()];
                self.workspace.edit(Part::Level, |it| Selection::Piece(it.move_piece(id, by)))
            }
        };
        self.selection = moved.unwrap_or(self.selection);
    }
}
