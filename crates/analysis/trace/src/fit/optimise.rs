//! Finding the values of least cost: wide scans for numbers that act as thresholds, and
//! Levenberg–Marquardt for those that act smoothly.

use super::objective::{Objective, dot, sum_of_squares};
use super::parameter::Scale;
use super::parameter_space::Values;

/// The resync period for paths that are near but do not stay together.
const SHORT_RESYNC_PERIOD: usize = 20;
/// A cost in square pixels that no other values could be said to better.
const MATCHING_COST: f64 = 1e-3;
/// The dampings that an iteration tries, from nearly a Gauss–Newton step to a short one downhill.
const DAMPINGS: [f64; 5] = [1e-4, 1e-2, 0.3, 3.0, 30.0];
const MAX_ROUNDS: usize = 8;
const MAX_ITERATIONS: usize = 12;
/// The share of a value by which it is changed, to see what it does.
const FINITE_DIFFERENCE: f64 = 0.004;

/// What a small change to one parameter does to each residual: a column of the Jacobian.
pub(super) struct Sensitivity {
    pub(super) parameter: usize,
    by: f64,
    pub(super) change: Vec<f64>,
}

impl Objective<'_> {
    /// The nearest values, and the strictest objective by which they are near. `self` goes step by
    /// step.
    pub(super) fn nearest(self) -> (Self, Values) {
        let (parameters, originals) = (&self.parameters.all, self.parameters.originals());
        let all: Vec<_> = (0..parameters.len()).collect();
        let common: Vec<_> =
            all.iter().copied().filter(|&index| parameters[index].is_common).collect();
        let short = Self { resync_period: SHORT_RESYNC_PERIOD, ..self };
        let found = |start: Values, free: &[usize]| short.search(self.search(start, free), free);
        // Rare keys can stand in for common ones well enough to hide the true values.
        let mut candidates = vec![short.search(found(originals.clone(), &common), &all)];
        // With a match there is nothing to look further for.
        let has_no_match =
            |found: &[Values]| found.iter().all(|values| short.cost(values) > MATCHING_COST);
        // One gravity that has to serve for two ends up far from both, so they are parted from the
        // start.
        let index_of = |key: &str| parameters.iter().position(|parameter| parameter.key == key);
        if let Some((rise, fall)) = index_of("gravity").zip(index_of("fall_gravity"))
            && originals[fall].is_none()
            && has_no_match(&candidates)
        {
            candidates.push(found(with(&originals, fall, originals[rise]), &all));
        }
        if common != all && has_no_match(&candidates) {
            candidates.push(found(originals.clone(), &all));
        }
        // A jump that ours does not make drags speeds and gravity far off, unless it is explained
        // first.
        let sensitivities =
            self.sensitivities(&originals, &self.residuals(&originals).unwrap_or_default(), &all);
        let is_threshold = |index: usize| {
            originals[index].is_some() && sensitivities.iter().all(|it| it.parameter != index)
        };
        let mut rules = all.clone();
        rules.retain(|&index| parameters[index].is_discrete() || is_threshold(index));
        let with_rules = self.scanned(originals.clone(), &rules);
        if with_rules != originals && has_no_match(&candidates) {
            candidates.push(found(with_rules, &all));
        }
        // So may any one number that is far off, such as the length of a thrust.
        if has_no_match(&candidates) {
            // A second scan is about the first's best, and so is finer.
            let scanned =
                |&index: &usize| self.scanned(self.scanned(originals.clone(), &[index]), &[index]);
            let singles = all.iter().map(scanned);
            let costed = singles.map(|values| (self.cost(&values), values));
            let best = costed.min_by(|one, other| one.0.total_cmp(&other.0));
            candidates.extend(best.map(|(_, start)| found(start, &all)));
        }
        let cheapest = candidates
            .into_iter()
            .min_by(|one, other| short.cost(one).total_cmp(&short.cost(other)));
        let values = cheapest.unwrap_or(originals);

        let whole = Self { resync_period: usize::MAX, ..self };
        let refined = whole.refined(values.clone(), &all);
        let errors = self.parameters.level(&refined).and_then(|level| whole.errors(&level));
        let most = self.aligned.tolerance + self.aligned.resolution;
        match errors.is_some_and(|all| all.iter().all(|error| error.length() <= most)) {
            true => (whole, refined),
            false => (short, values),
        }
    }

    /// Scans and refines by turns, until neither helps.
    fn search(&self, mut values: Values, free: &[usize]) -> Values {
        let mut cost = self.cost(&values);
        for _ in 0..MAX_ROUNDS {
            values = self.refined(values, free);
            values = self.scanned(values, free);
            let before = std::mem::replace(&mut cost, self.cost(&values));
            if cost > 0.98 * before - 1e-6 {
                break;
            }
        }
        self.refined(values, free)
    }

    /// Tries values from far and wide for each parameter in `free`, one parameter at a time.
    fn scanned(&self, mut values: Values, free: &[usize]) -> Values {
        let mut cost = self.cost(&values);
        for &index in free {
            if cost < MATCHING_COST {
                break;
            }
            for value in self.parameters.all[index].scan_values(values[index]) {
                if self.is_out_of_time() {
                    return values;
                }
                let trial = with(&values, index, value);
                let own = self.cost(&trial);
                if own < 0.999 * cost - 1e-6 {
                    (values, cost) = (trial, own);
                }
            }
        }
        values
    }

    /// Runs Levenberg–Marquardt on the parameters in `free`.
    pub(super) fn refined(&self, mut values: Values, free: &[usize]) -> Values {
        let Some(mut residuals) = self.residuals(&values) else { return values };
        for _ in 0..MAX_ITERATIONS {
            let cost = sum_of_squares(&residuals);
            if cost < 1e-6 || self.is_out_of_time() {
                break;
            }
            let sensitivities = self.sensitivities(&values, &residuals, free);
            let better = DAMPINGS.into_iter().find_map(|damping| {
                let mut trial = values.clone();
                for (sensitivity, share) in
                    sensitivities.iter().zip(least_squares(&sensitivities, &residuals, damping))
                {
                    trial[sensitivity.parameter] = values[sensitivity.parameter]
                        .map(|value| bounded(value, share * sensitivity.by));
                }
                let own = self.residuals(&trial)?;
                (sum_of_squares(&own) < cost).then_some((trial, own))
            });
            let Some(better) = better else { break };
            (values, residuals) = better;
            if sum_of_squares(&residuals) > 0.995 * cost {
                break;
            }
        }
        values
    }

    /// The sensitivities of those parameters in `free` that act smoothly, and act at all.
    pub(super) fn sensitivities(
        &self,
        values: &Values,
        residuals: &[f64],
        free: &[usize],
    ) -> Vec<Sensitivity> {
        let sensitivity = |&index: &usize| {
            let Scale::Continuous { step, usual } = self.parameters.all[index].kind else {
                return None;
            };
            let value = values[index]?;
            let size = if value == 0.0 { usual } else { value.abs() };
            let by = (size * FINITE_DIFFERENCE / step).round().max(1.0) * step;
            let probe = |by: f64| {
                let moved = self.residuals(&with(values, index, Some(value + by)))?;
                let change: Vec<_> =
                    moved.iter().zip(residuals).map(|(new, old)| new - old).collect();
                Some(Sensitivity { parameter: index, by, change })
            };
            // One way may cross a limit, or make a landing a tick later, which is no gradient.
            let both = [probe(by), probe(-by)].into_iter().flatten();
            let acting = both.filter(|sensitivity| sum_of_squares(&sensitivity.change) > 1e-12);
            acting.min_by(|one, other| {
                sum_of_squares(&one.change).total_cmp(&sum_of_squares(&other.change))
            })
        };
        free.iter().filter_map(sensitivity).collect()
    }
}

pub(super) fn with(values: &Values, index: usize, value: Option<f64>) -> Values {
    let mut changed = values.clone();
    changed[index] = value;
    changed
}

/// One iteration may halve or double a value, so that none runs off where it has no effect.
fn bounded(value: f64, change: f64) -> f64 {
    if value == 0.0 { change } else { value * (1.0 + change / value).clamp(0.5, 2.0) }
}

/// The damped least-squares step, in multiples of each sensitivity's change.
///
/// With the sensitivities as the columns of `J`, a step `x` makes the residuals about `r + Jx`.
/// Their squares are least where `JᵀJx = −Jᵀr`. Marquardt's damping multiplies the diagonal by `1 +
/// damping`, which shortens the step and makes the matrix positive definite, so that it needs no
/// pivoting.
fn least_squares(sensitivities: &[Sensitivity], residuals: &[f64], damping: f64) -> Vec<f64> {
    let count = sensitivities.len();
    let row = |(index, own): (usize, &Sensitivity)| {
        let mut row: Vec<_> =
            sensitivities.iter().map(|other| dot(&own.change, &other.change)).collect();
        row[index] *= 1.0 + damping;
        row.push(-dot(&own.change, residuals));
        row
    };
    let mut rows: Vec<_> = sensitivities.iter().enumerate().map(row).collect();
    // Gauss–Jordan elimination.
    for index in 0..count {
        let pivot = rows[index].clone();
        for (_, row) in rows.iter_mut().enumerate().filter(|(other, _)| *other != index) {
            let factor = row[index] / pivot[index];
            row.iter_mut().zip(&pivot).for_each(|(own, pivot)| *own -= factor * pivot);
        }
    }
    rows.iter().enumerate().map(|(index, row)| row[count] / row[index]).collect()
}
