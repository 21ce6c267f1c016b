//! A superset of play, in which no key is ever used up, no room is ever left behind, and no further
//! event closes anything.

use super::Graph;
use super::position::Position;
use fixedbitset::FixedBitSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// What a player could get to in that superset.
pub(crate) struct Bound {
    pub(crate) nodes: FixedBitSet,
    pub(crate) edges: FixedBitSet,
    /// The position with everything at those nodes taken, except events.
    pub(crate) best_case: Position,
}

impl Graph<'_> {
    /// All that a player could get to while none of the `banned` facts becomes true.
    pub(crate) fn bound(&self, from: &Position, banned: &FixedBitSet) -> Bound {
        let (mut nodes, mut best_case) = (self.no_nodes(), from.clone());
        let mut edges = FixedBitSet::with_capacity(self.edges.len());
        let (mut waiting, mut locked) = (self.out[from.at].clone(), Vec::new());
        // A player below a count may still take any one copy, so a count bans no room.
        let mut withheld = self.no_facts();
        withheld.extend(banned.ones().flat_map(|fact| self.facts.counts_from(fact)));
        withheld.difference_with(&from.facts);
        nodes.insert(from.at);
        let mut has_gained = false;
        loop {
            let Some(index) = waiting.pop() else {
                if !std::mem::take(&mut has_gained) {
                    return Bound { nodes, edges, best_case };
                }
                std::mem::swap(&mut waiting, &mut locked);
                continue;
            };
            let (edge, gains) = (&self.edges[index], &self.gains[self.edges[index].to]);
            if !best_case.can_cross(edge) {
                locked.push(index);
            } else if !gains.iter().chain(&edge.requires.door).any(|&fact| banned[fact]) {
                edges.insert(index);
                if !nodes.put(edge.to) {
                    for &fact in gains.iter().filter(|&&fact| !self.events[fact]) {
                        self.gain(&mut best_case, fact);
                        best_case.facts.difference_with(&withheld);
                        has_gained = true;
                    }
                    waiting.extend(&self.out[edge.to]);
                }
            }
        }
    }

    /// False only if no exit can be reached: none is within the bound, or every way to one has more
    /// locks than there are keys to spend.
    pub(crate) fn may_win(&self, from: &Position) -> bool {
        let Bound { nodes, edges, best_case } = self.bound(from, &self.no_facts());
        if !self.plan.exits.iter().any(|&exit| nodes[exit]) {
            return false;
        }
        if !edges.ones().any(|edge| from.is_shut(&self.edges[edge])) {
            return true;
        }
        let supply: u32 = best_case.held.iter().sum();
        let (mut done, mut waiting) = (self.no_nodes(), BinaryHeap::from([Reverse((0, from.at))]));
        while let Some(Reverse((spent, node))) = waiting.pop().filter(|next| next.0.0 <= supply) {
            if self.is_exit(node) {
                return true;
            }
            if done.put(node) {
                continue;
            }
            for edge in self.out[node].iter().filter(|&&edge| edges[edge]) {
                let edge = &self.edges[*edge];
                let cost = edge.requires.cost.iter().filter(|_| from.is_shut(edge));
                let cost: u32 = cost.map(|copies| copies.count).sum();
                if !done[edge.to] {
                    waiting.push(Reverse((spent + cost, edge.to)));
                }
            }
        }
        false
    }
}
