//! The numbers that a fit may change, and the level that some values of them make.

use super::built_in;
use levelproof_platform::Level;

/// One number, in the units in which a designer writes it.
#[derive(Clone, Debug)]
pub(super) struct Knob {
    /// The table of a game file that sets it.
    pub(super) table: &'static str,
    /// `wall_jump.push` for a key of a move.
    pub(super) key: String,
    /// `None` for a key that is left out, and so has no part in the movement.
    pub(super) original: Option<f64>,
    pub(super) kind: Kind,
    /// Whether most games have it.
    pub(super) is_common: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// Any number of about `usual`'s size, which the simulation rounds to a multiple of `step`.
    Amount { usual: f64, step: f64 },
    /// A multiple of `step`, up to `most` of them: a count, or a time in ticks.
    Steps { step: f64, most: u32 },
}

impl Knob {
    /// The least change that makes a difference.
    pub(super) fn step(&self) -> f64 {
        let (Kind::Amount { step, .. } | Kind::Steps { step, .. }) = self.kind;
        step
    }

    /// Whether it says when something happens, or turns it on, and not how fast.
    pub(super) fn is_rule(&self) -> bool {
        matches!(self.kind, Kind::Steps { .. }) || self.key.contains('.')
    }

    /// Values from far and wide, for a number that small changes do nothing to.
    pub(super) fn wide_choice(&self, value: Option<f64>) -> Vec<Option<f64>> {
        let values: Vec<_> = match self.kind {
            Kind::Steps { step, most } => (0..=most).map(|count| f64::from(count) * step).collect(),
            Kind::Amount { usual, .. } => {
                let middle = value.filter(|&value| value != 0.0).unwrap_or(usual);
                let powers = [-10, -8, -6, -4, -3, -2, -1, 0, 1, 2, 3, 4, 6, 8, 10];
                powers
                    .iter()
                    .map(|&power| middle * 2f64.powf(f64::from(power) / 3.0))
                    .chain([0.0])
                    .collect()
            }
        };
        [self.original].into_iter().chain(values.into_iter().map(Some)).collect()
    }
}

/// A value for each knob.
pub(super) type Values = Vec<Option<f64>>;

pub(super) struct Knobs<'a> {
    level: &'a Level,
    pub(super) all: Vec<Knob>,
}

impl<'a> Knobs<'a> {
    /// The commonest come first, and are the last to be given up for others that do as well.
    pub(super) fn of(level: &'a Level) -> Self {
        Self { level, all: built_in::knobs(&level.blueprint().movement) }
    }

    pub(super) fn originals(&self) -> Values {
        self.all.iter().map(|knob| knob.original).collect()
    }

    /// `None` if a game file could not have these values.
    pub(super) fn level(&self, values: &Values) -> Option<Level> {
        let changed = self.all.iter().zip(values).filter(|(knob, value)| knob.original != **value);
        let changes: Vec<_> = changed.filter_map(|(knob, value)| Some((knob, (*value)?))).collect();
        let mut blueprint = self.level.blueprint().clone();
        built_in::apply(&mut blueprint, &changes)?;
        Level::new(blueprint).ok()
    }
}
