//! A plan as the searches see it: nodes, edges, and the facts that play can make true.

use super::facts::{Fact, Facts, Terms};
use super::refunds::Refund;
use crate::model::components;
use crate::{Crossing, Plan};
use fixedbitset::FixedBitSet;
use levelproof_proof::Limits;

/// A link in one direction with one of its key sets, or half of a fast travel.
#[derive(Clone)]
pub(super) struct Edge {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) crossing: Option<Crossing>,
    pub(super) terms: Terms,
    /// Whether it may take a key or an event to come back, if anything can.
    pub(super) is_one_way: bool,
}

impl Edge {
    pub(super) fn link(&self) -> Option<usize> {
        self.crossing.map(|crossing| crossing.link)
    }
}

/// The nodes are the rooms, and then the sky, through which fast travel goes.
#[derive(Clone)]
pub(super) struct Map<'a> {
    pub(super) plan: &'a Plan,
    pub(super) sky: usize,
    pub(super) edges: Vec<Edge>,
    /// The edges out of each node, less those that are closed before anybody can cross them.
    pub(super) out: Vec<Vec<usize>>,
    pub(super) into: Vec<Vec<usize>>,
    pub(super) facts: Facts,
    /// The facts that entering each node makes true.
    pub(super) gains: Vec<Vec<usize>>,
    /// The facts that are never used up and close nothing, so that more of them are never worse.
    pub(super) kept: FixedBitSet,
    pub(super) events: FixedBitSet,
    pub(super) doors: FixedBitSet,
    /// What the door of each edge gives back.
    pub(super) refunds: Vec<Refund>,
    districts: Vec<usize>,
    /// For each district, the facts that can still matter there.
    ahead: Vec<FixedBitSet>,
    has_drop_ahead: Vec<bool>,
}

impl<'a> Map<'a> {
    pub(super) fn new(plan: &'a Plan, limits: &Limits) -> Self {
        let sky = plan.rooms.len();
        let mut facts = Facts::new(plan);
        let mut gains: Vec<_> = plan.rooms.iter().map(|room| facts.add_room(room)).collect();
        gains.push(Vec::new());

        // Among the rooms of one common, the player moves freely and sets off no event.
        let ways = || (0..sky).flat_map(|from| plan.ways(from).iter().map(move |way| (from, way)));
        let has_event = |room: usize| gains[room].iter().any(|&it| facts[it].is_event());
        let free = ways().filter(|(_, way)| plan.links[way.link].is_free() && !has_event(way.to));
        let commons = components(sky, free.map(|(from, way)| (from, way.to)));
        let mut edges = Vec::new();
        for (from, way) in ways() {
            let is_one_way = plan.links[way.link].is_one_way
                && commons[from] != commons[way.to]
                && !plan.is_exit(way.to);
            for set in 0..plan.key_sets(way.link).len() {
                let crossing = Crossing { link: way.link, set };
                let terms = facts.terms(plan, crossing);
                edges.push(Edge { from, to: way.to, crossing: Some(crossing), terms, is_one_way });
            }
        }
        for room in (0..sky).filter(|&room| plan.is_travel_point(room)) {
            let visited = facts.add(Fact::Visit);
            gains[room].push(visited);
            for (from, to, needs) in [(room, sky, vec![]), (sky, room, vec![visited])] {
                let terms = Terms { needs, ..Terms::default() };
                edges.push(Edge { from, to, crossing: None, terms, is_one_way: false });
            }
        }

        let (mut out, mut into) = (vec![Vec::new(); sky + 1], vec![Vec::new(); sky + 1]);
        for (index, edge) in edges.iter().enumerate() {
            out[edge.from].push(index);
            into[edge.to].push(index);
        }
        let mut map = Self {
            plan,
            sky,
            kept: facts.those(Fact::is_kept),
            events: facts.those(Fact::is_event),
            doors: facts.those(|fact| matches!(fact, Fact::Door(_))),
            districts: components(sky + 1, edges.iter().map(|edge| (edge.from, edge.to))),
            edges,
            out,
            into,
            facts,
            gains,
            refunds: Vec::new(),
            ahead: Vec::new(),
            has_drop_ahead: Vec::new(),
        };
        map.look_ahead();
        map.drop_edges_closed_too_soon(&limits.share(4));
        map.refunds = map.edges.iter().map(|edge| map.refund(edge)).collect();
        map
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
                    edge.terms.closers.contains(&event)
                        && !(before.nodes[edge.from] && before.richest.can_cross(edge))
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

    /// Works out what can still matter in each district.
    pub(super) fn look_ahead(&mut self) {
        self.ahead.clear();
        self.has_drop_ahead.clear();
        let mut nodes: Vec<_> = (0..=self.sky).collect();
        nodes.sort_by_key(|&node| self.districts[node]);
        for members in nodes.chunk_by(|&one, &other| self.districts[one] == self.districts[other]) {
            let (mut ahead, mut has_drop) = (self.no_facts(), false);
            for &node in members {
                let is_stock = |&fact: &usize| matches!(self.facts[fact], Fact::Stock(_));
                ahead.extend(self.gains[node].iter().copied().filter(is_stock));
                for edge in self.out[node].iter().map(|&edge| &self.edges[edge]) {
                    let Terms { needs, door, closers, .. } = &edge.terms;
                    ahead.extend(needs.iter().chain(door).chain(closers).copied());
                    needs.iter().for_each(|&need| ahead.insert_range(self.facts.copies_for(need)));
                    has_drop |= edge.is_one_way || !closers.is_empty();
                    if let Some(beyond) = self.ahead.get(self.districts[edge.to]) {
                        ahead.union_with(beyond);
                        has_drop |= self.has_drop_ahead[self.districts[edge.to]];
                    }
                }
            }
            self.ahead.push(ahead);
            self.has_drop_ahead.push(has_drop);
        }
    }

    pub(super) fn no_facts(&self) -> FixedBitSet {
        FixedBitSet::with_capacity(self.facts.len())
    }

    pub(super) fn only(&self, fact: usize) -> FixedBitSet {
        let mut facts = self.no_facts();
        facts.insert(fact);
        facts
    }

    pub(super) fn no_nodes(&self) -> FixedBitSet {
        FixedBitSet::with_capacity(self.sky + 1)
    }

    /// Two nodes share a district if each leads to the other with every lock open.
    pub(super) fn district(&self, node: usize) -> usize {
        self.districts[node]
    }

    /// The facts that can still matter to a player at a node.
    pub(super) fn ahead(&self, node: usize) -> &FixedBitSet {
        &self.ahead[self.districts[node]]
    }

    /// Whether a player at a node may yet meet an edge that is one-way or can be closed.
    pub(super) fn has_drop_ahead(&self, node: usize) -> bool {
        self.has_drop_ahead[self.districts[node]]
    }

    pub(super) fn is_exit(&self, node: usize) -> bool {
        node != self.sky && self.plan.is_exit(node)
    }
}
