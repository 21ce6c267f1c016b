//! The positions that a search has been to, and how it came to each.

use super::board::{Board, Position};
use super::features::Features;
use super::squares::Squares;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

pub(super) type NodeId = u32;

pub(super) struct Node<const N: usize> {
    pub(super) crates: Squares<N>,
    /// The first square that the player can walk to, which stands for them all.
    player: u16,
    /// A root is its own parent.
    parent: NodeId,
    /// The best features of this node and those before it.
    pub(super) best: Features,
}

pub(super) struct Tree<const N: usize> {
    nodes: Vec<Node<N>>,
    /// By their crates.
    index: HashTable<NodeId>,
    /// The first node that had the best features so far.
    pub(super) best: NodeId,
}

impl<const N: usize> Tree<N> {
    pub(super) fn new() -> Self {
        Self { nodes: Vec::new(), index: HashTable::new(), best: 0 }
    }

    pub(super) fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node<N>>() + self.index.allocation_size()
    }

    pub(super) fn find(&self, position: &Position<N>) -> Option<NodeId> {
        let is_it = |&id: &NodeId| {
            let node = &self[id];
            node.crates == position.crates && position.reach.has(node.player.into())
        };
        self.index.find(FxBuildHasher.hash_one(position.crates), is_it).copied()
    }

    pub(super) fn add(
        &mut self,
        position: &Position<N>,
        parent: Option<NodeId>,
        features: Features,
    ) -> NodeId {
        let id = self.nodes.len() as NodeId;
        let best = parent.map_or(features, |parent| features.min(self[parent].best));
        let player = position.reach.first().unwrap_or_default() as u16;
        self.nodes.push(Node {
            crates: position.crates,
            player,
            parent: parent.unwrap_or(id),
            best,
        });
        let hash = |&id: &NodeId| FxBuildHasher.hash_one(self.nodes[id as usize].crates);
        self.index.insert_unique(hash(&id), id, hash);
        if best < self[self.best].best {
            self.best = id;
        }
        id
    }

    pub(super) fn position(&self, board: &Board<N>, id: NodeId) -> Position<N> {
        board.position(self[id].crates, self[id].player.into())
    }

    /// The positions back from the best node, or none if there is no node yet.
    pub(super) fn way_from_best(&self, board: &Board<N>) -> Vec<Position<N>> {
        if self.nodes.is_empty() { Vec::new() } else { self.positions_back_from(board, self.best) }
    }

    /// A node's position and those before it, ending with its root's.
    pub(super) fn positions_back_from(&self, board: &Board<N>, id: NodeId) -> Vec<Position<N>> {
        let parent = |&id: &NodeId| Some(self[id].parent).filter(|&parent| parent != id);
        std::iter::successors(Some(id), parent).map(|id| self.position(board, id)).collect()
    }
}

impl<const N: usize> std::ops::Index<NodeId> for Tree<N> {
    type Output = Node<N>;

    fn index(&self, id: NodeId) -> &Node<N> {
        &self.nodes[id as usize]
    }
}
