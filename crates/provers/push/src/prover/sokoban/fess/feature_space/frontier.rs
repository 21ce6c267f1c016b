//! The moves that a search has yet to try, sorted into the cells of feature space.

use super::features::{Candidate, Features};
use super::tree::NodeId;
use crate::prover::sokoban::fess::board::mover::Move;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A move that waits to be tried. Within a cell the lightest is tried first, and of equal weights
/// the one with the best features.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct QueuedMove {
    /// The weights of all the moves that lead here.
    pub(crate) weight: u32,
    rank: u64,
    pub(crate) parent: NodeId,
    /// `None` stands for all the parent's moves that were deferred.
    pub(crate) shift: Option<Move>,
}

impl QueuedMove {
    pub(crate) fn new(parent: NodeId, parent_weight: u32, candidate: &Candidate) -> Self {
        let weight = parent_weight + u32::from(candidate.weight);
        Self { weight, rank: candidate.rank(), parent, shift: Some(candidate.shift) }
    }

    /// All the moves that were deferred, of which `first` would be the first.
    pub(crate) fn rest(parent: NodeId, parent_weight: u32, first: &Candidate) -> Self {
        Self { shift: None, ..Self::new(parent, parent_weight, first) }
    }
}

#[derive(Default)]
pub(crate) struct Frontier {
    indexes: FxHashMap<Features, usize>,
    cells: Vec<FeatureCell>,
    /// The cells that have moves, by what their turns have cost.
    queue: BinaryHeap<Reverse<(u64, usize)>>,
    bytes: usize,
}

struct FeatureCell {
    moves: BinaryHeap<Reverse<QueuedMove>>,
    /// What its turns have cost in all, and what each one does.
    spent: u64,
    turn_cost: u64,
}

impl FeatureCell {
    /// A position with many regions is most likely lost already, and one with little left to pack
    /// is more worth a try, so such cells get fewer turns and more.
    fn new(features: &Features) -> Self {
        const MIN_STEPS: u64 = 4;
        let turn_cost =
            u64::from(features.regions.max(1)).pow(2) * (MIN_STEPS + u64::from(features.unpacked));
        Self { moves: BinaryHeap::new(), spent: 0, turn_cost }
    }
}

impl Frontier {
    pub(crate) fn bytes(&self) -> usize {
        self.bytes + self.cells.capacity() * size_of::<FeatureCell>()
    }

    /// The index of the cell for some features. Cells are numbered from 0, as they are first asked
    /// for.
    pub(crate) fn cell_of(&mut self, features: Features) -> usize {
        *self.indexes.entry(Features { hotspots: 0, ..features }).or_insert_with(|| {
            self.cells.push(FeatureCell::new(&features));
            self.cells.len() - 1
        })
    }

    pub(crate) fn add(&mut self, index: usize, queued: QueuedMove) {
        let FeatureCell { moves, spent, .. } = &mut self.cells[index];
        if moves.is_empty() {
            self.queue.push(Reverse((*spent, index)));
        }
        let before = moves.capacity();
        moves.push(Reverse(queued));
        self.bytes += (moves.capacity() - before) * size_of::<QueuedMove>();
    }

    /// The next move of the cell whose turns have cost least. A new cell thus has the search to
    /// itself until it has caught up with the others.
    pub(crate) fn pop(&mut self) -> Option<QueuedMove> {
        let Reverse((_, index)) = self.queue.pop()?;
        let FeatureCell { moves, spent, turn_cost } = &mut self.cells[index];
        let Reverse(queued) = moves.pop()?;
        *spent += *turn_cost;
        if !moves.is_empty() {
            self.queue.push(Reverse((*spent, index)));
        }
        Some(queued)
    }
}
