//! How players fared with a platform level's Watchers, checkpoints, gaps and words.

use super::times::{RoomFigures, spread};
use crate::replay::{Crossing, Fate, Trace, Track, Try, Warning};
use crate::runs::Run;
use levelproof_platform::Cell;
use serde::Serialize;
use std::cmp::Reverse;

const MAX_WRONG_WORDS: usize = 5;

/// What only a platform level has.
#[derive(Clone, Debug, Serialize)]
pub struct PlatformFigures {
    /// In the level's order.
    pub rooms: Vec<RoomFigures>,
    /// Of all Watchers together.
    pub warnings: WarningFigures,
    /// Those at which someone respawned. The start is one.
    pub checkpoints: Vec<CheckpointFigures>,
    /// Those on the prover's route, in a game with a dash.
    pub gaps: Vec<GapFigures>,
    /// One for each terminal.
    pub words: Vec<WordFigures>,
    /// How often the codex was opened.
    pub codex_visits: usize,
    /// The least, median and most that a visit took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub codex_seconds: Option<[f64; 3]>,
}

/// How Watchers' warnings ended.
#[derive(Clone, Debug, Serialize)]
pub struct WarningFigures {
    /// Those with a warning.
    pub runs: usize,
    /// Ended by reaching shadow.
    pub cancelled: usize,
    /// The least, median and most that those had lasted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cancelled_after: Option<[f64; 3]>,
    /// Ended by getting out of sight while still lit.
    pub evaded: usize,
    /// Ended by death.
    pub fatal: usize,
    /// The deaths at which the same buttons would have reached shadow within 0.15 seconds.
    pub just_short: usize,
}

/// How the lives that began at a checkpoint ended.
#[derive(Clone, Debug, Serialize)]
pub struct CheckpointFigures {
    /// Its column and row.
    pub at: [usize; 2],
    /// Those with such a life.
    pub runs: usize,
    /// The lives in which something was pressed, and which were played to an end.
    pub restarts: usize,
    /// Those that reached another checkpoint or won.
    pub got_on: usize,
    /// Those that ran out of charge first.
    pub ran_out: usize,
}

/// How players took a gap.
#[derive(Clone, Debug, Serialize)]
pub struct GapFigures {
    /// The column and row of its edge.
    pub at: [usize; 2],
    /// `left` or `right`.
    pub toward: &'static str,
    /// What the prover says: `optional`, `required` or `unknown`.
    pub dash: &'static str,
    /// Those that tried it.
    pub runs: usize,
    /// In all of them.
    pub tries: usize,
    /// The tries that fell.
    pub falls: usize,
    /// The runs that dashed at it.
    pub dashed: usize,
    /// The runs that fell at it with no dash.
    pub fell_without_dash: usize,
}

/// How players did at a terminal.
#[derive(Clone, Debug, Serialize)]
pub struct WordFigures {
    /// The right one.
    pub word: String,
    /// Those that opened it.
    pub runs: usize,
    /// Those that got the word in the end.
    pub solved: usize,
    /// Those that got it with no wrong word before.
    pub right_first_time: usize,
    /// Those that closed it unsolved, and opened it again.
    pub came_back: usize,
    /// The commonest wrong words, and how often each was sent.
    pub wrong: Vec<(String, usize)>,
    /// The least, median and most that a run spent at it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<[f64; 3]>,
}

/// What each run did, for the runs that did any of it.
struct ByRun<T>(Vec<Vec<T>>);

impl<T> ByRun<T> {
    fn new<'a, I>(runs: &'a [Run], of: impl Fn(&'a Trace) -> I) -> Self
    where
        I: Iterator<Item = T>,
    {
        let each = runs.iter().map(|run| run.traces().flat_map(&of).collect::<Vec<_>>());
        Self(each.filter(|all| !all.is_empty()).collect())
    }

    fn all(&self) -> impl Iterator<Item = &T> {
        self.0.iter().flatten()
    }

    fn count(&self, is_it: impl Fn(&T) -> bool) -> usize {
        self.all().filter(|it| is_it(it)).count()
    }

    fn runs_with(&self, is_it: impl Fn(&T) -> bool) -> usize {
        self.0.iter().filter(|all| all.iter().any(&is_it)).count()
    }
}

/// The things of a list that are filed under a key.
fn under<K: PartialEq, T: Clone>(key: K, list: &[(K, T)]) -> impl Iterator<Item = T> {
    list.iter().filter(move |it| it.0 == key).map(|it| it.1.clone())
}

impl PlatformFigures {
    pub(super) fn of(track: &Track, runs: &[Run]) -> Self {
        let plan = track.level.blueprint();
        let rooms = plan.notes.rooms.iter().enumerate();
        let spawns = plan.checkpoints.iter().enumerate().map(|(index, cell)| (Some(index), *cell));
        let spawns = [(None, plan.start)].into_iter().chain(spawns);
        let codex = || runs.iter().flat_map(Run::traces).flat_map(|trace| &trace.codex).copied();
        Self {
            rooms: rooms.map(|(index, room)| RoomFigures::of(index, room, runs)).collect(),
            warnings: warnings(runs, plan.movement.tick_rate),
            checkpoints: spawns.filter_map(|(index, cell)| checkpoint(index, cell, runs)).collect(),
            gaps: (0..track.gaps.len()).map(|index| gap(track, index, runs)).collect(),
            words: (plan.terminals.iter().enumerate())
                .map(|(index, terminal)| word(index, terminal.word(), runs))
                .collect(),
            codex_visits: codex().count(),
            codex_seconds: spread(codex()),
        }
    }
}

fn warnings(runs: &[Run], tick_rate: u32) -> WarningFigures {
    let warnings = ByRun::new(runs, |trace| trace.warnings.iter().copied());
    let cancelled = || {
        warnings.all().filter_map(|warning| match warning {
            Warning::Cancelled(ticks) => Some(f64::from(*ticks) / f64::from(tick_rate)),
            _ => None,
        })
    };
    WarningFigures {
        runs: warnings.0.len(),
        cancelled: cancelled().count(),
        cancelled_after: spread(cancelled()),
        evaded: warnings.count(|it| *it == Warning::Evaded),
        fatal: warnings.count(|it| matches!(it, Warning::Fatal { .. })),
        just_short: warnings.count(|it| *it == Warning::Fatal { was_near_shadow: true }),
    }
}

fn checkpoint(index: Option<usize>, cell: Cell, runs: &[Run]) -> Option<CheckpointFigures> {
    let lives = ByRun::new(runs, |trace| under(index, &trace.lives));
    (!lives.0.is_empty()).then(|| CheckpointFigures {
        at: [cell.column, cell.row],
        runs: lives.0.len(),
        restarts: lives.all().count(),
        got_on: lives.count(|fate| *fate == Fate::GotOn),
        ran_out: lives.count(|fate| *fate == Fate::RanOut),
    })
}

fn gap(track: &Track, index: usize, runs: &[Run]) -> GapFigures {
    let gap = &track.gaps[index];
    let tries: ByRun<Crossing> = ByRun::new(runs, |trace| under(index, &trace.crossings));
    GapFigures {
        at: gap.at,
        toward: if gap.direction < 0 { "left" } else { "right" },
        dash: gap.dash.name(),
        runs: tries.0.len(),
        tries: tries.all().count(),
        falls: tries.count(|it| it.has_fallen),
        dashed: tries.runs_with(|it| it.has_dashed),
        fell_without_dash: tries.runs_with(|it| it.has_fallen && !it.has_dashed),
    }
}

fn word(index: usize, word: String, runs: &[Run]) -> WordFigures {
    let tries = ByRun::new(runs, |trace| under(index, &trace.tries));
    let visits = |run: &[Try]| -> Vec<f64> {
        run.iter()
            .filter_map(|it| if let Try::Opened(time) = it { Some(*time) } else { None })
            .collect()
    };
    let is_right_first =
        |run: &&Vec<Try>| run.iter().find(|it| !matches!(it, Try::Opened(_))) == Some(&Try::Right);
    let typed =
        tries.all().filter_map(|it| if let Try::Wrong(word) = it { Some(word) } else { None });
    let mut typed: Vec<_> = typed.collect();
    typed.sort_unstable();
    let same = typed.chunk_by(PartialEq::eq);
    let mut wrong: Vec<_> = same.map(|same| (format!("{:.40}", same[0]), same.len())).collect();
    wrong.sort_by_key(|(_, count)| Reverse(*count));
    wrong.truncate(MAX_WRONG_WORDS);
    WordFigures {
        word,
        runs: tries.0.len(),
        solved: tries.runs_with(|it| *it == Try::Right),
        right_first_time: tries.0.iter().filter(is_right_first).count(),
        came_back: tries.0.iter().filter(|run| visits(run).len() > 1).count(),
        wrong,
        seconds: spread(tries.0.iter().map(|run| visits(run).iter().sum())),
    }
}
