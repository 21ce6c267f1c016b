//! What every player must have who gets somewhere: each fact without which the bound falls short of it.

use super::map::Map;
use super::situation::Situation;
use fixedbitset::FixedBitSet;
use levelproof_proof::{Meter, Stop};

/// The kept facts and events that are true of every player at some point of play.
pub(super) struct Certainties {
    /// Just after crossing each edge. Nothing for an edge that nobody crosses.
    edges: Vec<Option<FixedBitSet>>,
    /// Each event, and what is true once it has happened.
    events: Vec<(usize, FixedBitSet)>,
}

impl Certainties {
    pub(super) fn new(map: &Map, meter: &mut Meter) -> Result<Self, Stop> {
        let start = map.start();
        let usable = map.bound(&start, &map.no_facts()).edges;
        let mut edges: Vec<_> =
            (0..map.edges.len()).map(|edge| usable[edge].then(|| map.no_facts())).collect();
        for fact in map.kept.union(&map.events) {
            meter.spend(map.edges.len(), || map.edges.len() * map.facts.len() / 8)?;
            let without = map.bound(&start, &map.only(fact)).edges;
            for (edge, certain) in edges.iter_mut().enumerate() {
                if let Some(certain) =
                    certain.as_mut().filter(|_| start.facts[fact] || !without[edge])
                {
                    certain.insert(fact);
                }
            }
        }
        let after = |event: usize| {
            let rooms = (0..map.sky).filter(|&room| map.gains[room].contains(&event));
            let entries =
                rooms.flat_map(|room| &map.into[room]).filter_map(|&it| edges[it].clone());
            Some((event, entries.reduce(|all, one| &all & &one)?))
        };
        let events = map.events.difference(&start.facts).filter_map(after).collect();
        Ok(Self { edges, events })
    }

    /// Just after crossing an edge. Nothing if nobody does.
    pub(super) fn after_edge(&self, edge: usize) -> Option<&FixedBitSet> {
        self.edges[edge].as_ref()
    }

    /// Nothing if the event is never set off in play.
    pub(super) fn after_event(&self, event: usize) -> Option<&FixedBitSet> {
        self.events.iter().find(|it| it.0 == event).map(|it| &it.1)
    }

    /// A situation's facts, with only the kept ones that everybody has who crosses an edge from it.
    /// Nothing if nobody does.
    pub(super) fn facts_across(
        &self,
        map: &Map,
        situation: &Situation,
        edge: usize,
    ) -> Option<FixedBitSet> {
        let mut certain = self.edges[edge].clone()?;
        let Situation { at, facts, .. } = situation;
        // An event that is not ahead is true only because it has been forgotten.
        let happened = self.events.iter().filter(|it| facts[it.0] && map.ahead(*at)[it.0]);
        happened.for_each(|(_, after)| certain.union_with(after));
        let gains = &map.gains[map.edges[edge].to];
        if certain.intersection(&map.events).any(|event| !facts[event] && !gains.contains(&event)) {
            return None;
        }
        certain.intersect_with(&map.kept);
        certain.extend(facts.difference(&map.kept));
        Some(certain)
    }
}
