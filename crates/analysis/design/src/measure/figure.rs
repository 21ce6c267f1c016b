//! A number, and how far it can be trusted.

use levelproof_formats::Span;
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

/// Rounded to two decimal places.
pub(crate) fn rounded(value: f64) -> f64 {
    // Adding zero turns -0, such as an empty sum, into 0.
    (value * 100.0).round() / 100.0 + 0.0
}

/// A figure that says what it counts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Fact {
    /// A plural noun or a unit.
    pub what: &'static str,
    /// How much.
    #[serde(flatten)]
    pub figure: Figure,
}

/// The values of [`Fact::what`] that a report puts into words of its own.
#[expect(missing_docs, reason = "each is its own text")]
impl Fact {
    pub const SECONDS_TO_BEAT: &str = "seconds to beat";
    pub const NARROWEST_WINDOW_TICKS: &str = "narrowest window in ticks";
    pub const NARROWEST_WINDOW_SECONDS: &str = "narrowest window in seconds";
    pub const SECONDS_EXPOSED: &str = "seconds lit in a sweep";
    pub const TURNS_BACK: &str = "turns back";
    pub const LOWEST_CHARGE: &str = "least charge in percent";
}

impl Basis {
    pub(crate) fn fact(self, what: &'static str, value: impl Into<f64>) -> Fact {
        Fact { what, figure: self.of(value) }
    }

    /// A fact that counts something, or `None` if there are none.
    pub(crate) fn count(self, what: &'static str, count: usize) -> Option<Fact> {
        (count > 0).then(|| self.fact(what, count as f64))
    }
}

/// A figure beside the range that is declared for it, if one is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Comparison {
    /// What was found.
    #[serde(flatten)]
    pub figure: Figure,
    /// The least and the most, which may be infinite.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<[f64; 2]>,
    /// Whether the figure is within that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fits: Option<bool>,
}

impl Figure {
    pub(crate) fn against(self, target: Option<Span>) -> Comparison {
        Comparison {
            figure: self,
            target: target.map(|span| [span.least, span.most]),
            fits: target.map(|span| span.contains(self.value)),
        }
    }
}

impl Comparison {
    /// Whether the figure is above its target.
    pub fn is_over(&self) -> bool {
        self.target.is_some_and(|[_, most]| self.figure.value > most)
    }

    /// The target in words, with each end multiplied by `scale`.
    pub fn range(&self, scale: f64) -> Option<String> {
        let [least, most] = self.target?.map(|end| rounded(end * scale));
        Some(if least == 0.0 { format!("up to {most}") } else { Span { least, most }.to_string() })
    }
}
