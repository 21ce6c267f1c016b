//! How far the simulation is from a recording, for some values of the knobs.
//!
//! With wrong numbers our player soon misses a ledge, and from there the distance between the paths
//! says nothing of which number is wrong. So they are put back on the trace's path every so many
//! ticks, with their speed kept: at first after every tick, and less often as the numbers get near.

use super::knobs::{Knobs, Values};
use crate::hints::LONGEST_STEP;
use crate::{Position, Recording};
use levelproof_platform::{Level, Outcome};
use levelproof_proof::Limits;

/// Errors beyond this many pixels count for less and less, since they come of a collision or a rule
/// that differs, and not of a number.
const OUTLIER: f64 = 1.5;
/// How far from a floor or a wall an engine may rest, in pixels.
const RESTING_MARGIN: f64 = 0.2;

#[derive(Clone, Copy)]
pub(super) struct Objective<'a> {
    pub(super) knobs: &'a Knobs<'a>,
    pub(super) recording: &'a Recording,
    /// The ticks between one putting back and the next.
    pub(super) period: usize,
    pub(super) limits: &'a Limits,
}

impl Objective<'_> {
    /// Two for each tick, whose squares add up to the cost. `None` for values that make no level.
    pub(super) fn residuals(&self, values: &Values) -> Option<Vec<f64>> {
        let errors = self.errors(&self.knobs.level(values)?)?;
        let axes = [|it: &Position| it.x, |it: &Position| it.y];
        let unexplained =
            axes.into_iter().flat_map(|axis| self.unexplained(errors.iter().map(axis).collect()));
        Some(
            unexplained
                .map(|error| OUTLIER * (error / OUTLIER).powi(2).ln_1p().sqrt().copysign(error))
                .collect(),
        )
    }

    /// The errors along one axis, less what comes of how the engine rests or the trace is rounded.
    fn unexplained(&self, errors: Vec<f64>) -> Vec<f64> {
        let grain = self.recording.grain;
        if self.period == 1 {
            return errors;
        }
        if grain == 0.0 {
            let total: f64 =
                errors.iter().map(|it| it.clamp(-RESTING_MARGIN, RESTING_MARGIN)).sum();
            return errors.iter().map(|error| error - total / errors.len() as f64).collect();
        }
        // A whole number stands for a range one pixel wide, which may lie above it, below it or about it.
        let beyond =
            |low: f64| errors.iter().map(move |error| error - error.clamp(low, low + grain));
        let total = |low: f64| beyond(low).map(|error| error.abs().min(OUTLIER)).sum::<f64>();
        let lows = (0..=8).map(|eighths| -grain * f64::from(eighths) / 8.0);
        let best = lows.map(|low| (total(low), low)).min_by(|one, other| one.0.total_cmp(&other.0));
        beyond(best.map_or(0.0, |it| it.1)).collect()
    }

    /// In square pixels.
    pub(super) fn cost(&self, values: &Values) -> f64 {
        self.residuals(values).map_or(f64::INFINITY, |all| sum_of_squares(&all))
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.limits.is_over()
    }

    /// From the trace's player to ours, at each tick.
    pub(super) fn errors(&self, level: &Level) -> Option<Vec<Position>> {
        let mut state = self.recording.first_state(level)?;
        let mut last = Position::of(level, &state);
        let mut errors = Vec::with_capacity(self.recording.samples.len());
        for (index, sample) in self.recording.samples.iter().enumerate() {
            let before = state;
            let has_died = matches!(level.step(&mut state, sample.buttons), Outcome::Died(_));
            let has_leapt = (sample.feet - last).length() > LONGEST_STEP;
            // A death of ours alone must not lose the rest of the trace.
            if has_died && !has_leapt {
                state = before;
            }
            let error = Position::of(level, &state) - sample.feet;
            errors.push(error);
            if (index + 1) % self.period == 0 || has_leapt || has_died {
                // What the trace's rounding could account for is left, or it would become an error of ours.
                let grain = if self.period > 1 { self.recording.grain } else { 0.0 };
                let kept =
                    Position { x: error.x.clamp(-grain, grain), y: error.y.clamp(-grain, grain) };
                state = (sample.feet + kept).place(level, &state).unwrap_or(state);
            }
            last = sample.feet;
        }
        Some(errors)
    }
}

pub(super) fn sum_of_squares(numbers: &[f64]) -> f64 {
    dot(numbers, numbers)
}

pub(super) fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
