//! The settings of a selected piece whose keys are in the legend.

use super::keys::field;
use crate::level_editor::LevelEditor;
use crate::level_editor::brushes::Paint;
use crate::level_editor::form::{Form, switch};
use crate::theme;
use crate::words::{label_of, plain};
use egui::Ui;
use levelproof_design::counted;
use levelproof_editor_core::{EditScope, FileRole, KeyedPiece, keys};
use levelproof_formats::Look;
use levelproof_platform::Unit;
use std::sync::Arc;

impl LevelEditor {
    pub(in crate::level_editor) fn keyed_form(&mut self, ui: &mut Ui, piece: &KeyedPiece) {
        let Some(Look::Platform { level, .. }) = self.workspace.look() else { return };
        let (level, kind, coord @ (column, row)) = (Arc::clone(level), piece.kind, piece.cells[0]);
        theme::heading(ui, &format!("{} at column {column}, row {row}", label_of(kind.name)));
        theme::aside(ui, plain(kind.about));
        ui.add_space(4.0);

        // No such table is in the file. It tells this piece's fields from another's.
        let name = keys!["legend", column as usize, row as usize];
        let mut form = Form::new(&mut self.workspace, FileRole::Level, &name);
        form.keyed = Some((coord, self.scope));
        for key in kind.keys {
            field(ui, &mut form, level.blueprint(), key, key.name, None);
            if key.unit != Unit::Movement {
                theme::aside(ui, plain(key.about));
            }
            ui.add_space(2.0);
        }
        if let Some(outcome) = form.outcome {
            self.message = None;
            self.show_if_error(
                outcome.map_err(|problem| format!("Not changed: {}.", problem.cause)),
            );
            if self.brush.paint == Paint::Thing(kind.name) {
                self.sample = self.document().and_then(|document| document.sample(coord));
            }
        }
        // It comes last, since the first change takes it away.
        if piece.cells_alike > 0 {
            ui.separator();
            let others = counted(piece.cells_alike as u64, "other cell");
            let label = format!("Also change {others} like it");
            if let Some(is_on) = switch(ui, &label, self.scope == EditScope::Alike) {
                self.scope = if is_on { EditScope::Alike } else { EditScope::One };
            }
            if self.scope == EditScope::One {
                theme::aside(ui, "A change gives this one a mark of its own.");
            }
        }
        ui.add_space(8.0);
        if ui.button("Remove this piece").clicked() {
            self.workspace.edit(FileRole::Level, |document| document.erase(&piece.cells));
        }
    }
}
