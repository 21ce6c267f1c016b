//! How far the simulation is from an aligned trace, for some values of the parameters.
//!
//! With wrong numbers our player soon misses a ledge, and from there the distance between the paths
//! says nothing of which number is wrong. So they are put back on the trace's path every so many
//! ticks, with their speed kept: at first after every tick, and less often as the numbers get near.

use super::parameter_space::{ParameterSpace, Values};
use crate::pixels::MAX_STEP;
use crate::{AlignedTrace, Position};
use levelproof_platform::{Level, Outcome};
use levelproof_proof::Limits;

/// Errors beyond this many pixels count for less and less, since they come of a collision or a rule
/// that differs, and not of a number.
const OUTLIER: f64 = 1.5;
/// How far from a floor or a wall an engine may rest, in pixels.
const RESTING_MARGIN: f64 = 0.2;

/// The cost that a fit minimises.
#[derive(Clone, Copy)]
pub(super) struct Objective<'a> {
    pub(super) parameters: &'a ParameterSpace<'a>,
    pub(super) aligned: &'a AlignedTrace,
    /// The ticks after which our player is put back on the trace's path.
    pub(super) resync_period: usize,
    pub(super) limits: &'a Limits,
}

impl Objective<'_> {
    /// Two residuals for each tick, whose squares add up to the cost. `None` for values that make
    /// no level.
    pub(super) fn residuals(&self, values: &Values) -> Option<Vec<f64>> {
        let errors = self.errors(&self.parameters.level(values)?)?;
        let axes = [|it: &Position| it.x, |it: &Position| it.y];
        let unexplained =
            axes.into_iter().flat_map(|axis| self.unexplained(errors.iter().map(axis).collect()));
        Some(unexplained.map(robust_residual).collect())
    }

    /// The errors along one axis, less what comes of how the engine rests or the trace is rounded.
    fn unexplained(&self, errors: Vec<f64>) -> Vec<f64> {
        let resolution = self.aligned.resolution;
        if self.resync_period == 1 {
            return errors;
        }
        if resolution == 0.0 {
            let total: f64 =
                errors.iter().map(|it| it.clamp(-RESTING_MARGIN, RESTING_MARGIN)).sum();
            return errors.iter().map(|error| error - total / errors.len() as f64).collect();
        }
        // A whole number stands for a range one pixel wide, which may lie above it, below it or
        // about it.
        let beyond =
            |low: f64| errors.iter().map(move |error| error - error.clamp(low, low + resolution));
        let total = |low: f64| beyond(low).map(|error| error.abs().min(OUTLIER)).sum::<f64>();
        let lows = (0..=8).map(|eighths| -resolution * f64::from(eighths) / 8.0);
        let best = lows.map(|low| (total(low), low)).min_by(|one, other| one.0.total_cmp(&other.0));
        beyond(best.map_or(0.0, |it| it.1)).collect()
    }

    /// The cost of some values, in square pixels.
    pub(super) fn cost(&self, values: &Values) -> f64 {
        self.residuals(values).map_or(f64::INFINITY, |all| sum_of_squares(&all))
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.limits.is_over()
    }

    /// From the trace's player to ours, at each tick.
    pub(super) fn errors(&self, level: &Level) -> Option<Vec<Position>> {
        let mut state = self.aligned.first_state(level)?;
        let mut last = Position::of(level, &state);
        let mut errors = Vec::with_capacity(self.aligned.samples.len());
        for (index, sample) in self.aligned.samples.iter().enumerate() {
            let before = state;
            let has_died = matches!(level.step(&mut state, sample.buttons), Outcome::Died(_));
            let has_leapt = (sample.feet - last).length() > MAX_STEP;
            // A death of ours alone must not lose the rest of the trace.
            if has_died && !has_leapt {
                state = before;
            }
            let error = Position::of(level, &state) - sample.feet;
            errors.push(error);
            if (index + 1) % self.resync_period == 0 || has_leapt || has_died {
                // What the trace's rounding could account for is left, or it would become an error
                // of ours.
                let resolution = if self.resync_period > 1 { self.aligned.resolution } else { 0.0 };
                let kept = Position {
                    x: error.x.clamp(-resolution, resolution),
                    y: error.y.clamp(-resolution, resolution),
                };
                state = (sample.feet + kept).place(level, &state).unwrap_or(state);
            }
            last = sample.feet;
        }
        Some(errors)
    }
}

/// The residual whose square is the Cauchy loss of an error `e`: c² ln(1 + e²/c²), with `c` as
/// [`OUTLIER`]. That is about e² for a small error, and grows only as a logarithm for a large one.
fn robust_residual(error: f64) -> f64 {
    OUTLIER * (error / OUTLIER).powi(2).ln_1p().sqrt().copysign(error)
}

pub(super) fn sum_of_squares(numbers: &[f64]) -> f64 {
    dot(numbers, numbers)
}

pub(super) fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
