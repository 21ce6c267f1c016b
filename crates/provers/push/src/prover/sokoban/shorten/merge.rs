//! The shortest solution that is made of parts of others.

use super::playback::Playback;
use crate::prover::collections::hash::zobrist_key;
use crate::prover::motion::Motion;
use crate::state::StateRepr;
use crate::{Direction, Level, Thing};
use rustc_hash::FxHashMap;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Position {
    is_won: bool,
    /// Where each input is known to lead.
    next: [u32; 4],
}

/// The shortest win that changes from one solution to another wherever two pass through the same
/// position. It is a breadth-first search.
pub(super) fn shortest_through(level: &Level, solutions: &[Vec<Direction>]) -> Vec<Direction> {
    let positions = graph(level, solutions);
    let mut arrivals = vec![(NONE, Direction::Left); positions.len()];
    let (mut queue, mut head) = (vec![0], 0);
    while !positions[queue[head] as usize].is_won {
        let here = queue[head];
        head += 1;
        for (next, input) in positions[here as usize].next.into_iter().zip(Direction::ALL) {
            if next != NONE && next != 0 && arrivals[next as usize].0 == NONE {
                arrivals[next as usize] = (here, input);
                queue.push(next);
            }
        }
    }
    let (mut inputs, mut here) = (Vec::new(), queue[head]);
    while here != 0 {
        let (before, input) = arrivals[here as usize];
        inputs.push(input);
        here = before;
    }
    inputs.reverse();
    inputs
}

/// The positions of all the solutions, with the start first. They are told apart by their hashes,
/// and a clash could at worst give inputs that fail their replay.
fn graph(level: &Level, solutions: &[Vec<Direction>]) -> Vec<Position> {
    let is_off_goal = |cell: usize| usize::from(!level.tiles[cell].has(Thing::Target));
    let of_player = |cell| zobrist_key(level.tiles.len() + cell);
    let mut positions = vec![Position { is_won: false, next: [NONE; 4] }];
    let mut numbers = FxHashMap::default();
    numbers.insert(of_player(level.start.player()), 0);
    for inputs in solutions {
        let mut playback = Playback::new(level, inputs, 0..inputs.len(), Motion::Push);
        let mut off_goal: usize = level.start.crates().map(is_off_goal).sum();
        let (mut here, mut layout) = (0, 0);
        while let Some((input, shift)) = playback.step() {
            if let Some(shift) = shift {
                layout ^= zobrist_key(shift.from) ^ zobrist_key(shift.to);
                off_goal = off_goal + is_off_goal(shift.to) - is_off_goal(shift.from);
            }
            let new = positions.len() as u32;
            let next = *numbers.entry(layout ^ of_player(playback.player)).or_insert(new);
            if next == new {
                positions.push(Position { is_won: false, next: [NONE; 4] });
            }
            positions[next as usize].is_won |= off_goal == 0;
            positions[here as usize].next[input as usize] = next;
            here = next;
        }
    }
    positions
}
