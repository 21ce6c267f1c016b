//! The game file of an imported map. All changes go to it, since the map's own files are never written.

use super::{Part, Shown, Workspace};
use crate::overlay_fs::identity;
use crate::{Draft, backup, keys};
use levelproof_formats::{GAME_FILE, GAMES, Guess, Inventory, Problem, Reader};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(super) fn is_built_in(game: &str) -> bool {
    GAMES.contains(&&*game.trim().to_lowercase())
}

impl Workspace {
    /// What is in the imported map that is shown, as it could last be read.
    pub fn inventory(&self) -> Option<&Arc<Inventory>> {
        self.inventory.as_ref()
    }

    /// If the game file is a guess that has not been written yet, what was guessed.
    pub fn offer(&self) -> Option<&[String]> {
        let offer = self.documents[self.game_file?].offer.as_ref();
        offer.map(|guess| &guess.notes[..])
    }

    /// The parts of the game file that are guesses which nobody has confirmed.
    pub fn guessed(&self) -> &[&'static str] {
        self.inventory.as_ref().map_or(&[], |inventory| &inventory.guessed)
    }

    /// Takes a word out of `guessed`. An empty list stays, since a file below may have the key too.
    pub fn confirm_guess(&mut self, word: &str) {
        let rest: Vec<_> = self.guessed().iter().copied().filter(|&it| it != word).collect();
        self.edit(Part::Game, |draft| {
            let own = draft.get(&keys!["guessed"]);
            match own.as_array().and_then(|words| words.iter().position(|it| it == word)) {
                Some(index) => draft.remove(&keys!["guessed", index]),
                None => draft.set(&keys!["guessed"], rest),
            }
        });
    }

    /// Opens the game file of a map that is about to be shown, or offers one if it has none.
    pub(super) fn open_game_of(&mut self, map: &Path) {
        (self.game_file, self.inventory) = (None, None);
        if !Reader::new(&self.shelf(), &[]).is_editors_map(map) {
            return;
        }
        let file = match self.shelf().game {
            Some(name) if is_built_in(&name) => None,
            Some(name) => Some(name.into()).filter(|it: &PathBuf| Self::exists(it, &self.backups)),
            None => self.game_file_near(map).or_else(|| self.offer_game_for(map)),
        };
        match file.map(|file| self.load(&file)) {
            Some(Ok(document)) => {
                self.documents[document].map = Some(identity(map));
                self.game_file = Some(document);
            }
            Some(Err(problem)) => self.notice = Some(format!("It cannot be changed: {problem}.")),
            None => {}
        }
    }

    /// One that has never been saved counts too.
    pub(super) fn game_file_near(&mut self, map: &Path) -> Option<PathBuf> {
        for file in identity(map).ancestors().skip(1).map(|folder| folder.join(GAME_FILE)) {
            if !file.exists() && backup::place(&self.backups, &file).exists() {
                let _ = self.load(&file);
            }
        }
        Reader::new(&self.shelf(), &[]).game_file_near(map)
    }

    /// It goes where `init` would write it.
    fn offer_game_for(&mut self, map: &Path) -> Option<PathBuf> {
        let shelf = self.shelf();
        let project = Guess::project_of(map, &shelf);
        let file = project.map_or(map.with_file_name(GAME_FILE), |folder| folder.join(GAME_FILE));
        self.offer_game(&file, Guess::of(map, &shelf).ok()?).ok().map(|()| file)
    }

    pub(super) fn offer_game(&mut self, file: &Path, guess: Guess) -> Result<(), Problem> {
        let document = self.load(file)?;
        let document = &mut self.documents[document];
        document.text = guess.text.as_str().into();
        document.offer = Some(guess);
        Ok(())
    }

    /// Reads the map again if its game file has changed.
    pub(super) fn follow_game(&mut self) {
        let text = self.game_file.map(|it| Arc::clone(&self.documents[it].text));
        self.drafts[Part::Game as usize] = text.as_ref().and_then(|text| Draft::new(text, None));
        if text != self.read_with {
            self.read_again();
        }
    }

    /// Reads the levels of a file that is only shown.
    pub(super) fn read_again(&mut self) {
        let shelf = self.shelf();
        self.read_with = self.game_file.map(|it| Arc::clone(&self.documents[it].text));
        let Shown::ReadOnly { file: Some(file), levels, index } = &mut self.shown else { return };
        *levels = shelf.levels(file, None);
        // A file that is half written gives one fault, and must not move the choice for good.
        if levels.iter().any(Result::is_ok) {
            *index = (*index).min(levels.len() - 1);
        } else if let Some(fault) = levels.first().cloned() {
            levels.resize(levels.len().max(*index + 1), fault);
        }
    }
}
