//! One attempt at a puzzle, by simulated annealing.
//!
//! Each step makes a small change (`mutate`), proves the result as a `candidate`, and keeps it
//! unless its `fitness` or its length is much worse. The attempt first *shapes* the puzzle toward
//! the length. If a difficulty was asked for, it then *tunes* the puzzle toward that.

mod candidate;
mod fitness;
mod mutate;
mod params;

use super::board::Board;
use super::request::{Spec, hundredths, no_limits};
use crate::Rng;
use candidate::{Candidate, Evaluator};
use levelproof_design::rate_push;
use levelproof_push::{Goal, solve};
use mutate::mutated;
use params::AttemptParams;

/// Pruning is costly, so this many changes are tried between one and the next.
const CHANGES_BETWEEN_PRUNINGS: u32 = 12;

/// The temperature, in points, falls evenly from the first to the last.
const FIRST_TEMPERATURE: u64 = 12;
const LAST_TEMPERATURE: u64 = 5;

/// The best candidate so far. It is pruned, and of the right length.
#[derive(Clone)]
pub(super) struct Best {
    pub(super) candidate: Candidate,
    /// Its difficulty in hundredths, once it is rated.
    pub(super) difficulty: Option<i32>,
}

pub(super) struct Annealer {
    evaluator: Evaluator,
    rng: Rng,
    /// The work that shaping takes. Tuning, or a length that is slow to come, may take some more.
    effort: u64,
    current: Option<Candidate>,
    /// While tuning, how far from the aim the last candidate was that was rated and kept.
    miss: Option<i32>,
    since_pruning: u32,
    pub(super) best: Option<Best>,
    /// The longest solution of any candidate.
    pub(super) longest: u32,
}

impl Annealer {
    pub(super) fn new(spec: &Spec, attempt: usize, mut rng: Rng) -> Self {
        let params = AttemptParams::new(spec, attempt, &mut rng);
        // A step among crates and targets alone is the quicker.
        let per_move = if spec.goal() == Goal::Npc { 180_000 } else { 260_000 };
        let effort = 100_000 + u64::from(spec.request.moves) * per_move;
        let cells = (params.columns * params.rows) as u64;
        Self {
            // A tiny room has few boards to try.
            effort: effort.min(cells * cells * 20_000) / if spec.aim.is_some() { 2 } else { 1 },
            evaluator: Evaluator { spec: spec.clone(), params, work: 0 },
            rng,
            current: None,
            miss: None,
            since_pruning: 0,
            best: None,
            longest: 0,
        }
    }

    pub(super) fn work(&self) -> u64 {
        self.evaluator.work
    }

    /// How much of the shaping is done, in hundredths.
    pub(super) fn percent(&self) -> u64 {
        (self.evaluator.work * 100 / self.effort).min(100)
    }

    /// How far the best candidate is from the aim, if there are both.
    pub(super) fn best_miss(&self) -> Option<i32> {
        Some((self.best.as_ref()?.difficulty? - self.evaluator.spec.aim?.score).abs())
    }

    pub(super) fn is_over(&self) -> bool {
        let aim = self.evaluator.spec.aim;
        let is_good_enough = match aim {
            None => self.best.is_some(),
            Some(aim) => self.best_miss().is_some_and(|miss| miss <= aim.good_miss),
        };
        // An attempt that is not there yet may go on for several times its effort, and for longest
        // if it has the length and lacks only the difficulty.
        let times = match aim {
            _ if is_good_enough => 1,
            None => 2,
            Some(_) if self.best.is_some() => 10,
            Some(_) => 4,
        };
        self.evaluator.work >= self.effort * times
    }

    /// Tries one change.
    pub(super) fn step(&mut self) {
        let is_tuning = self.percent() == 100 && self.evaluator.spec.aim.is_some();
        if let Some(best) = self.best.clone().filter(|_| is_tuning && self.miss.is_none()) {
            self.miss = self.rate(&best.candidate);
            self.current = Some(best.candidate);
            return;
        }
        let (spec, params) = (&self.evaluator.spec, &self.evaluator.params);
        let (goal, moves) = (spec.goal(), spec.request.moves);
        let board = match &self.current {
            Some(current) => mutated(&current.board, params, goal, &mut self.rng),
            None => params.first_board(goal, &mut self.rng),
        };
        // A candidate may be a little too long, on its way to the right length.
        let ceiling = moves + 3 + moves / 8;
        let Some(candidate) = self.evaluator.evaluate(board, ceiling) else { return };
        self.longest = self.longest.max(candidate.moves);
        let slack = self.acceptable_loss();
        let least = self.current.as_ref().map_or(i32::MIN, |it| self.score(it) - slack);
        match self.miss {
            Some(miss) => self.tune(candidate, least, miss),
            None if self.score(&candidate) >= least => self.shape(candidate),
            None => {}
        }
    }

    /// Draws the number of points by which a change may be worse and still be kept.
    ///
    /// The Metropolis rule keeps a loss of `d` with a chance that falls exponentially in `d / T`,
    /// for a temperature `T`. A random word has `k` or more leading zeros with chance 2⁻ᵏ, so
    /// `k·T`, plus a part of `T` to fill the steps, does that with no float.
    fn acceptable_loss(&mut self) -> i32 {
        let cooling = (FIRST_TEMPERATURE - LAST_TEMPERATURE) * self.percent() / 100;
        let temperature = FIRST_TEMPERATURE - cooling;
        let whole_steps = u64::from(self.rng.next_u64().leading_zeros()) * temperature;
        whole_steps as i32 + self.rng.below(temperature as usize) as i32
    }

    /// A candidate's fitness, less a penalty for each move by which it misses the length.
    fn score(&self, candidate: &Candidate) -> i32 {
        let moves = self.evaluator.spec.request.moves;
        // A long puzzle has more fitness to trade for its length.
        let off = (candidate.moves.abs_diff(moves) * (6 + moves / 5).max(9)) as i32;
        let is_overdue = self.best.is_none() && self.percent() > 50;
        let fitness = if self.miss.is_some() { candidate.fitness / 2 } else { candidate.fitness };
        fitness - off * if is_overdue { 2 } else { 1 }
    }

    fn fits(&self, candidate: &Candidate) -> bool {
        candidate.is_acceptable && candidate.moves == self.evaluator.spec.request.moves
    }

    /// Moves to a candidate while shaping. Now and then one that could be the best is pruned to see
    /// if it is.
    fn shape(&mut self, mut candidate: Candidate) {
        let is_best = |candidate: &Candidate, best: &Option<Best>| {
            best.as_ref().is_none_or(|best| candidate.fitness > best.candidate.fitness)
        };
        self.since_pruning += 1;
        let is_due = self.since_pruning >= CHANGES_BETWEEN_PRUNINGS || self.best.is_none();
        if is_due && self.fits(&candidate) && is_best(&candidate, &self.best) {
            self.since_pruning = 0;
            candidate = self.evaluator.pruned(candidate);
            if self.fits(&candidate) && is_best(&candidate, &self.best) {
                self.best = Some(Best { candidate: candidate.clone(), difficulty: None });
            }
        }
        self.current = Some(candidate);
    }

    /// Considers a candidate while tuning. It is kept if it scores at least `least`, with a point
    /// for each hundredth by which it comes nearer the aim. Rating is costly, so one of another
    /// length is taken to miss by as much as the last.
    fn tune(&mut self, candidate: Candidate, least: i32, miss: i32) {
        if !self.fits(&candidate) {
            if self.score(&candidate) >= least {
                self.current = Some(candidate);
            }
            return;
        }
        if self.score(&candidate) + miss.min(50) < least {
            return;
        }
        let candidate = self.evaluator.pruned(candidate);
        if !self.fits(&candidate)
            || self.current.as_ref().is_some_and(|it| it.board == candidate.board)
        {
            return;
        }
        let Some(new_miss) = self.rate(&candidate) else { return };
        if self.score(&candidate) + miss - new_miss >= least {
            (self.current, self.miss) = (Some(candidate), Some(new_miss));
        }
    }

    /// How far a pruned candidate is from the aim. The nearest so far becomes the best.
    fn rate(&mut self, candidate: &Candidate) -> Option<i32> {
        let spec = &self.evaluator.spec;
        self.evaluator.work += if spec.goal() == Goal::Npc { 40_000 } else { 160_000 };
        let difficulty = difficulty(&candidate.board, spec)?;
        let miss = (difficulty - spec.aim?.score).abs();
        if self.best_miss().is_none_or(|best| miss < best) {
            self.best = Some(Best { candidate: candidate.clone(), difficulty: Some(difficulty) });
        }
        Some(miss)
    }
}

fn difficulty(board: &Board, spec: &Spec) -> Option<i32> {
    let level = board.framed(spec.request.size).level(spec.game.settings.rules, spec.budget())?;
    Some(hundredths(rate_push(&level, &solve(&level, &no_limits()))?.score))
}
