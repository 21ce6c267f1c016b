//! The best way through a graph. Unlike a solver's solution, it measures the same however the board
//! is turned.

use super::graph::PositionGraph;
use crate::{Level, Thing};
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A way to win. The least is the shortest, and of those the one with the fewest unparkings.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Route {
    pub(super) moves: u32,
    pub(super) unparkings: u32,
    pub(super) choices: u32,
}

pub(super) fn best_route(level: &Level, graph: &PositionGraph) -> Option<Route> {
    let mut done = FxHashSet::default();
    // Each route, the position that it reaches, and where it left the crate that it last pushed.
    let mut queue = BinaryHeap::from([Reverse((Route::default(), 0, None))]);
    while let Some(Reverse((route, index, last_pushed))) = queue.pop() {
        let node = &graph.positions[index];
        if node.is_won {
            return Some(route);
        }
        if !done.insert((index, last_pushed)) {
            continue;
        }
        for edge in &node.edges {
            let (from, to) = edge.push.map(|[from, to]| (from, to)).unzip();
            let was_home =
                from.is_some_and(|from| level.tiles[usize::from(from)].has(Thing::Target));
            let longer = Route {
                moves: route.moves + edge.moves,
                unparkings: route.unparkings + u32::from(was_home && from != last_pushed),
                choices: route.choices + 1,
            };
            if !done.contains(&(edge.to, to)) {
                queue.push(Reverse((longer, edge.to, to)));
            }
        }
    }
    None
}
