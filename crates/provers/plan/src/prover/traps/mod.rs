//! Finds the choices after which no exit can be reached.

mod cause;
mod risks;

pub use cause::TrapCause;

use super::explorer::{Explorer, Policy};
use super::graph::{Edge, Graph};
use super::solver::Solver;
use super::trim::trim;
use crate::{Link, Move, Plan, Route};
use cause::find_cause;
use levelproof_proof::{Limits, Meter, Stop};
use risks::{Risks, missing_facts};
use std::collections::{BTreeMap, BTreeSet};

/// More would tell a designer nothing new.
const MAX_TRAPS: usize = 10;

/// A move that strands the player: before it an exit could be reached, and after it none can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trap {
    /// From the start. Its last move is the one at fault.
    pub route: Route,
    /// The link that that move takes.
    pub link: usize,
    /// What is wrong with that move.
    pub cause: TrapCause,
    /// Keys that the player is then short of. With none, no key would help.
    pub lacking: Vec<usize>,
}

/// What the search for traps found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Traps {
    /// One for each link, in their order. Mending these may bring others to light.
    pub found: Vec<Trap>,
    /// Why the search was cut short. With no stop and no trap, it is proved that there is none.
    pub stop: Option<Stop>,
}

/// Looks for traps. An unbeatable plan has none, since the player is stranded from the start.
pub fn find_traps(plan: &Plan, limits: &Limits) -> Traps {
    let real = Graph::new(plan, limits);
    let graph = real.without_harmless_events(limits).without_harmless_one_ways(limits);
    let solver = Solver::new(&graph);
    let mut search = TrapSearch { real: &real, graph: &graph, solver, found: BTreeMap::new() };
    let stop = search.run(limits).err();
    let mut found: Vec<_> = search.found.into_values().collect();
    // Every way into an event's room is the same trap.
    let mut told = BTreeSet::new();
    found.retain(|trap| match trap.cause {
        TrapCause::Closes { link, .. } => told.insert((link, trap.route.end().room())),
        TrapCause::Spends(_) | TrapCause::GoesOneWay => true,
    });
    Traps { found, stop }
}

/// Whether each trap that a search came upon was one when it was replayed.
#[derive(PartialEq)]
enum Replays {
    All,
    NotAll,
}

struct TrapSearch<'a> {
    real: &'a Graph<'a>,
    /// `real` without what is harmless. If this has no trap, nor has the real one.
    graph: &'a Graph<'a>,
    solver: Solver<'a>,
    /// The trap of each link that has one.
    found: BTreeMap<usize, Trap>,
}

impl TrapSearch<'_> {
    fn run(&mut self, limits: &Limits) -> Result<(), Stop> {
        let (real, graph, start) = (self.real, self.graph, self.graph.start());
        if self.solver.is_lost(&start, &mut Meter::new(limits))? {
            return Ok(());
        }
        if graph.has_one_way_ahead(start.at) {
            let Risks { sets, stop } = Risks::find(graph, &mut self.solver, &limits.share(2));
            if sets.is_empty() && stop.is_none() {
                return Ok(());
            }
            self.search_partly(Policy::Avoiding(&graph.no_facts()), &limits.share(4));
            for avoided in &sets {
                self.search_partly(Policy::Avoiding(avoided), &limits.share(sets.len() as u32 + 1));
            }
            if !self.found.is_empty() {
                return stop.map_or(Ok(()), Err);
            }
        }
        if self.search(Explorer::new(graph, Policy::Exhaustive), limits)? == Replays::All {
            return Ok(());
        }
        // The way to some trap went through a link that an event had closed.
        self.search_partly(Policy::Avoiding(&graph.no_facts()), &limits.share(4));
        if self.found.is_empty()
            && self.search(Explorer::new(real, Policy::Exhaustive), limits)? == Replays::NotAll
        {
            return Err(Stop::Replay);
        }
        Ok(())
    }

    /// Searches a part of real play. If that is cut short, or pays for a door that it had opened in
    /// passing, nothing is left unproved.
    fn search_partly(&mut self, policy: Policy, limits: &Limits) {
        let harmless = &self.real.events ^ &self.graph.events;
        _ = self.search(Explorer::new(self.real, policy).in_one_order(harmless), limits);
    }

    fn search(&mut self, mut explorer: Explorer, limits: &Limits) -> Result<Replays, Stop> {
        let (graph, meter, mut replays) = (self.graph, &mut Meter::new(limits), Replays::All);
        while let Some(arrival) = explorer.next(meter)?.filter(|_| self.found.len() < MAX_TRAPS) {
            let edge = arrival.edge.map(|edge| &graph.edges[edge]);
            if !arrival.is_risky || !self.solver.is_lost(&arrival.position, meter)? {
                explorer.follow(arrival);
            } else if edge.and_then(Edge::link).is_some_and(|link| !self.found.contains_key(&link))
            {
                let recorded = match graph.plan.replay(&explorer.moves_to(&arrival)) {
                    (route, None) => self.record(route, limits),
                    (_, Some(_)) => Err(Stop::Replay),
                };
                match recorded {
                    Err(Stop::Replay) => replays = Replays::NotAll,
                    recorded => recorded?,
                }
            }
        }
        Ok(replays)
    }

    /// A lock beside another way can be opened from its far side. This opens it as it is written.
    fn opened_from_near_side(&self, route: &Route, link: usize) -> Option<Route> {
        let (plan, mut moves) = (self.graph.plan, route.exact_moves());
        let Link { from, to, .. } = plan.links[link];
        let Move::Unlock { by, .. } = moves.pop().filter(|last| last.room() == from)? else {
            return None;
        };
        let rooms: Vec<_> = route.rooms().take(moves.len()).collect();
        moves.truncate(rooms.iter().rposition(|&room| room == from)?);
        moves.push(Move::Unlock { to, by });
        Some(plan.replay(&moves).0)
    }

    /// Whether a route's last move, along `link`, is what strands the player.
    fn strands(&mut self, route: &Route, link: usize, meter: &mut Meter) -> Result<bool, Stop> {
        let Some((_, earlier)) = route.moves().split_last() else { return Ok(false) };
        let before = self.graph.position_of(self.graph.plan.replay(earlier).0.end());
        Ok(route.links().last() == Some(&Some(link))
            && self.solver.is_lost(&self.graph.position_of(route.end()), meter)?
            && !self.solver.is_lost(&before, meter)?)
    }

    fn record(&mut self, route: Route, limits: &Limits) -> Result<(), Stop> {
        // Of two links side by side, `step` may have taken the other.
        let link = route.links().last().copied().flatten().ok_or(Stop::Replay)?;
        if self.found.contains_key(&link) {
            return Ok(());
        }
        let (graph, plan, meter) = (self.graph, self.graph.plan, &mut Meter::new(limits));
        if !self.strands(&route, link, meter)? {
            return Err(Stop::Replay);
        }
        let route = match self.opened_from_near_side(&route, link) {
            Some(turned) if self.strands(&turned, link, meter)? => turned,
            _ => route,
        };
        let route = trim(plan, route, limits, |route| self.strands(route, link, meter) == Ok(true));
        let missing =
            missing_facts(graph, &mut self.solver, &graph.position_of(route.end()), meter);
        let missing = missing.unwrap_or_default();
        let lacking: BTreeSet<_> = missing.ones().filter_map(|it| graph.facts[it].key()).collect();
        let lacking: Vec<_> = lacking.into_iter().collect();
        let cause = find_cause(plan, &route, link, &lacking, limits);
        self.found.insert(link, Trap { route, link, cause, lacking });
        Ok(())
    }
}
