//! The ways in which one attempt differs from the next.

use super::packing::planner::Exits;
use crate::prover::motion::Motion;

/// One attempt's settings.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strategy {
    pub(super) motion: Motion,
    /// The exits of its packing order. With none, the crates may be placed in any order.
    pub(super) exits: Option<Exits>,
    /// It goes on from the best position of the last search this way, and heads for the best of
    /// the last one the other way. Otherwise it begins at one end and heads for the other.
    pub(super) continues_last: bool,
    /// Of moves with the same features, it prefers those that bring a crate nearer to a goal.
    pub(super) prefers_nearer: bool,
    pub(super) seed: u64,
}

/// The settings for two attempts, one pushing and one pulling. See [`Strategy`] for the fields.
#[derive(Clone, Copy)]
struct Round {
    exits: Option<Exits>,
    continues_last: bool,
}

/// The rounds that solve most come first and most often. Their number is odd, so that each meets
/// both tie-breaks.
const ROUNDS: [Round; 9] = [
    Round { exits: Some(Exits::Far), continues_last: false },
    Round { exits: Some(Exits::Far), continues_last: true },
    Round { exits: Some(Exits::AnyOnce), continues_last: false },
    Round { exits: Some(Exits::Far), continues_last: true },
    Round { exits: Some(Exits::FarOnce), continues_last: false },
    Round { exits: Some(Exits::AnyOnce), continues_last: true },
    Round { exits: None, continues_last: false },
    Round { exits: None, continues_last: true },
    Round { exits: Some(Exits::Far), continues_last: true },
];

impl Strategy {
    /// How many attempts it takes to try every round.
    pub(super) const COUNT: usize = 2 * ROUNDS.len();

    /// Each thread begins at a different place in the list, and has seeds of its own.
    pub(super) fn new(thread: usize, attempt: usize) -> Self {
        // It has no factor in common with the count, so the first 18 threads all begin apart.
        const THREAD_STEP: usize = 5;
        let place = thread * THREAD_STEP % Self::COUNT + attempt;
        let round = place / 2;
        let Round { exits, continues_last } = ROUNDS[round % ROUNDS.len()];
        Self {
            motion: if place.is_multiple_of(2) { Motion::Push } else { Motion::Pull },
            exits,
            continues_last,
            prefers_nearer: !round.is_multiple_of(2),
            seed: ((thread as u64) << 32) | attempt as u64,
        }
    }
}
