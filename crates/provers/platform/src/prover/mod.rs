//! The provers: a search, which finds real inputs, and a bound, which covers all play and more.

mod bound;
mod dead_ends;
mod doubts;
mod field;
mod jumps;
mod known_wins;
mod margin;
mod mechanic;
mod metrics;
mod obstacle;
mod plain;
mod sealed;
mod search;
mod shortcut;
mod sky;
mod traps;
mod trivial;
mod unreached;
mod window;

pub(crate) use bound::ScriptStudy;
#[doc(hidden)]
pub use bound::{Escape, boxed_reaches, check_closure, every_reach};
pub use bound::{Reach, reach};
pub use dead_ends::{dead_ends, dead_ends_without_reach};
pub use jumps::{DashNeed, Jump, jumps};
pub use levelproof_proof::{Doubt, Limits, Stop, Unknown, UnknownKind, Verdict};
pub use margin::{solve_with_room, with_room_to_spare};
pub use mechanic::{Mechanic, needs, needs_death, needs_given, solve_without};
pub use metrics::{Gap, Metrics, controller_metrics, metrics};
pub(crate) use obstacle::Suspect;
pub use obstacle::{Cause, Obstacle};
#[doc(hidden)]
pub use plain::plain_search;
pub use search::{Goal, Query, cautious_route, find_inputs, forgiving_route};
pub use shortcut::way_round;
pub use sky::{Crossing, over_the_top};
pub use traps::{Trap, soft_locks, soft_locks_without_reach};
pub use trivial::held_win;
pub use unreached::{Prize, by_cause};

use crate::{Cell, Inputs, Level, Run};
use bound::{Question, Tier};
use search::{Effort, Explorer, Search};
use std::ops::ControlFlow;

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

/// Searches for a win and for a proof that there is none, each harder in turn.
pub fn solve(level: &Level, limits: &Limits) -> Proof {
    solve_given(level, &[], limits)
}

/// As [`solve`], but first replays some inputs that may win. One that does saves the search.
pub fn solve_given(level: &Level, wins: &[&Inputs], limits: &Limits) -> Proof {
    if level.has_unknowns() {
        return doubts::solve(level, wins, limits);
    }
    known_wins::first(level, wins).unwrap_or_else(|| escalate(level, limits))
}

#[derive(Clone, Copy)]
enum Stage {
    Search(Effort),
    /// With this much patience.
    Explore(u64),
    Bound(Tier),
}

/// Whether a level has our own dash, and listed pieces or moves.
///
/// Each tick of a dash and each count of dashes in hand has its own boxes, so with listed pieces even
/// the loosest bound takes seconds.
pub fn dashes_among_pieces(level: &Level) -> bool {
    let blueprint = &level.blueprint;
    level.has_extras() && blueprint.controller.is_none() && blueprint.movement.dash.is_some()
}

/// The cheapest first. The loosest bound costs less than a plain search. The tighter ones cost more
/// than most plain searches that succeed, but far less than one that fails among timed pieces.
fn stages(level: &Level) -> Vec<Stage> {
    let (exact, loose): (Vec<_>, Vec<_>) =
        Tier::all(level).into_iter().partition(|it| it.is_slow());
    let mut stages: Vec<_> = loose.into_iter().map(Stage::Bound).collect();
    stages.insert(0, Stage::Search(Effort::Glance));
    stages.insert(if dashes_among_pieces(level) { 1 } else { 2 }, Stage::Search(Effort::Brief));
    let mut last_resorts = Tier::last_resorts(level).into_iter();
    // With listed pieces or moves, a plain search has far more to try than the next bounds do.
    stages
        .extend(last_resorts.by_ref().take(2 * usize::from(level.has_extras())).map(Stage::Bound));
    stages.push(Stage::Search(Effort::Plain));
    stages.extend(exact.into_iter().map(Stage::Bound));
    stages.push(Stage::Search(Effort::Inventive));
    stages.extend(last_resorts.map(Stage::Bound));
    stages.push(Stage::Search(Effort::Thorough));
    // Maneuvers are made for the built-in movement, and random play suits any. It takes far longer
    // to give up than a quick bound does to finish, so each turn of it follows one.
    if level.blueprint.controller.is_some() {
        let after = |stages: &[Stage], is_it: &dyn Fn(&Stage) -> bool| {
            stages.iter().position(is_it).map_or(0, |at| at + 1)
        };
        for (tier, patience) in Tier::all(level).into_iter().zip([1_000, 8_000]) {
            let at = after(&stages, &|it| matches!(it, Stage::Bound(own) if *own == tier));
            stages.insert(at, Stage::Explore(patience));
        }
        let at = after(&stages, &|it| matches!(it, Stage::Search(Effort::Inventive)));
        stages.insert(at, Stage::Explore(40_000));
    }
    // With a rounded collider even the loosest bound costs more than the first searches.
    if level.rounded.is_some() {
        let is_quick =
            |it: &Stage| matches!(it, Stage::Search(Effort::Glance) | Stage::Explore(1_000));
        stages.sort_by_key(|stage| !is_quick(stage));
    }
    stages
}

/// Solves a level of which everything is known.
fn escalate(level: &Level, limits: &Limits) -> Proof {
    if let Some(obstacle) = sealed::sealed_exit(level) {
        return Proof::Unbeatable(obstacle);
    }
    let mut search = Search::new(level, Query::to(Goal::Exit));
    let mut explorer = None;
    let mut run = |stage: Stage, share: &Limits| match stage {
        Stage::Search(effort) => search
            .run(effort, share)
            .and_then(|found| found.map(|inputs| replayed(level, inputs)).transpose()),
        Stage::Explore(patience) => explorer
            .get_or_insert_with(|| Explorer::new(level, Query::to(Goal::Exit)))
            .run(patience, share)
            .map(|found| found.map(|inputs| straightened(inputs, level, &mut search, limits)))
            .and_then(|found| found.map(|inputs| replayed(level, inputs)).transpose()),
        Stage::Bound(tier) => {
            bound::explore(level, tier, &Question::win_from(level.start()), share)
                .and_then(|reach| refuted(level, tier, &reach, &search, limits))
        }
    };
    let mut stages = stages(level);
    if level.blueprint.controller.is_some() || dashes_among_pieces(level) {
        match first_round(&stages, limits, &mut run) {
            ControlFlow::Break(proof) => return proof,
            ControlFlow::Continue(unfinished) => stages = unfinished,
        }
    }
    let mut unfinished = Stop::Undecided;
    for stage in stages {
        // No stage but the last may use up the time of those after it.
        let is_last = matches!(stage, Stage::Search(Effort::Thorough));
        match run(stage, &if is_last { *limits } else { limits.share(2) }) {
            Ok(Some(proof)) => return proof,
            Ok(None) => {}
            Err(stop) => unfinished = stop,
        }
        if matches!(unfinished, Stop::Replay | Stop::OutsideBound) {
            break;
        }
    }
    Proof::Unknown(Unsettled::new(unfinished, level.cell_of(&search.furthest())))
}

/// Random play wanders, and over a long level that makes a win which shows nobody the way. The
/// search's own is taken if it finds a shorter one soon.
fn straightened(win: Inputs, level: &Level, search: &mut Search, limits: &Limits) -> Inputs {
    const LONG_SECONDS: u32 = 20;
    if win.ticks() < LONG_SECONDS * level.blueprint.movement.tick_rate {
        return win;
    }
    let own = search.run(Effort::Plain, &limits.share(4)).ok().flatten();
    own.filter(|own| own.ticks() < win.ticks()).unwrap_or(win)
}

/// Gives each stage a short turn, and leaves those that need longer. A bound on a script can take
/// minutes where a search takes a moment, and would hold that up for half of any time limit.
fn first_round(
    stages: &[Stage],
    limits: &Limits,
    run: &mut impl FnMut(Stage, &Limits) -> Result<Option<Proof>, Stop>,
) -> ControlFlow<Proof, Vec<Stage>> {
    const TURNS: u32 = 16;
    let mut left = Vec::new();
    let (mut is_bound_slow, mut is_search_slow) = (false, false);
    for &stage in stages {
        let is_bound = matches!(stage, Stage::Bound(_));
        // What follows a slow stage of its own kind is slower still.
        if is_search_slow
            || is_bound && is_bound_slow
            || matches!(stage, Stage::Search(Effort::Thorough))
        {
            left.push(stage);
            continue;
        }
        match run(stage, &limits.share(TURNS)) {
            Ok(Some(proof)) => return ControlFlow::Break(proof),
            Ok(None) => continue,
            Err(_) if is_bound => is_bound_slow = true,
            Err(_) => is_search_slow = true,
        }
        left.push(stage);
    }
    ControlFlow::Continue(left)
}

/// The proof that a finished bound gives, if it holds no win. It is first held against the
/// real play of the search.
fn refuted(
    level: &Level,
    tier: Tier,
    reach: &Reach,
    search: &Search,
    limits: &Limits,
) -> Result<Option<Proof>, Stop> {
    if reach.may_win {
        Ok(None)
    } else if search.is_inside(reach) {
        Ok(Some(Proof::Unbeatable(obstacle::find(
            level,
            tier,
            reach,
            level.cell_of(&search.furthest()),
            limits,
        ))))
    } else {
        Err(Stop::OutsideBound)
    }
}

fn replayed(level: &Level, inputs: Inputs) -> Result<Proof, Stop> {
    let mut run = Run::new(level);
    run.play(&inputs, |_, _| {});
    if run.is_won() { Ok(Proof::Beatable(inputs)) } else { Err(Stop::Replay) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Area, Blueprint, Movement};
    use std::time::Duration;

    #[test]
    fn a_bound_that_leaves_out_real_play_proves_nothing() {
        let mut blueprint = Blueprint::new(20, 4, Movement::JUMPER);
        let cell = |column, row| Area::of_cell(Cell { column, row }, blueprint.tile);
        blueprint.walls = vec![cell(0, 3), cell(3, 3), cell(19, 3)];
        blueprint.exits = vec![cell(19, 2)];
        blueprint.start = Cell { column: 0, row: 2 };
        let (level, limits) = (Level::new(blueprint).unwrap(), Limits::new(Duration::MAX));
        let mut search = Search::new(&level, Query::to(Goal::Exit));
        assert_eq!(search.run(Effort::Glance, &limits), Ok(None));

        let tier = Tier::all(&level)[0];
        let mut reach = reach(&level, &limits).unwrap();
        let verdict = |reach: &Reach| {
            refuted(&level, tier, reach, &search, &limits).map(|proof| proof.unwrap().verdict())
        };
        assert_eq!(verdict(&reach), Ok(Verdict::Unbeatable));
        assert!(reach.ledges[1].take().is_some());
        assert_eq!(verdict(&reach), Err(Stop::OutsideBound));
    }
}
