//! A number, and how far it can be trusted.

use serde::Serialize;

/// What a figure rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// True of all play.
    Proved,
    /// Read from the level, or from real inputs played through it.
    Measured,
    /// The output of a model of a player.
    Estimated,
    /// What a designer wrote.
    Declared,
}

impl Basis {
    /// The word for it in reports.
    pub fn name(self) -> &'static str {
        ["proved", "measured", "estimated", "declared"][self as usize]
    }

    /// A figure on this basis, to two decimal places.
    pub fn of(self, value: impl Into<f64>) -> Figure {
        Figure { value: rounded(value.into()), basis: self }
    }
}

/// A number with its basis.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Figure {
    /// In the unit that its field names.
    pub value: f64,
    /// What it rests on.
    pub basis: Basis,
}

pub(crate) fn rounded(value: f64) -> f64 {
    // Adding zero clears the sign of an empty sum.
    (value * 100.0).round() / 100.0 + 0.0
}
