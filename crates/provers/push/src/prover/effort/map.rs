//! The positions that choices lead to: all of them in a small level, else those near a solution.

use super::choices::{Chooser, is_eventful};
use super::progress::Glance;
use crate::prover::Solution;
use crate::prover::store::Store;
use crate::state::State;
use crate::{Goal, Level};
use std::cmp::Ordering;
use std::collections::VecDeque;

/// In cells walked and words read: some tens of milliseconds.
const MAX_WORK: usize = 3_000_000;
/// On the way to an NPC most pieces can go anywhere, so the positions far from a solution are many
/// and say little.
const ENOUGH_FOR_AN_NPC: usize = MAX_WORK / 5;

/// A choice that leads from one mapped position to another.
#[derive(Clone, Copy)]
pub(super) struct Link {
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
    /// Whether one of its choices leads off the map.
    pub(super) is_edge: bool,
    pub(super) links: Vec<Link>,
}

/// The start is the first position.
pub(super) struct Map {
    pub(super) positions: Vec<Node>,
}

/// What is known of a position that some choice leads to.
#[derive(Clone, Copy, Default)]
struct Sighting {
    distance: Option<u32>,
    index: Option<usize>,
}

impl Map {
    /// Spreads out from a solution by the fewest choices that bring the goal no nearer, because a
    /// try that wins makes few of those.
    pub(super) fn around(level: &Level, solution: &Solution) -> Option<Self> {
        let glance = Glance::new(level, MAX_WORK)?;
        let mut chooser = Chooser::new(level);
        let mut seen = Store::new();
        let sight = |seen: &mut Store<Sighting>, state: &State, work: &mut usize| {
            let (id, sighting) = seen.entry(state.words(), Sighting::default());
            let distance = *sighting.distance.get_or_insert_with(|| {
                *work += glance.work(state);
                glance.distance(state)
            });
            (id, distance)
        };

        let mut work = 0;
        let mut state = level.start.clone();
        let mut near = VecDeque::from([sight(&mut seen, &state, &mut work)]);
        for input in solution.inputs() {
            let pieces = state.pieces().len();
            let action = level.step(&mut state, input)?;
            if is_eventful(level, action, pieces, &state) {
                near.push_back(sight(&mut seen, &state, &mut work));
                work += state.words().len();
            }
            if work > MAX_WORK {
                return None;
            }
        }
        // The solution's positions are mapped in the order of their numbers.
        let last_of_solution = seen.len() - 1;

        let (mut positions, mut further) = (Vec::<Node>::new(), VecDeque::new());
        let enough = if level.rules.goal == Goal::Npc { ENOUGH_FOR_AN_NPC } else { MAX_WORK };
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
            let walked = chooser.for_each(&state, |choice| {
                work += choice.after.words().len();
                if glance.is_plainly_lost(choice.after, choice.push.map(|[_, to]| to)) {
                    return;
                }
                let (to, after) = sight(&mut seen, choice.after, &mut work);
                let (chance, queue) = match after.cmp(&distance) {
                    Ordering::Less => (3.0, &mut near),
                    Ordering::Equal => (2.0, &mut further),
                    Ordering::Greater => (1.0, &mut further),
                };
                queue.push_back((to, after));
                let push = choice.push.map(|cells| cells.map(|cell| cell as u16));
                node.links.push(Link { to: to as usize, moves: choice.moves, chance, push });
            });
            work += 4 * walked + level.tiles.len() / 16;
        }
        seen.value(last_of_solution).index?;
        positions.iter_mut().for_each(|node| node.settle(&seen));
        Some(Self { positions })
    }
}

impl Node {
    /// Turns links to sightings, with weights, into links to positions, with chances.
    fn settle(&mut self, seen: &Store<Sighting>) {
        self.links.sort_unstable_by_key(|link| (link.to, link.moves));
        self.links.dedup_by_key(|link| link.to);
        let mut total = 0.0;
        self.links.retain_mut(|link| {
            let index = seen.value(link.to as u32).index;
            // Calling every way off the map a loss would make a roomy level look hard, and
            // ignoring them all would make a vast one look easy.
            total += if index.is_some() { link.chance } else { link.chance / 4.0 };
            self.is_edge |= index.is_none();
            index.map(|index| link.to = index).is_some()
        });
        self.links.iter_mut().for_each(|link| link.chance /= total);
    }
}
