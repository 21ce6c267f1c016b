//! The rows at which a comparison could begin.

use super::assumptions::Timing;
use super::entrance::Entrance;
use super::frame::Frame;
use crate::{Position, Trace};
use levelproof_platform::{Buttons, Level};

/// The longest wait before the first row that is played, for the sake of what moves by the clock.
const MAX_IDLE_TICKS: i64 = 3_600;

/// Where comparing begins.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub(super) entrance: Entrance,
    /// The first row whose position is compared.
    pub(super) first_row: usize,
    pub(super) airborne_rows: usize,
}

/// Whether the level's start is at the first row, or a step before it.
pub(super) fn is_at_start(level: &Level, trace: &Trace, frame: Frame, tolerance: f64) -> bool {
    let [first, second] = [0, 1].map(|index| frame.feet(trace.rows[index].at));
    let (moved, step) = (first - Position::of(level, &level.start()), second - first);
    // A jump's first step is its longest.
    let is_within = |moved: f64, step: f64| {
        let (step, slack) = (1.25 * step, tolerance.max(1.0));
        (step.min(0.0) - slack..=step.max(0.0) + slack).contains(&moved)
    };
    is_within(moved.x, step.x) && is_within(moved.y, step.y)
}

/// The openings that are worth trying for a frame and a timing.
pub(super) fn openings(
    level: &Level,
    trace: &Trace,
    frame: Frame,
    timing: Timing,
    is_at_start: bool,
) -> Vec<Opening> {
    if !is_at_start {
        return Vec::from_iter(placement(level, trace, frame));
    }
    let at_start = |first_row, idle_ticks: i64| Opening {
        entrance: Entrance::Start { idle_ticks: idle_ticks.clamp(0, MAX_IDLE_TICKS) as u32 },
        first_row,
        airborne_rows: 0,
    };
    let (first_row, first) = (usize::from(timing == Timing::Before), trace.rows[0]);
    // The game may have run before it began to log, if only until the player stood.
    let mut all =
        vec![at_start(first_row, 0), at_start(first_row, first.tick - 1), at_start(first_row, 2)];
    if timing == Timing::After && first.buttons == Buttons::NONE {
        // The first row may only say where the player appears.
        all.push(at_start(1, 0));
    }
    if first.tick > 2 && first.at != trace.rows[1].at {
        // A run that is well under way may be only passing the start.
        all.extend(placement(level, trace, frame));
    }
    all
}

/// The opening of a trace that begins away from the start. A fall from rest can be joined at once.
/// Any other flight has a speed that our player cannot be given, so the comparison waits for it to
/// end.
fn placement(level: &Level, trace: &Trace, frame: Frame) -> Option<Opening> {
    let feet = |index: usize| Some(frame.feet(trace.rows.get(index)?.at));
    let step = |index: usize| Some(feet(index)? - feet(index - 1)?);
    let stands = |index| {
        let is_on_floor = |index| feet(index).is_some_and(|feet: Position| feet.has_floor(level));
        // The end of a fall is near the floor too, and only a slope is as steep as 60°.
        let is_walking = step(index).is_some_and(|step| step.y.abs() <= 2.0 * step.x.abs() + 0.1);
        is_on_floor(index - 1) && is_on_floor(index) && is_walking
    };
    let (first, second) = (step(1)?.y, step(2)?.y);
    let pull = (second - first).max(0.0);
    let is_from_rest = match trace.is_whole() {
        true => (0.0..=1.0).contains(&first) && trace.rows[0].tick <= 2,
        // Some engines add half of gravity before they move.
        false => (0..=4).any(|halves| (first - f64::from(halves) * pull / 2.0).abs() < 0.003),
    };
    let landing = || (1..trace.rows.len()).find(|&index| stands(index));
    let row = if is_from_rest { 1 } else { landing().or((first >= 0.0).then_some(1))? };
    Some(Opening {
        entrance: Entrance::Placed { feet: feet(row)?, step: step(row)? },
        first_row: row + 1,
        airborne_rows: row - 1,
    })
}
