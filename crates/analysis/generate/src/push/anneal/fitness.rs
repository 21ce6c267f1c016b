//! How good a puzzle a board is, in points. The weights are a judgement, made by eye.

use super::params::AttemptParams;
use crate::push::board::{Board, Extent};
use crate::push::request::Spec;
use crate::push::solution_stats::SolutionStats;
use levelproof_push::{Goal, Thing};

/// A board's points. `search_steps` are those that the prover took, most of them down false trails.
pub(super) fn fitness(
    board: &Board,
    stats: &SolutionStats,
    search_steps: u32,
    spec: &Spec,
    params: &AttemptParams,
) -> i32 {
    let wanted = spec.request.moves as i32;
    // log₂(n⁴) is 4 log₂ n, so this is a logarithm to a quarter of a bit with no float.
    let quarter_doublings = u64::from(search_steps.max(1)).pow(4).ilog2() as i32;
    let play = match spec.goal() {
        Goal::Npc => fitness_for_npc(board, stats, wanted, params),
        Goal::Targets => fitness_for_targets(board, stats, wanted),
    };
    play + 8 * stats.turns.min(wanted / 3 + 1) + 3 * quarter_doublings
        - 3 * stats.dull_steps
        - shape_penalty(board, spec, params)
}

/// Rewards many mechanics from few pieces, and the moves that those force on the player.
fn fitness_for_npc(
    board: &Board,
    stats: &SolutionStats,
    wanted: i32,
    params: &AttemptParams,
) -> i32 {
    let forced = plain_walk(board).map_or(0, |walk| stats.moves - stats.spike_hits - walk as i32);
    let has = |thing| board.find(thing).next().is_some();
    let is_used = |&&(thing, _): &&(Thing, usize)| match thing {
        Thing::Crate => stats.moves_crate,
        Thing::Enemy => stats.hits_enemy,
        Thing::Key => stats.unlocks,
        Thing::TrapDown => has(Thing::TrapDown) || has(Thing::TrapUp),
        _ => has(thing),
    };
    let kinds = params.allowed.iter().filter(is_used).count() as i32;
    5 * forced.min(wanted * 3 / 5) + 22 * kinds - 5 * board.things().count() as i32
}

/// The steps to the NPC by way of the key, were nothing in the way.
fn plain_walk(board: &Board) -> Option<u32> {
    let (npc, start) = (board.find(Thing::Npc).next()?, board.find(Thing::Start).next()?);
    let steps = board.steps_from(board.find(Thing::Key).next().unwrap_or(start));
    steps[start].checked_add(board.around(npc).into_iter().map(|cell| steps[cell]).min()?)
}

/// Rewards crates that are in each other's way, and must go further than they seem to.
fn fitness_for_targets(board: &Board, stats: &SolutionStats, wanted: i32) -> i32 {
    let width = board.width;
    let apart = |one: usize, other: usize| {
        (one % width).abs_diff(other % width) + (one / width).abs_diff(other / width)
    };
    let nearest = |cell| board.find(Thing::Target).map(|target| apart(cell, target)).min();
    let straight_line_pushes: usize = board.find(Thing::Crate).filter_map(nearest).sum();
    let is_open_square = |&cell: &usize| {
        [cell, cell + 1, cell + width, cell + width + 1].into_iter().all(|it| board.is_open(it))
    };
    let spare_blocks = board.inside().filter(is_open_square).count() as i32 - (3 + wanted / 12);
    15 * stats.pieces_moved
        + 8 * (stats.pushes - straight_line_pushes as i32).min(wanted / 3)
        + 10 * stats.switches.min(wanted / 4 + 1)
        + 25 * stats.unparkings.min(wanted / 10)
        - 9 * spare_blocks.max(0)
}

/// The points lost for corridors, dead ends, floor to spare, and rows and columns of a requested
/// size that go unused.
fn shape_penalty(board: &Board, spec: &Spec, params: &AttemptParams) -> i32 {
    let open = || board.inside().filter(|&cell| board.is_open(cell));
    let floor = open().count();
    let corridor = open().filter(|&cell| !board.is_in_open_block(cell)).count();
    let dead_ends = open().filter(|&cell| board.is_dead_end(cell)).count();
    let Extent { columns, rows, .. } = board.extent();
    let unused = spec.request.size.map_or(0, |_| params.columns - columns + params.rows - rows);
    let faults = 5 * corridor.saturating_sub(floor / 5)
        + 3 * dead_ends
        + 3 * floor.saturating_sub(params.floor)
        + 12 * unused;
    faults as i32
}
