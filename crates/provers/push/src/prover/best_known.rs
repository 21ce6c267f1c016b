//! The best solution and the best lower bound that a level's searches have found between them.

use super::{Proof, Stop, Verdict};
use crate::{Direction, Level, Solution};

/// How much the caller wants to know.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Verdict,
    Shortest,
}

pub(super) struct BestKnown<'a> {
    pub(super) level: &'a Level,
    /// The proof of a search that ran to its end.
    finished: Option<Proof>,
    /// No smaller budget wins.
    at_least: u32,
    best: Option<Solution>,
}

impl<'a> BestKnown<'a> {
    pub(super) fn new(level: &'a Level) -> Self {
        Self { level, finished: None, at_least: 0, best: None }
    }

    /// Takes in a search's result, and gives the reason why it stopped early, if it did.
    pub(super) fn learn(&mut self, proof: Proof) -> Option<Stop> {
        match proof {
            Proof::Partial { stop, at_least, best } => {
                self.at_least = self.at_least.max(at_least);
                self.keep_shorter(best);
                Some(stop)
            }
            // A replayed win outweighs any argument that there is none.
            Proof::Impossible if self.best.is_some() => Some(Stop::OutsideBound),
            finished => {
                self.finished = Some(finished);
                None
            }
        }
    }

    /// Says whether these inputs win, and keeps them if they are the shortest so far.
    pub(super) fn offer(&mut self, inputs: &[Direction]) -> bool {
        let solution = Solution::replayed(self.level, inputs);
        let wins = solution.is_some();
        self.keep_shorter(solution);
        wins
    }

    fn keep_shorter(&mut self, solution: Option<Solution>) {
        // Of two as short the new one is kept, since the shortener finds other things near it.
        self.best = solution.into_iter().chain(self.best.take()).min_by_key(Solution::moves);
    }

    pub(super) fn best(&self) -> Option<&Solution> {
        self.best.as_ref()
    }

    pub(super) fn at_least(&self) -> u32 {
        self.at_least
    }

    /// A solution that merely meets the lower bound does not end the search for the shortest. That
    /// search is then nearly over, and which solution it ends with does not depend on the clock.
    pub(super) fn is_enough_for(&self, aim: Aim) -> bool {
        self.finished.is_some()
            || aim == Aim::Verdict
                && self.proof(Stop::Verdict).verdict(self.level.budget()) != Verdict::Unknown
    }

    /// All that is known, as a proof. `stop` is the reason to give if that is partial.
    pub(super) fn proof(&self, stop: Stop) -> Proof {
        match (&self.finished, &self.best) {
            (Some(finished), _) => finished.clone(),
            (None, Some(best)) if best.moves() == self.at_least => Proof::Shortest(best.clone()),
            (None, best) => Proof::Partial { stop, at_least: self.at_least, best: best.clone() },
        }
    }
}
