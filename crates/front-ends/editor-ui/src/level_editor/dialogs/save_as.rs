//! Asking for the file that a level is saved as, or copied to.

use super::Dialog;
use crate::level_editor::LevelEditor;
use crate::{name_field, theme};
use egui::{Key, Ui};
use levelproof_editor_core::FileRole;
use std::path::{Path, PathBuf};

/// The state of the dialog.
pub struct SaveAsPrompt {
    folder: PathBuf,
    name: String,
    /// The editor stays in the file that it is in.
    is_copy: bool,
}

impl LevelEditor {
    pub(in crate::level_editor) fn ask_for_file(&mut self, is_copy: bool) {
        let Some(stem) = self.workspace.stem() else { return };
        let beside = std::path::absolute(self.file().unwrap_or(Path::new(&stem)));
        let folder = beside.unwrap_or_default().parent().map(Path::to_owned).unwrap_or_default();
        let numbered = (2..).map(|number| format!("{stem}-{number}.toml"));
        let mut names = [format!("{stem}.toml")].into_iter().chain(numbered);
        let name = names.find(|name| !folder.join(name).exists()).unwrap_or_default();
        (self.dialog, self.message) =
            (Some(Dialog::Name(SaveAsPrompt { folder, name, is_copy })), None);
    }

    /// Gives whether it was saved, once the dialog is over.
    pub(super) fn name_file(&mut self, ui: &mut Ui, prompt: &mut SaveAsPrompt) -> Option<bool> {
        let SaveAsPrompt { folder, name, is_copy } = prompt;
        ui.set_width(420.0);
        theme::heading(
            ui,
            if *is_copy { "Save a copy of this level" } else { "Save this level as" },
        );
        let before = name.clone();
        name_field::show(ui, name, ui.memory(|memory| memory.focused().is_none()));
        if *name != before {
            self.message = None;
        }
        theme::aside(ui, format!("In {}, unless the name has a folder.", folder.display()));
        let file = name_field::path(folder, name);
        let is_own =
            self.file().and_then(|it| std::path::absolute(it).ok()).as_ref() == Some(&file);
        let replaces = !*is_copy && !is_own && file.is_file();
        let labels = [if replaces { "Replace that file" } else { "Save it" }, "Cancel"];
        ui.add_space(8.0);
        let [save, cancel] = ui.horizontal(|ui| labels.map(|it| ui.button(it).clicked())).inner;
        if cancel || !save && !ui.input(|input| input.key_pressed(Key::Enter)) {
            return cancel.then_some(false);
        }
        // Only its button replaces a file, and Enter never does.
        let outcome = if *is_copy {
            self.workspace.save_copy(&file)
        } else {
            self.workspace.save_as(&file, replaces && save)
        };
        self.show_message(format!("Saved {}.", file.display()));
        // It is the same level, so the view and the brush stay.
        if let Some(level_id) = &mut self.level_id {
            level_id.file = self.workspace.path(FileRole::Level).map(Path::to_owned);
            level_id.index = self.workspace.choice();
        }
        self.show_if_error(outcome).then_some(true)
    }
}
