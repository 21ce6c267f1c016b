//! The field in which a new file is named.

use egui::text::CCursorRange;
use egui::{TextEdit, Ui};
use std::path::{Path, PathBuf};

/// With `takes_keys`, what is typed next replaces the name.
pub fn show(ui: &mut Ui, name: &mut String, takes_keys: bool) {
    ui.horizontal(|ui| {
        let label = ui.label("File name");
        let field = ui.add(TextEdit::singleline(name)).labelled_by(label.id);
        if takes_keys {
            field.request_focus();
            let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::select_all_str(name)));
            state.store(ui.ctx(), field.id);
        }
    });
}

/// The file that a name stands for. One with no ending is TOML.
pub fn path(folder: &Path, name: &str) -> PathBuf {
    let mut file = folder.join(name.trim());
    if file.extension().is_none() && !name.trim().is_empty() {
        file.set_extension("toml");
    }
    file
}
