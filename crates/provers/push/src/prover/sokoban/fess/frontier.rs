//! The moves that a search has yet to try, sorted into the cells of feature space.

use super::board::Move;
use super::features::{Candidate, Features};
use super::tree::NodeId;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Within a cell the lightest is tried first, and of equal weights the one with the best features.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Waiting {
    /// The weights of all the moves that lead here.
    pub(super) weight: u32,
    rank: u64,
    pub(super) parent: NodeId,
    /// `None` stands for all the parent's moves that were put off.
    pub(super) shift: Option<Move>,
}

impl Waiting {
    pub(super) fn new(parent: NodeId, parent_weight: u32, candidate: &Candidate) -> Self {
        let weight = parent_weight + u32::from(candidate.weight);
        Self { weight, rank: candidate.rank(), parent, shift: Some(candidate.shift) }
    }

    /// All the moves that were put off, of which `first` would be the first.
    pub(super) fn rest(parent: NodeId, parent_weight: u32, first: &Candidate) -> Self {
        Self { shift: None, ..Self::new(parent, parent_weight, first) }
    }
}

#[derive(Default)]
pub(super) struct Frontier {
    indexes: FxHashMap<Features, usize>,
    cells: Vec<FeatureCell>,
    /// The cells that have moves, by what their turns have cost.
    queue: BinaryHeap<Reverse<(u64, usize)>>,
    bytes: usize,
}

struct FeatureCell {
    moves: BinaryHeap<Reverse<Waiting>>,
    /// What its turns have cost in all, and what each one does.
    spent: u64,
    turn_cost: u64,
}

impl FeatureCell {
    /// A position with many regions is most likely lost already, and one with little left to pack is
    /// more worth a try, so such cells get fewer turns and more.
    fn new(features: &Features) -> Self {
        const MIN_STEPS: u64 = 4;
        let turn_cost =
            u64::from(features.regions.max(1)).pow(2) * (MIN_STEPS + u64::from(features.unpacked));
        Self { moves: BinaryHeap::new(), spent: 0, turn_cost }
    }
}

impl Frontier {
    pub(super) fn bytes(&self) -> usize {
        self.bytes + self.cells.capacity() * size_of::<FeatureCell>()
    }

    /// Cells are numbered from 0, as they are first asked for.
    pub(super) fn cell_of(&mut self, features: Features) -> usize {
        *self.indexes.entry(Features { hotspots: 0, ..features }).or_insert_with(|| {
            self.cells.push(FeatureCell::new(&features));
            self.cells.len() - 1
        })
    }

    pub(super) fn add(&mut self, index: usize, waiting: Waiting) {
        let FeatureCell { moves, spent, .. } = &mut self.cells[index];
        if moves.is_empty() {
            self.queue.push(Reverse((*spent, index)));
        }
        let before = moves.capacity();
        moves.push(Reverse(waiting));
        self.bytes += (moves.capacity() - before) * size_of::<Waiting>();
    }

    /// The next move of the cell whose turns have cost least. A new cell thus has the search to
    /// itself until it has caught up with the others.
    pub(super) fn pop(&mut self) -> Option<Waiting> {
        let Reverse((_, index)) = self.queue.pop()?;
        let FeatureCell { moves, spent, turn_cost } = &mut self.cells[index];
        let Reverse(waiting) = moves.pop()?;
        *spent += *turn_cost;
        if !moves.is_empty() {
            self.queue.push(Reverse((*spent, index)));
        }
        Some(waiting)
    }
}
