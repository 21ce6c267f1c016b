//! What pieces tell the provers, so that those need not know them by name.

use crate::geometry::Spans;
use crate::sim::kernel::Flags;
use crate::{Area, Length, PIXEL, Point, Ticks};

/// What the pieces tell the provers, which know none of them by name.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProverHints {
    pub(crate) timed_areas: Vec<TimedArea>,
    /// The ticks after which all that is timed is as it began, if that is ever so and within an hour.
    pub(crate) cycle: Option<u32>,

    pub(crate) teleports: Vec<Teleport>,

    pub(crate) gains: Vec<Gain>,
    /// The places that set a persistent flag which may be regretted.
    pub(crate) costs: Vec<FlagZone>,
    /// The zones that act on a player who holds use, until a flag is set.
    pub(crate) controls: Vec<FlagZone>,
    /// The values of `x` within a tick of one of those or of a prompt, at any height.
    pub(crate) near_controls: Spans,
    /// Whether time, or a touch, can take something away until the next death.
    pub(crate) has_transient_state: bool,
    pub(crate) has_timers: bool,
    /// Whether a piece counts ticks in a row, as a Watcher does.
    pub(crate) has_streaks: bool,
    /// Whether a listed piece asks if use is held.
    pub(crate) reads_use: bool,
    pub(crate) has_persistent_flags: bool,
}

/// More than a player moves in a tick.
pub(crate) const WITHIN_A_TICK: Length = 16 * PIXEL;

/// Where a piece that goes by the level clock acts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TimedArea {
    pub(crate) area: Area,
    /// The time after which it repeats, or has stopped for good.
    pub(crate) period: Ticks,
}

/// A way from one place to another that crosses no open space.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Teleport {
    pub(crate) entrance: Area,
    /// The player's position afterwards.
    pub(crate) arrival: Point,
}

/// A place that is worth one visit, and what the player keeps from it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gain {
    pub(crate) area: Area,
    pub(crate) flags: Flags,
    pub(crate) gifts: u8,
}

/// A place that sets a persistent flag.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FlagZone {
    pub(crate) area: Area,
    pub(crate) flag: Flags,
}
