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

    /// Saves every changed file that it can, and gives the first fault. A file that another program
    /// has changed is left alone, and becomes a [`Workspace::conflict`].
    pub fn save(&mut self) -> Result<(), Problem> {
        self.settle();
        let unsaved = self.documents.iter_mut().filter(|it| it.is_unsaved());
        unsaved.map(|document| document.save()).fold(Ok(()), Result::and)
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
            let shelf = self.shelf();
            if let Shown::ReadOnly { file: Some(file), levels, index } = &mut self.shown {
                *levels = shelf.levels(file, None);
                // A file that is half written gives one fault, and must not move the choice for good.
                if levels.iter().any(Result::is_ok) {
                    *index = (*index).min(levels.len() - 1);
                } else if let Some(fault) = levels.first().cloned() {
                    levels.resize(levels.len().max(*index + 1), fault);
                }
                self.notice = file.exists().then(|| format!("Reloaded {}.", file.display()));
            }
            let _ = self.refresh();
        }
    }
}
