//! What the figures suggest. Unlike a finding, none of it is surely a fault.

use super::{Comparison, Navigation, Pacing};
use serde::Serialize;

/// About three screens at a run.
const LONGEST_UNMARKED_SECONDS: f64 = 10.0;
/// With a climax before this, most of a level is wind-down.
const EARLIEST_CLIMAX: f64 = 0.4;

/// Something worth a look.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Advice {
    /// `landmarks`, `dead-end`, `climax`, `intensity`, `duration`, `checkpoints` or `level-count`.
    pub topic: &'static str,
    /// What was found.
    pub message: String,
    /// What might help.
    pub fix: &'static str,
    /// Where.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<[usize; 2]>,
}

impl Advice {
    /// For a figure that misses its target. `fixes` are for too little and too much.
    pub(super) fn on_miss(
        topic: &'static str,
        found: &Comparison,
        scale: f64,
        message: impl FnOnce(f64, String) -> String,
        fixes: [&'static str; 2],
    ) -> Option<Self> {
        let [_, most] = found.target.filter(|_| found.fits == Some(false))?;
        Some(Self {
            topic,
            message: message(found.figure.value * scale, found.range(scale)?),
            fix: fixes[usize::from(found.figure.value > most)],
            at: None,
        })
    }

    pub(super) fn on_intensity(share: &Comparison) -> Option<Self> {
        let message =
            |share, range| format!("{share:.0}% of play is tense, and the aim is {range}%");
        let fixes = [
            "add danger to the quiet stretches, or set `high_share` under [guide]",
            "add somewhere to rest, or set `high_share` under [guide]",
        ];
        Self::on_miss("intensity", share, 100.0, message, fixes)
    }
}

pub(super) fn on_duration(pacing: &Pacing) -> Option<Advice> {
    let message =
        |minutes, range| format!("it takes about {minutes:.1} minutes, and the aim is {range}");
    let fixes = ["add to it, or join it to another", "shorten it, or split it in two"];
    Advice::on_miss("duration", &pacing.minutes, 1.0, message, fixes)
}

pub(super) fn on_platform(pacing: &Pacing, way: &Navigation) -> Vec<Advice> {
    let mut all = Vec::new();
    let mut advise =
        |topic, message, fix, at| all.push(Advice { topic, message, fix, at: Some(at) });
    if let Some(bare) =
        way.longest_unmarked.filter(|it| it.seconds.value > LONGEST_UNMARKED_SECONDS)
    {
        let message =
            format!("for {:.0} s no landmark, pickup or exit is in view", bare.seconds.value);
        advise("landmarks", message, "put a landmark or a pickup about halfway", bare.middle);
    }
    for path in way.bare_dead_ends() {
        let message =
            format!("a dead end goes {} cells from the route and holds nothing", path.depth);
        advise("dead-end", message, "put a pickup at its end, or wall it off", path.at);
    }
    if let Some(anatomy) = pacing.anatomy.filter(|it| it.peak.value < EARLIEST_CLIMAX) {
        let message =
            format!("the climax comes only {:.0}% of the way through", 100.0 * anatomy.peak.value);
        advise("climax", message, "ease this part, or put a harder one near the end", anatomy.at);
    }
    let message = |minutes, range| {
        format!("about {minutes:.1} minutes pass with no checkpoint, and the aim is {range}")
    };
    all.extend(pacing.checkpoint_minutes.as_ref().and_then(|gap| {
        Advice::on_miss("checkpoints", gap, 1.0, message, ["add a checkpoint"; 2])
    }));
    all
}
