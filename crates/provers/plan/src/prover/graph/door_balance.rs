//! Finds the doors that give their keys back.

use super::facts::{Fact, Preconditions};
use super::{DoorBalance, Edge, Graph};

impl Graph<'_> {
    pub(crate) fn door_balance(&self, entry: &Edge) -> DoorBalance {
        let is_plain =
            |link: usize| self.plan.key_sets(link).len() == 1 && !self.plan.links[link].is_one_way;
        let is_door = entry.requires.door.is_some() && entry.link().is_some_and(is_plain);
        let gains = (is_door && !entry.is_one_way).then(|| self.gains_behind(entry)).flatten();
        let Some(gains) = gains else { return DoorBalance::Loss };
        let copies_of = |key: usize| {
            gains
                .iter()
                .filter(|&&fact| matches!(self.facts[fact], Fact::ContestedCopy(it) if it == key))
                .count()
        };
        let cost = &entry.requires.cost;
        if cost.iter().any(|copies| copies_of(copies.key) < copies.count as usize) {
            DoorBalance::Loss
        } else if cost.iter().map(|copies| copies.count as usize).sum::<usize>() == gains.len() {
            DoorBalance::Even
        } else {
            DoorBalance::Gain
        }
    }

    /// The facts to be had beyond an edge. `None` unless the rooms there are freely linked, and
    /// have no other way in or out, no exit and no event.
    fn gains_behind(&self, entry: &Edge) -> Option<Vec<usize>> {
        let (mut seen, mut waiting, mut gains) = (self.no_nodes(), vec![entry.to], Vec::new());
        while let Some(node) = waiting.pop() {
            if seen.put(node) {
                continue;
            }
            if [entry.from, self.plan.start].contains(&node) || self.is_exit(node) {
                return None;
            }
            gains.extend(&self.gains[node]);
            let edges = self.out[node].iter().chain(&self.into[node]).map(|&it| &self.edges[it]);
            for edge in edges.filter(|edge| edge.link() != entry.link()) {
                if edge.is_one_way || edge.requires != Preconditions::default() {
                    return None;
                }
                waiting.extend([edge.from, edge.to]);
            }
        }
        gains.iter().all(|&fact| !self.events[fact]).then_some(gains)
    }
}
