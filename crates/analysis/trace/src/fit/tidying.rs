//! From the values of least cost to those that a person would write: as few changes as will do,
//! each as round as it can be, and each with the range that the trace leaves open.

use super::objective::{Objective, dot, sum_of_squares};
use super::optimise::with;
use super::parameter::Scale;
use super::parameter_space::Values;

/// A range that is no wider than this share of a value pins it down.
const PINNED: f64 = 0.2;
/// A number that can grow by this factor to no effect has no upper limit.
const BOUNDLESS: f64 = 8.0;

/// What the trace says of one number, with the others as they are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Interval {
    Pinned,
    /// Any value between these does as well.
    Open {
        low: f64,
        high: f64,
    },
}

pub(super) struct Tidier<'a> {
    objective: Objective<'a>,
    pub(super) values: Values,
    /// The cost of the best values that were found.
    least: f64,
    /// The mean square of a residual that is left then.
    noise: f64,
}

impl<'a> Tidier<'a> {
    pub(super) fn new(objective: Objective<'a>, values: Values) -> Self {
        let residuals = objective.residuals(&values).unwrap_or_default();
        let least = sum_of_squares(&residuals);
        Self { objective, values, least, noise: least / residuals.len().max(1) as f64 }
    }

    /// Whether a cost is as good as the least, given that the trace is noisy. Rounding to whole
    /// pixels makes errors that last for many ticks, so a share of the whole is allowed too.
    fn is_as_good(&self, cost: f64) -> bool {
        cost <= 1.03 * self.least
            + 12.0 * self.noise
            + 0.002
            + 0.05 * self.objective.aligned.resolution
    }

    /// Whether a cost is near enough to the least that the difference is no reason to change a key.
    fn is_nearly_as_good(&self, cost: f64) -> bool {
        cost <= 1.15 * self.least + 60.0 * self.noise + 0.1 + self.objective.aligned.resolution
    }

    fn changed(&self) -> Vec<usize> {
        let parameters = self.objective.parameters.all.iter().zip(&self.values).enumerate();
        parameters
            .filter(|(_, (parameter, value))| parameter.original != **value)
            .map(|it| it.0)
            .collect()
    }

    /// Takes a value for a parameter if that is good enough, or becomes so once those in `free`
    /// follow.
    fn try_value(
        &mut self,
        index: usize,
        value: Option<f64>,
        free: &[usize],
        is_enough: fn(&Self, f64) -> bool,
    ) -> bool {
        let mut trial = with(&self.values, index, value);
        if !is_enough(self, self.objective.cost(&trial)) {
            trial = self.objective.refined(trial, free);
            if !is_enough(self, self.objective.cost(&trial)) {
                return false;
            }
        }
        self.values = trial;
        true
    }

    /// Puts back each number that need not change, from the rarest key to the commonest.
    pub(super) fn simplified(mut self) -> Self {
        for index in self.changed().into_iter().rev() {
            let others: Vec<_> = self.changed().into_iter().filter(|&it| it != index).collect();
            let original = self.objective.parameters.all[index].original;
            self.try_value(index, original, &others, Self::is_nearly_as_good);
        }
        let values = self.objective.refined(self.values.clone(), &self.changed());
        Self::new(self.objective, values)
    }

    pub(super) fn rounded(mut self) -> Self {
        let mut free = self.changed();
        while !free.is_empty() {
            let index = free.remove(0);
            let Some(mut value) = self.values[index] else { continue };
            // Of a wide range, the end that is nearest to the old value claims the least.
            if let Interval::Open { low, high } = self.range(index) {
                let is_above =
                    self.objective.parameters.all[index].original.is_none_or(|old| old < value);
                value = if is_above { low } else { high };
                let is_whole = self.objective.parameters.all[index].is_whole;
                let counts = [value.floor(), value.ceil()]
                    .into_iter()
                    .filter(|_| is_whole && value.abs() < 10.0);
                let nearby = counts.chain(
                    roundings(value).filter(|it| (it - value).abs() <= PINNED * value.abs()),
                );
                _ = nearby
                    .into_iter()
                    .any(|it| self.try_value(index, Some(it), &[], Self::is_as_good));
                continue;
            }
            let parameter = &self.objective.parameters.all[index];
            let step = if parameter.is_whole { 1.0 } else { parameter.step() };
            let nearby = roundings(value)
                .filter(|it| (it - value).abs() <= (PINNED * value.abs()).max(step));
            _ = nearby
                .into_iter()
                .any(|it| self.try_value(index, Some(it), &free, Self::is_as_good));
        }
        self
    }

    pub(super) fn range(&self, index: usize) -> Interval {
        let parameter = &self.objective.parameters.all[index];
        let Some(value) = self.values[index] else {
            return Interval::Open { low: f64::NEG_INFINITY, high: f64::INFINITY };
        };
        let own = self.objective.cost(&self.values);
        let fits = |other: f64| {
            let cost = self.objective.cost(&with(&self.values, index, Some(other)));
            cost <= own || self.is_as_good(cost)
        };
        let edge = |mut far: f64| {
            let mut near = value;
            if fits(far) {
                return if far == 0.0 { 0.0 } else { f64::INFINITY.copysign(far) };
            }
            while (far - near).abs() > (value.abs() / 200.0).max(parameter.step() / 4.0) {
                let middle = near.midpoint(far);
                if fits(middle) { near = middle } else { far = middle }
            }
            near
        };
        let (far, least_width) = match parameter.kind {
            Scale::Discrete { step, most } => (step * f64::from(2 * most), 1.5 * step),
            Scale::Continuous { usual, .. } if value == 0.0 => (usual, usual * PINNED / 2.0),
            Scale::Continuous { step, .. } => (value * BOUNDLESS, step),
        };
        let ends = [edge(0.0), edge(far)];
        let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let snapped = |end: f64| (end / parameter.step()).round() * parameter.step();
        // A script's count acts alike up to the next, and its countdown up to the next tick.
        let has_two_ends = low * high > 0.0;
        let resolution = if parameter.is_whole { 1.0 } else { self.objective.parameters.tick() };
        let least_width =
            if has_two_ends { least_width.max(1.05 * resolution) } else { least_width };
        match high - low <= (PINNED * value.abs()).max(least_width) {
            true => Interval::Pinned,
            false => Interval::Open { low: snapped(low), high: snapped(high) },
        }
    }

    /// For each parameter, another that does the very same to this trace, as a factor of it would.
    pub(super) fn confounded(&self) -> Vec<Option<usize>> {
        let all: Vec<_> = (0..self.values.len()).collect();
        // Step by step, no rounding hides what a small change does.
        let stepwise = Objective { resync_period: 1, ..self.objective };
        let residuals = stepwise.residuals(&self.values).unwrap_or_default();
        let sensitivities = stepwise.sensitivities(&self.values, &residuals, &all);
        let confounded_with = |index: usize| {
            let own =
                &sensitivities.iter().find(|sensitivity| sensitivity.parameter == index)?.change;
            // The squared cosine of the angle between the two is nearly 1.
            let is_parallel = |other: &[f64]| {
                dot(own, other).powi(2) > 0.9995 * sum_of_squares(own) * sum_of_squares(other)
            };
            sensitivities
                .iter()
                .find(|it| it.parameter != index && is_parallel(&it.change))
                .map(|it| it.parameter)
        };
        all.iter().map(|&index| confounded_with(index)).collect()
    }
}

/// Numbers on either side of one, from the roundest: for 237.4, 200, 300, 250, 240, 230, 235, 237…
fn roundings(value: f64) -> impl Iterator<Item = f64> {
    let power = if value == 0.0 { 0 } else { value.abs().log10().floor() as i32 };
    let grids = (0..6).flat_map(move |digit| [(1, power - digit), (5, power - digit - 1)]);
    let mut seen = Vec::new();
    let around = grids.flat_map(move |(multiple, power)| {
        let count = value / (f64::from(multiple) * 10f64.powi(power));
        let other = if count.round() > count { count.floor() } else { count.ceil() };
        // By way of text, so that 0.15 is not 0.15000000000000002.
        [count.round(), other]
            .map(|it| format!("{}e{power}", it * f64::from(multiple)).parse().unwrap_or(value))
    });
    around.filter(move |number| {
        let is_new = !seen.contains(number);
        seen.push(*number);
        is_new
    })
}
