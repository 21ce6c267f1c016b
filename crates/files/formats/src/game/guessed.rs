//! The `guessed` key: the parts of a game file that `init` wrote and nobody has confirmed.

use levelproof_proof::{Unknown, UnknownKind};
use schemars::JsonSchema;
use serde::Deserialize;

/// A part of a game file that is only a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Guessed {
    /// The numbers under `[movement]`, or the rules of a push game.
    Movement,
    /// Where the player starts.
    Start,
    /// What wins.
    Goal,
    /// What the layers and objects stand for.
    Legend,
}

impl Guessed {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Movement => "movement",
            Self::Start => "start",
            Self::Goal => "goal",
            Self::Legend => "legend",
        }
    }

    pub(crate) fn unknown(self) -> Unknown {
        let word = self.word();
        let task = match self {
            Self::Movement => "put in how your game moves",
            Self::Start => "check where the player starts",
            Self::Goal => "check what wins",
            Self::Legend => "check the lines under [legend]",
        };
        let fix = format!("{task}, then delete \"{word}\" from `guessed`");
        Unknown::new(UnknownKind::Guess, format!("the {word} is a guess"), fix)
    }
}
