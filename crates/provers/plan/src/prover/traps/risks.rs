//! Proves that no player can be stranded, or else finds the keys without which one may be.
//!
//! Trying each set of keys that a player might have would take too long. So this follows one
//! pessimistic player, who has after each edge only what everybody there must have.

use super::MAX_TRAPS;
use crate::prover::explorer::{Explorer, Policy};
use crate::prover::graph::Graph;
use crate::prover::graph::facts::Fact;
use crate::prover::graph::must_facts::MustFacts;
use crate::prover::graph::position::Position;
use crate::prover::solver::Solver;
use fixedbitset::FixedBitSet;
use levelproof_proof::{Limits, Meter, Stop};
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

/// Sets of facts without which a player may be stranded. With none and no stop, nobody can be.
pub(super) struct Risks {
    pub(super) sets: BTreeSet<FixedBitSet>,
    pub(super) stop: Option<Stop>,
}

impl Risks {
    pub(super) fn find<'a>(graph: &'a Graph<'a>, solver: &mut Solver<'a>, limits: &Limits) -> Self {
        let mut sets = BTreeSet::new();
        let mut search =
            RiskSearch { graph, solver, start: graph.start(), meter: Meter::new(limits) };
        let stop = search.run(&mut sets).err();
        Self { sets, stop }
    }
}

struct RiskSearch<'a, 'j> {
    graph: &'a Graph<'a>,
    solver: &'j mut Solver<'a>,
    start: Position,
    meter: Meter,
}

impl RiskSearch<'_, '_> {
    fn run(&mut self, sets: &mut BTreeSet<FixedBitSet>) -> Result<(), Stop> {
        let graph = self.graph;
        let must_facts = MustFacts::new(graph, &mut self.meter)?;
        let mut explorer = Explorer::new(graph, Policy::Pessimistic(&must_facts));
        let (mut risky_edges, mut seen) = (BTreeSet::new(), FxHashSet::default());
        while let Some(arrival) = explorer.next(&mut self.meter)? {
            if let Some(edge) = arrival.edge.filter(|_| arrival.is_risky) {
                let position = &arrival.position;
                self.meter.spend(graph.edges.len(), || seen.len() * position.size())?;
                if !seen.insert((edge, position.clone())) {
                    continue;
                }
                if self.solver.is_lost(position, &mut self.meter)? {
                    if !risky_edges.contains(&edge)
                        && let Some(missing) = self.risk_after(position, edge)?
                    {
                        risky_edges.insert(edge);
                        sets.insert(missing);
                    }
                    if sets.len() == MAX_TRAPS {
                        break;
                    }
                    if self.solver.is_lost(&graph.with_all_kept(position), &mut self.meter)? {
                        continue;
                    }
                }
            }
            explorer.follow(arrival);
        }
        Ok(())
    }

    /// The facts for want of which a real player may be lost just after an edge, if they have at
    /// least those of `least`.
    ///
    /// Must-facts cannot say "the bomb or the hook". So where the player is lost for want of some
    /// facts, and nobody gets there without one of them, each is granted in turn.
    fn risk_after(&mut self, least: &Position, edge: usize) -> Result<Option<FixedBitSet>, Stop> {
        let graph = self.graph;
        let (mut cases, mut seen) = (vec![least.clone()], FxHashSet::default());
        while let Some(case) = cases.pop() {
            self.meter.spend(1, || (seen.len() + cases.len()) * case.size())?;
            if !seen.insert(case.clone()) || !self.solver.is_lost(&case, &mut self.meter)? {
                continue;
            }
            let missing = missing_facts(graph, self.solver, &case, &mut self.meter)?;
            let mut one_of = &missing & &graph.kept;
            if self.may_arrive_without(&one_of, &case, edge)? {
                return Ok(Some(missing));
            }
            for fact in copies_first(graph, &one_of) {
                one_of.remove(fact);
                if self.may_arrive_without(&one_of, &case, edge)? {
                    one_of.insert(fact);
                    let mut richer = case.clone();
                    graph.gain(&mut richer, fact);
                    graph.simplify(&mut richer);
                    cases.push(richer);
                }
            }
        }
        Ok(None)
    }

    /// False only if nobody crosses an edge with a position's events and none of the `missing`
    /// facts.
    fn may_arrive_without(
        &mut self,
        missing: &FixedBitSet,
        position: &Position,
        edge: usize,
    ) -> Result<bool, Stop> {
        let graph = self.graph;
        self.meter.spend(graph.edges.len(), || 0)?;
        let mut banned = missing.clone();
        banned.extend(graph.events.difference(&position.facts));
        let bound = graph.bound(&self.start, &banned);
        let mut unexplained = &(&graph.events & &position.facts) & graph.ahead(position.at);
        bound
            .nodes
            .ones()
            .flat_map(|node| &graph.gains[node])
            .for_each(|&it| unexplained.remove(it));
        Ok(bound.edges[edge] && unexplained.is_clear())
    }
}

/// Single copies come before counts, since one count can stand for many choices of copies.
fn copies_first(graph: &Graph, facts: &FixedBitSet) -> Vec<usize> {
    let mut facts: Vec<_> = facts.ones().collect();
    facts.sort_by_key(|&fact| !matches!(graph.facts[fact], Fact::Copy(_)));
    facts
}

/// The facts for want of which a lost position is lost: with all the others it still is.
pub(super) fn missing_facts(
    graph: &Graph,
    solver: &mut Solver,
    lost: &Position,
    meter: &mut Meter,
) -> Result<FixedBitSet, Stop> {
    let (mut lost, mut missing) = (lost.clone(), graph.no_facts());
    // Only what some room gives is wanted, and a count only if there are the copies for it.
    let mut facts = graph.no_facts();
    facts.extend(graph.gains.iter().flatten().copied().filter(|&fact| !graph.events[fact]));
    graph.facts.count_all_copies(&mut facts);
    // Keys that were left behind are forgotten in a position, but they are what is wanted.
    let left_behind = |fact| !graph.kept[fact] && !graph.ahead(lost.at)[fact];
    let mut facts = copies_first(graph, &facts);
    facts.retain(|&fact| !lost.facts[fact] || left_behind(fact));
    for fact in facts {
        let mut richer = lost.clone();
        if !graph.kept[fact] {
            richer.facts.remove(fact);
        }
        graph.gain(&mut richer, fact);
        graph.simplify(&mut richer);
        if solver.is_lost(&richer, meter)? {
            lost = richer;
        } else {
            missing.insert(fact);
        }
    }
    Ok(missing)
}
