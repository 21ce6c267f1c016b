//! Whether a level can be won without one of its mechanics.

use crate::prover::general::astar;
use crate::{Action, ActionKind, Goal, Level, Limits, Piece, Play, Solution, Stop};

/// Something that a player can do besides walking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mechanic {
    /// Moving a crate.
    Crate,
    /// Pushing or striking an enemy.
    Enemy,
    /// Opening a lock.
    Key,
    /// Ending an action on raised spikes.
    Spikes,
    /// Spending a move on a crate or lock that does not give.
    Wait,
}

impl Mechanic {
    /// Every mechanic.
    pub const ALL: [Self; 5] = [Self::Crate, Self::Enemy, Self::Key, Self::Spikes, Self::Wait];

    /// The word for it in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Crate => "crate",
            Self::Enemy => "enemy",
            Self::Key => "key",
            Self::Spikes => "spikes",
            Self::Wait => "wait",
        }
    }

    fn is_used_by(self, action: Action) -> bool {
        match self {
            Self::Crate => action.kind == ActionKind::Push(Piece::Crate),
            Self::Enemy => {
                matches!(action.kind, ActionKind::Push(Piece::Enemy) | ActionKind::Destroy)
            }
            Self::Key => action.kind == ActionKind::Unlock,
            Self::Spikes => action.stabbed,
            Self::Wait => matches!(action.kind, ActionKind::Bump(_)),
        }
    }
}

/// Whether every win within the budget uses a mechanic. `known` is one such win, which settles
/// the question for whatever it does not use.
pub fn needs(
    level: &Level,
    known: &Solution,
    mechanic: Mechanic,
    limits: &Limits,
) -> Result<bool, Stop> {
    let mut play = Play::new(level.clone());
    if !known
        .inputs()
        .filter_map(|input| play.step(input))
        .any(|action| mechanic.is_used_by(action))
    {
        return Ok(false);
    }
    if mechanic == Mechanic::Crate && level.rules.goal == Goal::Targets {
        return Ok(true);
    }
    let without =
        astar::search(level, level.budget(), |action| !mechanic.is_used_by(action), limits);
    without.map(|win| win.is_none()).map_err(|stopped| stopped.stop)
}
