//! Which generated puzzle is being played.

use super::puzzle_code::PuzzleCode;
use crate::phrases::{Language, Phrase};

/// A puzzle that is being made or played.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct EndlessPuzzle {
    pub(crate) code: PuzzleCode,
    /// Which of the player's own puzzles it is, from 1. A friend's has no number, and leaves the
    /// player's own as it was.
    pub(crate) number: Option<u32>,
}

impl EndlessPuzzle {
    pub(crate) fn code(self) -> String {
        self.code.to_string()
    }

    pub(crate) fn is_own(self) -> bool {
        self.number.is_some()
    }

    pub(crate) fn heading(self, language: Language) -> String {
        match self.number {
            Some(number) => Phrase::OWN_PUZZLE.fill(language, &[&number, &self.code]),
            None => Phrase::SHARED_PUZZLE.fill(language, &[&self.code]),
        }
    }
}
