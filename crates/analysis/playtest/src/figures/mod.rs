//! What the runs of a level add up to. The fields are the JSON's, which scripts rely on.

mod pieces;
mod places;
mod questions;
mod times;

pub use pieces::{CheckpointFigures, GapFigures, PlatformFigures, WarningFigures, WordFigures};
pub use places::{Place, Setbacks};
pub use questions::{Basis, Question, Subject};
pub use times::{Fit, RoomFigures, Timing};

use crate::playback::Analyser;
use crate::runs::TesterRun;
use levelproof_recording::{Ending, SQUARES_PER_TILE};
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// What the recordings of one level show. All of it is measured, but for what testers declared.
#[derive(Clone, Debug, Serialize)]
pub struct Study {
    /// The figures of the runs with no assist and no hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unassisted: Option<Figures>,
    /// The figures of the other runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assisted: Option<Figures>,
}

/// What some runs of a level show.
#[derive(Clone, Debug, Serialize)]
pub struct Figures {
    /// How many runs there were. One that was left and resumed counts once.
    pub runs: usize,
    /// The runs that were won.
    pub won: usize,
    /// The runs that ended with the level being begun again.
    pub restarted: usize,
    /// The runs that were left, and not resumed.
    pub left: usize,
    /// The hints asked for in a push level.
    pub hints: usize,
    /// How long the wins took.
    pub time: Timing,
    /// Where players died, went back to the checkpoint, undid or restarted, by cause.
    pub setbacks: Vec<Setbacks>,
    /// Where runs were left.
    pub gave_up: Vec<Place>,
    /// Each cell that was entered, as its column, its row and the runs that entered it.
    pub paths: Vec<[usize; 3]>,
    /// The paths on a grid that has [`SQUARES_PER_TILE`] squares to a platform level's tile, for
    /// drawing.
    #[serde(skip)]
    pub trails: Vec<[usize; 3]>,
    /// What only a platform level has.
    #[serde(flatten)]
    pub platform: Option<PlatformFigures>,
    /// The playtest questions that apply to the level.
    pub questions: Vec<Question>,
}

impl Study {
    pub(crate) fn of(analyser: &Analyser, runs: Vec<TesterRun>) -> Self {
        let (assisted, unassisted): (Vec<_>, _) =
            runs.into_iter().partition(TesterRun::is_assisted);
        let figures =
            |runs: Vec<TesterRun>| (!runs.is_empty()).then(|| Figures::of(analyser, &runs));
        Self { unassisted: figures(unassisted), assisted: figures(assisted) }
    }
}

impl Figures {
    /// Each cell where players died, or in a puzzle undid or restarted, as its column, its row and
    /// how often. The worst comes first.
    pub fn trouble_spots(&self) -> Vec<[usize; 3]> {
        let setbacks = self.setbacks.iter().filter(|it| self.platform.is_none() || it.is_death);
        let mut counts = BTreeMap::<[usize; 2], usize>::new();
        for place in setbacks.flat_map(|it| &it.places) {
            *counts.entry(place.at).or_default() += place.count;
        }
        let mut spots: Vec<_> = counts.into_iter().map(|([x, y], count)| [x, y, count]).collect();
        spots.sort_by_key(|spot| Reverse(spot[2]));
        spots
    }

    fn of(analyser: &Analyser, runs: &[TesterRun]) -> Self {
        let ending = |ending| runs.iter().filter(move |run| run.ended() == ending);
        let platform_analyser = analyser.platform();
        let wins = ending(Ending::Won).filter(|run| run.is_whole()).map(TesterRun::seconds);
        let platform =
            platform_analyser.map(|platform_analyser| PlatformFigures::of(platform_analyser, runs));
        let asked = platform_analyser.zip(platform.as_ref());
        Self {
            runs: runs.len(),
            won: ending(Ending::Won).count(),
            restarted: ending(Ending::Restarted).count(),
            left: ending(Ending::Left).count(),
            hints: runs.iter().flat_map(TesterRun::session_stats).map(|stats| stats.hints).sum(),
            time: Timing::of(
                wins,
                platform_analyser
                    .and_then(|platform_analyser| platform_analyser.level.blueprint().notes.time),
            ),
            setbacks: Setbacks::of(runs),
            gave_up: Place::tally(ending(Ending::Left).map(|run| vec![run.last().end.cell])),
            paths: places::paths(runs, platform_analyser.map_or(1, |_| SQUARES_PER_TILE)),
            trails: places::paths(runs, 1),
            questions: asked
                .map(|(platform_analyser, figures)| {
                    questions::all(platform_analyser.level.blueprint(), figures, runs)
                })
                .unwrap_or_default(),
            platform,
        }
    }
}
