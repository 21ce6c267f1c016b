//! What a game has, so that its menus speak of nothing else.

use crate::controls::Command;
use levelproof_formats::Loaded;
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
    pub(crate) fn of(levels: &[Loaded]) -> Self {
        let mut all = Self::default();
        for level in levels {
            match level {
                Loaded::Push(_) => all.puzzles = true,
                Loaded::Platform(entry) => all.add(entry.level.blueprint()),
                Loaded::Plan(_) => {}
            }
        }
        all
    }

    fn add(&mut self, plan: &Blueprint) {
        self.platforms = true;
        self.dash |= plan.movements().any(|movement| movement.dash.is_some());
        // A script may do anything with any button.
        self.dash |= plan.controller.is_some();
        self.charge |= plan.movements().any(|movement| movement.charge.is_some());
        self.watchers |= !plan.watchers.is_empty();
        self.glyphs |=
            !(plan.clues.is_empty() && plan.terminals.is_empty() && plan.codex.is_empty());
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
pub(crate) fn has_things_to_use(plan: &Blueprint) -> bool {
    !plan.terminals.is_empty()
        || !plan.relays.is_empty()
        || plan.clues.iter().any(|clue| clue.is_dormant_watcher)
        || plan.pieces.iter().any(|piece| piece.values.is("use"))
}
