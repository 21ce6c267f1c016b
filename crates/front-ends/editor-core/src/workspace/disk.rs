//! Saving, and following what other programs do to the files.

use super::{Shown, Workspace};
use levelproof_formats::Problem;
use std::path::Path;
use std::sync::Arc;

impl Workspace {
    /// Whether closing would lose anything.
    pub fn is_unsaved(&self) -> bool {
        self.unsaved().next().is_some()
    }

    /// The files that differ from the disk.
    pub fn unsaved(&self) -> impl Iterator<Item = &Path> {
        self.documents.iter().filter(|it| it.is_unsaved()).map(|it| it.path.as_path())
    }

    /// Saves every changed file that it can, and any [`Workspace::offer`], and gives the first fault.
    /// A file that another program has changed is left alone, and becomes a [`Workspace::conflict`].
    pub fn save(&mut self) -> Result<(), Problem> {
        self.settle();
        let offered = self.game_file.filter(|_| self.offer().is_some());
        let is_watch_quiet = self.game_file.is_some() && !self.disk.has_changed();
        let all = self.documents.iter_mut().enumerate();
        let unsaved = all.filter(|(index, it)| it.is_unsaved() || Some(*index) == offered);
        let outcome = unsaved.map(|(_, document)| document.save()).fold(Ok(()), Result::and);
        // A map's folder is watched, and our own saving there is no news. Reading begins a new watch.
        if is_watch_quiet && self.disk.has_changed() {
            self.disk = Arc::default();
            self.read_again();
        }
        outcome
    }

    /// Gives up all unsaved work, before closing.
    pub fn discard(&mut self) {
        self.documents.iter_mut().for_each(|document| document.discard());
    }

    /// A file that has changed both here and on disk.
    pub fn conflict(&self) -> Option<&Path> {
        self.documents.iter().find(|it| it.has_conflict).map(|it| it.path.as_path())
    }

    /// Ends the [`Workspace::conflict`] by saving over the disk's file, or else by taking it, which
    /// can be undone.
    pub fn resolve(&mut self, keeps_ours: bool) -> Result<(), Problem> {
        let Some(document) = self.documents.iter().position(|it| it.has_conflict) else {
            return Ok(());
        };
        match self.documents[document].accept_disk()? {
            Some(theirs) if !keeps_ours => self.replace(document, theirs),
            _ => self.documents[document].save()?,
        }
        Ok(())
    }

    /// Backs up unsaved work, and reloads what has changed on disk. Call it about twice a second.
    pub fn poll(&mut self) {
        for document in 0..self.documents.len() {
            let name = self.documents[document].path.display().to_string();
            if let Some(text) =
                self.documents[document].poll().filter(|it| *it != self.documents[document].text)
            {
                self.replace(document, text);
                self.notice = Some(format!("Reloaded {name}, which another program saved."));
            }
            if let Err(error) = self.documents[document].back_up() {
                self.notice = Some(format!("Unsaved work on {name} cannot be backed up: {error}."));
            }
        }
        if self.disk.has_changed() {
            (self.disk, self.followed) = (Arc::default(), None);
            if let Shown::ReadOnly { file: Some(file), .. } = &self.shown {
                let file = file.clone();
                // A nearer game file may have been written.
                let inventory = self.inventory.take();
                self.open_game_of(&file);
                self.inventory = inventory;
                self.read_again();
                self.notice = file.exists().then(|| format!("Reloaded {}.", file.display()));
            }
            let _ = self.refresh();
        }
    }
}
