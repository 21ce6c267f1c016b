//! A plan as the searches see it: nodes, edges, and the facts that play can make true.
//!
//! - `facts` lists those facts, and a `position` is a node and the facts that are true there.
//! - `bound` and `must_facts` say what a player may have at most, and must have at least.
//! - `harmless`, `door_balance` and `persistent_sets` spare a search the choices that do not
//!   matter.

mod bound;
mod door_balance;
pub(crate) mod facts;
mod harmless;
pub(crate) mod must_facts;
mod persistent_sets;
pub(crate) mod position;

use crate::components::components;
use crate::{Crossing, Plan};
use facts::{Fact, Facts, Preconditions};
use fixedbitset::FixedBitSet;
use levelproof_proof::Limits;

/// A link in one direction with one of its key sets, or half of a fast travel.
#[derive(Clone)]
pub(crate) struct Edge {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) crossing: Option<Crossing>,
    pub(crate) requires: Preconditions,
    /// Whether it may take a key or an event to come back, if anything can.
    pub(crate) is_one_way: bool,
}

impl Edge {
    pub(crate) fn link(&self) -> Option<usize> {
        self.crossing.map(|crossing| crossing.link)
    }
}

/// What a player gets back for opening a door that is the only way into some freely linked rooms.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DoorBalance {
    /// Less than the door costs, or it is no such door.
    Loss,
    /// Just what it costs, so opening it changes nothing.
    Even,
    /// What it costs, and other keys too.
    Gain,
}

/// The graph of a plan. Its nodes are the rooms, and then the travel hub.
#[derive(Clone)]
pub(crate) struct Graph<'a> {
    pub(crate) plan: &'a Plan,
    /// The last node, through which all fast travel goes. It is also the number of rooms.
    pub(crate) travel_hub: usize,
    pub(crate) edges: Vec<Edge>,
    /// The edges out of each node, less those that are closed before anybody can cross them.
    pub(crate) out: Vec<Vec<usize>>,
    /// The edges into each node, less the same ones.
    pub(crate) into: Vec<Vec<usize>>,
    pub(crate) facts: Facts,
    /// The facts that entering each node makes true.
    pub(crate) gains: Vec<Vec<usize>>,
    /// The facts that are never used up and close nothing, so that more of them are never worse.
    pub(crate) kept: FixedBitSet,
    /// The facts that close edges.
    pub(crate) events: FixedBitSet,
    /// The facts that say that a contested lock is open.
    pub(crate) doors: FixedBitSet,
    /// What the door of each edge gives back.
    pub(crate) balances: Vec<DoorBalance>,
    /// The strongly connected component of each node, with every lock open.
    component_of: Vec<usize>,
    /// For each component, the facts that can still matter there.
    ahead: Vec<FixedBitSet>,
    /// For each component, whether an edge that is one-way or can be closed is in it or beyond it.
    has_one_way_ahead: Vec<bool>,
}

impl<'a> Graph<'a> {
    pub(crate) fn new(plan: &'a Plan, limits: &Limits) -> Self {
        let travel_hub = plan.rooms.len();
        let mut facts = Facts::new(plan);
        let mut gains: Vec<_> = plan.rooms.iter().map(|room| facts.add_room(room)).collect();
        gains.push(Vec::new());

        // Among the rooms of one free component, the player moves freely and sets off no event.
        let ways =
            || (0..travel_hub).flat_map(|from| plan.ways(from).iter().map(move |way| (from, way)));
        let has_event = |room: usize| gains[room].iter().any(|&it| facts[it].is_event());
        let free = ways().filter(|(_, way)| plan.links[way.link].is_free() && !has_event(way.to));
        let free_components = components(travel_hub, free.map(|(from, way)| (from, way.to)));
        let mut edges = Vec::new();
        for (from, way) in ways() {
            let is_one_way = plan.links[way.link].is_one_way
                && free_components[from] != free_components[way.to]
                && !plan.is_exit(way.to);
            for set in 0..plan.key_sets(way.link).len() {
                let crossing = Crossing { link: way.link, set };
                let requires = facts.preconditions_of(plan, crossing);
                edges.push(Edge {
                    from,
                    to: way.to,
                    crossing: Some(crossing),
                    requires,
                    is_one_way,
                });
            }
        }
        for room in (0..travel_hub).filter(|&room| plan.is_travel_point(room)) {
            let visited = facts.add(Fact::Visit);
            gains[room].push(visited);
            for (from, to, needs) in [(room, travel_hub, vec![]), (travel_hub, room, vec![visited])]
            {
                let requires = Preconditions { needs, ..Preconditions::default() };
                edges.push(Edge { from, to, crossing: None, requires, is_one_way: false });
            }
        }

        let (mut out, mut into) =
            (vec![Vec::new(); travel_hub + 1], vec![Vec::new(); travel_hub + 1]);
        for (index, edge) in edges.iter().enumerate() {
            out[edge.from].push(index);
            into[edge.to].push(index);
        }
        let mut graph = Self {
            plan,
            travel_hub,
            kept: facts.matching(Fact::is_kept),
            events: facts.matching(Fact::is_event),
            doors: facts.matching(|fact| matches!(fact, Fact::Door(_))),
            component_of: components(travel_hub + 1, edges.iter().map(|edge| (edge.from, edge.to))),
            edges,
            out,
            into,
            facts,
            gains,
            balances: Vec::new(),
            ahead: Vec::new(),
            has_one_way_ahead: Vec::new(),
        };
        graph.look_ahead();
        graph.drop_edges_closed_too_soon(&limits.share(4));
        graph.balances = graph.edges.iter().map(|edge| graph.door_balance(edge)).collect();
        graph
    }

    /// An edge is crossed before its events or not at all, so it must be within the bound of a
    /// player who keeps clear of them. Stopping early only leaves useless edges in.
    fn drop_edges_closed_too_soon(&mut self, limits: &Limits) {
        let (start, events) = (self.start(), self.events.clone());
        let mut has_dropped = true;
        while std::mem::take(&mut has_dropped) {
            for event in events.ones().take_while(|_| !limits.is_over()) {
                let before = self.bound(&start, &self.only(event));
                let is_useless = |edge: &Edge| {
                    edge.requires.closing_events.contains(&event)
                        && !(before.nodes[edge.from] && before.best_case.can_cross(edge))
                };
                let mut useless = self.out.concat();
                useless.retain(|&edge| is_useless(&self.edges[edge]));
                has_dropped |= !useless.is_empty();
                useless.into_iter().for_each(|edge| self.drop_edge(edge));
            }
        }
    }

    fn drop_edge(&mut self, index: usize) {
        let Edge { from, to, crossing, .. } = self.edges[index];
        self.out[from].retain(|&edge| edge != index);
        self.into[to].retain(|&edge| edge != index);
        for &back in &self.out[to] {
            let back = &mut self.edges[back];
            back.is_one_way |= back.crossing == crossing;
        }
    }

    /// Works out what can still matter in each component. Edges lead only to components with lower
    /// numbers, so in rising order each can take over what lies beyond it.
    pub(crate) fn look_ahead(&mut self) {
        self.ahead.clear();
        self.has_one_way_ahead.clear();
        let mut nodes: Vec<_> = (0..=self.travel_hub).collect();
        nodes.sort_by_key(|&node| self.component_of[node]);
        for members in
            nodes.chunk_by(|&one, &other| self.component_of[one] == self.component_of[other])
        {
            let (mut ahead, mut has_one_way) = (self.no_facts(), false);
            for &node in members {
                let is_contested_copy =
                    |&fact: &usize| matches!(self.facts[fact], Fact::ContestedCopy(_));
                ahead.extend(self.gains[node].iter().copied().filter(is_contested_copy));
                for edge in self.out[node].iter().map(|&edge| &self.edges[edge]) {
                    let Preconditions { needs, door, closing_events, .. } = &edge.requires;
                    ahead.extend(needs.iter().chain(door).chain(closing_events).copied());
                    needs.iter().for_each(|&need| ahead.insert_range(self.facts.copies_for(need)));
                    has_one_way |= edge.is_one_way || !closing_events.is_empty();
                    if let Some(beyond) = self.ahead.get(self.component_of[edge.to]) {
                        ahead.union_with(beyond);
                        has_one_way |= self.has_one_way_ahead[self.component_of[edge.to]];
                    }
                }
            }
            self.ahead.push(ahead);
            self.has_one_way_ahead.push(has_one_way);
        }
    }

    pub(crate) fn no_facts(&self) -> FixedBitSet {
        FixedBitSet::with_capacity(self.facts.len())
    }

    /// The set of one fact.
    pub(crate) fn only(&self, fact: usize) -> FixedBitSet {
        let mut facts = self.no_facts();
        facts.insert(fact);
        facts
    }

    pub(crate) fn no_nodes(&self) -> FixedBitSet {
        FixedBitSet::with_capacity(self.travel_hub + 1)
    }

    /// The index of a node's component. Two nodes share one if each leads to the other with every
    /// lock open.
    pub(crate) fn component(&self, node: usize) -> usize {
        self.component_of[node]
    }

    /// The facts that can still matter to a player at a node.
    pub(crate) fn ahead(&self, node: usize) -> &FixedBitSet {
        &self.ahead[self.component_of[node]]
    }

    /// Whether a player at a node may yet meet an edge that is one-way or can be closed.
    pub(crate) fn has_one_way_ahead(&self, node: usize) -> bool {
        self.has_one_way_ahead[self.component_of[node]]
    }

    pub(crate) fn is_exit(&self, node: usize) -> bool {
        node != self.travel_hub && self.plan.is_exit(node)
    }
}
