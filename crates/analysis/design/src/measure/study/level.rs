//! Everything that is measured of one level.

use super::scaling::Challenges;
use super::{Advice, Lesson, Navigation, Pacing, Pillars, PlayerTypes};
use crate::measure::difficulty::Difficulty;
use crate::{Finding, Skipped};
use levelproof_formats::{Game, Severity};
use levelproof_proof::{Cell, Stop, Verdict};
use serde::Serialize;

/// The time that a newcomer is taken to spend on each of a campaign's questions.
pub(crate) const SECONDS_A_QUESTION: f64 = 10.0;

/// The measurements of one level's design, from [`Study::of_push`] or [`Study::of_platform`].
/// Only its difficulty can be measured without a win.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Study {
    /// How hard it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// Each mechanic that it shows or uses.
    pub teaching: Vec<Lesson>,
    /// What it teaches, tests and gives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pillars: Option<Pillars>,
    /// How it unfolds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pacing: Option<Pacing>,
    /// How easy its way is to find. Absent in a puzzle, whose whole board is in view.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub navigation: Option<Navigation>,
    /// What it offers each type of player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<PlayerTypes>,
    /// What the figures suggest.
    pub advice: Vec<Advice>,
    #[serde(skip)]
    pub(crate) record: CheckRecord,
}

/// What the check of a level came to, for its campaign and the checklist.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct CheckRecord {
    pub(crate) verdict: Option<Verdict>,
    pub(crate) is_puzzle: bool,
    pub(crate) start: [usize; 2],
    pub(crate) challenges: Challenges,
    /// The rules that found something.
    pub(crate) tripped: Vec<&'static str>,
    /// The rules and measurements that did not finish.
    pub(crate) unfinished: Vec<&'static str>,
    /// The rules that the level's game turns off.
    pub(crate) turned_off: Vec<String>,
    /// Why each unfinished search stopped.
    pub(crate) stops: Vec<(&'static str, Stop)>,
    /// What keeps anything in it from being proved impossible, as in "the move `sword` is not modelled".
    pub(crate) proof_limit: Option<String>,
    /// Whether it is a plan that is proved to have a win and no trap.
    pub(crate) is_sound: bool,
}

impl CheckRecord {
    pub(crate) fn new<S>(
        game: &Game<S>,
        verdict: Verdict,
        start: Cell,
        findings: &[Finding],
        skipped: &[Skipped],
    ) -> Self {
        let off = game.severities.iter().filter(|&(_, &severity)| severity == Severity::Off);
        Self {
            verdict: Some(verdict),
            start: [start.column, start.row],
            tripped: findings.iter().map(|finding| finding.rule).collect(),
            unfinished: skipped.iter().map(|it| it.what).collect(),
            turned_off: off.map(|(rule, _)| rule.clone()).collect(),
            stops: skipped.iter().map(|it| (it.what, it.stop)).collect(),
            ..Self::default()
        }
    }

    /// Whether a rule or measurement is off, or did not finish.
    pub(crate) fn is_unchecked(&self, what: &str) -> bool {
        self.unfinished.contains(&what) || self.turned_off.iter().any(|rule| rule == what)
    }
}

impl Study {
    /// What the checklist can know of a level that has no measurements, such as a plan.
    pub fn unmeasured(verdict: Verdict, tripped: Vec<&'static str>, is_sound: bool) -> Self {
        let verdict = Some(verdict);
        Self {
            record: CheckRecord { verdict, tripped, is_sound, ..CheckRecord::default() },
            ..Self::default()
        }
    }

    /// Whether it is of a push level.
    pub fn is_puzzle(&self) -> bool {
        self.record.is_puzzle
    }

    /// Its difficulty, if it has a win to measure that on.
    pub fn score(&self) -> Option<f64> {
        let is_won = self.record.verdict == Some(Verdict::Beatable);
        self.difficulty.as_ref().filter(|_| is_won).map(|difficulty| difficulty.score.value)
    }
}
