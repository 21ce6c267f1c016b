//! Two searches that squeeze the answer from both sides: one from below, which finds real inputs,
//! and one from above, which covers all play and more.

mod above;
mod below;
mod field;
mod jumps;
mod mechanic;
mod metrics;
mod obstacle;
mod plain;
mod traps;
mod window;

pub use above::{Reach, reach};
pub use below::{Errand, Goal, find_inputs, forgiving_route};
pub use jumps::{DashNeed, Jump, jumps};
pub use levelproof_proof::{Limits, Stop, Verdict};
pub use mechanic::{Mechanic, needs, needs_death};
pub use metrics::{Gap, Metrics, metrics};
pub use obstacle::Obstacle;
#[doc(hidden)]
pub use plain::plain_search;
pub use traps::{Trap, dead_end, soft_locks};

use crate::{Inputs, Level, Run};
use above::{Question, Tier};
use below::{Effort, Search};

/// What the searches established.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// These inputs won when replayed.
    Beatable(Inputs),
    /// A superset of all play holds no win.
    Unbeatable(Obstacle),
    /// Neither was shown.
    Unknown(Stop),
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

    /// The inputs that win, if there are any.
    pub fn solution(&self) -> Option<&Inputs> {
        if let Self::Beatable(inputs) = self { Some(inputs) } else { None }
    }
}

/// Searches for a win and for a proof that there is none, each harder in turn.
pub fn solve(level: &Level, limits: &Limits) -> Proof {
    escalate(level, limits).unwrap_or_else(Proof::Unknown)
}

fn escalate(level: &Level, limits: &Limits) -> Result<Proof, Stop> {
    let mut search = Search::new(level, Errand::to(Goal::Exit));
    let mut tiers = Tier::all(level).into_iter();
    let mut unfinished = Stop::Undecided;
    for effort in [Effort::Glance, Effort::Plain, Effort::Thorough] {
        if let Some(inputs) = search.run(effort, limits)? {
            let mut run = Run::new(level);
            run.play(&inputs, |_, _| {});
            return if run.is_won() { Ok(Proof::Beatable(inputs)) } else { Err(Stop::Replay) };
        }
        // The loosest bound is far cheaper than a plain search, and the others are not.
        for tier in tiers.by_ref().take(if effort == Effort::Glance { 1 } else { usize::MAX }) {
            match above::explore(level, tier, &Question::win_from(level.start()), &limits.share(2))
            {
                Ok(reach) if !reach.may_win => {
                    return Ok(Proof::Unbeatable(obstacle::find(level, tier, &reach, limits)));
                }
                Ok(_) => {}
                Err(stop) => unfinished = stop,
            }
        }
    }
    Err(unfinished)
}
