//! How good a puzzle a board is, in points. The weights are a judgement, made by eye.

use super::board::Board;
use super::recipe::Recipe;
use super::run::Run;
use super::wish::Order;
use levelproof_push::{Goal, Thing};

/// `leads` are the steps that the prover took, most of them down false trails.
pub(super) fn merit(board: &Board, run: &Run, leads: u32, order: &Order, recipe: &Recipe) -> i32 {
    let wanted = order.wish.moves as i32;
    let quarter_doublings = u64::from(leads.max(1)).pow(4).ilog2() as i32;
    let play = match order.goal() {
        Goal::Npc => of_reaching(board, run, wanted, recipe),
        Goal::Targets => of_stowing(board, run, wanted),
    };
    play + 8 * run.turns.min(wanted / 3 + 1) + 3 * quarter_doublings
        - 3 * run.dull_steps
        - faults_of_shape(board, order, recipe)
}

/// For many mechanics from few pieces, and for the moves that those force on the player.
fn of_reaching(board: &Board, run: &Run, wanted: i32, recipe: &Recipe) -> i32 {
    let forced = plain_walk(board).map_or(0, |walk| run.moves - run.stabs - walk as i32);
    let has = |thing| board.find(thing).next().is_some();
    let is_used = |&&(thing, _): &&(Thing, usize)| match thing {
        Thing::Crate => run.moves_crate,
        Thing::Enemy => run.hits_enemy,
        Thing::Key => run.unlocks,
        Thing::TrapDown => has(Thing::TrapDown) || has(Thing::TrapUp),
        _ => has(thing),
    };
    let kinds = recipe.stock.iter().filter(is_used).count() as i32;
    5 * forced.min(wanted * 3 / 5) + 22 * kinds - 5 * board.things().count() as i32
}

/// The steps to the NPC by way of the key, were nothing in the way.
fn plain_walk(board: &Board) -> Option<u32> {
    let (npc, start) = (board.find(Thing::Npc).next()?, board.find(Thing::Start).next()?);
    let steps = board.steps_from(board.find(Thing::Key).next().unwrap_or(start));
    steps[start].checked_add(board.around(npc).into_iter().map(|cell| steps[cell]).min()?)
}

/// For crates that are in each other's way, and must go further than they seem to.
fn of_stowing(board: &Board, run: &Run, wanted: i32) -> i32 {
    let width = board.width;
    let apart = |one: usize, other: usize| {
        (one % width).abs_diff(other % width) + (one / width).abs_diff(other / width)
    };
    let nearest = |cell| board.find(Thing::Target).map(|target| apart(cell, target)).min();
    let seeming: usize = board.find(Thing::Crate).filter_map(nearest).sum();
    let is_open_square = |&cell: &usize| {
        [cell, cell + 1, cell + width, cell + width + 1].into_iter().all(|it| board.is_open(it))
    };
    let elbow_room = board.inside().filter(is_open_square).count() as i32 - (3 + wanted / 12);
    15 * run.pieces_moved
        + 8 * (run.pushes - seeming as i32).min(wanted / 3)
        + 10 * run.switches.min(wanted / 4 + 1)
        + 25 * run.unparkings.min(wanted / 10)
        - 9 * elbow_room.max(0)
}

/// Corridors, nooks, floor to spare, and rows and columns of a wished size that go unused.
fn faults_of_shape(board: &Board, order: &Order, recipe: &Recipe) -> i32 {
    let open = || board.inside().filter(|&cell| board.is_open(cell));
    let floor = open().count();
    let corridor = open().filter(|&cell| !board.is_roomy(cell)).count();
    let nooks = open().filter(|&cell| board.is_nook(cell)).count();
    let [.., columns, rows] = board.extent();
    let unused = order.wish.size.map_or(0, |_| recipe.room.0 - columns + recipe.room.1 - rows);
    let faults = 5 * corridor.saturating_sub(floor / 5)
        + 3 * nooks
        + 3 * floor.saturating_sub(recipe.floor)
        + 12 * unused;
    faults as i32
}
