//! How tension rises and falls through a level, and how long the level takes.

use super::figure::rounded;
use super::trace::{Place, Trace, stretches};
use super::{Basis, Comparison, Fact, Figure};
use levelproof_formats::{Guide, Span};
use serde::Serialize;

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
    pub anatomy: Option<Anatomy>,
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
    pub(super) places: Vec<Place>,
}

/// The parts of a level. Development lies between the introduction and the climax, and the
/// resolution after that.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Anatomy {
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
pub(super) fn high_span(guide: &Guide) -> Option<Span> {
    let end = |share: f64| rounded(share.clamp(0.0, 1.0));
    let slack = guide.high_share_tolerance;
    guide.high_share.map(|share| Span { least: end(share - slack), most: end(share + slack) })
}

impl Pacing {
    /// `None` for a level that is won before it begins.
    pub(super) fn of(trace: &Trace, route: Fact, seconds: f64, guide: &Guide) -> Option<Self> {
        let steps = Some(trace.tension.len()).filter(|&steps| steps > 0)?;
        let parts = steps.min(MAX_SAMPLES);
        let part = |index| &trace.tension[index * steps / parts..(index + 1) * steps / parts];
        let values: Vec<_> = (0..parts).map(|index| rounded(mean(part(index)))).collect();
        let places =
            (0..parts).map(|index| trace.places[(2 * index + 1) * steps / (2 * parts)]).collect();
        let high = trace.tension.iter().filter(|&&value| value >= guide.high_intensity).count();
        Some(Self {
            route,
            anatomy: anatomy(&values, trace),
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
    pub(super) fn part_to_change(&self) -> Option<Place> {
        let Tension { values, high, places, .. } = &self.tension;
        Some(places[worst_part(values, *high, self.high_share.is_over())?])
    }
}

/// The middle of the longest run at the greatest tension, if there is too much. If there is too
/// little, it is that of the longest run under `enough`, or failing that at the least tension.
pub(super) fn worst_part(tensions: &[f64], enough: f64, is_too_tense: bool) -> Option<usize> {
    let least = tensions.iter().copied().reduce(f64::min)?;
    let greatest = tensions.iter().copied().reduce(f64::max)?;
    let is_worst = |&tension: &f64| {
        if is_too_tense { tension >= greatest } else { tension < enough || tension <= least }
    };
    let longest =
        stretches(tensions.iter().map(is_worst)).into_iter().max_by_key(|run| run.len())?;
    Some(longest.start.midpoint(longest.end))
}

/// The climax is the tensest tenth. Of those within a twentieth of it, the last stays with a player.
fn anatomy(values: &[f64], trace: &Trace) -> Option<Anatomy> {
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
    Some(Anatomy {
        introduction: rounded(share(rise)),
        climax: [first, first + width].map(|index| rounded(share(index))),
        peak: Basis::Estimated.of(peak),
        at: trace.places[(peak * trace.places.len() as f64) as usize],
    })
}
