//! Judges one position of a puzzle on another thread, and starts again whenever it changes.

use crate::prover::TIME_LIMIT;
use levelproof_design::Diagnosis;
use levelproof_proof::{Canceller, Limits};
use levelproof_push::{Cell, Direction, Level, Push, dead_squares, judge_pushes};
use std::sync::mpsc::{self, Receiver, Sender};

/// What is wanted of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// A level that begins at the position.
    pub level: Level,
    /// Inputs that may win from it.
    pub known: Vec<Direction>,
    /// Whether to look for a cause of its being lost.
    pub wants_cause: bool,
    /// Whether to judge its pushes, which can take seconds.
    pub wants_pushes: bool,
}

impl Question {
    /// All but `known`, which changes with each shorter solution and is no reason to start again.
    fn gist(&self) -> (&Level, bool, bool) {
        (&self.level, self.wants_cause, self.wants_pushes)
    }
}

/// What is known of it so far.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Answer {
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
    question: Question,
    limits: Limits,
}

/// The newest answer for a position that keeps changing. No method waits for a search.
pub struct PositionJudge {
    question: Option<Question>,
    answer: Answer,
    number: u64,
    canceller: Canceller,
    jobs: Sender<Job>,
    answers: Receiver<(u64, Answer)>,
}

impl PositionJudge {
    /// `wake` is called, from another thread, when [`PositionJudge::ask`] has something new.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let ((jobs, inbox), (outbox, answers)) = (mpsc::channel::<Job>(), mpsc::channel());
        std::thread::spawn(move || {
            for job in inbox {
                answer(&job, |answer| {
                    _ = outbox.send((job.number, answer.clone())).map(|()| wake())
                });
            }
        });
        let (answer, canceller) =
            (Answer { is_final: true, ..Answer::default() }, Canceller::default());
        Self { question: None, answer, number: 0, canceller, jobs, answers }
    }

    /// Ends the work on any other question, and takes in what has been found of this one.
    pub fn ask(&mut self, question: Option<Question>) {
        if self.question.as_ref().map(Question::gist) != question.as_ref().map(Question::gist) {
            self.canceller.cancel();
            self.number += 1;
            // They seldom change, and would flicker if they were dropped at each move.
            let dead_squares = std::mem::take(&mut self.answer.dead_squares);
            self.answer = Answer { is_final: true, ..Answer::default() };
            self.question.clone_from(&question);
            if let Some(question) = question {
                self.answer.dead_squares = dead_squares;
                let limits = Limits::new(TIME_LIMIT).until_cancelled(&self.canceller);
                self.answer.is_final =
                    self.jobs.send(Job { number: self.number, question, limits }).is_err();
            }
        }
        let current = self.answers.try_iter().filter(|(number, _)| *number == self.number);
        if let Some((_, answer)) = current.last() {
            self.answer = answer;
        }
    }

    /// To the last question.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }
}

impl Drop for PositionJudge {
    fn drop(&mut self) {
        self.canceller.cancel();
    }
}

fn answer(Job { question, limits, .. }: &Job, tell: impl Fn(&Answer)) {
    if limits.is_over() {
        return;
    }
    let Question { level, known, .. } = question;
    let mut answer = Answer { dead_squares: dead_squares(level), ..Answer::default() };
    tell(&answer);
    if question.wants_cause {
        answer.diagnosis = Diagnosis::find(level, limits);
    }
    if question.wants_pushes {
        judge_pushes(level, known, limits, |pushes| {
            answer.pushes = pushes.to_vec();
            tell(&answer);
        });
    }
    answer.is_final = true;
    tell(&answer);
}
