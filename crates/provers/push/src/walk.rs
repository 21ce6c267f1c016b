//! Questions about walking that need no search over pieces.

use crate::state::{CellIndex, StateRepr};
use crate::{ActionKind, Direction, Level, Piece, Solution, Thing};
use std::collections::VecDeque;

/// The distance to a cell that cannot be reached.
pub(crate) const UNREACHED: u32 = u32::MAX;

/// A breadth-first search: the steps from the nearest of `sources` to each cell. `allowed` is asked
/// about each step, with the cell that it enters and its direction.
pub(crate) fn distances(
    level: &Level,
    sources: impl IntoIterator<Item = CellIndex>,
    allowed: impl Fn(CellIndex, Direction) -> bool,
) -> Vec<u32> {
    let mut steps = vec![UNREACHED; level.tiles.len()];
    let mut queue: VecDeque<CellIndex> = sources.into_iter().collect();
    queue.iter().for_each(|&cell| steps[cell] = 0);
    while let Some(cell) = queue.pop_front() {
        for direction in Direction::ALL {
            let next = level.next(cell, direction);
            if steps[next] == UNREACHED && !level.tiles[next].is_solid() && allowed(next, direction)
            {
                steps[next] = steps[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    steps
}

/// For each cell in reading order, whether the player could get there if no crate or enemy were in
/// the way. Locks let the player by only if a key can be had first.
pub fn reachable(level: &Level) -> Vec<bool> {
    let player = [level.start.player()];
    let unlocked = |cell, _| level.start.piece_at(cell) != Some(Piece::Lock);
    let mut steps = distances(level, player, unlocked);
    let key_at = |cell: CellIndex| steps[cell] != UNREACHED && level.tiles[cell].has(Thing::Key);
    if level.start.has_key() || (0..steps.len()).any(key_at) {
        steps = distances(level, player, |_, _| true);
    }
    steps[..level.outside()].iter().map(|&steps| steps != UNREACHED).collect()
}

/// A win within the budget that touches no piece and takes the fewest steps that such a walk can.
/// A detour that saves moves by avoiding spikes is not straight.
pub fn straight_walk(level: &Level) -> Option<Solution> {
    let mut cheapest: Vec<Option<(u32, Direction)>> = vec![None; level.tiles.len()];
    let mut seen = vec![false; level.tiles.len()];
    let mut frontier = vec![(0, level.start.clone())];
    seen[level.start.player()] = true;
    while !frontier.is_empty() {
        let wins = frontier.iter().filter(|(_, state)| level.is_won(state));
        if let Some((_, state)) = wins.min_by_key(|(cost, _)| *cost) {
            let inputs = inputs_to(level, state.player(), &cheapest);
            let solution = Solution::replayed(level, &inputs)?;
            return level
                .budget()
                .is_none_or(|budget| solution.moves() <= budget)
                .then_some(solution);
        }
        let mut next_frontier = Vec::new();
        for ((cost, state), direction) in
            frontier.iter().flat_map(|entry| Direction::ALL.map(|way| (entry, way)))
        {
            let mut state = state.clone();
            let Some(action) = level.step(&mut state, direction) else { continue };
            let cell = state.player();
            let cost = cost + if level.is_won(&state) { 1 } else { action.cost() };
            if action.kind == ActionKind::Walk
                && !seen[cell]
                && cheapest[cell].is_none_or(|(best, _)| cost < best)
            {
                cheapest[cell] = Some((cost, direction));
                next_frontier.push((cost, state));
            }
        }
        next_frontier.retain(|(cost, state)| {
            cheapest[state.player()].is_some_and(|(best, _)| best == *cost)
        });
        next_frontier.iter().for_each(|(_, state)| seen[state.player()] = true);
        frontier = next_frontier;
    }
    None
}

/// The inputs that lead to a cell, given the cost and the direction of the step into each.
fn inputs_to(
    level: &Level,
    mut cell: CellIndex,
    arrivals: &[Option<(u32, Direction)>],
) -> Vec<Direction> {
    let mut inputs = Vec::new();
    while let Some((_, direction)) = arrivals[cell] {
        inputs.push(direction);
        cell = level.next(cell, direction.opposite());
    }
    inputs.reverse();
    inputs
}
