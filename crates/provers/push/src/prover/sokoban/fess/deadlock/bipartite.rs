//! Whether each crate can still have a goal of its own, with frozen crates as walls.

use crate::prover::motion::Motion;
use crate::prover::sokoban::fess::board::bitboard::Bitboard;
use crate::prover::sokoban::fess::board::matching::Matching;
use crate::prover::sokoban::fess::board::mover::Mover;
use crate::prover::sokoban::fess::board::{Board, Position};
use crate::prover::square::{ALL_SIDES, SIDES, each_side};
use rustc_hash::FxHashMap;

/// For each side that the player may be on, the squares from which a crate can get to one goal.
type Sources<const N: usize> = [Bitboard<N>; 4];

pub struct Bipartite<const N: usize> {
    /// By the floor that frozen crates leave to the player, the sources of each goal on it.
    tables: FxHashMap<Bitboard<N>, Vec<Sources<N>>>,
    table_bytes: usize,
    mover: Mover,
    matching: Matching<N>,
}

impl<const N: usize> Bipartite<N> {
    pub fn new(board: &Board<N>) -> Self {
        Self {
            tables: FxHashMap::default(),
            table_bytes: 0,
            mover: Mover::new(&board.grid),
            matching: Matching::new(board.grid.len),
        }
    }

    pub fn bytes(&self) -> usize {
        self.table_bytes
    }

    /// `frozen` are crates that never move, all on goals.
    pub fn is_deadlock(
        &mut self,
        board: &Board<N>,
        motion: Motion,
        position: &Position<N>,
        frozen: Bitboard<N>,
        work: &mut usize,
    ) -> bool {
        let goals = board.goals(motion).squares;
        let area = (board.floor - frozen).flood(position.reach, board.grid.stride);
        if !(position.crates - area).is_within(&goals)
            || (motion == Motion::Pull && !area.has(board.player))
        {
            return true;
        }
        let table = self.tables.entry(area).or_insert_with(|| {
            self.mover.obstacles.load(frozen.iter());
            let sources_of = |goal| {
                let mut sources = [Bitboard::NONE; 4];
                let crate_states =
                    self.mover.spread(motion.reversed(), [(goal, ALL_SIDES)], &board.anywhere);
                *work += crate_states.len() / 2;
                for state in crate_states {
                    each_side(state.sides).for_each(|side| sources[side].insert(state.square()));
                }
                sources
            };
            let table: Vec<_> = (goals & area).iter().map(sources_of).collect();
            self.table_bytes += size_of_val(&table[..]) + 2 * size_of::<Sources<N>>();
            table
        });

        let crates = position.crates & area;
        let mut possible = board.with_each_neighbour_in(&position.reach);
        // Of a crate that the player cannot get to yet, any side might be the first.
        let unreached = crates - board.dilated(&position.reach);
        possible.iter_mut().for_each(|crates| *crates |= unreached);
        let usable = table.iter().map(|sources| {
            SIDES.fold(Bitboard::NONE, |all, side| all | (sources[side] & possible[side]))
        });
        !self.matching.solve(usable, crates).is_empty()
    }
}
