//! What [`solve`](crate::solve) establishes about a level.

use crate::{Cell, Inputs, Obstacle};
use levelproof_proof::{Doubt, Stop, Verdict};

/// What the searches established.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// These inputs won when replayed, and kept clear of all that is not known.
    Beatable(Inputs),
    /// A superset of all play holds no win, and touches nothing that is not known.
    Unbeatable(Obstacle),
    /// Neither was shown.
    Unknown(Unsettled),
}

/// Why a verdict is unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unsettled {
    /// What ended the search.
    pub stop: Stop,
    /// Where the answer is decided: at the first doubt, or as far as the search got.
    pub at: Cell,
    /// The win or the obstacle with every doubt set aside, if there is one.
    pub provisional: Option<Box<Proof>>,
    /// What is not known and could change the answer.
    pub doubts: Vec<Doubt>,
}

impl Unsettled {
    /// A search that ended with nothing in doubt.
    pub fn new(stop: Stop, at: Cell) -> Self {
        Self { stop, at, provisional: None, doubts: Vec::new() }
    }
}

impl Proof {
    /// Which of the three it is.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Beatable(_) => Verdict::Beatable,
            Self::Unbeatable(_) => Verdict::Unbeatable,
            Self::Unknown(_) => Verdict::Unknown,
        }
    }

    /// Why the verdict is unknown, and where, if it is.
    pub fn reason(&self) -> Option<String> {
        let Self::Unknown(Unsettled { stop, at, doubts, .. }) = self else { return None };
        match stop {
            Stop::Doubt => Doubt::reason(doubts),
            _ => Some(format!(
                "{stop}, and the search got as far as column {}, row {}",
                at.column, at.row
            )),
        }
    }

    /// What is not known and could change the answer. A verdict that is not unknown has none.
    pub fn doubts(&self) -> &[Doubt] {
        if let Self::Unknown(unsettled) = self { &unsettled.doubts } else { &[] }
    }

    /// The answer with every doubt set aside, if doubts are all that keep it from being the verdict.
    pub fn provisional(&self) -> Option<&Self> {
        if let Self::Unknown(unsettled) = self { unsettled.provisional.as_deref() } else { None }
    }

    /// Inputs that win in the simulation, though perhaps not in the designer's game.
    pub fn simulated_win(&self) -> Option<&Inputs> {
        self.provisional().unwrap_or(self).solution()
    }

    /// The inputs that win, if there are any.
    pub fn solution(&self) -> Option<&Inputs> {
        if let Self::Beatable(inputs) = self { Some(inputs) } else { None }
    }
}
