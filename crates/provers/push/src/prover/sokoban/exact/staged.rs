//! Decides when a search has cost enough to be worth beginning again with stronger pruning.

use super::board::Board;
use super::groups::Groups;
use super::layout::Layout;
use super::search::{Aim, Search};
use super::walker::Walker;
use crate::Direction;
use crate::prover::{Limits, Stop};
use levelproof_proof::Meter;
use std::sync::Arc;

/// A [`Staged`] search, whatever its data structures.
pub(super) trait Stages {
    fn run(&mut self, limits: &Limits) -> Result<(), Stop>;
    fn inputs(&self) -> Option<Vec<Direction>>;
    fn at_least(&self) -> u32;
    fn bytes(&self) -> usize;
}

/// The nodes after which a search looks for symmetries. Using them changes which of several shortest
/// solutions is found, and generated levels depend on that, so quick searches do without.
const NODES_BEFORE_FOLDING: usize = 500_000;

/// A search that begins again with each larger table of groups, and with the board's symmetries.
pub(super) struct Staged<L, W> {
    search: Search<L, W>,
    /// The size of the groups in the next table, unless memory has no room for one.
    next_size: Option<usize>,
    /// The nodes at which to look for symmetries, unless that is done.
    pub(super) folds_at: Option<usize>,
    /// The nodes that were searched before the symmetries were found. They count toward each table.
    unfolded_nodes: usize,
    /// What the searches before this one proved.
    at_least: u32,
}

impl<L: Layout, W: Walker> Staged<L, W> {
    pub(super) fn new(board: Board, aim: Aim) -> Self {
        Self {
            search: Search::new(Arc::new(board), None, aim),
            next_size: Some(2),
            folds_at: Some(NODES_BEFORE_FOLDING),
            unfolded_nodes: 0,
            at_least: 0,
        }
    }

    /// The nodes at which to build the next table. Pairs always pay. A table of larger groups is
    /// built once a search has cost about as much.
    fn builds_at(&self) -> Option<usize> {
        let size = self.next_size?;
        let cost = Groups::placements(&self.search.board, size)? * 2 * (size - 2);
        Some(cost.saturating_sub(self.unfolded_nodes))
    }

    fn build(&mut self, limits: &Limits) -> Result<(), Stop> {
        let Some(size) = self.next_size else { return Ok(()) };
        let Search { board, groups, .. } = &self.search;
        let room = limits.with_memory(limits.memory().saturating_sub(self.search.bytes()));
        match Groups::build::<W>(board, size, groups.as_ref(), &mut Meter::new(&room)) {
            Ok(larger) => self.begin_again(Arc::clone(board), Some(larger), size + 1),
            Err(Stop::Memory) => self.next_size = None,
            Err(stop) => return Err(stop),
        }
        Ok(())
    }

    fn fold(&mut self) {
        self.folds_at = None;
        if let Some(board) = self.search.board.folded() {
            self.unfolded_nodes = self.search.len();
            // The tables so far know of only one of the player's starts.
            self.begin_again(Arc::new(board), None, 2);
        }
    }

    fn begin_again(&mut self, board: Arc<Board>, groups: Option<Groups>, next_size: usize) {
        self.at_least = self.at_least();
        self.search = Search::new(board, groups, self.search.aim);
        self.next_size = Some(next_size);
    }
}

impl<L: Layout, W: Walker> Stages for Staged<L, W> {
    fn run(&mut self, limits: &Limits) -> Result<(), Stop> {
        loop {
            let builds_at = self.builds_at().unwrap_or(usize::MAX);
            let folds_at = self.folds_at.unwrap_or(usize::MAX);
            if self.search.run(builds_at.min(folds_at), limits)? {
                return Ok(());
            }
            if folds_at <= builds_at {
                self.fold();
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
