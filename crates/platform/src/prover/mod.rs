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
mod shortcut;
mod traps;
mod window;

#[doc(hidden)]
pub use above::every_reach;
pub use above::{Reach, reach};
pub use below::{Errand, Goal, find_inputs, forgiving_route};
pub use jumps::{DashNeed, Jump, jumps};
pub use levelproof_proof::{Limits, Stop, Verdict};
pub use mechanic::{Mechanic, needs, needs_death, needs_given};
pub use metrics::{Gap, Metrics, metrics};
pub use obstacle::Obstacle;
#[doc(hidden)]
pub use plain::plain_search;
pub use shortcut::way_round;
pub use traps::{Trap, dead_ends, soft_locks};

use crate::{Cell, Inputs, Level, Run};
use above::{Question, Tier};
use below::{Effort, Search};

/// What the searches established.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// These inputs won when replayed, and kept clear of all unmodelled ground.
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

    /// Why the verdict is unknown, if it is. `level` is the one that was solved.
    pub fn reason(&self, level: &Level) -> Option<String> {
        let Self::Unknown(stop) = self else { return None };
        let Stop::UnmodelledGround(index) = *stop else { return Some(stop.to_string()) };
        let thing = &level.plan.unmodelled[index as usize];
        let Cell { column, row } = level.cell_at(thing.area.centre());
        Some(format!("{stop}: {} at column {column}, row {row}", thing.what))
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

enum Stage {
    Below(Effort),
    Above(Tier),
}

/// The cheapest first. The loosest bound costs less than a plain search. The tighter ones cost more
/// than most plain searches that succeed, but far less than one that fails among timed pieces.
fn stages(level: &Level) -> Vec<Stage> {
    let (exact, loose): (Vec<_>, Vec<_>) = Tier::all(level).into_iter().partition(|it| it.is_exact);
    let mut stages: Vec<_> = loose.into_iter().map(Stage::Above).collect();
    stages.insert(0, Stage::Below(Effort::Glance));
    stages.insert(2, Stage::Below(Effort::Brief));
    stages.push(Stage::Below(Effort::Plain));
    stages.extend(exact.into_iter().map(Stage::Above));
    stages.push(Stage::Below(Effort::Inventive));
    stages.extend(Tier::last_resort(level).map(Stage::Above));
    stages.push(Stage::Below(Effort::Thorough));
    stages
}

fn escalate(level: &Level, limits: &Limits) -> Result<Proof, Stop> {
    let mut search = Search::new(level, Errand::to(Goal::Exit));
    let (mut unfinished, mut doubt, mut is_hopeless) = (None, None, false);
    for stage in stages(level) {
        // No stage but the last may use up the time of those after it.
        let share =
            if matches!(stage, Stage::Below(Effort::Thorough)) { *limits } else { limits.share(2) };
        let settled = match stage {
            Stage::Below(_) if is_hopeless => continue,
            Stage::Below(effort) => search
                .run(effort, &share)
                .and_then(|found| found.map(|inputs| replayed(level, inputs)).transpose()),
            Stage::Above(tier) => {
                above::explore(level, tier, &Question::win_from(level.start()), &share).map(
                    |reach| {
                        // With no win clear of what is unmodelled, only a tighter bound can help.
                        is_hopeless |= !reach.may_win;
                        doubt = reach.doubt(level).or(doubt);
                        (!reach.may_win && reach.doubt(level).is_none())
                            .then(|| Proof::Unbeatable(obstacle::find(level, tier, &reach, limits)))
                    },
                )
            }
        };
        match settled {
            Ok(Some(proof)) => return Ok(proof),
            Ok(None) => {}
            Err(Stop::Replay) => return Err(Stop::Replay),
            Err(stop) => unfinished = Some(stop),
        }
    }
    Err(unfinished.filter(|_| !is_hopeless).or(doubt).unwrap_or(Stop::Undecided))
}

fn replayed(level: &Level, inputs: Inputs) -> Result<Proof, Stop> {
    let (mut run, mut before, mut is_in_doubt) = (Run::new(level), level.start(), false);
    run.play(&inputs, |run, outcome| {
        is_in_doubt |= level.is_in_doubt(&before, run.state(), outcome);
        before = *run.state();
    });
    if run.is_won() && !is_in_doubt { Ok(Proof::Beatable(inputs)) } else { Err(Stop::Replay) }
}
