//! What every player must have who gets somewhere. A fact is a must for an edge if the bound does
//! not reach that edge without it.

use super::Graph;
use super::position::Position;
use fixedbitset::FixedBitSet;
use levelproof_proof::{Meter, Stop};

/// The kept facts and events that are true of every player at some point of play.
pub(crate) struct MustFacts {
    /// The facts that are true just after crossing each edge. `None` for an edge that nobody
    /// crosses.
    edges: Vec<Option<FixedBitSet>>,
    /// Each event, and what is true once it has happened.
    events: Vec<(usize, FixedBitSet)>,
}

impl MustFacts {
    pub(crate) fn new(graph: &Graph, meter: &mut Meter) -> Result<Self, Stop> {
        let start = graph.start();
        let usable = graph.bound(&start, &graph.no_facts()).edges;
        let mut edges: Vec<_> =
            (0..graph.edges.len()).map(|edge| usable[edge].then(|| graph.no_facts())).collect();
        for fact in graph.kept.union(&graph.events) {
            meter.spend(graph.edges.len(), || graph.edges.len() * graph.facts.len() / 8)?;
            let without = graph.bound(&start, &graph.only(fact)).edges;
            for (edge, certain) in edges.iter_mut().enumerate() {
                if let Some(certain) =
                    certain.as_mut().filter(|_| start.facts[fact] || !without[edge])
                {
                    certain.insert(fact);
                }
            }
        }
        let after = |event: usize| {
            let rooms = (0..graph.travel_hub).filter(|&room| graph.gains[room].contains(&event));
            let entries =
                rooms.flat_map(|room| &graph.into[room]).filter_map(|&it| edges[it].clone());
            Some((event, entries.reduce(|all, one| &all & &one)?))
        };
        let events = graph.events.difference(&start.facts).filter_map(after).collect();
        Ok(Self { edges, events })
    }

    /// The facts that are true just after crossing an edge. `None` if nobody crosses it.
    pub(crate) fn after_edge(&self, edge: usize) -> Option<&FixedBitSet> {
        self.edges[edge].as_ref()
    }

    /// The facts that are true once an event has happened. `None` if play never sets it off.
    pub(crate) fn after_event(&self, event: usize) -> Option<&FixedBitSet> {
        self.events.iter().find(|it| it.0 == event).map(|it| &it.1)
    }

    /// A position's facts, with only those kept ones that everybody has who crosses an edge from
    /// it. `None` if nobody does.
    pub(crate) fn facts_across(
        &self,
        graph: &Graph,
        position: &Position,
        edge: usize,
    ) -> Option<FixedBitSet> {
        let mut certain = self.edges[edge].clone()?;
        let Position { at, facts, .. } = position;
        // An event that is not ahead is true only because it has been forgotten.
        let happened = self.events.iter().filter(|it| facts[it.0] && graph.ahead(*at)[it.0]);
        happened.for_each(|(_, after)| certain.union_with(after));
        let gains = &graph.gains[graph.edges[edge].to];
        if certain.intersection(&graph.events).any(|event| !facts[event] && !gains.contains(&event))
        {
            return None;
        }
        certain.intersect_with(&graph.kept);
        certain.extend(facts.difference(&graph.kept));
        Some(certain)
    }
}
