//! A superset of play, in which no key is ever used up and no room is ever left behind.

use super::map::Map;
use super::situation::Situation;
use fixedbitset::FixedBitSet;
use levelproof_proof::{Meter, Stop};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(super) struct Bound {
    pub(super) nodes: FixedBitSet,
    pub(super) edges: FixedBitSet,
    /// The situation with everything at those nodes taken.
    pub(super) richest: Situation,
}

impl Map<'_> {
    /// All that a player could get to without entering a node that gives the `banned` fact.
    pub(super) fn bound(&self, from: &Situation, banned: Option<usize>) -> Bound {
        let (mut nodes, mut richest) = (self.no_nodes(), from.clone());
        let mut edges = FixedBitSet::with_capacity(self.edges.len());
        let (mut waiting, mut locked) = (self.out[from.at].clone(), Vec::new());
        nodes.insert(from.at);
        let mut has_gained = false;
        loop {
            let Some(index) = waiting.pop() else {
                if !std::mem::take(&mut has_gained) {
                    return Bound { nodes, edges, richest };
                }
                std::mem::swap(&mut waiting, &mut locked);
                continue;
            };
            let (edge, gains) = (&self.edges[index], &self.gains[self.edges[index].to]);
            let is_too_dear = |door| !richest.facts[door] && !self.can_afford(&richest.held, door);
            if !richest.has_keys_for(edge) || edge.door.is_some_and(is_too_dear) {
                locked.push(index);
            } else if banned.is_none_or(|fact| !gains.contains(&fact)) {
                edges.insert(index);
                if !nodes.put(edge.to) {
                    has_gained |= !gains.is_empty();
                    gains.iter().for_each(|&fact| self.gain(&mut richest, fact));
                    waiting.extend(&self.out[edge.to]);
                }
            }
        }
    }

    /// False only if no exit can be reached: none is within the bound, or every way to one has more
    /// locks than there are keys to spend.
    pub(super) fn may_win(&self, from: &Situation) -> bool {
        let Bound { nodes, edges, richest } = self.bound(from, None);
        if !self.plan.exits.iter().any(|&exit| nodes[exit]) {
            return false;
        }
        if !edges.ones().any(|edge| from.is_shut(&self.edges[edge])) {
            return true;
        }
        let supply: u32 = richest.held.iter().sum();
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
                let cost = edge
                    .door
                    .iter()
                    .filter(|_| from.is_shut(edge))
                    .flat_map(|&door| self.cost(door));
                if !done[edge.to] {
                    waiting.push(Reverse((spent + cost.map(|cost| cost.1).sum::<u32>(), edge.to)));
                }
            }
        }
        false
    }

    /// For each edge, kept facts that are true of every player who has just crossed it. Nothing for
    /// an edge that nobody crosses.
    pub(super) fn certainties(
        &self,
        start: &Situation,
        meter: &mut Meter,
    ) -> Result<Vec<Option<FixedBitSet>>, Stop> {
        let usable = self.bound(start, None).edges;
        let mut all: Vec<_> =
            (0..self.edges.len()).map(|edge| usable[edge].then(|| self.no_facts())).collect();
        for fact in self.kept.ones() {
            meter.spend(self.edges.len(), || self.edges.len() * self.facts.len() / 8)?;
            let without = self.bound(start, Some(fact)).edges;
            for (edge, certain) in all.iter_mut().enumerate() {
                if let Some(certain) =
                    certain.as_mut().filter(|_| start.facts[fact] || !without[edge])
                {
                    certain.insert(fact);
                }
            }
        }
        Ok(all)
    }
}
