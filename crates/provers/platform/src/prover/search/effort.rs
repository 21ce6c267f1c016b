//! How hard a search looks, and how that is weighed against a bound.

use crate::{Level, dashes_among_pieces};

/// How hard to look. A search can be run again with more.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Effort {
    /// Ordinary maneuvers, while they keep getting closer.
    Glance,
    /// Ordinary maneuvers, for about as long as a tight bound would take.
    Brief,
    /// Every ordinary maneuver, and dying once those lead nowhere.
    Plain,
    /// Odd flights and single ticks as well, for a while.
    Inventive,
    /// Those until none is left.
    Thorough,
}

impl Effort {
    /// What is worth spending on a real win, which would make a bound needless.
    pub(crate) fn before_a_bound(level: &Level) -> Self {
        if dashes_among_pieces(level) { Self::Brief } else { Self::Glance }
    }
}

/// In ticks simulated: about a tenth of a second.
pub(super) const STALL_TICKS: u64 = 1_500_000;
