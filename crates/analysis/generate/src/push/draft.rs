//! A board that is proved beatable, and the proving of it.

use super::board::{BARE, Board, UNREACHED, WALL};
use super::corridor::is_corridor;
use super::merit::merit;
use super::recipe::Recipe;
use super::run::Run;
use super::wish::Order;
use levelproof_push::{Goal, Thing, probe, straight_walk};

/// What setting up a search costs, in steps for each cell.
const SETUP: u64 = 12;
/// The points that a draft loses while it is not sound.
const UNSOUND: i32 = 40;
/// And those that it loses besides as a mere corridor, where a row of pushes earns much for little.
const CORRIDOR: i32 = 30;

#[derive(Clone)]
pub(super) struct Draft {
    pub(super) board: Board,
    pub(super) moves: u32,
    /// In points, which mean something only beside another draft's.
    pub(super) merit: i32,
    /// Whether no plain walk wins, any lock gets opened, and it is no mere corridor.
    pub(super) is_sound: bool,
}

/// Proves and weighs boards, and counts the work.
pub(super) struct Judge {
    pub(super) order: Order,
    pub(super) recipe: Recipe,
    /// In steps of the simulation.
    pub(super) work: u64,
}

impl Judge {
    /// A board that takes more steps than this to prove is dropped.
    fn most_steps(&self) -> u32 {
        let per_move = if self.order.goal() == Goal::Npc { 350 } else { 800 };
        2_000 + self.order.wish.moves * per_move
    }

    /// `None` unless it is in one piece, can be written, and is soon proved to be won in `ceiling`.
    pub(super) fn draft(&mut self, board: Board, ceiling: u32) -> Option<Draft> {
        self.work += board.squares.len() as u64;
        let steps = board.steps_from(board.find(Thing::Start).next()?);
        let is_faulty = |cell: usize| {
            board.is_open(cell) && steps[cell] == UNREACHED
                || self.order.marks.mark(board.squares[cell]).is_none()
        };
        if board.inside().any(is_faulty) {
            return None;
        }
        let level = board.level(self.order.game.settings.rules, self.order.budget())?;
        let found = probe(&level, ceiling, self.most_steps());
        self.work += u64::from(found.steps) + SETUP * board.squares.len() as u64;
        let solution = found.solution?;
        let run = Run::of(&level, &solution);
        let is_dull =
            !self.order.allows_corridors && is_corridor(&board, &level, &run, &mut self.work);
        let is_sound = (run.unlocks || board.find(Thing::Lock).next().is_none())
            && solution.moves() > 0
            && (self.order.goal() == Goal::Targets || straight_walk(&level).is_none())
            && !is_dull;
        // Steps are rewarded only well short of the limit, where changes can still be proved.
        let leads = found.steps.min(self.most_steps() / 3);
        let merit = merit(&board, &run, leads, &self.order, &self.recipe)
            - if is_sound { 0 } else { UNSOUND }
            - if is_dull { CORRIDOR } else { 0 };
        Some(Draft { board, moves: solution.moves(), merit, is_sound })
    }

    /// Takes out each piece and nook without which the shortest solution is as long, so that what
    /// is left cannot be idle.
    pub(super) fn pruned(&mut self, mut draft: Draft) -> Draft {
        loop {
            let (board, moves) = (&draft.board, draft.moves);
            let simpler = simpler_boards(board, self.order.goal()).into_iter();
            let mut proved = simpler.filter_map(|board| self.draft(board, moves));
            match proved.find(|simpler| simpler.moves == moves) {
                Some(simpler) => draft = simpler,
                None => return draft,
            }
        }
    }
}

fn simpler_boards(board: &Board, goal: Goal) -> Vec<Board> {
    let without = |(cell, thing)| {
        let mut board = board.clone();
        match (thing, goal) {
            (Thing::Start | Thing::Npc | Thing::Target | Thing::Lock, _) => return None,
            (_, Goal::Npc) => board.remove(cell, thing),
            (_, Goal::Targets) if board.squares[cell][0] != Thing::Target => return None,
            (_, Goal::Targets) => board.squares[cell] = BARE,
        }
        Some(board)
    };
    let filled = |cell: usize| {
        let mut board = board.clone();
        board.squares[cell] = WALL;
        board
    };
    let nooks = board.inside().filter(|&cell| board.is_nook(cell));
    board.things().filter_map(without).chain(nooks.map(filled)).collect()
}
