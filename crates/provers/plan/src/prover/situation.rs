//! A state with all that cannot matter any more left out, and the moves that lose nothing.

use super::facts::Fact;
use super::map::{Edge, Map};
use crate::State;
use fixedbitset::FixedBitSet;
use std::collections::VecDeque;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Situation {
    pub(super) at: usize,
    /// Facts that cannot matter are true, so that situations which differ only in those are equal.
    pub(super) facts: FixedBitSet,
    /// The copies in hand of each contested key.
    pub(super) held: Vec<u32>,
}

impl Situation {
    /// About how many bytes it takes in a table.
    pub(super) fn size(&self) -> usize {
        2 * size_of::<Self>() + self.facts.len() / 8 + 4 * self.held.len()
    }

    pub(super) fn has_keys_for(&self, edge: &Edge) -> bool {
        edge.terms.needs.iter().all(|&fact| self.facts[fact])
    }

    /// Whether it has a door that is still to be paid for.
    pub(super) fn is_shut(&self, edge: &Edge) -> bool {
        edge.terms.door.is_some_and(|door| !self.facts[door]) && !edge.terms.cost.is_empty()
    }

    pub(super) fn is_closed(&self, edge: &Edge) -> bool {
        edge.terms.closers.iter().any(|&event| self.facts[event])
    }

    fn can_afford(&self, edge: &Edge) -> bool {
        edge.terms.cost.iter().all(|copies| self.held[copies.key] >= copies.count)
    }

    /// Whether a player beside an edge could cross it, paying if they must.
    pub(super) fn can_cross(&self, edge: &Edge) -> bool {
        self.has_keys_for(edge)
            && !self.is_closed(edge)
            && (!self.is_shut(edge) || self.can_afford(edge))
    }

    /// Whether crossing it would open a door at a cost, or one that is `shunned`.
    fn would_open(&self, edge: &Edge, shunned: &FixedBitSet) -> bool {
        self.is_shut(edge) || edge.terms.door.is_some_and(|door| shunned[door] && !self.facts[door])
    }

    fn can_pass(&self, edge: &Edge, shunned: &FixedBitSet) -> bool {
        self.has_keys_for(edge) && !self.is_closed(edge) && !self.would_open(edge, shunned)
    }
}

/// Spells out, edge by edge, what a search did in leaps.
pub(super) struct Walker {
    pub(super) at: usize,
    pub(super) edges: Vec<usize>,
}

impl Map<'_> {
    pub(super) fn start(&self) -> Situation {
        self.situation(&self.plan.begin())
    }

    pub(super) fn situation(&self, state: &State) -> Situation {
        let mut facts = self.no_facts();
        facts.extend(state.visited.ones().flat_map(|room| self.gains[room].iter().copied()));
        facts.extend(state.open.ones().filter_map(|link| self.facts.door(link)));
        let mut situation = Situation { at: state.room, facts, held: state.held.clone() };
        self.simplify(&mut situation);
        situation
    }

    /// The situation with every kept fact true, which all share that differ only in those.
    pub(super) fn family(&self, situation: &Situation) -> Situation {
        let mut family = situation.clone();
        family.facts.union_with(&self.kept);
        family
    }

    pub(super) fn gain(&self, situation: &mut Situation, fact: usize) {
        if situation.facts.put(fact) {
            return;
        }
        match self.facts[fact] {
            Fact::Stock(key) => situation.held[key] += 1,
            Fact::Copy(key) => self.facts.count_copies(key, &mut situation.facts),
            Fact::Holds(copies) => situation.facts.extend(self.facts.counts_up_to(copies)),
            Fact::Visit | Fact::Door(_) | Fact::Event(_) => {}
        }
    }

    /// The situation across an edge, whose door must be open or affordable.
    pub(super) fn cross(&self, mut situation: Situation, edge: &Edge) -> Situation {
        if edge.terms.door.is_some_and(|door| !situation.facts.put(door)) {
            edge.terms.cost.iter().for_each(|copies| situation.held[copies.key] -= copies.count);
        }
        situation.at = edge.to;
        self.gains[edge.to].iter().for_each(|&fact| self.gain(&mut situation, fact));
        self.simplify(&mut situation);
        situation
    }

    /// Forgets what cannot matter. With enough copies of a key for every lock ahead that takes it,
    /// there is no wrong lock to choose, so those are as good as open.
    pub(super) fn simplify(&self, situation: &mut Situation) {
        let Situation { at, facts, held } = situation;
        self.facts.count_all_copies(facts);
        facts.toggle_range(..);
        facts.intersect_with(self.ahead(*at));
        let pending: Vec<_> = facts.difference(&self.kept).collect();
        facts.toggle_range(..);
        self.facts.forget_spare_copies(facts);
        let mut demand = vec![0; held.len()];
        for &fact in &pending {
            if let Fact::Door(most) = &self.facts[fact] {
                most.iter().for_each(|copies| demand[copies.key] += copies.count);
            }
        }
        let is_plenty: Vec<_> = held.iter().zip(&demand).map(|(held, most)| held >= most).collect();
        held.iter_mut().zip(&demand).for_each(|(held, &most)| *held = most.min(*held));
        for fact in pending {
            match &self.facts[fact] {
                Fact::Stock(key) if is_plenty[*key] => facts.insert(fact),
                Fact::Door(most) if most.iter().all(|copies| is_plenty[copies.key]) => {
                    facts.insert(fact);
                    most.iter().for_each(|copies| held[copies.key] -= copies.count);
                }
                _ => {}
            }
        }
    }

    /// Whether entering a node would make one of the `shunned` facts true.
    pub(super) fn gives(&self, situation: &Situation, node: usize, shunned: &FixedBitSet) -> bool {
        self.gains[node].iter().any(|&fact| shunned[fact] && !situation.facts[fact])
    }

    /// The nodes that the player can go to and come back from for free, nearest first.
    fn home(&self, situation: &Situation, shunned: &FixedBitSet) -> (Vec<usize>, FixedBitSet) {
        let flood =
            |edges: &[Vec<usize>], end: fn(&Edge) -> usize, admits: &dyn Fn(usize) -> bool| {
                let (mut nodes, mut seen, mut done) = (vec![situation.at], self.no_nodes(), 0);
                seen.insert(situation.at);
                while let Some(&node) = nodes.get(done) {
                    done += 1;
                    for edge in edges[node].iter().map(|&edge| &self.edges[edge]) {
                        let next = end(edge);
                        if !seen[next] && situation.can_pass(edge, shunned) && admits(next) {
                            seen.insert(next);
                            nodes.push(next);
                        }
                    }
                }
                (nodes, seen)
            };
        // The way back is looked for first, and within the district, since most of a plan lies ahead.
        let district = self.district(situation.at);
        let (_, leads_here) = flood(&self.into, |edge| edge.from, &|node| {
            self.district(node) == district && !self.gives(situation, node, shunned)
        });
        flood(&self.out, |edge| edge.to, &|node| leads_here[node])
    }

    /// Takes everything but the `shunned` that can be fetched and brought back, which loses nothing
    /// so long as every event is shunned.
    /// Gives the nodes that are then free to move among, the least of which stands for them all.
    pub(super) fn settle(
        &self,
        situation: &mut Situation,
        shunned: &FixedBitSet,
        mut walker: Option<&mut Walker>,
    ) -> FixedBitSet {
        loop {
            let (nodes, home) = self.home(situation, shunned);
            let is_new = |&fact: &usize| !situation.facts[fact];
            let finds: Vec<_> =
                nodes.into_iter().filter(|&node| self.gains[node].iter().any(is_new)).collect();
            if finds.is_empty() {
                situation.at = home.minimum().unwrap_or(situation.at);
                return home;
            }
            for node in finds {
                if let Some(walker) = &mut walker {
                    self.walk(walker, situation, shunned, &home, node);
                }
                self.gains[node].iter().for_each(|&fact| self.gain(situation, fact));
            }
            self.simplify(situation);
        }
    }

    /// Walks to a node of `home` without leaving it.
    pub(super) fn walk(
        &self,
        walker: &mut Walker,
        now: &Situation,
        shunned: &FixedBitSet,
        home: &FixedBitSet,
        to: usize,
    ) {
        let (mut onward, mut waiting) = (vec![None; self.sky + 1], VecDeque::from([to]));
        while let Some(node) = waiting.pop_front().filter(|&node| node != walker.at) {
            for &index in &self.into[node] {
                let edge = &self.edges[index];
                let is_new = edge.from != to && onward[edge.from].is_none();
                if is_new && home[edge.from] && now.can_pass(edge, shunned) {
                    onward[edge.from] = Some(index);
                    waiting.push_back(edge.from);
                }
            }
        }
        while let Some(edge) = onward[walker.at] {
            walker.edges.push(edge);
            walker.at = self.edges[edge].to;
        }
    }

    /// The edges that change something, whether or not the player has the kept keys for them: those
    /// that leave `home`, and those with a door to open.
    pub(super) fn choices(
        &self,
        situation: &Situation,
        shunned: &FixedBitSet,
        home: &FixedBitSet,
    ) -> Vec<usize> {
        let is_choice = |&index: &usize| {
            let edge = &self.edges[index];
            let is_door = situation.would_open(edge, shunned);
            !situation.is_closed(edge)
                && if is_door { situation.can_afford(edge) } else { !home[edge.to] }
        };
        home.ones().flat_map(|node| &self.out[node]).copied().filter(is_choice).collect()
    }
}
