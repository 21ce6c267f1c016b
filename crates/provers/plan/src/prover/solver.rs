//! Whether an exit can be reached from a position: a depth-first search over the choices that
//! cannot be taken back. Each of those loses something for good, so the search has no cycles.

use super::graph::Graph;
use super::graph::position::Position;
use crate::Paths;
use fixedbitset::FixedBitSet;
use levelproof_proof::{Meter, Stop};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// Sets of kept facts with which a position is known to be won or lost. More are never worse,
/// since what a key closes is a fact of its own.
#[derive(Default)]
struct Known {
    won: Vec<FixedBitSet>,
    lost: Vec<FixedBitSet>,
}

struct Frame {
    position: Position,
    /// The edge that is being tried comes last.
    choices: Vec<usize>,
}

/// Says whether positions can be won, and remembers the answers.
pub(super) struct Solver<'a> {
    graph: &'a Graph<'a>,
    /// The answers so far, by [`Graph::with_all_kept`] of their positions.
    known: FxHashMap<Position, Known>,
    bytes: usize,
    /// For each node, the fewest moves to an exit with every lock open. They only order the
    /// choices.
    moves_to_exit: Vec<u32>,
}

impl<'a> Solver<'a> {
    pub(super) fn new(graph: &'a Graph<'a>) -> Self {
        let back = |node: usize| graph.into[node].iter().map(|&edge| (graph.edges[edge].from, 1.0));
        let paths = Paths::new(graph.travel_hub + 1, graph.plan.exits.iter().copied(), back);
        let moves = |node| paths.cost(node).map_or(u32::MAX, |moves| moves as u32);
        let moves_to_exit = (0..=graph.travel_hub).map(moves).collect();
        Self { graph, known: FxHashMap::default(), bytes: 0, moves_to_exit }
    }

    /// The choices that win on `real`, if any do. This solver's own graph must be `real`, with or
    /// without its harmless events.
    pub(super) fn win(
        &mut self,
        real: &Graph,
        meter: &mut Meter,
    ) -> Result<Option<Vec<usize>>, Stop> {
        let (mut position, mut made) = (real.start(), Vec::new());
        if self.is_lost(&position, meter)? {
            return Ok(None);
        }
        'choosing: loop {
            let region = real.collect_freely(&mut position, &real.events, None);
            if real.is_exit(position.at) {
                return Ok(Some(made));
            }
            for edge in self.promising_choices(real, &position, &region).into_iter().rev() {
                let next = real.cross(position.clone(), &real.edges[edge]);
                if !self.is_lost(&next, meter)? {
                    position = next;
                    made.push(edge);
                    continue 'choosing;
                }
            }
            return Err(Stop::Replay);
        }
    }

    pub(super) fn is_lost(&mut self, from: &Position, meter: &mut Meter) -> Result<bool, Stop> {
        let (graph, mut from) = (self.graph, from.clone());
        graph.simplify(&mut from);
        // Heading straight for an exit wins most plans soonest. At the first dead end the search
        // starts again, and prunes orders: it goes into every dungeon, but in one order only.
        let (mut stack, mut position, mut prunes_orders) =
            (Vec::<Frame>::new(), from.clone(), false);
        loop {
            meter.spend(graph.edges.len() + 1, || self.bytes)?;
            let region = graph.collect_freely(&mut position, &graph.events, None);
            match if graph.is_exit(position.at) { Some(true) } else { self.recall(&position) } {
                Some(true) => {
                    stack.into_iter().for_each(|frame| self.note(frame.position, true));
                    return Ok(false);
                }
                Some(false) => _ = stack.last_mut().map(|frame| frame.choices.pop()),
                None => {
                    let mut choices = Vec::new();
                    if graph.may_win(&position) {
                        choices = self.promising_choices(graph, &position, &region);
                    }
                    if prunes_orders {
                        choices = graph.enough_to_reach_any_room(&position, choices);
                    }
                    stack.push(Frame { position, choices });
                }
            }
            let mut has_backed_up = false;
            while let Some(spent) = stack.pop_if(|frame| frame.choices.is_empty()) {
                self.note(spent.position, false);
                stack.last_mut().map(|frame| frame.choices.pop());
                has_backed_up = true;
            }
            let Some(Frame { position: before, choices }) = stack.last() else { return Ok(true) };
            if has_backed_up && !prunes_orders {
                prunes_orders = true;
                stack.clear();
                position = from.clone();
            } else {
                position = graph.cross(before.clone(), &graph.edges[choices[choices.len() - 1]]);
            }
        }
    }

    /// The choices that a win may need, with the likeliest last.
    fn promising_choices(
        &self,
        graph: &Graph,
        position: &Position,
        region: &FixedBitSet,
    ) -> Vec<usize> {
        let mut choices = graph.choices(position, &graph.events, region);
        // A door within `region` can wait until an event makes it the only way.
        choices.retain(|&edge| {
            !region[graph.edges[edge].to] && position.has_keys_for(&graph.edges[edge])
        });
        choices.sort_by_key(|&edge| Reverse(self.moves_to_exit[graph.edges[edge].to]));
        choices
    }

    /// Whether a position is won, if an earlier answer settles that.
    fn recall(&self, position: &Position) -> Option<bool> {
        let Known { won, lost } = self.known.get(&self.graph.with_all_kept(position))?;
        let is_won = won.iter().any(|facts| facts.is_subset(&position.facts));
        (is_won || lost.iter().any(|facts| facts.is_superset(&position.facts))).then_some(is_won)
    }

    fn note(&mut self, position: Position, is_won: bool) {
        self.bytes += 2 * position.size();
        let known = self.known.entry(self.graph.with_all_kept(&position)).or_default();
        if is_won { &mut known.won } else { &mut known.lost }.push(position.facts);
    }
}
