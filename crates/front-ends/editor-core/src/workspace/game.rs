//! The game file of an imported map. All changes go to it, since the map's own files are never written.

use super::paths::is_built_in;
use super::{FileRole, Shown, Workspace};
use crate::storage::{backup, canonical_path};
use crate::{Document, keys};
use levelproof_formats::{GAME_FILE, Guess, Inventory, Problem, Reader};
use std::path::{Path, PathBuf};
use std::sync::Arc;

impl Workspace {
    /// What is in the imported map that is shown, as it could last be read.
    pub fn inventory(&self) -> Option<&Arc<Inventory>> {
        self.inventory.as_ref()
    }

    /// If the game file is a guess that has not been written yet, what was guessed.
    pub fn proposal(&self) -> Option<&[String]> {
        let proposal = self.buffers[self.game_file?].proposal.as_ref();
        proposal.map(|guess| &guess.notes[..])
    }

    /// The parts of the game file that are guesses which nobody has confirmed.
    pub fn guessed(&self) -> &[&'static str] {
        self.inventory.as_ref().map_or(&[], |inventory| &inventory.guessed)
    }

    /// Takes a word out of `guessed`. An empty list stays, since a file below may have the key too.
    pub fn confirm_guess(&mut self, word: &str) {
        let rest: Vec<_> = self.guessed().iter().copied().filter(|&it| it != word).collect();
        self.edit(FileRole::Game, |document| {
            let own = document.get(&keys!["guessed"]);
            match own.as_array().and_then(|words| words.iter().position(|it| it == word)) {
                Some(index) => document.remove(&keys!["guessed", index]),
                None => document.set(&keys!["guessed"], rest),
            }
        });
    }

    /// Opens the game file of a map that is about to be shown, or offers one if it has none.
    pub(super) fn open_game_of(&mut self, map: &Path) {
        (self.game_file, self.inventory) = (None, None);
        if !Reader::new(&self.overlay(), &[]).is_editors_map(map) {
            return;
        }
        let file = match self.overlay().game {
            Some(name) if is_built_in(&name) => None,
            Some(name) => Some(name.into()).filter(|it: &PathBuf| Self::exists(it, &self.backups)),
            None => self.game_file_near(map).or_else(|| self.propose_game_for(map)),
        };
        match file.map(|file| self.load(&file)) {
            Some(Ok(buffer)) => {
                self.buffers[buffer].map = Some(canonical_path(map));
                self.game_file = Some(buffer);
            }
            Some(Err(problem)) => self.notice = Some(format!("It cannot be changed: {problem}.")),
            None => {}
        }
    }

    /// The game file that a map would find by itself. One that has never been saved counts too.
    pub(super) fn game_file_near(&mut self, map: &Path) -> Option<PathBuf> {
        for file in canonical_path(map).ancestors().skip(1).map(|folder| folder.join(GAME_FILE)) {
            if !file.exists() && backup::path_for(&self.backups, &file).exists() {
                let _ = self.load(&file);
            }
        }
        Reader::new(&self.overlay(), &[]).game_file_near(map)
    }

    /// Guesses a game file for a map, and opens it unsaved where `init` would write it.
    fn propose_game_for(&mut self, map: &Path) -> Option<PathBuf> {
        let overlay = self.overlay();
        let project = Guess::project_of(map, &overlay);
        let file = project.map_or(map.with_file_name(GAME_FILE), |folder| folder.join(GAME_FILE));
        self.propose_game(&file, Guess::of(map, &overlay).ok()?).ok().map(|()| file)
    }

    pub(super) fn propose_game(&mut self, file: &Path, guess: Guess) -> Result<(), Problem> {
        let buffer = self.load(file)?;
        let buffer = &mut self.buffers[buffer];
        buffer.text = guess.text.as_str().into();
        buffer.proposal = Some(guess);
        Ok(())
    }

    /// Reads the map again if its game file has changed.
    pub(super) fn sync_game(&mut self) {
        let text = self.game_file.map(|it| Arc::clone(&self.buffers[it].text));
        self.documents[FileRole::Game as usize] =
            text.as_ref().and_then(|text| Document::new(text, None));
        if text != self.read_with {
            self.read_again();
        }
    }

    /// Reads the levels of a file that is only shown.
    pub(super) fn read_again(&mut self) {
        let overlay = self.overlay();
        self.read_with = self.game_file.map(|it| Arc::clone(&self.buffers[it].text));
        let Shown::ReadOnly { file: Some(file), levels, index } = &mut self.shown else { return };
        *levels = overlay.levels(file, None);
        // A file that is half written gives one fault, and must not move the choice for good.
        if levels.iter().any(Result::is_ok) {
            *index = (*index).min(levels.len() - 1);
        } else if let Some(fault) = levels.first().cloned() {
            levels.resize(levels.len().max(*index + 1), fault);
        }
    }
}
