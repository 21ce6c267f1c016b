//! How tension rises and falls through a level, and how long the level takes.

use super::timeline::{ColumnRow, Timeline};
use super::{Basis, Comparison, Fact, Figure};
use crate::measure::figure::rounded;
use crate::measure::runs::stretches;
use levelproof_formats::{Guide, Span};
use serde::Serialize;

/// The most parts that a route's tension is averaged over.
const MAX_SAMPLES: usize = 80;
/// A level whose tensest tenth is calmer than this has no climax.
const MIN_CLIMAX: f64 = 2.0;

/// How a level unfolds. A place on the route is a share of its length, from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Pacing {
    /// The route's length, in `seconds` or `moves`.
    pub route: Fact,
    /// Along the route.
    pub tension: Tension,
    /// Absent if nothing in it is tense.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub anatomy: Option<TensionArc>,
    /// The share of the route that is at high tension.
    pub high_share: Comparison,
    /// A newcomer's first win.
    pub minutes: Comparison,
    /// Where the route takes a checkpoint.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub checkpoints: Vec<f64>,
    /// A newcomer's longest time from one to the next. Absent in a puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checkpoint_minutes: Option<Comparison>,
}

/// Tension, from 0 to 10.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tension {
    /// Its mean over equal parts of the route.
    pub values: Vec<f64>,
    /// The least that counts as high.
    pub high: f64,
    /// What it rests on.
    pub basis: Basis,
    /// The cell in the middle of each part.
    #[serde(skip)]
    pub(crate) places: Vec<ColumnRow>,
}

/// The parts of a level. Development lies between the introduction and the climax, and the
/// resolution after that.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct TensionArc {
    /// Where the introduction ends.
    pub introduction: f64,
    /// Where the climax begins and ends.
    pub climax: [f64; 2],
    /// Its middle.
    pub peak: Figure,
    /// The cell there.
    pub at: [usize; 2],
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The shares of high tension that a genre allows.
pub(crate) fn high_span(guide: &Guide) -> Option<Span> {
    let end = |share: f64| rounded(share.clamp(0.0, 1.0));
    let slack = guide.high_share_tolerance;
    guide.high_share.map(|share| Span { least: end(share - slack), most: end(share + slack) })
}

impl Pacing {
    /// `None` for a level that is won before it begins.
    pub(crate) fn of(
        timeline: &Timeline,
        route: Fact,
        seconds: f64,
        guide: &Guide,
    ) -> Option<Self> {
        let steps = Some(timeline.tension.len()).filter(|&steps| steps > 0)?;
        debug_assert_eq!(timeline.places.len(), steps, "each step has a place and a tension");
        let parts = steps.min(MAX_SAMPLES);
        let part = |index| &timeline.tension[index * steps / parts..(index + 1) * steps / parts];
        let values: Vec<_> = (0..parts).map(|index| rounded(mean(part(index)))).collect();
        let places = (0..parts)
            .map(|index| timeline.places[(2 * index + 1) * steps / (2 * parts)])
            .collect();
        let high = timeline.tension.iter().filter(|&&value| value >= guide.high_intensity).count();
        Some(Self {
            route,
            anatomy: anatomy(&values, timeline),
            tension: Tension {
                values,
                high: guide.high_intensity,
                basis: Basis::Estimated,
                places,
            },
            high_share: Basis::Estimated.of(high as f64 / steps as f64).against(high_span(guide)),
            minutes: Basis::Estimated.of(seconds / 60.0).against(guide.level_minutes),
            checkpoints: Vec::new(),
            checkpoint_minutes: None,
        })
    }

    /// Where a level that is too tense or too calm is most so.
    pub(crate) fn part_to_change(&self) -> Option<ColumnRow> {
        let Tension { values, high, places, .. } = &self.tension;
        Some(places[worst_part(values, *high, self.high_share.is_over())?])
    }
}

/// The index of the part to change. With too much tension, it is the middle of the longest run at
/// the greatest tension. With too little, it is the middle of the longest run that is under `enough`,
/// or else at the least tension.
pub(crate) fn worst_part(tensions: &[f64], enough: f64, is_too_tense: bool) -> Option<usize> {
    let least = tensions.iter().copied().reduce(f64::min)?;
    let greatest = tensions.iter().copied().reduce(f64::max)?;
    let is_worst = |&tension: &f64| {
        if is_too_tense { tension >= greatest } else { tension < enough || tension <= least }
    };
    let longest =
        stretches(tensions.iter().map(is_worst)).into_iter().max_by_key(|run| run.len())?;
    Some(longest.start.midpoint(longest.end))
}

/// Finds the climax, which is the tensest tenth of the route. If several come within 5% of the
/// tensest, it is the last of them, since that is the one a player remembers.
fn anatomy(values: &[f64], timeline: &Timeline) -> Option<TensionArc> {
    let width = values.len().div_ceil(10);
    let means: Vec<_> = values.windows(width).map(mean).collect();
    let top = means.iter().copied().reduce(f64::max).filter(|&top| top >= MIN_CLIMAX)?;
    let mut first = means.iter().rposition(|&mean| mean >= 0.95 * top)?;
    while first > 0 && means[first - 1] > means[first] {
        first -= 1;
    }
    let rise = values.iter().position(|&value| value >= top / 2.0)?.min(first);
    let share = |index: usize| index as f64 / values.len() as f64;
    let peak = share(first).midpoint(share(first + width));
    Some(TensionArc {
        introduction: rounded(share(rise)),
        climax: [first, first + width].map(|index| rounded(share(index))),
        peak: Basis::Estimated.of(peak),
        at: timeline.places[(peak * timeline.places.len() as f64) as usize],
    })
}
