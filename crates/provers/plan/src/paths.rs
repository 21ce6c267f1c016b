//! The quickest ways through a plan.

use crate::{Plan, Room};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The cheapest way from some source rooms to every other.
#[derive(Clone, Debug)]
pub struct Paths {
    costs: Vec<f64>,
    before: Vec<Option<usize>>,
}

impl Paths {
    /// Runs Dijkstra's algorithm. `onward` gives the rooms that are one move from a room, each with
    /// a cost of 0 or more.
    pub fn new<I: IntoIterator<Item = (usize, f64)>>(
        rooms: usize,
        sources: impl IntoIterator<Item = usize>,
        mut onward: impl FnMut(usize) -> I,
    ) -> Self {
        let (mut costs, mut before) = (vec![f64::INFINITY; rooms], vec![None; rooms]);
        // Numbers of 0 or more sort as their bits do. Of equal costs, the fewer moves come first.
        let mut waiting = BinaryHeap::new();
        for room in sources {
            costs[room] = 0.0;
            waiting.push(Reverse((0, 0, room)));
        }
        while let Some(Reverse((bits, moves, room))) = waiting.pop() {
            if bits != costs[room].to_bits() {
                continue;
            }
            for (next, cost) in onward(room) {
                let total = costs[room] + cost;
                if total < costs[next] {
                    (costs[next], before[next]) = (total, Some(room));
                    waiting.push(Reverse((total.to_bits(), moves + 1, next)));
                }
            }
        }
        Self { costs, before }
    }

    /// What it costs to get to a room, if anything leads there.
    pub fn cost(&self, room: usize) -> Option<f64> {
        Some(self.costs[room]).filter(|cost| cost.is_finite())
    }

    /// The rooms from a source to this one, both included.
    pub fn to(&self, room: usize) -> Option<Vec<usize>> {
        self.cost(room)?;
        let mut rooms: Vec<_> = std::iter::successors(Some(room), |&at| self.before[at]).collect();
        rooms.reverse();
        Some(rooms)
    }

    /// The cheapest of some rooms to get to.
    pub fn nearest(&self, rooms: &[usize]) -> Option<usize> {
        let reached = rooms.iter().copied().filter(|&room| self.cost(room).is_some());
        reached.min_by_key(|&room| self.costs[room].to_bits())
    }
}

impl Room {
    /// What a route pays to enter it: its minutes, and so much more if it is optional that a
    /// route goes there only when it must.
    pub(crate) fn entry_cost(&self) -> f64 {
        const OPTIONAL_ROOM_COST: f64 = 1e6;
        let is_aside = self.is_optional || self.is(&["secret"]);
        self.minutes.unwrap_or(1.0) + if is_aside { OPTIONAL_ROOM_COST } else { 0.0 }
    }
}

impl Plan {
    /// The quickest way from the start to an exit, were every lock open.
    pub fn spine(&self) -> Option<Vec<usize>> {
        let onward =
            |room| self.ways(room).iter().map(|way| (way.to, self.rooms[way.to].entry_cost()));
        let paths = Paths::new(self.rooms.len(), [self.start], onward);
        paths.to(paths.nearest(&self.exits)?)
    }
}
