//! The positions that a search has been to, and how it came to each.

use super::features::Features;
use crate::prover::sokoban::fess::board::bitboard::Bitboard;
use crate::prover::sokoban::fess::board::{Board, Position};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

pub(crate) type NodeId = u32;

pub(crate) struct Node<const N: usize> {
    pub(crate) crates: Bitboard<N>,
    /// The first square that the player can walk to, which stands for them all.
    player: u16,
    /// A root is its own parent.
    parent: NodeId,
    /// The best features of this node and those before it.
    pub(crate) best: Features,
}

pub(crate) struct Tree<const N: usize> {
    nodes: Vec<Node<N>>,
    /// The nodes, hashed by their crates.
    index: HashTable<NodeId>,
    /// The first node that had the best features so far.
    pub(crate) best: NodeId,
}

impl<const N: usize> Tree<N> {
    pub(crate) fn new() -> Self {
        Self { nodes: Vec::new(), index: HashTable::new(), best: 0 }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node<N>>() + self.index.allocation_size()
    }

    pub(crate) fn find(&self, position: &Position<N>) -> Option<NodeId> {
        let is_it = |&id: &NodeId| {
            let node = &self[id];
            node.crates == position.crates && position.reach.has(node.player.into())
        };
        self.index.find(FxBuildHasher.hash_one(position.crates), is_it).copied()
    }

    pub(crate) fn add(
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

    pub(crate) fn position(&self, board: &Board<N>, id: NodeId) -> Position<N> {
        board.position(self[id].crates, self[id].player.into())
    }

    /// The positions back from the best node, or none if there is no node yet.
    pub(crate) fn path_from_best(&self, board: &Board<N>) -> Vec<Position<N>> {
        if self.nodes.is_empty() { Vec::new() } else { self.positions_back_from(board, self.best) }
    }

    /// A node's position and those before it, ending with its root's.
    pub(crate) fn positions_back_from(&self, board: &Board<N>, id: NodeId) -> Vec<Position<N>> {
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
