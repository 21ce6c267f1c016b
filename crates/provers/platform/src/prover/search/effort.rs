//! How hard a search looks, and how that is weighed against a bound.

use crate::{Level, has_slow_bounds};

/// How hard to look. A search can be run again with more.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Effort {
    /// Ordinary maneuvers, while they keep getting closer.
    Glance,
    /// Ordinary maneuvers, for about as long as a tight bound would take.
    Brief,
    /// Every ordinary maneuver, and dying once those lead nowhere.
    Plain,
    /// Random flights and single ticks as well, for a while.
    Inventive,
    /// Those until none is left.
    Thorough,
}

/// In ticks simulated: about a tenth of a second.
pub(super) const STALL_TICKS: u64 = 1_500_000;

/// How a level's time is shared between searches and bounds. No verdict depends on it.
pub(crate) struct Tactics {
    /// What is worth spending on a real win, which would make a bound needless.
    pub(crate) effort_before_a_bound: Effort,
    /// The ticks that a brief search may simulate.
    pub(super) brief_ticks: u64,
    /// How many bounds `solve` runs before its brief search.
    pub(crate) bounds_before_brief_search: usize,
    /// Whether `solve` gives every search and bound a short turn before it gives any a long one.
    pub(crate) has_first_round: bool,
}

impl Tactics {
    pub(crate) fn of(level: &Level) -> Self {
        if has_slow_bounds(level) {
            Self {
                effort_before_a_bound: Effort::Brief,
                brief_ticks: 6 * STALL_TICKS,
                bounds_before_brief_search: 0,
                has_first_round: true,
            }
        } else {
            Self {
                effort_before_a_bound: Effort::Glance,
                brief_ticks: 2 * STALL_TICKS,
                bounds_before_brief_search: 1,
                has_first_round: level.blueprint.controller.is_some(),
            }
        }
    }
}
