//! Finds the events and one-way links that can cost no player a win, so that no search need branch
//! on them. Most of those in a large plan are such, and each would double the positions.

use super::must_facts::MustFacts;
use super::position::Position;
use super::{Edge, Graph};
use fixedbitset::FixedBitSet;
use levelproof_proof::{Limits, Meter, Stop};

impl Graph<'_> {
    /// The graph on which harmless events close nothing. It allows all real play and a little more.
    /// A position of real play is won on it exactly when it is really won. Facts keep their
    /// indices.
    pub(crate) fn without_harmless_events(&self, limits: &Limits) -> Self {
        let mut graph = self.clone();
        if !graph.events.is_clear() {
            // Whatever has been taken out when time is up stays so, and the rest only slows a
            // search.
            _ = graph.remove_harmless_events(&mut Meter::new(&limits.share(4)));
            graph.look_ahead();
        }
        graph
    }

    /// The same graph, on which an edge is not one-way if everybody who crosses it can come back.
    pub(crate) fn without_harmless_one_ways(mut self, limits: &Limits) -> Self {
        _ = self.remove_harmless_one_ways(&mut Meter::new(&limits.share(4)));
        self.look_ahead();
        self
    }

    fn remove_harmless_events(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let must_facts = MustFacts::new(self, meter)?;
        // The links of one that is taken out may be a way round those of another.
        let mut has_removed = true;
        while std::mem::take(&mut has_removed) {
            for event in self.events.clone().ones() {
                if self.is_harmless(event, &must_facts, meter)? {
                    self.edges
                        .iter_mut()
                        .for_each(|it| it.requires.closing_events.retain(|&it| it != event));
                    self.gains.iter_mut().for_each(|gains| gains.retain(|&fact| fact != event));
                    self.events.remove(event);
                    has_removed = true;
                }
            }
        }
        Ok(())
    }

    fn remove_harmless_one_ways(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let may_return = |edge: &Edge| self.component(edge.from) == self.component(edge.to);
        let mut one_ways: Vec<_> = (0..self.edges.len()).collect();
        one_ways.retain(|&edge| self.edges[edge].is_one_way && may_return(&self.edges[edge]));
        if one_ways.is_empty() {
            return Ok(());
        }
        let must_facts = MustFacts::new(self, meter)?;
        for index in one_ways {
            let Edge { from, to, .. } = self.edges[index];
            let Some(certain) = must_facts.after_edge(index) else { continue };
            self.edges[index].is_one_way =
                !self.safe_reach(to, from, certain.clone(), meter)?[from];
        }
        Ok(())
    }

    /// Whether any win that crosses the event's edges after it can do without them.
    ///
    /// Such a win goes from a node `a` along a closed edge, and perhaps through a pocket of rooms,
    /// until it comes to a node that is within safe reach of `a`. If the pocket has no exit, and
    /// nothing that the player did not need for the event, they can go straight to that node and
    /// carry on.
    fn is_harmless(
        &self,
        event: usize,
        must_facts: &MustFacts,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        meter.spend(self.edges.len(), || 0)?;
        let is_closed = |edge: &Edge| edge.requires.closing_events.contains(&event);
        let Some(certain) = must_facts.after_event(event) else {
            // It happens at the start or never, and in the first case its edges are gone already.
            return Ok(true);
        };
        let rooms = (0..self.travel_hub).filter(|&room| self.gains[room].contains(&event));
        let afterward = self.flood(rooms, |edge| !is_closed(edge));
        for &index in afterward.ones().flat_map(|node| &self.out[node]) {
            let edge = &self.edges[index];
            let Some(facts) = must_facts.after_edge(index).filter(|_| is_closed(edge)) else {
                continue;
            };
            let mut facts = facts.clone();
            self.gains[edge.to].iter().for_each(|&fact| facts.remove(fact));
            facts.union_with(certain);
            let reach = self.safe_reach(edge.from, edge.to, facts, meter)?;
            let is_empty = |node: usize| {
                !self.is_exit(node)
                    && self.gains[node].iter().all(|&fact| certain[fact])
                    && self.out[node].iter().all(|&edge| self.edges[edge].requires.door.is_none())
            };
            if !reach[edge.to] && !self.flood([edge.to], |it| !reach[it.to]).ones().all(is_empty) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Nodes that a player with some facts can get to whatever else has happened, and lose nothing.
    /// They fetch keys that they can bring back until `goal` is among those, or there are no more.
    fn safe_reach(
        &self,
        from: usize,
        goal: usize,
        facts: FixedBitSet,
        meter: &mut Meter,
    ) -> Result<FixedBitSet, Stop> {
        let mut player = Position { at: from, facts, held: Vec::new() };
        loop {
            meter.spend(2 * self.edges.len(), || 0)?;
            let is_safe = |edge: &Edge| {
                edge.requires.closing_events.is_empty()
                    && edge.requires.cost.is_empty()
                    && player.has_keys_for(edge)
                    && !self.gives(&player, edge.to, &self.events)
            };
            let reach = self.flood([from], is_safe);
            if reach[goal] {
                return Ok(reach);
            }
            let can_return = |edge: &Edge| !edge.is_one_way && !self.is_exit(edge.to);
            let near = self.flood([from], |edge| is_safe(edge) && can_return(edge));
            let mut finds: Vec<_> = near.ones().flat_map(|node| &self.gains[node]).collect();
            finds.retain(|&&fact| self.kept[fact] && !player.facts[fact]);
            if finds.is_empty() {
                return Ok(reach);
            }
            finds.into_iter().for_each(|&fact| self.gain(&mut player, fact));
        }
    }

    fn flood(
        &self,
        sources: impl IntoIterator<Item = usize>,
        admits: impl Fn(&Edge) -> bool,
    ) -> FixedBitSet {
        let (mut nodes, mut waiting) = (self.no_nodes(), Vec::from_iter(sources));
        nodes.extend(waiting.iter().copied());
        while let Some(node) = waiting.pop() {
            for edge in self.out[node].iter().map(|&edge| &self.edges[edge]) {
                if !nodes[edge.to] && admits(edge) {
                    nodes.insert(edge.to);
                    waiting.push(edge.to);
                }
            }
        }
        nodes
    }
}
