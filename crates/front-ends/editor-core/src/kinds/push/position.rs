//! Analyses one position of a puzzle on another thread, and starts again whenever it changes.

use crate::TIME_LIMIT;
use levelproof_design::Diagnosis;
use levelproof_proof::{Canceller, Limits};
use levelproof_push::{Cell, Direction, Level, Push, dead_squares, judge_pushes};
use std::sync::mpsc::{self, Receiver, Sender};

/// A position of a puzzle, and what is wanted of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionQuery {
    /// A level that begins at the position.
    pub level: Level,
    /// Inputs that may win from it.
    pub known: Vec<Direction>,
    /// Whether to look for a cause of its being lost.
    pub wants_cause: bool,
    /// Whether to judge its pushes, which can take seconds.
    pub wants_pushes: bool,
}

impl PositionQuery {
    /// What tells one query from another. `known` is left out: it changes with each shorter
    /// solution, which is no reason to start again.
    fn key(&self) -> (&Level, bool, bool) {
        (&self.level, self.wants_cause, self.wants_pushes)
    }
}

/// What has been found out about a position so far.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PositionAnalysis {
    /// The cells from which no crate reaches a target.
    pub dead_squares: Vec<Cell>,
    /// Why it is lost.
    pub diagnosis: Option<Diagnosis>,
    /// The pushes that can be made.
    pub pushes: Vec<Push>,
    /// Whether no more is to come.
    pub is_final: bool,
}

struct Job {
    number: u64,
    query: PositionQuery,
    limits: Limits,
}

/// The newest analysis of a position that keeps changing. No method waits for a search.
pub struct PositionAnalyser {
    query: Option<PositionQuery>,
    analysis: PositionAnalysis,
    number: u64,
    canceller: Canceller,
    jobs: Sender<Job>,
    analyses: Receiver<(u64, PositionAnalysis)>,
}

impl PositionAnalyser {
    /// `wake` is called, from another thread, when [`PositionAnalyser::set_query`] has something new.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let ((jobs, inbox), (outbox, analyses)) = (mpsc::channel::<Job>(), mpsc::channel());
        std::thread::spawn(move || {
            for job in inbox {
                analyse(&job, |analysis| {
                    _ = outbox.send((job.number, analysis.clone())).map(|()| wake())
                });
            }
        });
        let (analysis, canceller) = (
            PositionAnalysis { is_final: true, ..PositionAnalysis::default() },
            Canceller::default(),
        );
        Self { query: None, analysis, number: 0, canceller, jobs, analyses }
    }

    /// Ends the work on any other query, and takes in what has been found of this one.
    pub fn set_query(&mut self, query: Option<PositionQuery>) {
        if self.query.as_ref().map(PositionQuery::key) != query.as_ref().map(PositionQuery::key) {
            self.canceller.cancel();
            self.number += 1;
            // They seldom change, and would flicker if they were dropped at each move.
            let dead_squares = std::mem::take(&mut self.analysis.dead_squares);
            self.analysis = PositionAnalysis { is_final: true, ..PositionAnalysis::default() };
            self.query.clone_from(&query);
            if let Some(query) = query {
                self.analysis.dead_squares = dead_squares;
                let limits = Limits::new(TIME_LIMIT).until_cancelled(&self.canceller);
                self.analysis.is_final =
                    self.jobs.send(Job { number: self.number, query, limits }).is_err();
            }
        }
        let current = self.analyses.try_iter().filter(|(number, _)| *number == self.number);
        if let Some((_, analysis)) = current.last() {
            self.analysis = analysis;
        }
    }

    /// What has been found for the last query.
    pub fn analysis(&self) -> &PositionAnalysis {
        &self.analysis
    }
}

impl Drop for PositionAnalyser {
    fn drop(&mut self) {
        self.canceller.cancel();
    }
}

fn analyse(Job { query, limits, .. }: &Job, send: impl Fn(&PositionAnalysis)) {
    if limits.is_over() {
        return;
    }
    let PositionQuery { level, known, .. } = query;
    let mut analysis =
        PositionAnalysis { dead_squares: dead_squares(level), ..PositionAnalysis::default() };
    send(&analysis);
    if query.wants_cause {
        analysis.diagnosis = Diagnosis::find(level, limits);
    }
    if query.wants_pushes {
        judge_pushes(level, known, limits, |pushes| {
            analysis.pushes = pushes.to_vec();
            send(&analysis);
        });
    }
    analysis.is_final = true;
    send(&analysis);
}
