//! The bound: a superset of all play. Whatever it leaves out is impossible.
//!
//! It runs the game's own tick on boxes of states (`box_player.rs`) until no box grows (`fixpoint.rs`).
//! `docs/internals/soundness.md` says why that covers all play. On the rules that it knows, a first stage
//! that was derived by hand answers sooner.

mod box_player;
mod branches;
mod cells;
mod closure;
mod escape;
mod facts;
mod first_stage;
mod fixpoint;
mod reach;
mod rounded;
mod script;
#[cfg(test)]
mod tests;

#[doc(hidden)]
pub use closure::check_closure;
#[doc(hidden)]
pub use escape::Escape;
pub use reach::Reach;

use crate::controller::MAX_COUNTS;
use crate::geometry::Span;
use crate::{Level, State};
use first_stage::FirstStageTier;
use fixpoint::Fixpoint;
use levelproof_proof::{Limits, Stop};

/// How finely boxes are told apart. Each is sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Precision {
    /// In eighths of a tile.
    cell_width: i32,
    /// How many cells there are to half a tile of height, and to one tick of gravity.
    fineness: i32,
    velocity_y_fineness: i32,
    /// Whether the fast part of a fall has only two cells of speed.
    merges_falls: bool,
    /// How many cells there are between rest and the run speed. With 0, one holds every speed.
    velocity_x_cells: i32,
    /// Whether boxes with different persistent flags are kept apart. If not, a flag that any box sets
    /// may be set in all.
    has_exact_flags: bool,
    /// Whether a box counts a timer and a streak. If not, they may end at any time.
    has_exact_counters: bool,
    /// Whether a box near a timed piece has one phase of the clock. If not, it may have any.
    has_exact_phases: bool,
    /// A member of a script that has more values than this may have any.
    max_counter_values: usize,
    /// Whether those that follow the buttons are counted too.
    has_exact_buffers: bool,
}

impl Precision {
    const COARSE: Self = Self {
        cell_width: 32,
        fineness: 1,
        velocity_y_fineness: 1,
        merges_falls: false,
        velocity_x_cells: 0,
        has_exact_flags: false,
        has_exact_counters: false,
        has_exact_phases: false,
        max_counter_values: MAX_COUNTS,
        has_exact_buffers: false,
    };
    const ROUGH: Self =
        Self { cell_width: 96, merges_falls: true, max_counter_values: 32, ..Self::COARSE };
    const FINE: Self = Self { cell_width: 8, fineness: 4, ..Self::COARSE };
    const FINEST: Self = Self {
        cell_width: 2,
        fineness: 16,
        velocity_y_fineness: 4,
        has_exact_buffers: true,
        ..Self::COARSE
    };

    /// Those past the coarse one that could settle more of a level, the quickest first.
    fn tighter(level: &Level) -> Vec<Self> {
        let has_flags = level.hints.has_persistent_flags;
        let has_counters = level.hints.has_timers || level.hints.has_streaks;
        let has_phases = !level.hints.timed_areas.is_empty();
        let exact = Self { has_exact_flags: has_flags, ..Self::COARSE };
        // A streak is counted only where it holds of a whole box.
        let cell_width = if level.hints.has_streaks { 4 } else { Self::COARSE.cell_width };
        let counting = Self { cell_width, has_exact_counters: has_counters, ..exact };
        let tiers = [
            has_flags.then_some(exact),
            has_counters.then_some(counting),
            Some(Self::FINE),
            has_phases.then_some(Self { has_exact_phases: true, ..counting }),
            has_flags.then_some(Self { has_exact_flags: true, ..Self::FINE }),
            Some(Self { velocity_x_cells: if level.has_momentum { 4 } else { 0 }, ..Self::FINEST }),
        ];
        tiers.into_iter().flatten().collect()
    }
}

/// One way to bound a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tier {
    FirstStage(FirstStageTier),
    Boxes(Precision),
}

impl Tier {
    /// The quick ones that suit a level, loosest first. There is at least one.
    pub(crate) fn all(level: &Level) -> Vec<Self> {
        match first_stage::knows(level) {
            true => FirstStageTier::all(level).into_iter().map(Self::FirstStage).collect(),
            false => {
                // Only with exact flags can it see that one has been spent.
                let exact = Precision { has_exact_flags: true, ..Precision::COARSE };
                let exact = (!level.hints.costs.is_empty()).then_some(exact);
                [Precision::ROUGH, Precision::COARSE]
                    .into_iter()
                    .chain(exact)
                    .map(Self::Boxes)
                    .collect()
            }
        }
    }

    /// Those that are far slower, for a query from the start that the others left open.
    pub(crate) fn last_resorts(level: &Level) -> Vec<Self> {
        let mut boxes = Precision::tighter(level);
        if !first_stage::knows(level) {
            let quick = Self::all(level);
            return boxes.into_iter().map(Self::Boxes).filter(|it| !quick.contains(it)).collect();
        }
        // The first stage is tighter than any cells, except about flags and time.
        boxes.retain(|it| it.fineness == 1);
        let own = FirstStageTier::last_resort(level).map(Self::FirstStage);
        own.into_iter().chain(boxes.into_iter().map(Self::Boxes)).collect()
    }

    /// Whether it takes much longer than a search that succeeds.
    pub(crate) fn is_slow(self) -> bool {
        matches!(self, Self::FirstStage(tier) if tier.is_exact)
    }

    /// Whether it counts time exactly, in some way.
    pub(crate) fn follows_time(self) -> bool {
        matches!(self, Self::Boxes(it) if it.has_exact_counters || it.has_exact_phases)
    }

    /// Whether it could find that a piece bars the way.
    pub(crate) fn knows_pieces(self) -> bool {
        matches!(self, Self::Boxes(_))
    }

    /// This tier with no drain of charge, if it has any.
    pub(crate) fn without_drain(self) -> Option<Self> {
        let Self::FirstStage(tier) = self else { return None };
        tier.without_drain().map(Self::FirstStage)
    }
}

/// What a bound is asked.
pub(crate) struct BoundQuery<'a> {
    pub(crate) from: State,
    /// Whether play goes on after a death.
    pub(crate) respawns: bool,
    /// Whether play goes on from a player who stands on a platform, somewhere in a span. A bound
    /// that leaves any out covers only the play that it is asked about.
    pub(crate) goes_on_from: &'a dyn Fn(usize, Span) -> bool,
    /// Ends the search early, which leaves the rest of its [`Reach`] incomplete.
    pub(crate) is_enough: &'a dyn Fn(&Reach) -> bool,
}

impl BoundQuery<'_> {
    pub(crate) fn win_from(from: State) -> Self {
        Self { from, respawns: true, goes_on_from: &|_, _| true, is_enough: &|reach| reach.may_win }
    }
}

/// Runs one bound until it is finished, or the query has enough.
pub(crate) fn explore(
    level: &Level,
    tier: Tier,
    query: &BoundQuery,
    limits: &Limits,
) -> Result<Reach, Stop> {
    // A short search may end before it looks at the clock, and some callers make hundreds.
    if limits.is_over() {
        return Err(Stop::Time);
    }
    match tier {
        Tier::FirstStage(tier) if first_stage::knows(level) => {
            first_stage::explore(level, tier, query, limits)
        }
        Tier::FirstStage(_) => Fixpoint::new(level, Precision::COARSE, query).run(limits),
        Tier::Boxes(precision) => Fixpoint::new(level, precision, query).run(limits),
    }
}

/// Proves that no play is enough for a query, by the loosest quick bound that can. Gives that
/// bound's reach, or `None` if none can.
pub(crate) fn refute(
    level: &Level,
    query: &BoundQuery,
    limits: &Limits,
) -> Result<Option<Reach>, Stop> {
    let is_enough = |reach: &Reach| reach.is_in_doubt(level) || (query.is_enough)(reach);
    for tier in Tier::all(level) {
        let reach = explore(level, tier, &BoundQuery { is_enough: &is_enough, ..*query }, limits)?;
        if !is_enough(&reach) {
            return Ok(Some(reach));
        }
    }
    Ok(None)
}

/// All that a player might do from the start, by the tightest bound that suits the level.
///
/// If something that is not known could matter, it rules out no win, death, pickup, exit, checkpoint
/// or exposure, and its ground is only what can be reached without help from that.
pub fn reach(level: &Level, limits: &Limits) -> Result<Reach, Stop> {
    let tiers = Tier::all(level);
    let query = BoundQuery { is_enough: &|_| false, ..BoundQuery::win_from(level.start()) };
    let mut reach = explore(level, tiers[tiers.len() - 1], &query, limits)?;
    if reach.is_in_doubt(level) {
        (reach.may_win, reach.may_die) = (true, true);
        for flags in
            [&mut reach.pickups, &mut reach.exits, &mut reach.checkpoints, &mut reach.exposures]
        {
            flags.fill(true);
        }
    }
    Ok(reach)
}

/// The reach of every quick bound, and perhaps of the first stage's last resort, for tests to hold
/// against real play.
#[doc(hidden)]
pub fn every_reach(
    level: &Level,
    with_last_resort: bool,
    limits: &Limits,
) -> Result<Vec<Reach>, Stop> {
    let query = BoundQuery { is_enough: &|_| false, ..BoundQuery::win_from(level.start()) };
    let slow =
        Tier::last_resorts(level).into_iter().filter(|it| with_last_resort && !it.knows_pieces());
    let tiers = Tier::all(level).into_iter().chain(slow);
    tiers.map(|tier| explore(level, tier, &query, limits)).collect()
}

/// The reach of the bound on boxes alone, the coarsest first, for benchmarks to hold the first stage against.
#[doc(hidden)]
pub fn boxed_reaches<'a>(
    level: &'a Level,
    limits: &'a Limits,
) -> impl Iterator<Item = Result<Reach, Stop>> + 'a {
    let tiers = [Precision::ROUGH, Precision::COARSE].into_iter().chain(Precision::tighter(level));
    tiers.map(|it| explore(level, Tier::Boxes(it), &BoundQuery::win_from(level.start()), limits))
}

/// Whether even the loosest bound of a level takes seconds, so that play should be tried first.
///
/// That is so with the built-in dash among listed pieces or moves. The first stage does not know
/// such a level, and the bound on boxes has separate boxes for each tick of a dash and each count
/// of dashes in hand.
pub fn has_slow_bounds(level: &Level) -> bool {
    let blueprint = &level.blueprint;
    level.has_extras() && blueprint.controller.is_none() && blueprint.movement.dash.is_some()
}
