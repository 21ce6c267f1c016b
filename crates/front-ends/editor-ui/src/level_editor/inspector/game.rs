//! The Game tab: the game file of an imported map.

use crate::level_editor::LevelEditor;
use crate::theme;
use crate::words::file_name;
use egui::Ui;
use levelproof_editor_core::FileRole;

impl LevelEditor {
    pub(super) fn game_form(&mut self, ui: &mut Ui) {
        let Some(file) = self.workspace.path(FileRole::Game) else { return };
        theme::aside(ui, format!("From {}, for every level that uses it.", file_name(file)));
        if self.workspace.look().is_some() && self.workspace.document(FileRole::Game).is_some() {
            self.kind().game_fields(self, ui);
        } else {
            theme::aside(ui, "Mend its fault in the Text tab first.");
        }
    }
}
