//! Finding the values of least cost: wide scans for numbers that act as thresholds, and
//! Levenberg–Marquardt for those that act smoothly.

use super::knobs::{Kind, Values};
use super::objective::{Objective, dot, sum_of_squares};

/// The ticks between puttings back, for paths that are near but do not stay together.
const SHORT_PERIOD: usize = 20;
/// A cost in square pixels that no other values could be said to better.
const MATCH: f64 = 1e-3;
const MAX_ROUNDS: usize = 8;
const MAX_ITERATIONS: usize = 12;
/// The share of a value by which it is changed, to see what it does.
const PROBE: f64 = 0.004;

/// What a small change to one knob does to each residual.
pub(super) struct Slope {
    pub(super) knob: usize,
    by: f64,
    pub(super) change: Vec<f64>,
}

impl Objective<'_> {
    /// The nearest values, and the strictest objective by which they are near. `self` goes step by step.
    pub(super) fn nearest(self) -> (Self, Values) {
        let (knobs, originals) = (&self.knobs.all, self.knobs.originals());
        let all: Vec<_> = (0..knobs.len()).collect();
        let common: Vec<_> = all.iter().copied().filter(|&index| knobs[index].is_common).collect();
        let short = Self { period: SHORT_PERIOD, ..self };
        let found = |start: Values, free: &[usize]| short.search(self.search(start, free), free);
        // Rare keys can stand in for common ones well enough to hide the true values.
        let mut candidates = vec![short.search(found(originals.clone(), &common), &all)];
        // With a match there is nothing to look further for.
        let is_wanting = |found: &[Values]| found.iter().all(|values| short.cost(values) > MATCH);
        // One gravity that has to serve for two ends up far from both, so they are parted from the start.
        let index_of = |key: &str| knobs.iter().position(|knob| knob.key == key);
        if let Some((rise, fall)) = index_of("gravity").zip(index_of("fall_gravity"))
            && originals[fall].is_none()
            && is_wanting(&candidates)
        {
            candidates.push(found(with(&originals, fall, originals[rise]), &all));
        }
        if common != all && is_wanting(&candidates) {
            candidates.push(found(originals.clone(), &all));
        }
        // A jump that ours does not make drags speeds and gravity far off, unless it is explained first.
        let slopes = self.slopes(&originals, &self.residuals(&originals).unwrap_or_default(), &all);
        let is_threshold =
            |index: usize| originals[index].is_some() && slopes.iter().all(|it| it.knob != index);
        let mut rules = all.clone();
        rules.retain(|&index| knobs[index].is_rule() || is_threshold(index));
        let with_rules = self.scanned(originals.clone(), &rules);
        if with_rules != originals && is_wanting(&candidates) {
            candidates.push(found(with_rules, &all));
        }
        // So may any one number that is far off, such as the length of a thrust.
        if is_wanting(&candidates) {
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

        let whole = Self { period: usize::MAX, ..self };
        let refined = whole.refined(values.clone(), &all);
        let errors = self.knobs.level(&refined).and_then(|level| whole.errors(&level));
        let most = self.recording.tolerance + self.recording.grain;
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

    fn scanned(&self, mut values: Values, free: &[usize]) -> Values {
        let mut cost = self.cost(&values);
        for &index in free {
            if cost < MATCH {
                break;
            }
            for value in self.knobs.all[index].wide_choice(values[index]) {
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

    /// Only the knobs in `free` change.
    pub(super) fn refined(&self, mut values: Values, free: &[usize]) -> Values {
        let Some(mut residuals) = self.residuals(&values) else { return values };
        for _ in 0..MAX_ITERATIONS {
            let cost = sum_of_squares(&residuals);
            if cost < 1e-6 || self.is_out_of_time() {
                break;
            }
            let slopes = self.slopes(&values, &residuals, free);
            let better = [1e-4, 1e-2, 0.3, 3.0, 30.0].into_iter().find_map(|damping| {
                let mut trial = values.clone();
                for (slope, share) in slopes.iter().zip(least_squares(&slopes, &residuals, damping))
                {
                    trial[slope.knob] =
                        values[slope.knob].map(|value| bounded(value, share * slope.by));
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

    /// Those of the knobs in `free` that act smoothly, and act at all.
    pub(super) fn slopes(&self, values: &Values, residuals: &[f64], free: &[usize]) -> Vec<Slope> {
        let slope = |&index: &usize| {
            let Kind::Amount { step, usual } = self.knobs.all[index].kind else { return None };
            let value = values[index]?;
            let size = if value == 0.0 { usual } else { value.abs() };
            let by = (size * PROBE / step).round().max(1.0) * step;
            let probe = |by: f64| {
                let moved = self.residuals(&with(values, index, Some(value + by)))?;
                let change: Vec<_> =
                    moved.iter().zip(residuals).map(|(new, old)| new - old).collect();
                Some(Slope { knob: index, by, change })
            };
            // One way may cross a limit, or make a landing a tick later, which is no slope.
            let both = [probe(by), probe(-by)].into_iter().flatten();
            let acting = both.filter(|slope| sum_of_squares(&slope.change) > 1e-12);
            acting.min_by(|one, other| {
                sum_of_squares(&one.change).total_cmp(&sum_of_squares(&other.change))
            })
        };
        free.iter().filter_map(slope).collect()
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

/// How many of each slope's change best cancel the residuals: the `x` of
/// `(JᵀJ + damping × diag(JᵀJ)) x = −Jᵀr`. The matrix is positive definite, so it needs no pivoting.
fn least_squares(slopes: &[Slope], residuals: &[f64], damping: f64) -> Vec<f64> {
    let count = slopes.len();
    let row = |(index, own): (usize, &Slope)| {
        let mut row: Vec<_> = slopes.iter().map(|other| dot(&own.change, &other.change)).collect();
        row[index] *= 1.0 + damping;
        row.push(-dot(&own.change, residuals));
        row
    };
    let mut rows: Vec<_> = slopes.iter().enumerate().map(row).collect();
    for index in 0..count {
        let pivot = rows[index].clone();
        for (_, row) in rows.iter_mut().enumerate().filter(|(other, _)| *other != index) {
            let factor = row[index] / pivot[index];
            row.iter_mut().zip(&pivot).for_each(|(own, pivot)| *own -= factor * pivot);
        }
    }
    rows.iter().enumerate().map(|(index, row)| row[count] / row[index]).collect()
}
