//! Where things happened.

use crate::playback::{ColumnRow, Setback};
use crate::runs::TesterRun;
use levelproof_platform::Death;
use rustc_hash::FxHashMap;
use serde::Serialize;
use std::cmp::Reverse;

/// A cell, and how often something happened in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    /// Its column and row.
    pub at: [usize; 2],
    /// How often.
    pub count: usize,
    /// In how many runs.
    pub runs: usize,
}

impl Place {
    /// From the cells of each run. The most frequent comes first.
    pub(super) fn tally(runs: impl Iterator<Item = Vec<ColumnRow>>) -> Vec<Self> {
        let mut places = FxHashMap::default();
        for mut cells in runs {
            cells.sort_unstable();
            for same in cells.chunk_by(ColumnRow::eq) {
                let place =
                    places.entry(same[0]).or_insert(Self { at: same[0], count: 0, runs: 0 });
                place.count += same.len();
                place.runs += 1;
            }
        }
        let mut places: Vec<_> = places.into_values().collect();
        places.sort_by_key(|place| (Reverse(place.count), place.at));
        places
    }
}

/// The times that one thing sent players back.
#[derive(Clone, Debug, Serialize)]
pub struct Setbacks {
    /// A death by `pit`, `spikes`, `enemy`, `charge` or `watcher`; or `retry`, `undo` or `restart`.
    pub cause: &'static str,
    /// Whether it killed the player.
    pub is_death: bool,
    /// Undos in a row count once.
    pub count: usize,
    /// The most frequent first.
    pub places: Vec<Place>,
}

fn cause(setback: Setback) -> &'static str {
    match setback {
        Setback::Death(Death::Pit) => "pit",
        Setback::Death(Death::Spikes) => "spikes",
        Setback::Death(Death::Piece(_)) => "enemy",
        Setback::Death(Death::Drained) => "charge",
        Setback::Death(Death::Watcher(_)) => "watcher",
        Setback::Retry => "retry",
        Setback::Undo => "undo",
        Setback::Restart => "restart",
    }
}

impl Setbacks {
    pub(super) fn of(runs: &[TesterRun]) -> Vec<Self> {
        let all = runs.iter().flat_map(TesterRun::session_stats).flat_map(|stats| &stats.setbacks);
        let mut causes: Vec<_> = all.map(|it| (cause(it.setback), it.setback.is_death())).collect();
        causes.sort_unstable();
        let of_cause = |same: &[(&'static str, bool)]| {
            let cells = |run: &TesterRun| {
                let all = run.session_stats().flat_map(|stats| &stats.setbacks);
                all.filter(|it| cause(it.setback) == same[0].0).map(|it| it.from.cell).collect()
            };
            let (cause, is_death) = same[0];
            Self {
                cause,
                is_death,
                count: same.len(),
                places: Place::tally(runs.iter().map(cells)),
            }
        };
        let mut setbacks: Vec<_> = causes.chunk_by(PartialEq::eq).map(of_cause).collect();
        setbacks.sort_by_key(|setbacks| Reverse(setbacks.count));
        setbacks
    }
}

/// The runs that entered each square of so many spots a side.
pub(super) fn paths(runs: &[TesterRun], side: usize) -> Vec<[usize; 3]> {
    let squares = |run: &TesterRun| {
        let spots = run.session_stats().flat_map(|stats| &stats.path);
        spots.map(|spot| spot.map(|index| index as usize / side)).collect()
    };
    let places = Place::tally(runs.iter().map(squares)).into_iter();
    let mut paths: Vec<_> = places.map(|Place { at: [x, y], runs, .. }| [x, y, runs]).collect();
    paths.sort_unstable();
    paths
}
