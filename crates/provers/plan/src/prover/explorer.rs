//! Visits the situations that a kind of player can get into, and spells out how.

use super::certainties::Certainties;
use super::map::{Edge, Map};
use super::refunds::Refund;
use super::situation::{Situation, Walker};
use crate::Move;
use fixedbitset::FixedBitSet;
use levelproof_proof::{Meter, Stop};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy)]
pub(super) enum Player<'a> {
    /// Fetches everything but events before each choice. Nobody gets to a room that this player does
    /// not. A situation with fewer kept facts than an earlier one is passed over.
    Thorough,
    /// The same, but never takes these facts. This covers only a part of real play, quickly.
    Shunning(&'a FixedBitSet),
    /// All of real play.
    Any,
    /// Passes any kept lock, yet has only each edge's certainties. Whatever real play gets into, this
    /// player gets into something no better.
    Unlucky(&'a Certainties),
}

impl Player<'_> {
    /// The facts that the player does not make true as a matter of course.
    fn shunned(self, map: &Map, at: usize) -> FixedBitSet {
        let mut facts = map.events.clone();
        match self {
            Self::Thorough => {}
            Self::Shunning(shunned) => facts.union_with(shunned),
            // With nothing ahead that is one-way or closes, whatever is passed by can be fetched later.
            Self::Any | Self::Unlucky(_) if map.has_drop_ahead(at) => facts.insert_range(..),
            Self::Any | Self::Unlucky(_) => {}
        }
        // A door that kept keys have opened can no longer have a key wasted on it. The other players
        // overlook that, which for the unlucky one is only worse.
        if let Self::Any = self {
            facts.union_with(&map.doors);
        } else {
            facts.difference_with(&map.doors);
        }
        facts
    }
}

/// A situation just after a choice, or at the start.
pub(super) struct Arrival {
    pub(super) situation: Situation,
    pub(super) edge: Option<usize>,
    /// Whether that choice may not be undone.
    pub(super) is_risky: bool,
    before: Option<usize>,
}

pub(super) struct Explorer<'a> {
    map: &'a Map<'a>,
    player: Player<'a>,
    /// Events that are treated like kept facts in telling whether a situation is new.
    as_kept: FixedBitSet,
    waiting: Vec<Arrival>,
    /// The greatest sets of facts with which each situation, or its family, has been followed.
    seen: FxHashMap<Situation, Vec<FixedBitSet>>,
    /// The `before` and `edge` of each arrival that was followed.
    history: Vec<(Option<usize>, Option<usize>)>,
}

impl<'a> Explorer<'a> {
    pub(super) fn new(map: &'a Map<'a>, player: Player<'a>) -> Self {
        let situation = map.start();
        let waiting = vec![Arrival { situation, edge: None, is_risky: false, before: None }];
        let (as_kept, seen, history) = (map.no_facts(), FxHashMap::default(), Vec::new());
        Self { map, player, as_kept, waiting, seen, history }
    }

    /// The same, but it tries these events in only one order. It may then miss rooms that they close.
    pub(super) fn hurrying_through(self, events: FixedBitSet) -> Self {
        Self { as_kept: events, ..self }
    }

    pub(super) fn next(&mut self, meter: &mut Meter) -> Result<Option<Arrival>, Stop> {
        let Some(arrival) = self.waiting.pop() else { return Ok(None) };
        let bytes = || (self.history.len() + self.waiting.len()) * arrival.situation.size();
        meter.spend(self.map.edges.len() + 1, bytes)?;
        Ok(Some(arrival))
    }

    /// Queues the choices that follow an arrival, and gives the nodes that they are made from.
    pub(super) fn follow(&mut self, arrival: Arrival) -> FixedBitSet {
        let (map, mut situation) = (self.map, arrival.situation);
        let shunned = self.player.shunned(map, situation.at);
        let has_drop_ahead = map.has_drop_ahead(situation.at);
        // This player passes any kept lock, so where nothing is fetched, those need not part a home.
        let roams = matches!(self.player, Player::Unlucky(_)) && has_drop_ahead;
        if roams {
            situation = map.family(&situation);
        }
        let home = map.settle(&mut situation, &shunned, None);
        if !self.note_if_new(&situation) {
            return home;
        }
        let before = Some(self.history.len());
        self.history.push((arrival.before, arrival.edge));
        let mut choices = map.choices(&situation, &shunned, &home);
        if roams {
            // With fewer keys, these may lead out of it.
            let is_drop = |edge: &Edge| {
                let is_free = !situation.is_closed(edge) && !situation.is_shut(edge);
                edge.is_one_way && home[edge.to] && is_free
            };
            let edges = home.ones().flat_map(|node| &map.out[node]);
            choices.extend(edges.filter(|&&edge| is_drop(&map.edges[edge])));
        }
        if !matches!(self.player, Player::Unlucky(_)) {
            choices.retain(|&edge| situation.has_keys_for(&map.edges[edge]));
        }
        let is_idle = |edge: usize| map.refunds[edge] == Refund::Exact;
        match self.player {
            Player::Thorough => choices = map.enough_to_reach_any_room(&situation, choices),
            Player::Shunning(_) => {}
            _ if has_drop_ahead => {}
            Player::Unlucky(_) => choices.retain(|&edge| !is_idle(edge)),
            Player::Any => choices = map.persistent_set(&situation, choices, is_idle),
        }
        for index in choices {
            let (edge, mut next) = (&map.edges[index], situation.clone());
            match self.player {
                Player::Unlucky(certainties) => {
                    let Some(facts) = certainties.facts_across(map, &next, index) else { continue };
                    next.facts = facts;
                }
                Player::Shunning(facts) if map.gives(&next, edge.to, facts) => continue,
                _ => {}
            }
            let is_risky =
                edge.is_one_way || next.is_shut(edge) || map.gives(&next, edge.to, &map.events);
            let situation = map.cross(next, edge);
            self.waiting.push(Arrival { situation, edge: Some(index), is_risky, before });
        }
        home
    }

    fn note_if_new(&mut self, situation: &Situation) -> bool {
        let identity = match self.player {
            Player::Thorough | Player::Shunning(_) => {
                let mut family = self.map.family(situation);
                family.facts.union_with(&self.as_kept);
                family
            }
            Player::Any | Player::Unlucky(_) => situation.clone(),
        };
        let seen = self.seen.entry(identity).or_default();
        let is_new = !seen.iter().any(|facts| facts.is_superset(&situation.facts));
        if is_new {
            seen.retain(|facts| !facts.is_subset(&situation.facts));
            seen.push(situation.facts.clone());
        }
        is_new
    }

    /// The moves that lead to an arrival.
    pub(super) fn moves_to(&self, arrival: &Arrival) -> Vec<Move> {
        let last = Some((arrival.before, arrival.edge));
        let steps = std::iter::successors(last, |&(before, _)| Some(self.history[before?]));
        let mut choices: Vec<_> = steps.filter_map(|(_, edge)| edge).collect();
        choices.reverse();
        spell_out(self.map, self.player, &choices)
    }
}

/// Every move of a player who makes these choices from the start.
pub(super) fn spell_out(map: &Map, player: Player, choices: &[usize]) -> Vec<Move> {
    let mut situation = map.start();
    let mut walker = Walker { at: situation.at, edges: Vec::new() };
    for &index in choices {
        let (edge, shunned) = (&map.edges[index], player.shunned(map, situation.at));
        let home = map.settle(&mut situation, &shunned, Some(&mut walker));
        map.walk(&mut walker, &situation, &shunned, &home, edge.from);
        walker.edges.push(index);
        walker.at = edge.to;
        situation = map.cross(situation, edge);
    }
    let edges = walker.edges.iter().map(|&edge| &map.edges[edge]).filter(|edge| edge.to != map.sky);
    edges.map(|edge| Move::exactly(edge.to, edge.crossing)).collect()
}
