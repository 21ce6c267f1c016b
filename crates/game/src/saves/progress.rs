use levelproof_push::{Direction, Level, Play};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How far the player has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    /// By a built-in campaign's name, or a file's full path.
    pub(crate) campaigns: BTreeMap<String, Standing>,
    /// The best run of each level, by its fingerprint, so that it follows a level that is moved.
    best: BTreeMap<String, Run>,
    /// The tape of the best run of each platform level, by its fingerprint.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) fastest: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Endless::is_unplayed")]
    pub(crate) endless: Endless,
}

/// The player's own run of generated puzzles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Endless {
    pub(crate) wins: u32,
    /// Of the puzzle in hand.
    pub(crate) code: String,
    pub(crate) inputs: String,
}

impl Endless {
    fn is_unplayed(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Standing {
    /// How many levels have been passed, questions and all.
    pub(crate) passed: usize,
    /// Absent before a new game and after the ending.
    pub(crate) bookmark: Option<Bookmark>,
    /// The letter of each glyph learned since the last new game.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) codex: BTreeMap<String, char>,
}

/// Where play goes on from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bookmark {
    /// From 1.
    pub(crate) level: usize,
    /// `inputs` are dropped if the level has since been edited.
    pub(crate) fingerprint: String,
    pub(crate) inputs: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Run {
    pub(crate) moves: u32,
    pub(crate) inputs: String,
}

impl Progress {
    pub(crate) fn standing(&self, campaign: &str) -> Standing {
        self.campaigns.get(campaign).cloned().unwrap_or_default()
    }

    /// The best run, if it still wins.
    pub(crate) fn best(&self, level: &Level) -> Option<&Run> {
        self.best.get(&level.fingerprint()).filter(|run| {
            let mut play = Play::new(level.clone());
            Direction::spelled(&run.inputs).for_each(|input| _ = play.step(input));
            play.is_won()
        })
    }

    /// Keeps a winning run unless a better or equal one is known.
    pub(crate) fn record(&mut self, level: &Level, moves: u32, inputs: &str) {
        if self.best(level).is_none_or(|best| moves < best.moves) {
            self.best.insert(level.fingerprint(), Run { moves, inputs: inputs.to_owned() });
        }
    }
}
