//! What pieces tell the provers, so that those need not know them by name.

use crate::geometry::Spans;
use crate::sim::kernel::Flags;
use crate::{Area, PIXEL, Point};

/// What the pieces tell the provers, which know none of them by name.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProverHints {
    /// Where each piece that is timed acts, and the ticks after which it repeats or has stopped.
    pub(crate) timed_areas: Vec<(Area, u32)>,
    /// The ticks after which all that is timed is as it began, if that is ever so and within an hour.
    pub(crate) cycle: Option<u32>,
    /// Where the player may be taken from, and the position that they then have.
    pub(crate) links: Vec<(Area, Point)>,
    /// The places that are worth one visit, with the persistent flags and the gifts that they give.
    pub(crate) gains: Vec<(Area, Flags, u8)>,
    /// The places that set a persistent flag which may be regretted.
    pub(crate) costs: Vec<(Area, Flags)>,
    /// The zones that act on a player who holds use, until a flag is set.
    pub(crate) controls: Vec<(Area, Flags)>,
    /// The values of `x` within a tick of one of those or of a prompt, at any height.
    pub(crate) near_controls: Spans,
    /// Whether time, or a touch, can take something away until the next death.
    pub(crate) has_transient_state: bool,
    pub(crate) has_timers: bool,
    pub(crate) has_streaks: bool,
    pub(crate) has_persistent_flags: bool,
}

/// More than a player moves in a tick.
pub(crate) const WITHIN_A_TICK: i32 = 16 * PIXEL;
