//! Decides when a search has cost enough to be worth beginning again with stronger pruning.

use super::board::Board;
use super::deadlock_table::DeadlockTable;
use super::layout::Layout;
use super::search::{Objective, Search};
use super::walker::Walker;
use crate::Direction;
use crate::prover::{Limits, Stop};
use levelproof_proof::Meter;
use std::sync::Arc;

/// A [`RestartingSearch`], whatever its data structures.
pub(super) trait AnySearch {
    fn run(&mut self, limits: &Limits) -> Result<(), Stop>;
    fn inputs(&self) -> Option<Vec<Direction>>;
    fn at_least(&self) -> u32;
    fn bytes(&self) -> usize;
}

/// The nodes after which a search looks for symmetries. Using them changes which of several
/// shortest solutions is found, and generated levels depend on that, so quick searches do without.
const NODES_BEFORE_SYMMETRIES: usize = 500_000;

/// A search that begins again with each larger deadlock table, and with the board's symmetries.
pub(super) struct RestartingSearch<L, W> {
    search: Search<L, W>,
    /// The size of the groups in the next table, unless memory has no room for one.
    next_size: Option<usize>,
    /// The nodes at which to look for symmetries, unless that is done.
    pub(super) seeks_symmetries_at: Option<usize>,
    /// The nodes that were searched before the symmetries were found. They count toward each table.
    nodes_before_symmetries: usize,
    /// What the searches before this one proved.
    at_least: u32,
}

impl<L: Layout, W: Walker> RestartingSearch<L, W> {
    pub(super) fn new(board: Board, objective: Objective) -> Self {
        Self {
            search: Search::new(Arc::new(board), None, objective),
            next_size: Some(2),
            seeks_symmetries_at: Some(NODES_BEFORE_SYMMETRIES),
            nodes_before_symmetries: 0,
            at_least: 0,
        }
    }

    /// The nodes at which to build the next table. Pairs always pay. A table of larger groups is
    /// built once a search has cost about as much.
    fn builds_at(&self) -> Option<usize> {
        let size = self.next_size?;
        let cost = DeadlockTable::placements(&self.search.board, size)? * 2 * (size - 2);
        Some(cost.saturating_sub(self.nodes_before_symmetries))
    }

    fn build(&mut self, limits: &Limits) -> Result<(), Stop> {
        let Some(size) = self.next_size else { return Ok(()) };
        let Search { board, deadlocks, .. } = &self.search;
        let room = limits.with_memory(limits.memory().saturating_sub(self.search.bytes()));
        match DeadlockTable::build::<W>(board, size, deadlocks.as_ref(), &mut Meter::new(&room)) {
            Ok(larger) => self.restart(Arc::clone(board), Some(larger), size + 1),
            Err(Stop::Memory) => self.next_size = None,
            Err(stop) => return Err(stop),
        }
        Ok(())
    }

    fn use_symmetries(&mut self) {
        self.seeks_symmetries_at = None;
        if let Some(board) = self.search.board.with_symmetries() {
            self.nodes_before_symmetries = self.search.len();
            // The tables so far know of only one of the player's starts.
            self.restart(Arc::new(board), None, 2);
        }
    }

    fn restart(&mut self, board: Arc<Board>, deadlocks: Option<DeadlockTable>, next_size: usize) {
        self.at_least = self.at_least();
        self.search = Search::new(board, deadlocks, self.search.objective);
        self.next_size = Some(next_size);
    }
}

impl<L: Layout, W: Walker> AnySearch for RestartingSearch<L, W> {
    fn run(&mut self, limits: &Limits) -> Result<(), Stop> {
        loop {
            let builds_at = self.builds_at().unwrap_or(usize::MAX);
            let seeks_symmetries_at = self.seeks_symmetries_at.unwrap_or(usize::MAX);
            if self.search.run(builds_at.min(seeks_symmetries_at), limits)? {
                return Ok(());
            }
            if seeks_symmetries_at <= builds_at {
                self.use_symmetries();
            } else {
                self.build(limits)?;
            }
        }
    }

    fn inputs(&self) -> Option<Vec<Direction>> {
        self.search.inputs()
    }

    fn at_least(&self) -> u32 {
        self.at_least.max(self.search.at_least())
    }

    fn bytes(&self) -> usize {
        self.search.bytes()
    }
}
