//! One attempt: annealing toward the length and merit, and then toward the difficulty.

use super::board::Board;
use super::change::changed;
use super::draft::{Draft, Judge};
use super::recipe::Recipe;
use super::search::endless;
use super::wish::{Order, hundredths};
use crate::Rng;
use levelproof_design::rate_push;
use levelproof_push::{Goal, solve};

/// Pruning is dear, so this many changes are tried between one and the next.
const BETWEEN_PRUNINGS: u32 = 12;

/// A pruned draft of the right length.
#[derive(Clone)]
pub(super) struct Finalist {
    pub(super) draft: Draft,
    /// In hundredths, once it is rated.
    pub(super) difficulty: Option<i32>,
}

pub(super) struct Climb {
    judge: Judge,
    rng: Rng,
    /// The work that shaping takes. Tuning, or a length that is slow to come, may take some more.
    effort: u64,
    current: Option<Draft>,
    /// How far the last draft that was rated on the way to `current` is from the aim.
    miss: Option<i32>,
    since_pruning: u32,
    pub(super) best: Option<Finalist>,
    /// The longest solution of any draft.
    pub(super) longest: u32,
}

impl Climb {
    pub(super) fn new(order: &Order, attempt: usize, mut rng: Rng) -> Self {
        let recipe = Recipe::new(order, attempt, &mut rng);
        // A step among crates and targets alone is the quicker.
        let per_move = if order.goal() == Goal::Npc { 180_000 } else { 260_000 };
        let effort = 100_000 + u64::from(order.wish.moves) * per_move;
        let cells = (recipe.room.0 * recipe.room.1) as u64;
        Self {
            // A tiny room has few boards to try.
            effort: effort.min(cells * cells * 20_000) / if order.aim.is_some() { 2 } else { 1 },
            judge: Judge { order: order.clone(), recipe, work: 0 },
            rng,
            current: None,
            miss: None,
            since_pruning: 0,
            best: None,
            longest: 0,
        }
    }

    pub(super) fn work(&self) -> u64 {
        self.judge.work
    }

    /// How much of the shaping is done, in hundredths.
    pub(super) fn percent(&self) -> u64 {
        (self.judge.work * 100 / self.effort).min(100)
    }

    /// How far the best draft is from the aim, if there are both.
    pub(super) fn best_miss(&self) -> Option<i32> {
        Some((self.best.as_ref()?.difficulty? - self.judge.order.aim?.at).abs())
    }

    pub(super) fn is_over(&self) -> bool {
        let (is_done, most) = match self.judge.order.aim {
            None => (self.best.is_some(), 2),
            Some(aim) => (self.best_miss().is_some_and(|miss| miss <= aim.near), 10),
        };
        let most = if self.best.is_some() { most } else { 2 + most / 4 };
        self.judge.work >= self.effort * if is_done { 1 } else { most }
    }

    /// Tries one change.
    pub(super) fn step(&mut self) {
        let is_tuning = self.percent() == 100 && self.judge.order.aim.is_some();
        if let Some(best) = self.best.clone().filter(|_| is_tuning && self.miss.is_none()) {
            self.miss = self.rate(&best.draft);
            self.current = Some(best.draft);
            return;
        }
        let (order, recipe) = (&self.judge.order, &self.judge.recipe);
        let (goal, moves) = (order.goal(), order.wish.moves);
        let board = match &self.current {
            Some(current) => changed(&current.board, recipe, goal, &mut self.rng),
            None => recipe.first_board(goal, &mut self.rng),
        };
        let Some(draft) = self.judge.draft(board, moves + 3 + moves / 8) else { return };
        self.longest = self.longest.max(draft.moves);
        // The worse that a change is, the less often it is kept, and less so as the work goes on.
        let heat = 12 - 7 * self.percent() / 100;
        let slack = (self.rng.roll().leading_zeros() as u64 * heat) as i32;
        let slack = slack + self.rng.below(heat as usize) as i32;
        let least = self.current.as_ref().map_or(i32::MIN, |it| self.score(it) - slack);
        match self.miss {
            Some(miss) => self.tune(draft, least, miss),
            None if self.score(&draft) >= least => self.shape(draft),
            None => {}
        }
    }

    fn score(&self, draft: &Draft) -> i32 {
        let moves = self.judge.order.wish.moves;
        // A long puzzle has more merit to trade for its length.
        let off = (draft.moves.abs_diff(moves) * (6 + moves / 5).max(9)) as i32;
        let is_overdue = self.best.is_none() && self.percent() > 50;
        let merit = if self.miss.is_some() { draft.merit / 2 } else { draft.merit };
        merit - off * if is_overdue { 2 } else { 1 }
    }

    fn fits(&self, draft: &Draft) -> bool {
        draft.is_sound && draft.moves == self.judge.order.wish.moves
    }

    fn shape(&mut self, mut draft: Draft) {
        let is_best = |draft: &Draft, best: &Option<Finalist>| {
            best.as_ref().is_none_or(|best| draft.merit > best.draft.merit)
        };
        self.since_pruning += 1;
        let is_due = self.since_pruning >= BETWEEN_PRUNINGS || self.best.is_none();
        if is_due && self.fits(&draft) && is_best(&draft, &self.best) {
            self.since_pruning = 0;
            draft = self.judge.pruned(draft);
            if self.fits(&draft) && is_best(&draft, &self.best) {
                self.best = Some(Finalist { draft: draft.clone(), difficulty: None });
            }
        }
        self.current = Some(draft);
    }

    /// A hundredth of difficulty counts as a point. Rating is dear, so a draft of another length is
    /// taken to miss by as much as the last.
    fn tune(&mut self, draft: Draft, least: i32, miss: i32) {
        if !self.fits(&draft) {
            if self.score(&draft) >= least {
                self.current = Some(draft);
            }
            return;
        }
        if self.score(&draft) + miss.min(50) < least {
            return;
        }
        let draft = self.judge.pruned(draft);
        if !self.fits(&draft) || self.current.as_ref().is_some_and(|it| it.board == draft.board) {
            return;
        }
        let Some(new_miss) = self.rate(&draft) else { return };
        if self.score(&draft) + miss - new_miss >= least {
            (self.current, self.miss) = (Some(draft), Some(new_miss));
        }
    }

    /// How far a pruned draft is from the aim. The nearest so far becomes the best.
    fn rate(&mut self, draft: &Draft) -> Option<i32> {
        let order = &self.judge.order;
        self.judge.work += if order.goal() == Goal::Npc { 40_000 } else { 160_000 };
        let difficulty = difficulty(&draft.board, order)?;
        let miss = (difficulty - order.aim?.at).abs();
        if self.best_miss().is_none_or(|best| miss < best) {
            self.best = Some(Finalist { draft: draft.clone(), difficulty: Some(difficulty) });
        }
        Some(miss)
    }
}

fn difficulty(board: &Board, order: &Order) -> Option<i32> {
    let level = board.framed(order.wish.size).level(order.game.settings.rules, order.budget())?;
    Some(hundredths(rate_push(&level, &solve(&level, &endless()))?.score))
}
