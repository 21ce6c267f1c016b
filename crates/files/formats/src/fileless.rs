//! Entries for levels that come from no file, such as those of an exported game.

use crate::art::Art;
use crate::{Chapter, Entry, Game, PlatformEntry, Scenery, Source, Text, Theme};
use std::sync::Arc;

impl<L, S> Entry<L, S> {
    /// None of its cells has a place.
    fn fileless(name: &str, game: Game<S>, level: L) -> Self {
        let file = Source::empty(name);
        Self::with_offsets(&Arc::new(file), &Arc::new(game), None, level, Vec::new(), 1)
    }

    /// The same entry with the words that a player is shown.
    #[must_use]
    pub fn told(mut self, title: Option<Text>, chapter: Chapter) -> Self {
        self.title = title;
        self.chapter = chapter;
        self
    }

    /// The same entry with tiles and sprites of its own, or with none.
    #[must_use]
    pub fn with_art(mut self, art: Option<Arc<Art>>) -> Self {
        self.art = art;
        self
    }
}

impl Entry {
    /// A push level. `name` stands in for that of a file.
    pub fn of_push(name: &str, level: levelproof_push::Level, theme: Theme) -> Self {
        let mut game = Game::aventura();
        game.settings.rules = level.rules();
        game.settings.theme = theme;
        Self::fileless(name, game, level)
    }
}

impl PlatformEntry {
    /// A platform level. `name` stands in for that of a file.
    pub fn of_platform(name: &str, level: levelproof_platform::Level, theme: Scenery) -> Self {
        let mut game = Game::moving("jumper", level.blueprint().movement);
        game.settings.tile = level.blueprint().tile;
        game.settings.theme = theme;
        Self::fileless(name, game, level)
    }
}
