//! Proves a board beatable, scores it, and prunes its idle pieces.

use super::fitness::fitness;
use super::params::AttemptParams;
use crate::push::board::{BARE, Board, GROUND, UNREACHED, WALL};
use crate::push::corridor::is_corridor;
use crate::push::request::Spec;
use crate::push::solution_stats::SolutionStats;
use levelproof_push::{Goal, Thing, probe, straight_walk};

/// What setting up a search costs, in steps for each cell.
const SETUP_STEPS_PER_CELL: u64 = 12;
/// The points that a candidate loses while it is not acceptable.
const UNACCEPTABLE_PENALTY: i32 = 40;
/// The points that it loses besides as a mere corridor, where a row of pushes earns much for
/// little.
const CORRIDOR_PENALTY: i32 = 30;

/// A board that is proved beatable.
#[derive(Clone)]
pub(crate) struct Candidate {
    pub(crate) board: Board,
    /// The length of its shortest solution.
    pub(crate) moves: u32,
    /// Its [`fitness`], less any penalties. Only differences between candidates mean anything.
    pub(super) fitness: i32,
    /// Whether no plain walk wins, any lock gets opened, and it is no mere corridor.
    pub(super) is_acceptable: bool,
}

/// Proves and weighs boards, and counts the work.
pub(super) struct Evaluator {
    pub(super) spec: Spec,
    pub(super) params: AttemptParams,
    /// The work so far, in steps of the simulation.
    pub(super) work: u64,
}

impl Evaluator {
    /// A board that takes more steps than this to prove is dropped.
    fn max_steps(&self) -> u32 {
        let per_move = if self.spec.goal() == Goal::Npc { 350 } else { 800 };
        2_000 + self.spec.request.moves * per_move
    }

    /// Makes a candidate of a board. `None` unless its floor is connected, its game can write it,
    /// and it is soon proved to be won in `ceiling` moves.
    pub(super) fn evaluate(&mut self, board: Board, ceiling: u32) -> Option<Candidate> {
        self.work += board.squares.len() as u64;
        let steps = board.steps_from(board.find(Thing::Start).next()?);
        let is_faulty = |cell: usize| {
            board.is_open(cell) && steps[cell] == UNREACHED
                || self.spec.marks.mark(board.squares[cell]).is_none()
        };
        if board.inside().any(is_faulty) {
            return None;
        }
        let level = board.level(self.spec.game.settings.rules, self.spec.budget())?;
        let found = probe(&level, ceiling, self.max_steps());
        self.work += u64::from(found.steps) + SETUP_STEPS_PER_CELL * board.squares.len() as u64;
        let solution = found.solution?;
        let stats = SolutionStats::of(&level, &solution);
        let is_dull =
            !self.spec.allows_corridors && is_corridor(&board, &level, &stats, &mut self.work);
        let is_acceptable = (stats.unlocks || board.find(Thing::Lock).next().is_none())
            && solution.moves() > 0
            && (self.spec.goal() == Goal::Targets || straight_walk(&level).is_none())
            && !is_dull;
        // Steps are rewarded only well short of the limit, where changes can still be proved.
        let search_steps = found.steps.min(self.max_steps() / 3);
        let fitness = fitness(&board, &stats, search_steps, &self.spec, &self.params)
            - if is_acceptable { 0 } else { UNACCEPTABLE_PENALTY }
            - if is_dull { CORRIDOR_PENALTY } else { 0 };
        Some(Candidate { board, moves: solution.moves(), fitness, is_acceptable })
    }

    /// Takes out each piece and dead end without which the shortest solution is as long, so that
    /// what is left cannot be idle.
    pub(super) fn pruned(&mut self, mut candidate: Candidate) -> Candidate {
        loop {
            let (board, moves) = (&candidate.board, candidate.moves);
            let simpler = simpler_boards(board, self.spec.goal()).into_iter();
            let mut proved = simpler.filter_map(|board| self.evaluate(board, moves));
            match proved.find(|simpler| simpler.moves == moves) {
                Some(simpler) => candidate = simpler,
                None => return candidate,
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
            (_, Goal::Targets) if board.squares[cell][GROUND] != Thing::Target => return None,
            (_, Goal::Targets) => board.squares[cell] = BARE,
        }
        Some(board)
    };
    let filled = |cell: usize| {
        let mut board = board.clone();
        board.squares[cell] = WALL;
        board
    };
    let dead_ends = board.inside().filter(|&cell| board.is_dead_end(cell));
    board.things().filter_map(without).chain(dead_ends.map(filled)).collect()
}
