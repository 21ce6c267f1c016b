//! A state with all that cannot matter any more left out, and the moves that lose nothing.

use super::facts::Fact;
use super::{Edge, Graph};
use crate::State;
use fixedbitset::FixedBitSet;
use std::collections::VecDeque;

/// A state of play, as a search keeps it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    /// The player's node.
    pub(crate) at: usize,
    /// Facts that cannot matter are true, so that positions which differ only in those are equal.
    pub(crate) facts: FixedBitSet,
    /// The copies in hand of each contested key.
    pub(crate) held: Vec<u32>,
}

impl Position {
    /// About how many bytes it takes in a table.
    pub(crate) fn size(&self) -> usize {
        2 * size_of::<Self>() + self.facts.len() / 8 + 4 * self.held.len()
    }

    pub(crate) fn has_keys_for(&self, edge: &Edge) -> bool {
        edge.requires.needs.iter().all(|&fact| self.facts[fact])
    }

    /// Whether it has a door that is still to be paid for.
    pub(crate) fn is_shut(&self, edge: &Edge) -> bool {
        edge.requires.door.is_some_and(|door| !self.facts[door]) && !edge.requires.cost.is_empty()
    }

    pub(crate) fn is_closed(&self, edge: &Edge) -> bool {
        edge.requires.closing_events.iter().any(|&event| self.facts[event])
    }

    fn can_afford(&self, edge: &Edge) -> bool {
        edge.requires.cost.iter().all(|copies| self.held[copies.key] >= copies.count)
    }

    /// Whether a player beside an edge could cross it, paying if they must.
    pub(crate) fn can_cross(&self, edge: &Edge) -> bool {
        self.has_keys_for(edge)
            && !self.is_closed(edge)
            && (!self.is_shut(edge) || self.can_afford(edge))
    }

    /// Whether crossing it would open a door at a cost, or one that is `avoided`.
    fn would_open(&self, edge: &Edge, avoided: &FixedBitSet) -> bool {
        self.is_shut(edge)
            || edge.requires.door.is_some_and(|door| avoided[door] && !self.facts[door])
    }

    fn can_pass(&self, edge: &Edge, avoided: &FixedBitSet) -> bool {
        self.has_keys_for(edge) && !self.is_closed(edge) && !self.would_open(edge, avoided)
    }
}

/// The edges that a player crosses. A search leaps from one choice to the next, and this records
/// the steps between.
pub(crate) struct EdgeLog {
    pub(crate) at: usize,
    pub(crate) edges: Vec<usize>,
}

impl Graph<'_> {
    pub(crate) fn start(&self) -> Position {
        self.position_of(&self.plan.begin())
    }

    pub(crate) fn position_of(&self, state: &State) -> Position {
        let mut facts = self.no_facts();
        facts.extend(state.visited.ones().flat_map(|room| self.gains[room].iter().copied()));
        facts.extend(state.open.ones().filter_map(|link| self.facts.door(link)));
        let mut position = Position { at: state.room, facts, held: state.held.clone() };
        self.simplify(&mut position);
        position
    }

    /// The position with every kept fact true. Positions that differ only in kept facts share it.
    pub(crate) fn with_all_kept(&self, position: &Position) -> Position {
        let mut best = position.clone();
        best.facts.union_with(&self.kept);
        best
    }

    pub(crate) fn gain(&self, position: &mut Position, fact: usize) {
        if position.facts.put(fact) {
            return;
        }
        match self.facts[fact] {
            Fact::ContestedCopy(key) => position.held[key] += 1,
            Fact::Copy(key) => self.facts.count_copies(key, &mut position.facts),
            Fact::Holds(copies) => position.facts.extend(self.facts.counts_up_to(copies)),
            Fact::Visit | Fact::Door(_) | Fact::Event(_) => {}
        }
    }

    /// The position across an edge, whose door must be open or affordable.
    pub(crate) fn cross(&self, mut position: Position, edge: &Edge) -> Position {
        if edge.requires.door.is_some_and(|door| !position.facts.put(door)) {
            debug_assert!(position.can_afford(edge), "a door is opened only with the keys for it");
            edge.requires.cost.iter().for_each(|copies| position.held[copies.key] -= copies.count);
        }
        position.at = edge.to;
        self.gains[edge.to].iter().for_each(|&fact| self.gain(&mut position, fact));
        self.simplify(&mut position);
        position
    }

    /// Forgets what cannot matter. With enough copies of a key for every lock ahead that takes it,
    /// there is no wrong lock to choose, so those are as good as open.
    pub(crate) fn simplify(&self, position: &mut Position) {
        let Position { at, facts, held } = position;
        self.facts.count_all_copies(facts);
        // Every fact that is not ahead becomes true: facts ∪ ¬ahead = ¬(¬facts ∩ ahead). Halfway,
        // the
        // set holds what is still false and can still matter.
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
                Fact::ContestedCopy(key) if is_plenty[*key] => facts.insert(fact),
                Fact::Door(most) if most.iter().all(|copies| is_plenty[copies.key]) => {
                    facts.insert(fact);
                    most.iter().for_each(|copies| held[copies.key] -= copies.count);
                }
                _ => {}
            }
        }
    }

    /// Whether entering a node would make one of the `avoided` facts true.
    pub(crate) fn gives(&self, position: &Position, node: usize, avoided: &FixedBitSet) -> bool {
        self.gains[node].iter().any(|&fact| avoided[fact] && !position.facts[fact])
    }

    /// The nodes that the player can go to and come back from for free, nearest first.
    fn free_region(&self, position: &Position, avoided: &FixedBitSet) -> (Vec<usize>, FixedBitSet) {
        let flood =
            |edges: &[Vec<usize>], end: fn(&Edge) -> usize, admits: &dyn Fn(usize) -> bool| {
                let (mut nodes, mut seen, mut done) = (vec![position.at], self.no_nodes(), 0);
                seen.insert(position.at);
                while let Some(&node) = nodes.get(done) {
                    done += 1;
                    for edge in edges[node].iter().map(|&edge| &self.edges[edge]) {
                        let next = end(edge);
                        if !seen[next] && position.can_pass(edge, avoided) && admits(next) {
                            seen.insert(next);
                            nodes.push(next);
                        }
                    }
                }
                (nodes, seen)
            };
        // The way back is looked for first, and within the component, since most of a plan lies
        // ahead.
        let component = self.component(position.at);
        let (_, leads_here) = flood(&self.into, |edge| edge.from, &|node| {
            self.component(node) == component && !self.gives(position, node, avoided)
        });
        flood(&self.out, |edge| edge.to, &|node| leads_here[node])
    }

    /// Takes every fact that can be fetched and brought back, except the `avoided` ones. That loses
    /// nothing so long as every event is avoided.
    ///
    /// Returns the region that the player is then free to move in. They are left on its least node,
    /// which stands for all of it.
    pub(crate) fn collect_freely(
        &self,
        position: &mut Position,
        avoided: &FixedBitSet,
        mut log: Option<&mut EdgeLog>,
    ) -> FixedBitSet {
        loop {
            let (nodes, region) = self.free_region(position, avoided);
            let is_new = |&fact: &usize| !position.facts[fact];
            let finds: Vec<_> =
                nodes.into_iter().filter(|&node| self.gains[node].iter().any(is_new)).collect();
            if finds.is_empty() {
                position.at = region.minimum().unwrap_or(position.at);
                return region;
            }
            for node in finds {
                if let Some(log) = &mut log {
                    self.walk(log, position, avoided, &region, node);
                }
                self.gains[node].iter().for_each(|&fact| self.gain(position, fact));
            }
            self.simplify(position);
        }
    }

    /// Walks to a node of `region` without leaving it.
    pub(crate) fn walk(
        &self,
        log: &mut EdgeLog,
        now: &Position,
        avoided: &FixedBitSet,
        region: &FixedBitSet,
        to: usize,
    ) {
        let (mut onward, mut waiting) = (vec![None; self.travel_hub + 1], VecDeque::from([to]));
        while let Some(node) = waiting.pop_front().filter(|&node| node != log.at) {
            for &index in &self.into[node] {
                let edge = &self.edges[index];
                let is_new = edge.from != to && onward[edge.from].is_none();
                if is_new && region[edge.from] && now.can_pass(edge, avoided) {
                    onward[edge.from] = Some(index);
                    waiting.push_back(edge.from);
                }
            }
        }
        while let Some(edge) = onward[log.at] {
            log.edges.push(edge);
            log.at = self.edges[edge].to;
        }
    }

    /// The edges that change something, whether or not the player has the kept keys for them: those
    /// that leave `region`, and those with a door to open.
    pub(crate) fn choices(
        &self,
        position: &Position,
        avoided: &FixedBitSet,
        region: &FixedBitSet,
    ) -> Vec<usize> {
        let is_choice = |&index: &usize| {
            let edge = &self.edges[index];
            let is_door = position.would_open(edge, avoided);
            !position.is_closed(edge)
                && if is_door { position.can_afford(edge) } else { !region[edge.to] }
        };
        region.ones().flat_map(|node| &self.out[node]).copied().filter(is_choice).collect()
    }
}
