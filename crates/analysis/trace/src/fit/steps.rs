//! How many of a trace's steps the simulation makes too, and where it does not.

use super::objective::Objective;
use crate::Position;
use crate::align::Sample;
use levelproof_platform::{Buttons, Level};
use std::collections::BTreeMap;

/// Two steps match if they are within this many pixels, besides any rounding in the trace.
const MATCHING_STEP: f64 = 0.1;
/// Fewer misses of one kind may all be collisions.
const MIN_MISSES: usize = 4;

#[derive(Default)]
pub(super) struct StepMatch {
    /// From 0 to 1, of the ticks on which either player moves.
    pub(super) matching_share: f64,
    /// What the player is doing where the steps match least, such as "in a fall".
    pub(super) worst: Option<&'static str>,
}

impl StepMatch {
    /// `stepwise` puts our player on the trace's path after every tick.
    pub(super) fn of(stepwise: Objective, level: &Level) -> Self {
        let Some(errors) = stepwise.errors(level) else { return Self::default() };
        let is_miss = |error: f64| error.abs() > MATCHING_STEP + stepwise.aligned.resolution;
        let (mut moves, mut misses) = (0_u32, 0_u32);
        let mut tallies = BTreeMap::<_, [usize; 2]>::new();
        for ([last, own], error) in stepwise.aligned.samples.array_windows().zip(&errors[1..]) {
            moves += u32::from(own.feet != last.feet || is_miss(error.length()));
            misses += u32::from(is_miss(error.length()));
            for (activity, error) in
                activities(own, own.feet - last.feet).into_iter().zip([error.x, error.y])
            {
                tallies.entry(activity).or_default()[usize::from(is_miss(error))] += 1;
            }
        }
        let often = tallies.into_iter().filter(|(_, [_, misses])| *misses >= MIN_MISSES);
        let worst = often.max_by_key(|(_, [matches, misses])| 1_000 * misses / (matches + misses));
        Self {
            matching_share: 1.0 - f64::from(misses) / f64::from(moves.max(1)),
            worst: worst.map(|(activity, _)| activity),
        }
    }
}

/// What the trace's player is doing sideways, and up or down.
fn activities(sample: &Sample, step: Position) -> [&'static str; 2] {
    let across = match f64::from(sample.buttons.direction()) {
        _ if sample.buttons.has(Buttons::DASH) => "with dash held",
        0.0 => "in stopping",
        direction if direction * step.x < 0.0 => "in turning round",
        _ => "with a direction held",
    };
    let upright = match step.y {
        ..0.0 if sample.buttons.has(Buttons::JUMP) => "in a rise with jump held",
        ..0.0 => "in a rise with jump let go",
        0.0 => "on the ground",
        _ => "in a fall",
    };
    [across, upright]
}
