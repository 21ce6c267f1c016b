//! What the commands do to the region or piece that is selected.

use super::canvas::Drag;
use super::dialogs::{Awareness, Dialog};
use super::inspector::Tab;
use super::{LevelEditor, Selection};
use egui::Ui;
use levelproof_editor_core::{Clip, FileRole, Flip, KeyedPiece, Region};

impl LevelEditor {
    /// A piece that has its keys in the legend is selected as its cells, and so is moved, copied and
    /// flipped as any block is.
    pub(super) fn selected_keyed_piece(&self) -> Option<KeyedPiece> {
        let Selection::Region(region) = self.selection else { return None };
        self.document()?.keyed_piece_in(region)
    }

    pub(super) fn resize(&mut self, to: Region) {
        let outcome =
            self.edit_or_ask(FileRole::Level, Awareness::Nothing, |document| document.resize(to));
        let pan = -egui::vec2(to.left as f32, to.top as f32);
        if let Some(Dialog::Removal(prompt)) = &mut self.dialog {
            prompt.pan = pan;
        } else if self.show_if_error(outcome.unwrap_or(Ok(()))) {
            self.camera.pan(pan);
            (self.selection, self.last_painted) = (Selection::Nothing, None);
        }
    }

    pub(super) fn selected_clip(&self) -> Option<Clip> {
        match self.selection {
            Selection::Nothing => None,
            Selection::Region(region) => Some(self.document()?.copy(region)),
            Selection::Piece(id) => self.document()?.copy_piece(id),
        }
    }

    pub(super) fn copy(&mut self, ui: &Ui) {
        self.clip = self.selected_clip();
        self.clip.iter().for_each(|clip| ui.ctx().copy_text(clip.text.clone()));
        self.show_message("Copied. Paste, then click where it goes.");
    }

    /// Has a copy follow the pointer.
    pub(super) fn float(&mut self, clip: Clip) {
        self.begin_drag(Drag::Paste(clip));
        self.show_message("Click to put it down. X and Y flip it, and Escape cancels.");
    }

    pub(super) fn flip(&mut self, flip: Flip) {
        let selection = self.selection;
        let flipped = self.workspace.edit(FileRole::Level, |document| match selection {
            Selection::Nothing => selection,
            Selection::Region(region) => {
                document.flip(region, flip);
                selection
            }
            Selection::Piece(id) => Selection::Piece(document.flip_piece(id, flip)),
        });
        (self.selection, self.message) = (flipped.unwrap_or(selection), None);
    }

    pub(super) fn begin_paste(&mut self, text: &str) {
        let Some(document) = self.document().filter(|_| self.drag.is_none()) else { return };
        match document.read_clip(text, self.clip.as_ref()) {
            Ok(clip) => self.float(clip),
            Err(mark) => {
                _ = self.show_if_error(Err(format!(
                    "The clipboard holds no map: `{mark}` is not a mark."
                )))
            }
        }
    }

    pub(super) fn cut(&mut self, ui: &Ui) {
        self.copy(ui);
        self.remove_selection(Awareness::Fields);
        if self.dialog.is_none() {
            self.show_message("Cut. Paste, then click where it goes.");
        }
    }

    pub(super) fn delete(&mut self) {
        self.remove_selection(match self.selection {
            Selection::Piece(_) if self.tab == Tab::Piece => Awareness::Fields,
            Selection::Piece(_) => Awareness::Settings,
            Selection::Region(_) | Selection::Nothing => Awareness::Places,
        });
    }

    fn remove_selection(&mut self, known: Awareness) {
        let selection = self.selection;
        self.edit_or_ask(FileRole::Level, known, |document| match selection {
            Selection::Nothing => {}
            Selection::Region(region) => document.clear(region),
            Selection::Piece(id) => document.remove_piece(id),
        });
        if self.dialog.is_none() {
            self.selection = Selection::Nothing;
        }
    }
}
