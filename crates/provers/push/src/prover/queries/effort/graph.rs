//! The positions that choices lead to: all of them in a small level, else those near a solution.

use super::choices::{ChoiceFinder, ends_choice};
use super::heuristic::NaiveHeuristic;
use crate::prover::collections::store::Store;
use crate::state::{State, StateRepr};
use crate::{Goal, Level, Solution};
use std::cmp::Ordering;
use std::collections::VecDeque;

/// A unit of work is a cell walked or a word read, so this is some tens of milliseconds.
const MAX_WORK: usize = 3_000_000;
/// On the way to an NPC most pieces can go anywhere, so the positions far from a solution are many
/// and say little.
const MAX_WORK_FOR_NPC: usize = MAX_WORK / 5;

/// How strongly the player is drawn to a choice that seems to bring the goal nearer, to one that
/// seems to make no difference, and to one that seems to lead away.
const WEIGHT_NEARER: f64 = 3.0;
const WEIGHT_NO_NEARER: f64 = 2.0;
const WEIGHT_FARTHER: f64 = 1.0;

/// A choice that leads from one expanded position to another.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) to: usize,
    pub(super) moves: u32,
    /// How likely the player is to pick it.
    pub(super) chance: f64,
    /// From where to where it pushes a crate.
    pub(super) push: Option<[u16; 2]>,
}

#[derive(Default)]
pub(super) struct Node {
    pub(super) is_won: bool,
    /// Whether one of its choices leads to a position that is not in the graph.
    pub(super) is_on_boundary: bool,
    pub(super) edges: Vec<Edge>,
}

/// Positions, and the choices between them. The first is the start.
pub(super) struct PositionGraph {
    pub(super) positions: Vec<Node>,
}

/// What is known of a position that some choice leads to.
#[derive(Clone, Copy, Default)]
struct SeenPosition {
    /// How far off the goal seems.
    distance: Option<u32>,
    /// Its place in the graph, once it has been expanded.
    index: Option<usize>,
}

impl PositionGraph {
    /// Spreads out from a solution by the fewest choices that bring the goal no nearer, because a
    /// try that wins makes few of those.
    pub(super) fn around(level: &Level, solution: &Solution) -> Option<Self> {
        let heuristic = NaiveHeuristic::new(level, MAX_WORK)?;
        let mut finder = ChoiceFinder::new(level);
        let mut seen = Store::new();
        let see = |seen: &mut Store<SeenPosition>, state: &State, work: &mut usize| {
            let (id, entry) = seen.entry(state.words(), SeenPosition::default());
            let distance = *entry.distance.get_or_insert_with(|| {
                *work += heuristic.work(state);
                heuristic.distance(state)
            });
            (id, distance)
        };

        let mut work = 0;
        let mut state = level.start.clone();
        let mut near = VecDeque::from([see(&mut seen, &state, &mut work)]);
        for input in solution.inputs() {
            let pieces = state.pieces().len();
            let action = level.step(&mut state, input)?;
            if ends_choice(level, action, pieces, &state) {
                near.push_back(see(&mut seen, &state, &mut work));
                work += state.words().len();
            }
            if work > MAX_WORK {
                return None;
            }
        }
        // The solution's positions are expanded in the order of their numbers.
        let last_of_solution = seen.len() - 1;

        let (mut positions, mut further) = (Vec::<Node>::new(), VecDeque::new());
        let enough = if level.rules.goal == Goal::Npc { MAX_WORK_FOR_NPC } else { MAX_WORK };
        while work < enough || work < MAX_WORK && seen.value(last_of_solution).index.is_none() {
            if near.is_empty() {
                std::mem::swap(&mut near, &mut further);
            }
            let Some((id, distance)) = near.pop_front() else { break };
            if seen.value(id).index.is_some() {
                continue;
            }
            seen.value_mut(id).index = Some(positions.len());
            state.load(seen.key(id));
            let node = positions.push_mut(Node { is_won: level.is_won(&state), ..Node::default() });
            if node.is_won {
                continue;
            }
            let walked = finder.for_each(&state, |choice| {
                work += choice.after.words().len();
                if heuristic.is_plainly_lost(choice.after, choice.push.map(|[_, to]| to)) {
                    return;
                }
                let (to, after) = see(&mut seen, choice.after, &mut work);
                let (chance, queue) = match after.cmp(&distance) {
                    Ordering::Less => (WEIGHT_NEARER, &mut near),
                    Ordering::Equal => (WEIGHT_NO_NEARER, &mut further),
                    Ordering::Greater => (WEIGHT_FARTHER, &mut further),
                };
                queue.push_back((to, after));
                let push = choice.push.map(|cells| cells.map(|cell| cell as u16));
                node.edges.push(Edge { to: to as usize, moves: choice.moves, chance, push });
            });
            work += 4 * walked + level.tiles.len() / 16;
        }
        seen.value(last_of_solution).index?;
        positions.iter_mut().for_each(|node| node.resolve_edges(&seen));
        Some(Self { positions })
    }
}

impl Node {
    /// Until now an edge has led to a number in `seen`, and had a weight. This makes it lead to a
    /// position of the graph, and have a chance.
    fn resolve_edges(&mut self, seen: &Store<SeenPosition>) {
        self.edges.sort_unstable_by_key(|edge| (edge.to, edge.moves));
        self.edges.dedup_by_key(|edge| edge.to);
        let mut total = 0.0;
        self.edges.retain_mut(|edge| {
            let index = seen.value(edge.to as u32).index;
            // Calling every way off the graph a loss would make a roomy level look hard, and
            // ignoring them all would make a vast one look easy.
            total += if index.is_some() { edge.chance } else { edge.chance / 4.0 };
            self.is_on_boundary |= index.is_none();
            index.map(|index| edge.to = index).is_some()
        });
        self.edges.iter_mut().for_each(|edge| edge.chance /= total);
    }
}
