//! A board that is proved beatable, and how good a puzzle it is.

use super::board::{BARE, Board, UNREACHED, WALL};
use super::recipe::Recipe;
use super::wish::Order;
use levelproof_push::{Deed, Goal, Level, Piece, Play, Solution, Thing, probe, straight_walk};

/// What setting up a search costs, in steps for each cell.
const SETUP: u64 = 12;
/// A walk longer than this, with nothing done on the way, is dull.
const LONGEST_WALK: i32 = 5;

#[derive(Clone)]
pub(super) struct Draft {
    pub(super) board: Board,
    pub(super) moves: u32,
    /// In points, which mean something only beside another draft's.
    pub(super) merit: i32,
    /// Whether no plain walk wins, and any lock gets opened.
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
        let moves = self.order.wish.moves.min(100);
        2_000 + moves * moves * 25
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
        let is_sound = (run.unlocks || board.find(Thing::Lock).next().is_none())
            && solution.moves() > 0
            && (self.order.goal() == Goal::Targets || straight_walk(&level).is_none());
        let merit = self.play_merit(&board, &run, solution.moves())
            + self.depth_merit(found.steps)
            + self.shape_merit(&board)
            - if is_sound { 0 } else { 40 };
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

    /// For decisions and mechanics, and for moves that the pieces force on the player.
    fn play_merit(&self, board: &Board, run: &Run, moves: u32) -> i32 {
        let wanted = self.order.wish.moves as i32;
        let forced = plain_walk(board).map_or(0, |walk| moves as i32 - run.stabs - walk as i32);
        let has = |thing| board.find(thing).next().is_some();
        let is_used = |&&(thing, _): &&(Thing, usize)| match thing {
            Thing::Crate => run.moves_crate,
            Thing::Enemy => run.hits_enemy,
            Thing::Key => run.unlocks,
            Thing::TrapDown => has(Thing::TrapDown) || has(Thing::TrapUp),
            _ => has(thing),
        };
        let kinds = self.recipe.stock.iter().filter(is_used).count() as i32;
        let pieces = match self.order.goal() {
            Goal::Npc => -5 * board.things().count() as i32,
            Goal::Targets => 15 * run.pieces_moved,
        };
        5 * forced.min(wanted * 3 / 5) + 8 * run.turns.min(wanted / 3 + 1) + 22 * kinds + pieces
            - 3 * run.dull_steps
    }

    /// For the false leads that the prover had to follow: points for each doubling of its steps.
    fn depth_merit(&self, steps: u32) -> i32 {
        let steps = u64::from(steps.clamp(1, self.most_steps() / 3));
        3 * steps.pow(4).ilog2() as i32
    }

    /// For a compact room with few corridors and nooks, which fills a size that was asked for.
    fn shape_merit(&self, board: &Board) -> i32 {
        let open = || board.inside().filter(|&cell| board.is_open(cell));
        let floor = open().count();
        let corridor = open().filter(|&cell| !board.is_roomy(cell)).count();
        let nooks = open().filter(|&cell| is_nook(board, cell)).count();
        let [.., columns, rows] = board.extent();
        let unused = self
            .order
            .wish
            .size
            .map_or(0, |_| self.recipe.room.0 - columns + self.recipe.room.1 - rows);
        let faults = 5 * corridor.saturating_sub(floor / 5)
            + 3 * nooks
            + 3 * floor.saturating_sub(self.recipe.floor)
            + 12 * unused;
        -(faults as i32)
    }
}

fn is_nook(board: &Board, cell: usize) -> bool {
    board.squares[cell] == BARE && board.exits(cell) == 1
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
    let nooks = board.inside().filter(|&cell| is_nook(board, cell));
    board.things().filter_map(without).chain(nooks.map(filled)).collect()
}

/// The steps to the NPC by way of the key, were nothing in the way.
fn plain_walk(board: &Board) -> Option<u32> {
    let (npc, start) = (board.find(Thing::Npc).next()?, board.find(Thing::Start).next()?);
    let steps = board.steps_from(board.find(Thing::Key).next().unwrap_or(start));
    steps[start].checked_add(board.around(npc).into_iter().map(|cell| steps[cell]).min()?)
}

/// What a solution does.
#[derive(Default)]
struct Run {
    /// The times that it turns to another piece, or pushes one another way.
    turns: i32,
    pieces_moved: i32,
    stabs: i32,
    dull_steps: i32,
    moves_crate: bool,
    hits_enemy: bool,
    unlocks: bool,
}

impl Run {
    fn of(level: &Level, solution: &Solution) -> Self {
        let mut play = Play::new(level.clone().with_budget(None));
        let (mut run, mut walked, mut in_hand, mut moved) = (Self::default(), 0, None, Vec::new());
        for input in solution.inputs() {
            let faced = level.neighbour(play.player(), input);
            let Some(action) = play.step(input) else { continue };
            walked = if action.deed == Deed::Walk && !action.took_key { walked + 1 } else { 0 };
            run.dull_steps += i32::from(walked > LONGEST_WALK);
            run.stabs += i32::from(action.stabbed);
            run.moves_crate |= action.deed == Deed::Push(Piece::Crate);
            run.hits_enemy |= matches!(action.deed, Deed::Push(Piece::Enemy) | Deed::Destroy);
            run.unlocks |= action.deed == Deed::Unlock;
            if let Deed::Push(_) = action.deed {
                let to = faced.and_then(|cell| level.neighbour(cell, input));
                run.turns += i32::from(in_hand.replace((to, input)) != Some((faced, input)));
                moved.retain(|&cell| cell != faced);
                moved.push(to);
            }
        }
        Self { pieces_moved: moved.len() as i32, ..run }
    }
}
