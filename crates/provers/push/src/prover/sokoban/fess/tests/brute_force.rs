//! Random small levels, and all that can happen in them, found with nothing but the real `step`.

use crate::prover::sokoban::fess::board::grid::Grid;
use crate::prover::sokoban::fess::board::{Board, Position};
use crate::state::{State, StateRepr};
use crate::{ActionKind, Direction, Level, Rules, Thing};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// Few enough words that a board of these levels spans several.
pub(super) const WORDS: usize = 2;

/// Rooms of a few shapes with random walls, three to five crates, and now and then a spare target.
/// Crates begin away from the edge and some begin on targets, or hardly any could be solved.
pub(super) fn levels(count: usize) -> impl Iterator<Item = Level> {
    let shapes = prop_oneof![Just((6, 5)), Just((5, 6)), Just((8, 4)), Just((4, 8))];
    let level = shapes.prop_flat_map(|(width, height): (usize, usize)| {
        let shuffled = Just((0..width * height).collect::<Vec<_>>()).prop_shuffle();
        (shuffled, 3..=5_usize, 0..=3_usize, 3..=8_usize, 0..4).prop_map(
            move |(order, crates, home, walls, spare)| {
                let is_inner = |&cell: &usize| {
                    (1..width - 1).contains(&(cell % width))
                        && (1..height - 1).contains(&(cell / width))
                };
                let starts: Vec<_> = order.iter().copied().filter(is_inner).take(crates).collect();
                let home = home.min(crates - 1);
                let mut cells = vec![Vec::new(); width * height];
                starts.iter().for_each(|&cell| cells[cell].push(Thing::Crate));
                starts[..home].iter().for_each(|&cell| cells[cell].push(Thing::Target));
                let targets = vec![Thing::Target; crates - home + usize::from(spare == 0)];
                let things = [vec![Thing::Start], targets, vec![Thing::Wall; walls]].concat();
                for (cell, thing) in
                    order.iter().rev().filter(|cell| !starts.contains(cell)).zip(things)
                {
                    cells[*cell].push(thing);
                }
                Level::new(width, cells, Rules::SOKOBAN).unwrap()
            },
        )
    });
    let mut runner = TestRunner::deterministic();
    (0..count).map(move |_| level.new_tree(&mut runner).unwrap().current())
}

pub(super) fn board(level: &Level) -> Option<Board<WORDS>> {
    Board::new(level, Grid::new(level).unwrap())
}

/// Every state that play can reach, the start first. It goes on past a win, as a search may.
pub(super) struct Graph {
    pub(super) states: Vec<State>,
    /// For each state, those after it, and whether by a push.
    pub(super) successors: Vec<Vec<(usize, bool)>>,
    /// For each state, the fewest pushes that win.
    pub(super) pushes_to_win: Vec<Option<u32>>,
}

impl Graph {
    /// `None` if the level has too many states for a quick test.
    pub(super) fn of(level: &Level) -> Option<Self> {
        const MAX_STATES: usize = 60_000;
        let mut states = vec![level.start.clone()];
        let key =
            |state: &State| (state.player(), state.crates().map(|cell| 1_u64 << cell).sum::<u64>());
        let mut indexes = FxHashMap::from_iter([(key(&level.start), 0)]);
        let mut next = level.start.clone();
        let mut successors = Vec::new();
        let mut predecessors = vec![Vec::new()];
        while let Some(state) = states.get(successors.len()).cloned() {
            let mut after = Vec::with_capacity(4);
            for direction in Direction::ALL {
                next.load(state.words());
                let Some(action) = level.step(&mut next, direction) else { continue };
                let index = *indexes.entry(key(&next)).or_insert_with(|| {
                    states.push(next.clone());
                    predecessors.push(Vec::new());
                    states.len() - 1
                });
                after.push((index, action.kind != ActionKind::Walk));
                predecessors[index].push((successors.len(), action.kind != ActionKind::Walk));
            }
            successors.push(after);
            if states.len() > MAX_STATES {
                return None;
            }
        }

        let mut pushes_to_win = vec![None; states.len()];
        let wins = (0..states.len()).filter(|&index| level.is_won(&states[index]));
        let mut queue: VecDeque<_> = wins.map(|index| (index, 0)).collect();
        while let Some((index, pushes)) = queue.pop_front() {
            if pushes_to_win[index].is_some() {
                continue;
            }
            pushes_to_win[index] = Some(pushes);
            for &(before, by_push) in &predecessors[index] {
                if by_push {
                    queue.push_back((before, pushes + 1))
                } else {
                    queue.push_front((before, pushes))
                }
            }
        }
        Some(Self { states, successors, pushes_to_win })
    }

    /// The index of one state of each position, and that position.
    pub(super) fn positions(&self, board: &Board<WORDS>) -> Vec<(usize, Position<WORDS>)> {
        let positions = self.states.iter().map(|state| (state, position(board, state))).enumerate();
        let is_first = |state: &State, position: &Position<WORDS>| {
            position.reach.first() == square(board, state.player())
        };
        positions
            .filter(|(_, (state, position))| is_first(state, position))
            .map(|(index, (_, position))| (index, position))
            .collect()
    }

    /// The states that one can walk to from a state.
    pub(super) fn walks_from(&self, index: usize) -> Vec<usize> {
        let mut reached = vec![index];
        let mut done = 0;
        while let Some(&from) = reached.get(done) {
            for &(to, by_push) in &self.successors[from] {
                if !by_push && !reached.contains(&to) {
                    reached.push(to);
                }
            }
            done += 1;
        }
        reached
    }

    /// The states that the first push from a state can lead to.
    pub(super) fn pushes_from(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        let steps = self.walks_from(index).into_iter().flat_map(|from| &self.successors[from]);
        steps.filter(|(_, by_push)| *by_push).map(|&(to, _)| to)
    }
}

fn square(board: &Board<WORDS>, cell: usize) -> Option<usize> {
    let floor = &board.grid.floor;
    floor.binary_search_by_key(&cell, |&(cell, _)| cell).ok().map(|index| floor[index].1)
}

pub(super) fn position(board: &Board<WORDS>, state: &State) -> Position<WORDS> {
    let crates = state.crates().filter_map(|cell| square(board, cell)).collect();
    board.position(crates, square(board, state.player()).unwrap())
}
