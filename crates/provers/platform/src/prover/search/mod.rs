//! The search: real inputs through the real `step`.
//!
//! It goes from one place to stand to the next by whole maneuvers, and merges states that are close.
//! So it can miss a way, and its failure proves nothing. What it finds has been played.

pub(crate) mod best_first;
mod candidates;
mod effort;
mod ground;
mod heuristic;
mod holds;
mod maneuver;
mod pickup_heuristic;
mod pilot;
mod random;
mod rollout;
mod simplify;
mod timing_window;

pub(crate) use effort::{Effort, Tactics};
pub(crate) use random::RandomSearch;
pub(crate) use timing_window::{AirTime, COMFORTABLE, WIDEST, WindowMeter, air_times};

use crate::{Area, Inputs, Level, State};
use best_first::Search;
use levelproof_proof::{Limits, Stop};

/// Where a search is to get to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Goal {
    /// Win.
    Exit,
    /// Take the checkpoint with this index.
    Checkpoint(usize),
    /// Stand or climb with the collider overlapping a box.
    Stand(Area),
    /// Spend something for good, at the place with this index among those where that can be done.
    #[doc(hidden)]
    Spend(usize),
}

/// What a search is to do.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Query {
    /// Where to.
    pub goal: Goal,
    /// Where from, if not the start.
    pub from: Option<State>,
    /// A box that the player must not touch.
    pub avoid: Option<Area>,
    /// Whether the way may include a death.
    pub may_die: bool,
    /// Whether to look for the quickest way, rather than quickly for any.
    pub hurries: bool,
    /// Whether to prefer wide timing windows, and no dash, to speed.
    pub is_gentle: bool,
    /// Whether a gentle search goes any distance for one more tick of window.
    pub is_cautious: bool,
    /// Whether a gentle search fetches every key and ability without asking if it is needed.
    pub(crate) fetches_all: bool,
}

impl Query {
    /// From the start, by any way.
    pub fn to(goal: Goal) -> Self {
        Self {
            goal,
            from: None,
            avoid: None,
            may_die: true,
            hurries: false,
            is_gentle: false,
            is_cautious: false,
            fetches_all: false,
        }
    }

    fn takes_any_way(&self) -> bool {
        !self.hurries && !self.is_gentle
    }
}

/// Inputs that run a query by ordinary maneuvers. `None` does not prove that there are none.
pub fn find_inputs(level: &Level, query: Query, limits: &Limits) -> Result<Option<Inputs>, Stop> {
    Search::new(level, query).run(Effort::Plain, limits)
}

/// The winning route whose jumps have the widest timing windows, among those of ordinary maneuvers.
pub fn forgiving_route(level: &Level, limits: &Limits) -> Result<Option<Inputs>, Stop> {
    let mut query = Query { is_gentle: true, ..Query::to(Goal::Exit) };
    // To leave out a needless errand it tries every set of them, which with several can take too long.
    if level.hints.gains.len() > 1 {
        if let Some(route) = Search::new(level, query).run(Effort::Brief, limits)? {
            return Ok(Some(route));
        }
        query.fetches_all = true;
    }
    find_inputs(level, query, limits)
}

/// As [`forgiving_route`], which gives up a few ticks of window to save a second. This one does not,
/// so its narrow windows are the level's own. It may wander, and takes longer to find.
pub fn cautious_route(level: &Level, limits: &Limits) -> Result<Option<Inputs>, Stop> {
    find_inputs(
        level,
        Query { is_gentle: true, is_cautious: true, ..Query::to(Goal::Exit) },
        limits,
    )
}
