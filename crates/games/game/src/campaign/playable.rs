//! The kinds of level that the game can play.

use levelproof_formats::{Entry, Loaded, PlatformEntry, Problem};

/// A level of a kind that has a map to play on.
#[derive(Clone, Copy)]
pub(crate) enum Playable<'a> {
    Push(&'a Entry),
    Platform(&'a PlatformEntry),
}

impl<'a> Playable<'a> {
    /// The only place in the game that looks at which kind of level a file holds.
    pub(crate) fn of(level: &'a Loaded) -> Result<Self, Problem> {
        match level {
            Loaded::Push(entry) => Ok(Self::Push(entry)),
            Loaded::Platform(entry) => Ok(Self::Platform(entry)),
            _ => Err(Problem::new(level.source(), "a plan has no map to play on").help(
                "`check` proves it, `render` draws it and `replay` walks a route through it",
            )),
        }
    }

    /// The level's entry, if it is a puzzle.
    pub(crate) fn push(self) -> Option<&'a Entry> {
        if let Self::Push(entry) = self { Some(entry) } else { None }
    }

    /// The level's entry, if it is a platform level.
    pub(crate) fn platform(self) -> Option<&'a PlatformEntry> {
        if let Self::Platform(entry) = self { Some(entry) } else { None }
    }

    /// Whether it is played on the platformer's one wide screen.
    pub(crate) fn is_wide(self) -> bool {
        self.platform().is_some()
    }
}
