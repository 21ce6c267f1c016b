//! Visits the positions that a player can get into, and gives the moves that lead to each.

use super::graph::must_facts::MustFacts;
use super::graph::position::{EdgeLog, Position};
use super::graph::{DoorBalance, Edge, Graph};
use crate::Move;
use fixedbitset::FixedBitSet;
use levelproof_proof::{Meter, Stop};
use rustc_hash::FxHashMap;

/// How the player behaves, which decides how much of real play is covered.
#[derive(Clone, Copy)]
pub(super) enum Policy<'a> {
    /// Fetches everything but events before each choice. Nobody gets to a room that this player
    /// does not. A position with fewer kept facts than an earlier one is passed over.
    Greedy,
    /// As `Greedy`, but never takes these facts. This covers only a part of real play, quickly.
    Avoiding(&'a FixedBitSet),
    /// All of real play.
    Exhaustive,
    /// Passes any kept lock, yet has only each edge's must-facts. Whatever real play gets into,
    /// this player gets into something no better.
    Pessimistic(&'a MustFacts),
}

impl Policy<'_> {
    /// The facts that the player does not make true as a matter of course.
    fn avoided_facts(self, graph: &Graph, at: usize) -> FixedBitSet {
        let mut facts = graph.events.clone();
        match self {
            Self::Greedy => {}
            Self::Avoiding(avoided) => facts.union_with(avoided),
            // With nothing ahead that is one-way or closes, whatever is passed by can be fetched
            // later.
            Self::Exhaustive | Self::Pessimistic(_) if graph.has_one_way_ahead(at) => {
                facts.insert_range(..)
            }
            Self::Exhaustive | Self::Pessimistic(_) => {}
        }
        // A door that kept keys have opened can no longer have a key wasted on it. The other
        // players overlook that, which for the pessimistic one is only worse.
        if let Self::Exhaustive = self {
            facts.union_with(&graph.doors);
        } else {
            facts.difference_with(&graph.doors);
        }
        facts
    }
}

/// A position just after a choice, or at the start.
pub(super) struct Arrival {
    pub(super) position: Position,
    pub(super) edge: Option<usize>,
    /// Whether that choice may not be undone.
    pub(super) is_risky: bool,
    before: Option<usize>,
}

/// The choice that led to an arrival. Both fields are `None` at the start.
#[derive(Clone, Copy)]
struct Lineage {
    /// The index in the history of the arrival from which it was made.
    before: Option<usize>,
    edge: Option<usize>,
}

impl Arrival {
    fn lineage(&self) -> Lineage {
        Lineage { before: self.before, edge: self.edge }
    }
}

pub(super) struct Explorer<'a> {
    graph: &'a Graph<'a>,
    policy: Policy<'a>,
    /// Events that are treated like kept facts in telling whether a position is new.
    as_kept: FixedBitSet,
    waiting: Vec<Arrival>,
    /// The greatest sets of facts with which each position has been followed. Under a greedy
    /// policy, positions that differ only in kept facts share an entry.
    seen: FxHashMap<Position, Vec<FixedBitSet>>,
    /// How each arrival that was followed came about.
    history: Vec<Lineage>,
}

impl<'a> Explorer<'a> {
    pub(super) fn new(graph: &'a Graph<'a>, policy: Policy<'a>) -> Self {
        let position = graph.start();
        let waiting = vec![Arrival { position, edge: None, is_risky: false, before: None }];
        let (as_kept, seen, history) = (graph.no_facts(), FxHashMap::default(), Vec::new());
        Self { graph, policy, as_kept, waiting, seen, history }
    }

    /// Makes it try these events in only one order. It may then miss rooms that they close.
    pub(super) fn in_one_order(self, events: FixedBitSet) -> Self {
        Self { as_kept: events, ..self }
    }

    pub(super) fn next(&mut self, meter: &mut Meter) -> Result<Option<Arrival>, Stop> {
        let Some(arrival) = self.waiting.pop() else { return Ok(None) };
        let bytes = || (self.history.len() + self.waiting.len()) * arrival.position.size();
        meter.spend(self.graph.edges.len() + 1, bytes)?;
        Ok(Some(arrival))
    }

    /// Queues the choices that follow an arrival, and gives the nodes that they are made from.
    pub(super) fn follow(&mut self, arrival: Arrival) -> FixedBitSet {
        let lineage = arrival.lineage();
        let (graph, mut position) = (self.graph, arrival.position);
        let avoided = self.policy.avoided_facts(graph, position.at);
        let has_one_way_ahead = graph.has_one_way_ahead(position.at);
        // This player passes any kept lock, so where nothing is fetched, those need not part a
        // region.
        let ignores_kept_locks = matches!(self.policy, Policy::Pessimistic(_)) && has_one_way_ahead;
        if ignores_kept_locks {
            position = graph.with_all_kept(&position);
        }
        let region = graph.collect_freely(&mut position, &avoided, None);
        if !self.note_if_new(&position) {
            return region;
        }
        let before = Some(self.history.len());
        self.history.push(lineage);
        let mut choices = graph.choices(&position, &avoided, &region);
        if ignores_kept_locks {
            // With fewer keys, these may lead out of it.
            let is_one_way_out = |edge: &Edge| {
                let is_free = !position.is_closed(edge) && !position.is_shut(edge);
                edge.is_one_way && region[edge.to] && is_free
            };
            let edges = region.ones().flat_map(|node| &graph.out[node]);
            choices.extend(edges.filter(|&&edge| is_one_way_out(&graph.edges[edge])));
        }
        if !matches!(self.policy, Policy::Pessimistic(_)) {
            choices.retain(|&edge| position.has_keys_for(&graph.edges[edge]));
        }
        let is_idle = |edge: usize| graph.balances[edge] == DoorBalance::Even;
        match self.policy {
            Policy::Greedy => choices = graph.enough_to_reach_any_room(&position, choices),
            Policy::Avoiding(_) => {}
            _ if has_one_way_ahead => {}
            Policy::Pessimistic(_) => choices.retain(|&edge| !is_idle(edge)),
            Policy::Exhaustive => choices = graph.persistent_set(&position, choices, is_idle),
        }
        for index in choices {
            let (edge, mut next) = (&graph.edges[index], position.clone());
            match self.policy {
                Policy::Pessimistic(must_facts) => {
                    let Some(facts) = must_facts.facts_across(graph, &next, index) else {
                        continue;
                    };
                    next.facts = facts;
                }
                Policy::Avoiding(facts) if graph.gives(&next, edge.to, facts) => continue,
                _ => {}
            }
            let is_risky =
                edge.is_one_way || next.is_shut(edge) || graph.gives(&next, edge.to, &graph.events);
            let position = graph.cross(next, edge);
            self.waiting.push(Arrival { position, edge: Some(index), is_risky, before });
        }
        region
    }

    fn note_if_new(&mut self, position: &Position) -> bool {
        let identity = match self.policy {
            Policy::Greedy | Policy::Avoiding(_) => {
                let mut key = self.graph.with_all_kept(position);
                key.facts.union_with(&self.as_kept);
                key
            }
            Policy::Exhaustive | Policy::Pessimistic(_) => position.clone(),
        };
        let seen = self.seen.entry(identity).or_default();
        let is_new = !seen.iter().any(|facts| facts.is_superset(&position.facts));
        if is_new {
            seen.retain(|facts| !facts.is_subset(&position.facts));
            seen.push(position.facts.clone());
        }
        is_new
    }

    /// The moves that lead to an arrival.
    pub(super) fn moves_to(&self, arrival: &Arrival) -> Vec<Move> {
        let last = Some(arrival.lineage());
        let steps = std::iter::successors(last, |step| Some(self.history[step.before?]));
        let mut choices: Vec<_> = steps.filter_map(|step| step.edge).collect();
        choices.reverse();
        expand_to_moves(self.graph, self.policy, &choices)
    }
}

/// Every move of a player who makes these choices from the start.
pub(super) fn expand_to_moves(graph: &Graph, policy: Policy, choices: &[usize]) -> Vec<Move> {
    let mut position = graph.start();
    let mut log = EdgeLog { at: position.at, edges: Vec::new() };
    for &index in choices {
        let (edge, avoided) = (&graph.edges[index], policy.avoided_facts(graph, position.at));
        let region = graph.collect_freely(&mut position, &avoided, Some(&mut log));
        graph.walk(&mut log, &position, &avoided, &region, edge.from);
        log.edges.push(index);
        log.at = edge.to;
        position = graph.cross(position, edge);
    }
    let edges =
        log.edges.iter().map(|&edge| &graph.edges[edge]).filter(|edge| edge.to != graph.travel_hub);
    edges.map(|edge| Move::exactly(edge.to, edge.crossing)).collect()
}
