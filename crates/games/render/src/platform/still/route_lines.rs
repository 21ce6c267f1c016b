//! The way that a run goes, less the loops that gain nothing.
//!
//! A win that random play found comes back to the same ledges again and again. Each tick is a node
//! with an edge to the next, and with a free edge to each later return to the same foothold. The
//! shortest path through that graph is drawn. It is only a drawing: its ticks cannot be replayed.

use crate::platform::interpolation::feet;
use crate::platform::model::{props, teleport};
use levelproof_platform::{Inputs, Level, Outcome, Point, Run, State};
use std::collections::HashMap;

/// The player on one tick of a [`RouteLine`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waypoint {
    /// The middle of the collider.
    pub centre: Point,
    /// Whether a dash goes on from here.
    pub is_dashing: bool,
}

/// An unbroken part of a route. A death or a portal begins another.
#[derive(Clone, Debug, PartialEq)]
pub struct RouteLine {
    /// In order, and at least one.
    pub waypoints: Vec<Waypoint>,
    /// Whether it begins with a respawn.
    pub follows_death: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Arrival {
    Moved,
    Teleported,
    Respawned,
}

struct Node {
    waypoint: Waypoint,
    arrival: Arrival,
    /// The node before it on the shortest path, and the moves on that path.
    parent: Option<usize>,
    moves: u32,
}

/// Where the player stands, climbs or bounces, and all that they have gained by then.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Foothold {
    place: (i32, i32),
    has_footing: bool,
    checkpoint: Option<usize>,
    gains: Vec<bool>,
}

/// A pickup that the goal does not need is no gain, and a state does not hold it.
fn gains(level: &Level, state: &State) -> Vec<bool> {
    let blueprint = level.blueprint();
    let needed = if blueprint.needs_pickups() { blueprint.pickups.len() } else { 0 };
    let pickups = (0..needed).map(|index| level.has_collected(state, index));
    let pieces = (0..blueprint.pieces.len()).map(|index| level.look(index, state).is_used);
    let relays = (0..blueprint.relays.len()).map(|index| level.has_thrown(state, index));
    let clues = (0..blueprint.clues.len()).map(|index| level.has_read(state, index));
    let terminals = (0..blueprint.terminals.len()).map(|index| level.has_solved(state, index));
    pickups.chain(pieces).chain(relays).chain(clues).chain(terminals).collect()
}

fn foothold(level: &Level, before: &State, now: &State) -> Option<Foothold> {
    let bounces = before.velocity_y() >= 0 && now.velocity_y() < 0;
    let (tile, (x, y)) = (level.blueprint().tile, feet(level, now));
    (now.has_footing() || bounces).then(|| Foothold {
        place: (x.div_euclid(tile), y.div_euclid(tile / 2)),
        has_footing: now.has_footing(),
        checkpoint: now.checkpoint(),
        gains: gains(level, now),
    })
}

fn lines_to_last(nodes: &[Node]) -> Vec<RouteLine> {
    let path = std::iter::successors(nodes.last(), |node| Some(&nodes[node.parent?]));
    let mut lines = Vec::<RouteLine>::new();
    for node in path.collect::<Vec<_>>().into_iter().rev() {
        match lines.last_mut().filter(|_| node.arrival == Arrival::Moved) {
            Some(line) => line.waypoints.push(node.waypoint),
            None => lines.push(RouteLine {
                waypoints: vec![node.waypoint],
                follows_death: node.arrival == Arrival::Respawned,
            }),
        }
    }
    lines
}

/// The lines to draw for some inputs. A loop is left out if it comes back to the same foothold with
/// nothing gained, unless the player dies in it or their feet pass one of the `labelled` points.
pub fn route_lines(level: &Level, inputs: &Inputs, labelled: &[Point]) -> Vec<RouteLine> {
    let waypoint = |state: &State| Waypoint {
        centre: level.body(state).centre(),
        is_dashing: state.is_dashing(),
    };
    let (props, mut before) = (props(level.blueprint()), level.start());
    let mut nodes =
        vec![Node { waypoint: waypoint(&before), arrival: Arrival::Moved, parent: None, moves: 0 }];
    // For each foothold, the node that reaches it in the fewest moves, and the charge there.
    let mut visits = HashMap::<Foothold, (usize, i32)>::new();
    let mut last_foothold = None;
    Run::new(level).play(inputs, |run, outcome| {
        let (now, last) = (run.state(), nodes.len() - 1);
        let arrival = match outcome {
            Outcome::Died(_) => Arrival::Respawned,
            _ if teleport(level, &props, &[before, *now]).is_some() => Arrival::Teleported,
            _ => Arrival::Moved,
        };
        let moves = nodes[last].moves + u32::from(before.position() != now.position());
        let mut node = Node { waypoint: waypoint(now), arrival, parent: Some(last), moves };
        if arrival == Arrival::Respawned || labelled.contains(&feet(level, now)) {
            visits.clear();
        }
        let here = foothold(level, &before, now);
        if let Some(new) = here.as_ref().filter(|_| here != last_foothold) {
            let earlier = visits.get(new).filter(|&&(_, charge)| now.charge() <= charge);
            match earlier.map(|&(index, _)| index).filter(|&index| nodes[index].moves < moves) {
                Some(index) => {
                    node.arrival = Arrival::Moved;
                    node.parent = Some(index);
                    node.moves = nodes[index].moves + 1;
                }
                None => _ = visits.insert(new.clone(), (nodes.len(), now.charge())),
            }
        }
        nodes.push(node);
        last_foothold = here;
        before = *now;
    });
    lines_to_last(&nodes)
}
