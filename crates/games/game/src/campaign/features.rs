//! What a game has, so that its menus speak of nothing else.

use super::playable::Playable;
use crate::controls::Command;
use levelproof_platform::Blueprint;

/// Whether any level of a game has each of these.
#[derive(Clone, Copy, Default)]
pub(crate) struct Features {
    puzzles: bool,
    platforms: bool,
    dash: bool,
    pub(crate) charge: bool,
    pub(crate) watchers: bool,
    pub(crate) glyphs: bool,
}

impl Features {
    pub(crate) fn of(levels: &[Playable]) -> Self {
        let mut all = Self::default();
        for level in levels {
            match level {
                Playable::Push(_) => all.puzzles = true,
                Playable::Platform(entry) => all.add(entry.level.blueprint()),
            }
        }
        all
    }

    fn add(&mut self, blueprint: &Blueprint) {
        self.platforms = true;
        self.dash |= blueprint.movements().any(|movement| movement.dash.is_some());
        // A script may do anything with any button.
        self.dash |= blueprint.controller.is_some();
        self.charge |= blueprint.movements().any(|movement| movement.charge.is_some());
        self.watchers |= !blueprint.watchers.is_empty();
        self.glyphs |= !(blueprint.clues.is_empty()
            && blueprint.terminals.is_empty()
            && blueprint.codex.is_empty());
    }

    pub(crate) fn has_use_for(self, command: Command) -> bool {
        match command {
            Command::Undo | Command::Redo => self.puzzles,
            Command::Jump => self.platforms,
            Command::Dash => self.dash,
            Command::Codex => self.glyphs,
            _ => true,
        }
    }
}

/// Whether a level has something that Up works or talks to.
pub(crate) fn has_things_to_use(blueprint: &Blueprint) -> bool {
    !blueprint.terminals.is_empty()
        || !blueprint.relays.is_empty()
        || blueprint.clues.iter().any(|clue| clue.is_dormant_watcher)
        || blueprint.pieces.iter().any(|piece| piece.values.is("use"))
}
