//! How players fared with a platform level's Watchers, checkpoints, gaps and words.

use super::times::{RoomFigures, spread};
use crate::playback::{Crossing, LifeOutcome, PlatformAnalyser, SessionStats, WarningOutcome};
use crate::runs::TesterRun;
use levelproof_platform::{Cell, DashNeed};
use levelproof_recording::TerminalUse;
use serde::Serialize;
use std::cmp::Reverse;

const MAX_WRONG_WORDS: usize = 5;

/// What only a platform level has.
#[derive(Clone, Debug, Serialize)]
pub struct PlatformFigures {
    /// Each room, in the level's order.
    pub rooms: Vec<RoomFigures>,
    /// The warnings of all Watchers together.
    pub warnings: WarningFigures,
    /// The checkpoints at which someone respawned. The start counts as one.
    pub checkpoints: Vec<CheckpointFigures>,
    /// The gaps on the prover's route, in a game with a dash.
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
    /// The runs that had a warning.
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
    /// The runs that respawned here.
    pub runs: usize,
    /// The lives in which something was pressed, and which were played to an end.
    pub restarts: usize,
    /// The lives that reached another checkpoint or won.
    pub got_on: usize,
    /// The lives that ran out of charge first.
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
    #[serde(skip)]
    pub(crate) dash_need: DashNeed,
    /// The runs that tried it.
    pub runs: usize,
    /// The tries of all those runs.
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
    /// The word that the terminal takes.
    pub word: String,
    /// The runs that opened the terminal.
    pub runs: usize,
    /// The runs that got the word in the end.
    pub solved: usize,
    /// The runs that got it with no wrong word before.
    pub right_first_time: usize,
    /// The runs that closed the terminal unsolved, and opened it again.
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
    fn new<'a, I>(runs: &'a [TesterRun], of: impl Fn(&'a SessionStats) -> I) -> Self
    where
        I: Iterator<Item = T>,
    {
        let each = runs.iter().map(|run| run.session_stats().flat_map(&of).collect::<Vec<_>>());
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
    pub(super) fn of(platform_analyser: &PlatformAnalyser, runs: &[TesterRun]) -> Self {
        let blueprint = platform_analyser.level.blueprint();
        let rooms = blueprint.notes.rooms.iter().enumerate();
        let spawns =
            blueprint.checkpoints.iter().enumerate().map(|(index, cell)| (Some(index), *cell));
        let spawns = [(None, blueprint.start)].into_iter().chain(spawns);
        let codex = || {
            runs.iter().flat_map(TesterRun::session_stats).flat_map(|stats| &stats.codex).copied()
        };
        Self {
            rooms: rooms.map(|(index, room)| RoomFigures::of(index, room, runs)).collect(),
            warnings: warnings(runs, blueprint.movement.tick_rate),
            checkpoints: spawns.filter_map(|(index, cell)| checkpoint(index, cell, runs)).collect(),
            gaps: (0..platform_analyser.gaps.len())
                .map(|index| gap(platform_analyser, index, runs))
                .collect(),
            words: (blueprint.terminals.iter().enumerate())
                .map(|(index, terminal)| word(index, terminal.word(), runs))
                .collect(),
            codex_visits: codex().count(),
            codex_seconds: spread(codex()),
        }
    }
}

fn warnings(runs: &[TesterRun], tick_rate: u32) -> WarningFigures {
    let warnings = ByRun::new(runs, |stats| stats.warnings.iter().copied());
    let cancelled = || {
        warnings.all().filter_map(|warning| match warning {
            WarningOutcome::Cancelled(ticks) => Some(f64::from(*ticks) / f64::from(tick_rate)),
            _ => None,
        })
    };
    WarningFigures {
        runs: warnings.0.len(),
        cancelled: cancelled().count(),
        cancelled_after: spread(cancelled()),
        evaded: warnings.count(|it| *it == WarningOutcome::Evaded),
        fatal: warnings.count(|it| matches!(it, WarningOutcome::Fatal { .. })),
        just_short: warnings.count(|it| *it == WarningOutcome::Fatal { was_near_shadow: true }),
    }
}

fn checkpoint(index: Option<usize>, cell: Cell, runs: &[TesterRun]) -> Option<CheckpointFigures> {
    let lives = ByRun::new(runs, |stats| under(index, &stats.lives));
    (!lives.0.is_empty()).then(|| CheckpointFigures {
        at: [cell.column, cell.row],
        runs: lives.0.len(),
        restarts: lives.all().count(),
        got_on: lives.count(|outcome| *outcome == LifeOutcome::Advanced),
        ran_out: lives.count(|outcome| *outcome == LifeOutcome::RanOut),
    })
}

fn gap(platform_analyser: &PlatformAnalyser, index: usize, runs: &[TesterRun]) -> GapFigures {
    let gap = &platform_analyser.gaps[index];
    let tries: ByRun<Crossing> = ByRun::new(runs, |stats| under(index, &stats.crossings));
    GapFigures {
        at: gap.at,
        toward: if gap.direction < 0 { "left" } else { "right" },
        dash: gap.dash.name(),
        dash_need: gap.dash,
        runs: tries.0.len(),
        tries: tries.all().count(),
        falls: tries.count(|it| it.has_fallen),
        dashed: tries.runs_with(|it| it.has_dashed),
        fell_without_dash: tries.runs_with(|it| it.has_fallen && !it.has_dashed),
    }
}

fn word(index: usize, word: String, runs: &[TesterRun]) -> WordFigures {
    let tries = ByRun::new(runs, |stats| under(index, &stats.terminal_uses));
    let visits = |run: &[TerminalUse]| -> Vec<f64> {
        run.iter()
            .filter_map(|it| if let TerminalUse::Opened(time) = it { Some(*time) } else { None })
            .collect()
    };
    let is_right_first = |run: &&Vec<TerminalUse>| {
        run.iter().find(|it| !matches!(it, TerminalUse::Opened(_))) == Some(&TerminalUse::Right)
    };
    let typed = tries
        .all()
        .filter_map(|it| if let TerminalUse::Wrong(word) = it { Some(word) } else { None });
    let mut typed: Vec<_> = typed.collect();
    typed.sort_unstable();
    let same = typed.chunk_by(PartialEq::eq);
    let mut wrong: Vec<_> = same.map(|same| (format!("{:.40}", same[0]), same.len())).collect();
    wrong.sort_by_key(|(_, count)| Reverse(*count));
    wrong.truncate(MAX_WRONG_WORDS);
    WordFigures {
        word,
        runs: tries.0.len(),
        solved: tries.runs_with(|it| *it == TerminalUse::Right),
        right_first_time: tries.0.iter().filter(is_right_first).count(),
        came_back: tries.0.iter().filter(|run| visits(run).len() > 1).count(),
        wrong,
        seconds: spread(tries.0.iter().map(|run| visits(run).iter().sum())),
    }
}
