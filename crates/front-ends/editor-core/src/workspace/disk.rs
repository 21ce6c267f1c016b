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
        self.buffers.iter().filter(|it| it.is_unsaved()).map(|it| it.path.as_path())
    }

    /// Saves every changed file that it can, and any [`Workspace::proposal`], and gives the first fault.
    /// A file that another program has changed is left alone, and becomes a [`Workspace::conflict`].
    pub fn save(&mut self) -> Result<(), Problem> {
        self.end_gesture();
        let proposed = self.game_file.filter(|_| self.proposal().is_some());
        let is_watch_quiet = self.game_file.is_some() && !self.disk.has_changed();
        let all = self.buffers.iter_mut().enumerate();
        let unsaved = all.filter(|(index, it)| it.is_unsaved() || Some(*index) == proposed);
        let outcome = unsaved.map(|(_, buffer)| buffer.save()).fold(Ok(()), Result::and);
        // A map's folder is watched, and our own saving there is no news. Reading begins a new watch.
        if is_watch_quiet && self.disk.has_changed() {
            self.disk = Arc::default();
            self.read_again();
        }
        outcome
    }

    /// Gives up all unsaved work, before closing.
    pub fn discard(&mut self) {
        self.buffers.iter_mut().for_each(|buffer| buffer.discard());
    }

    /// A file that has changed both here and on disk.
    pub fn conflict(&self) -> Option<&Path> {
        self.buffers.iter().find(|it| it.has_conflict).map(|it| it.path.as_path())
    }

    /// Ends the [`Workspace::conflict`] by saving over the disk's file, or else by taking it, which
    /// can be undone.
    pub fn resolve(&mut self, keeps_ours: bool) -> Result<(), Problem> {
        let Some(buffer) = self.buffers.iter().position(|it| it.has_conflict) else {
            return Ok(());
        };
        match self.buffers[buffer].accept_disk()? {
            Some(theirs) if !keeps_ours => self.replace(buffer, theirs),
            _ => self.buffers[buffer].save()?,
        }
        Ok(())
    }

    /// Backs up unsaved work, and reloads what has changed on disk. Call it about twice a second.
    pub fn poll(&mut self) {
        for buffer in 0..self.buffers.len() {
            let name = self.buffers[buffer].path.display().to_string();
            if let Some(text) =
                self.buffers[buffer].poll().filter(|it| *it != self.buffers[buffer].text)
            {
                self.replace(buffer, text);
                self.notice = Some(format!("Reloaded {name}, which another program saved."));
            }
            if let Err(error) = self.buffers[buffer].back_up() {
                self.notice = Some(format!("Unsaved work on {name} cannot be backed up: {error}."));
            }
        }
        if self.disk.has_changed() {
            (self.disk, self.synced_campaign) = (Arc::default(), None);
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
