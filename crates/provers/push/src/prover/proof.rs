//! What a search established, and the verdict that follows from it.

use super::{Stop, Verdict};
use crate::{Direction, Level, Solution};

/// What a search established about the least budget that wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// No solution needs a smaller budget than this one.
    Shortest(Solution),
    /// No budget wins.
    Impossible,
    /// The search stopped early.
    Partial {
        /// Why it stopped.
        stop: Stop,
        /// No smaller budget wins.
        at_least: u32,
        /// The best solution that it had found.
        best: Option<Solution>,
    },
}

impl Proof {
    pub(super) fn from_shortest(level: &Level, inputs: &[Direction]) -> Self {
        match Solution::replayed(level, inputs) {
            Some(solution) => Self::Shortest(solution),
            None => Self::Partial { stop: Stop::Replay, at_least: 0, best: None },
        }
    }

    /// The verdict for a budget, or for unlimited moves.
    pub fn verdict(&self, budget: Option<u32>) -> Verdict {
        let exceeds = |moves| budget.is_some_and(|budget| moves > budget);
        match self {
            _ if self.solution().is_some_and(|solution| !exceeds(solution.moves())) => {
                Verdict::Beatable
            }
            Self::Partial { at_least, .. } if !exceeds(*at_least) => Verdict::Unknown,
            _ => Verdict::Unbeatable,
        }
    }

    /// The best solution found. It may need more than the level's budget.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Shortest(solution) => Some(solution),
            Self::Impossible => None,
            Self::Partial { best, .. } => best.as_ref(),
        }
    }

    /// The least budget that wins, if that was proved.
    pub fn shortest(&self) -> Option<u32> {
        match self {
            Self::Shortest(solution) => Some(solution.moves()),
            _ => None,
        }
    }
}
