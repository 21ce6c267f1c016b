//! What makes a puzzle a mere corridor: a place, or a way through it, that leaves nothing to
//! decide.

use super::board::Board;
use super::solution_stats::SolutionStats;
use levelproof_push::{Cell, Direction, Goal, Level, Play, Thing};
use std::collections::BTreeSet;

/// The shortest detour is a step aside, two ahead and a step back.
const MIN_DETOUR: i32 = 4;

/// The length from which a solution has room to push pieces in two directions.
fn room_to_turn(goal: Goal) -> i32 {
    match goal {
        Goal::Npc => 8,
        Goal::Targets => 4,
    }
}

/// Whether a puzzle is mostly passages, is all pushed one way, or is won by heading for the goal.
/// `stats` are those of its shortest solution. The steps of the simulation that this takes are
/// added to `work`.
pub(super) fn is_corridor(
    board: &Board,
    level: &Level,
    stats: &SolutionStats,
    work: &mut u64,
) -> bool {
    let goal = level.rules().goal;
    is_narrow(board)
        || stats.moves >= room_to_turn(goal) && stats.push_directions.len() < 2
        || stats.moves >= MIN_DETOUR && goal == Goal::Npc && is_won_head_on(board, level, work)
}

/// Whether more than a third of the floor is passages one cell wide.
fn is_narrow(board: &Board) -> bool {
    let floor = || board.inside().filter(|&cell| board.is_open(cell));
    3 * floor().filter(|&cell| !board.is_in_open_block(cell)).count() > floor().count()
}

/// Whether the budget is enough for a player who only ever faces a cell that is nearer the key, or
/// with the key the NPC, and who pushes whatever is there.
fn is_won_head_on(board: &Board, level: &Level, work: &mut u64) -> bool {
    let Some(npc) = board.find(Thing::Npc).next() else { return false };
    let to_npc = board.steps_from(npc);
    let to_key = board.find(Thing::Key).next().map(|key| board.steps_from(key));
    let cell = |at: Cell| at.row * board.width + at.column;
    let (mut open, mut seen) = (vec![Play::new(level.clone())], BTreeSet::new());
    while let Some(play) = open.pop() {
        let steps = to_key.as_ref().filter(|_| !play.has_key()).unwrap_or(&to_npc);
        let is_nearer = |faced: Cell| steps[cell(faced)] < steps[cell(play.player())];
        for direction in Direction::ALL {
            if !level.neighbour(play.player(), direction).is_some_and(is_nearer) {
                continue;
            }
            *work += 1;
            let mut next = play.clone();
            next.step(direction);
            if next.is_won() {
                return true;
            }
            // Merging the plays that have made the same pushes keeps an open room cheap.
            let pieces: Vec<_> = next.pieces().map(|(at, _)| cell(at)).collect();
            if seen.insert((cell(next.player()), next.moves(), next.has_key(), pieces)) {
                open.push(next);
            }
        }
    }
    false
}
