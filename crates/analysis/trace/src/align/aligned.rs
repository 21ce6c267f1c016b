//! A trace in a level's own coordinates.

use super::assumptions::{Assumptions, Timing};
use super::entrance::{Entrance, Sample};
use super::frame::Frame;
use super::opening::Opening;
use crate::pixels::shown;
use crate::{Position, Trace};
use levelproof_platform::{Buttons, Level, State};

/// A trace has four decimals at best.
const ROUNDING: f64 = 1e-3;

/// A [`Trace`] in a level's own terms. It has at least one tick.
#[derive(Clone, Debug)]
pub struct AlignedTrace {
    pub(crate) samples: Vec<Sample>,
    pub(crate) frame: Frame,
    pub(crate) timing: Timing,
    pub(crate) tolerance: f64,
    /// The buttons that the trace has a column for.
    pub(crate) logged: Buttons,
    /// The least distance that the trace can show, in pixels. It is 0 unless its positions are
    /// whole numbers.
    pub(crate) resolution: f64,
    entrance: Entrance,
    /// How many rows come before the player first stands, if those are left out.
    pub(super) airborne_rows: usize,
    notes: Vec<String>,
}

impl AlignedTrace {
    pub(super) fn new(
        trace: &Trace,
        frame: Frame,
        timing: Timing,
        opening: Opening,
        given: &Assumptions,
    ) -> Option<Self> {
        let lag = usize::from(timing == Timing::Before);
        let rows = &trace.rows;
        let sample = |index: usize| Sample {
            tick: rows[index - lag].tick,
            buttons: rows[index - lag].buttons,
            feet: frame.feet(rows[index].at),
        };
        let mut samples: Vec<_> = (opening.first_row..rows.len()).map(sample).collect();
        // Jump may be held still from before the trace began, which is no press.
        if let Entrance::Placed { feet, .. } = opening.entrance
            && samples.first()?.feet.y > feet.y - 0.5
        {
            for sample in samples.iter_mut().take_while(|it| it.buttons.has(Buttons::JUMP)) {
                sample.buttons = sample.buttons.without(Buttons::JUMP);
            }
        }
        (!samples.is_empty()).then(|| Self {
            samples,
            frame,
            timing,
            tolerance: given.tolerance,
            logged: trace.logged,
            resolution: if trace.is_whole() { given.scale } else { 0.0 },
            entrance: opening.entrance,
            airborne_rows: opening.airborne_rows,
            notes: trace.notes.clone(),
        })
    }

    /// A copy that ends after some ticks.
    pub(crate) fn first(&self, ticks: usize) -> Self {
        let mut first = self.clone();
        first.samples.truncate(ticks);
        first
    }

    /// The simulation's state before the first tick.
    pub(crate) fn first_state(&self, level: &Level) -> Option<State> {
        self.entrance.state(level, &self.samples)
    }

    /// Whether two positions agree, to within the tolerance.
    pub(crate) fn is_near(&self, one: Position, other: Position) -> bool {
        (one - other).length() <= self.tolerance + ROUNDING
    }

    /// How the trace was read, as sentences for the designer.
    pub fn reading(&self, level: &Level) -> Vec<String> {
        let timing = if self.timing == Timing::After { "after" } else { "before" };
        let mut lines = vec![format!("x and y are {}, {timing} each tick", self.frame.describe())];
        if self.airborne_rows > 0 {
            let tick = self.samples[0].tick;
            lines.push(format!(
                "it begins in mid-air, so it is compared from tick {tick}, on the ground"
            ));
        }
        if let Entrance::Placed { feet, .. } = self.entrance {
            let start = Position::of(level, &level.start());
            lines.push(format!(
                "we begin where it does, at {}, which is {} px from the level's start",
                self.frame.logged(feet),
                shown((feet - start).length())
            ));
        }
        lines.into_iter().chain(self.notes.iter().cloned()).collect()
    }
}
