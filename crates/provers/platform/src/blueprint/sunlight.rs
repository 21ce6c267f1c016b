//! The sunlight game's Watchers, clues and terminals, as a designer placed them.

use crate::{Area, Length, Point, Ticks, Words};
use serde::{Deserialize, Serialize};

/// A hostile Watcher. Angles are in degrees: 0 is straight down, 90 is right and -90 is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Watcher {
    /// Where it looks from.
    pub eye: Point,
    /// The middle of its cone starts at the first angle, turns to the second and comes back.
    pub sweep: [i32; 2],
    /// The whole width of its cone, up to 180.
    pub cone: i32,
    /// How far it sees.
    pub range: Length,
    /// The ticks of a sweep there and back.
    pub period: Ticks,
}

/// Teaches the letter of one glyph.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    /// Where it is.
    pub area: Area,
    /// The glyph's name.
    pub glyph: String,
    /// A capital.
    pub letter: char,
    /// A dormant Watcher is spoken to by pressing use. Any other clue is read by touching it while lit.
    pub is_dormant_watcher: bool,
}

/// Keeps the exits shut until its word is submitted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terminal {
    /// Where it is.
    pub area: Area,
    /// The word, as each glyph's name and its capital letter.
    pub glyphs: Vec<(String, char)>,
    /// The letters that the player is meant to guess.
    pub guesses: Vec<char>,
    /// A line that helps with the guess.
    pub hint: Option<Words>,
}

impl Terminal {
    /// The word that solves it.
    pub fn word(&self) -> String {
        self.glyphs.iter().map(|&(_, letter)| letter).collect()
    }
}
