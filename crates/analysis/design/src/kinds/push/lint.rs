//! What a rule for push levels can read.

use super::Diagnosis;
use crate::kinds::linter::{self, Lintable, Located};
use levelproof_formats::Entry;
use levelproof_proof::{Cell, Stop, Verdict};
use levelproof_push::{Level, Proof, Solution};

/// What a rule for push levels is given.
pub(crate) type Lint<'a> = linter::Lint<'a, Entry>;

/// A push level, and what has been proved of it.
pub(crate) struct Context<'a> {
    pub(crate) level: &'a Level,
    pub(crate) proof: &'a Proof,
    /// Why no number of moves wins, if that is so and a small cause was found.
    pub(crate) diagnosis: Option<&'a Diagnosis>,
    /// The verdict, which is unknown if a doubt could change it.
    pub(crate) verdict: Verdict,
    /// An error if something unknown is in the player's reach, so that no search proves anything.
    pub(crate) certainty: Result<(), Stop>,
}

impl<'a> Context<'a> {
    /// The shortest solution if it is within the budget, or why that is not known.
    pub(crate) fn shortest_win(&self) -> Result<Option<&'a Solution>, Stop> {
        self.certainty?;
        match (self.proof, self.proof.verdict(self.level.budget())) {
            (_, Verdict::Unbeatable) => Ok(None),
            (Proof::Partial { stop, .. }, _) => Err(*stop),
            (proof, _) => Ok(proof.solution()),
        }
    }
}

impl Lintable for Entry {
    type Context<'a> = Context<'a>;
    type Location = Cell;
    type Unfinished = Stop;

    fn locate(&self, at: Cell) -> Located<'_> {
        Located { at, place: self.place(at), node: None }
    }
}
