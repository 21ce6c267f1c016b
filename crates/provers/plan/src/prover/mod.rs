//! Proves that a plan's exit can be reached, or that it cannot.
//!
//! `graph` turns a plan into nodes, edges and facts. The `solver` says whether a position on that
//! graph can be won, and the `explorer` lists the positions that play can get into. `traps` puts
//! the two together, and `trim` shortens the routes that are shown.

mod explorer;
mod graph;
mod solver;
mod traps;
mod trim;

pub use traps::{Trap, TrapCause, Traps, find_traps};

use crate::{Plan, Route};
use explorer::{Explorer, Policy, expand_to_moves};
use fixedbitset::FixedBitSet;
use graph::Graph;
use levelproof_proof::{Limits, Meter, Stop, Verdict};
use solver::Solver;

/// What [`solve`] learned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// This route was replayed, and reached an exit.
    Beatable(Route),
    /// No order of moves reaches an exit. [`find_obstacle`](crate::find_obstacle) says why.
    Unbeatable,
    /// The search was cut short.
    Unknown(Stop),
}

impl Proof {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Beatable(_) => Verdict::Beatable,
            Self::Unbeatable => Verdict::Unbeatable,
            Self::Unknown(_) => Verdict::Unknown,
        }
    }

    /// The route that wins.
    pub fn route(&self) -> Option<&Route> {
        if let Self::Beatable(route) = self { Some(route) } else { None }
    }
}

/// Finds a route to an exit, and drops the detours that it can do without. It may not be the
/// shortest.
pub fn solve(plan: &Plan, limits: &Limits) -> Proof {
    match any_win(plan, limits) {
        Err(stop) => Proof::Unknown(stop),
        Ok(None) => Proof::Unbeatable,
        Ok(Some(route)) => {
            Proof::Beatable(trim::trim(plan, route, limits, |it| plan.is_exit(it.end().room())))
        }
    }
}

/// The verdict for a player who never uses a key. Finding it still closes what it closes, so a
/// route is also one of the plan as it is.
pub fn solve_without_key(plan: &Plan, key: usize, limits: &Limits) -> Proof {
    let mut outline = plan.with_events_apart();
    outline.rooms.iter_mut().for_each(|room| room.keys.retain(|&other| other != key));
    match solve(&Plan::new(outline), limits) {
        Proof::Beatable(route) => Proof::Beatable(plan.replay(&route.exact_moves()).0),
        proof => proof,
    }
}

/// A route that was replayed to an exit, with all its detours. `Ok(None)` is a proof that there is
/// none.
pub(crate) fn any_win(plan: &Plan, limits: &Limits) -> Result<Option<Route>, Stop> {
    let graph = Graph::new(plan, limits);
    let relaxed = graph.without_harmless_events(limits);
    let choices = Solver::new(&relaxed).win(&graph, &mut Meter::new(limits))?;
    let Some(choices) = choices else { return Ok(None) };
    let (route, _) = plan.replay(&expand_to_moves(&graph, Policy::Greedy, &choices));
    if plan.is_exit(route.end().room()) { Ok(Some(route)) } else { Err(Stop::Replay) }
}

/// Whether some order of moves enters each room. After a stop, only the `false` ones are proved.
pub fn reachable(plan: &Plan, limits: &Limits) -> (Vec<bool>, Option<Stop>) {
    let graph = Graph::new(plan, limits);
    let mut possible = graph.bound(&graph.start(), &graph.no_facts()).nodes;
    // Without the harmless events it is far quicker to show that a room is never entered.
    let relaxed = graph.without_harmless_events(limits);
    let graphs = (relaxed.events != graph.events).then_some(&relaxed).into_iter().chain([&graph]);
    let stop = graphs.map(|graph| keep_entered(graph, &mut possible, limits)).find_map(Result::err);
    ((0..graph.travel_hub).map(|room| possible[room]).collect(), stop)
}

/// Removes from `nodes` those that no player enters. If it is cut short, it removes none.
fn keep_entered(graph: &Graph, nodes: &mut FixedBitSet, limits: &Limits) -> Result<(), Stop> {
    let (mut explorer, mut meter) = (Explorer::new(graph, Policy::Greedy), Meter::new(limits));
    let mut unvisited = nodes.clone();
    while !unvisited.is_clear()
        && let Some(arrival) = explorer.next(&mut meter)?
    {
        // Where nothing new is within the bound, there is no need to look.
        if !graph.bound(&arrival.position, &graph.no_facts()).nodes.is_disjoint(&unvisited) {
            unvisited.difference_with(&explorer.follow(arrival));
        }
    }
    nodes.difference_with(&unvisited);
    Ok(())
}
