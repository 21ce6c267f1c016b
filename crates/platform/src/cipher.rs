//! Glyphs, and what the player knows of them.

use crate::{Area, Level, State, Words};
use serde::{Deserialize, Serialize};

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

/// What a player has done for good: a bit for each clue, then each relay, then each terminal.
pub(crate) type Deeds = u64;

impl Level {
    pub(crate) fn clue_bit(&self, index: usize) -> Deeds {
        1 << index
    }

    pub(crate) fn relay_bit(&self, index: usize) -> Deeds {
        1 << (self.plan.clues.len() + index)
    }

    pub(crate) fn all_relays(&self) -> Deeds {
        (0..self.plan.relays.len()).map(|index| self.relay_bit(index)).sum()
    }

    pub(crate) fn terminal_bit(&self, index: usize) -> Deeds {
        self.relay_bit(self.plan.relays.len() + index)
    }

    /// The deeds of which any one teaches a letter of a terminal's word, or `None` if it takes none.
    pub(crate) fn sources(
        &self,
        terminal: usize,
        (glyph, letter): &(String, char),
    ) -> Option<Deeds> {
        let plan = &self.plan;
        let is_it = |(other_glyph, other_letter): &(String, char)| {
            other_glyph == glyph && other_letter == letter
        };
        if plan.terminals[terminal].guesses.contains(letter) || plan.codex.iter().any(is_it) {
            return None;
        }
        let clues = plan
            .clues
            .iter()
            .enumerate()
            .filter(|(_, clue)| clue.glyph == *glyph && clue.letter == *letter);
        let words = plan
            .terminals
            .iter()
            .enumerate()
            .filter(|(index, other)| *index != terminal && other.glyphs.iter().any(is_it));
        Some(
            clues
                .map(|(index, _)| self.clue_bit(index))
                .chain(words.map(|(index, _)| self.terminal_bit(index)))
                .sum(),
        )
    }

    /// Whether a player with these deeds knows, or may guess, every letter of a terminal's word.
    pub(crate) fn can_spell(&self, terminal: usize, deeds: Deeds) -> bool {
        self.lessons[terminal].iter().all(|sources| sources & deeds != 0)
    }

    /// `deeds`, and those of the `terminals` that they lead to solving.
    pub(crate) fn with_solved(&self, mut deeds: Deeds, terminals: Deeds) -> Deeds {
        let is_next = |index: &usize, deeds: Deeds| {
            self.terminal_bit(*index) & terminals & !deeds != 0 && self.can_spell(*index, deeds)
        };
        while let Some(index) = (0..self.plan.terminals.len()).find(|index| is_next(index, deeds)) {
            deeds |= self.terminal_bit(index);
        }
        deeds
    }

    /// The glyphs of a terminal's word, with their letters, that nothing in the level can teach.
    pub fn untaught(&self, terminal: usize) -> Vec<&(String, char)> {
        let deeds = self.with_solved(!self.all_terminals, self.all_terminals);
        let mut glyphs: Vec<_> = self.plan.terminals[terminal].glyphs.iter().collect();
        glyphs.retain(|glyph| {
            self.sources(terminal, glyph).is_some_and(|sources| sources & deeds == 0)
        });
        glyphs
    }

    /// Whether the player has read a clue.
    pub fn has_read(&self, state: &State, clue: usize) -> bool {
        state.deeds & self.clue_bit(clue) != 0
    }

    /// Whether the player has thrown a relay.
    pub fn has_thrown(&self, state: &State, relay: usize) -> bool {
        state.deeds & self.relay_bit(relay) != 0
    }

    /// Whether the player has solved a terminal.
    pub fn has_solved(&self, state: &State, terminal: usize) -> bool {
        state.deeds & self.terminal_bit(terminal) != 0
    }

    /// Submits a word at whatever terminal the player touches, and says if that solved one.
    /// It takes no time, since a terminal pauses the world.
    pub(crate) fn submit(&self, state: &mut State, word: &str) -> bool {
        let (body, word, before) = (self.body(state), word.trim().to_uppercase(), state.deeds);
        for (index, terminal) in self.plan.terminals.iter().enumerate() {
            if terminal.area.overlaps(body) && terminal.word() == word {
                state.deeds |= self.terminal_bit(index);
            }
        }
        state.deeds != before
    }
}
