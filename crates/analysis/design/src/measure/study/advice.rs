//! What the figures suggest. Unlike a finding, none of it is surely a fault.
//!
//! Every figure that misses its target gets advice. No fix insists on making a level harder or
//! easier, since a finding may ask for the opposite.

use super::Pacing;
use super::timeline::ColumnRow;
use crate::measure::figure::Comparison;
use serde::Serialize;

/// Something worth a look.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Advice {
    /// `landmarks`, `dead-end` or `climax`, or a missed target: `duration`, `checkpoints`,
    /// `intensity`, `sitting` or `level-count`.
    pub topic: &'static str,
    /// What was found.
    pub message: String,
    /// What might help.
    pub fix: &'static str,
    /// In a campaign's advice, the number of the level to change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<usize>,
    /// Where, unless it is about the whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<[usize; 2]>,
    /// Whether it is about a figure that misses its target.
    #[serde(skip)]
    pub is_missed_target: bool,
}

impl Advice {
    pub(crate) fn at(
        topic: &'static str,
        message: String,
        fix: &'static str,
        at: ColumnRow,
    ) -> Self {
        Self { topic, message, fix, level: None, at: Some(at), is_missed_target: false }
    }

    /// Advice on a figure, if it misses its target. `message` is given the figure and the target,
    /// both multiplied by `scale`. `fixes` are for too little and for too much.
    pub(crate) fn on_miss(
        topic: &'static str,
        found: &Comparison,
        scale: f64,
        message: impl FnOnce(f64, String) -> String,
        fixes: [&'static str; 2],
    ) -> Option<Self> {
        (found.fits == Some(false)).then_some(())?;
        Some(Self {
            topic,
            message: message(found.figure.value * scale, found.range(scale)?),
            fix: fixes[usize::from(found.is_over())],
            level: None,
            at: None,
            is_missed_target: true,
        })
    }

    /// Advice on the tense share of some `whole`, such as "the level".
    pub(crate) fn on_intensity(share: &Comparison, whole: &str) -> Option<Self> {
        let message =
            |share, range| format!("{share:.0}% of {whole} is tense, and the aim is {range}%");
        let fixes = [
            "make calm parts such as this shorter or tenser, or set `high_share` under [guide]",
            "make tense parts such as this shorter or calmer, or set `high_share` under [guide]",
        ];
        Self::on_miss("intensity", share, 100.0, message, fixes)
    }
}

/// Advice on the targets that every kind of level has.
pub(crate) fn on_pacing(pacing: &Pacing) -> impl Iterator<Item = Advice> {
    let message =
        |minutes, range| format!("it takes about {minutes:.1} minutes, and the aim is {range}");
    let fixes = ["add to it, or lower the target", "shorten it, or raise the target"];
    let duration = Advice::on_miss("duration", &pacing.minutes, 1.0, message, fixes);
    let intensity = Advice::on_intensity(&pacing.high_share, "the level")
        .map(|advice| Advice { at: pacing.part_to_change(), ..advice });
    duration.into_iter().chain(intensity)
}
