//! A number that a fit may change.

/// How far a wide choice goes each way. The small ones are for a script's countdowns, which act in
/// steps.
const OCTAVES: [f64; 10] = [0.04, 0.09, 0.18, 0.33, 0.67, 1.0, 1.33, 2.0, 2.67, 3.33];

/// One number, in the units in which a designer writes it.
#[derive(Clone, Debug)]
pub(super) struct Parameter {
    /// The table of a game file that sets it.
    pub(super) table: &'static str,
    /// `wall_jump.push` for a key of a move.
    pub(super) key: String,
    /// `None` for a key that is left out, and so has no part in the movement.
    pub(super) original: Option<f64>,
    pub(super) kind: Scale,
    /// Whether most games have it.
    pub(super) is_common: bool,
    /// Whether a script has it as an integer, so that it may be a count.
    pub(super) is_whole: bool,
}

/// The values that a parameter can take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Scale {
    /// Any number of about `usual`'s size, which the simulation rounds to a multiple of `step`.
    Continuous { usual: f64, step: f64 },
    /// A multiple of `step`, up to `most` of them: a count, or a time in ticks.
    Discrete { step: f64, most: u32 },
}

impl Parameter {
    /// The least change that makes a difference.
    pub(super) fn step(&self) -> f64 {
        let (Scale::Continuous { step, .. } | Scale::Discrete { step, .. }) = self.kind;
        step
    }

    /// Whether it says when something happens, or turns it on, and not how fast.
    pub(super) fn is_discrete(&self) -> bool {
        let is_switch =
            self.original.is_some_and(|it| it == 0.0 || self.is_whole && it.abs() < 10.0);
        matches!(self.kind, Scale::Discrete { .. }) || self.key.contains('.') || is_switch
    }

    /// Values from far and wide, for a number that small changes do nothing to.
    pub(super) fn scan_values(&self, value: Option<f64>) -> Vec<Option<f64>> {
        let values: Vec<_> = match self.kind {
            Scale::Discrete { step, most } => {
                (0..=most).map(|count| f64::from(count) * step).collect()
            }
            Scale::Continuous { usual, .. } => {
                let middle = value.filter(|&value| value != 0.0).unwrap_or(usual);
                let powers = OCTAVES.into_iter().flat_map(|octaves| [-octaves, octaves]);
                let scaled = powers.map(|power| middle * power.exp2()).chain([middle, 0.0]);
                let counts = (1..=4)
                    .flat_map(|by| [-by, by])
                    .map(|by| value.unwrap_or(0.0).round() + f64::from(by));
                scaled.chain(counts.filter(|_| self.is_whole)).collect()
            }
        };
        [self.original].into_iter().chain(values.into_iter().map(Some)).collect()
    }
}
