//! Which loss stops the player: a link that closes, a key that is used up, or a one-way link.
//!
//! Spared all of those, the player gets there. This finds a few that are enough and none of which
//! can be done without, and reads the cause off the route that they allow.

use super::{Cause, Obstacle, Shortage};
use crate::prover::any_win;
use crate::{Link, Move, Outline, Plan, Proof, Route, solve};
use levelproof_proof::{Limits, Stop};

/// A change that spares the player one loss.
#[derive(Clone, Copy)]
enum Relaxation {
    /// Nothing closes this link.
    StaysOpen(usize),
    /// The player starts with more copies of a spent key.
    SpareKeys { key: usize, count: u32 },
    /// This one-way link can be climbed by a player who has been at its top.
    WayBack(usize),
}

/// Asks whether the player would get to some rooms, were they spared some losses.
struct WhatIf<'a> {
    plan: &'a Plan,
    /// The plan with the rooms in question as its exits.
    aimed: Outline,
    limits: &'a Limits,
}

/// `obtainable` is how many copies of each key a player could get who lost nothing.
pub(super) fn obstacle(
    plan: &Plan,
    rooms: &[usize],
    obtainable: &[u32],
    limits: &Limits,
) -> Result<Obstacle, Stop> {
    let mut aimed = plan.with_events_apart();
    aimed.aim_at(rooms);
    let what_if = WhatIf { plan, aimed, limits };
    let links = || 0..plan.links.len();
    let mut demand = vec![0; plan.keys.len()];
    links().flat_map(|link| plan.most_taken(link)).for_each(|it| demand[it.key] += it.count);
    let spent = (0..plan.keys.len()).filter(|&key| plan.keys[key].is_spent && obtainable[key] > 0);
    let kinds: [Vec<_>; 3] = [
        links()
            .filter(|&it| !plan.links[it].closed_by.is_empty())
            .map(Relaxation::StaysOpen)
            .collect(),
        spent.map(|key| Relaxation::SpareKeys { key, count: demand[key] }).collect(),
        links().filter(|&it| plan.links[it].is_one_way).map(Relaxation::WayBack).collect(),
    ];
    let mut relaxations = kinds.concat();
    for kind in kinds.into_iter().filter(|kind| !kind.is_empty()) {
        if what_if.is_enough(&kind)? {
            relaxations = kind;
            break;
        }
    }
    let mut relaxations = what_if.minimal_subset(relaxations)?;
    what_if.minimise_spare_keys(&mut relaxations)?;
    let route = what_if.route(&relaxations)?;
    let cause = match *relaxations.first().ok_or(Stop::Undecided)? {
        Relaxation::StaysOpen(link) => closing(plan, &route, link),
        Relaxation::SpareKeys { key, .. } => {
            what_if.shortage(&relaxations, &route, key).map(Cause::TooFewKeys)
        }
        Relaxation::WayBack(link) => Some(Cause::NoReturn(link)),
    };
    Ok(Obstacle {
        room: route.end().room(),
        needs: Vec::new(),
        cause: cause.ok_or(Stop::Undecided)?,
    })
}

impl WhatIf<'_> {
    fn with(&self, relaxations: &[Relaxation]) -> Plan {
        let mut outline = self.aimed.clone();
        for &relaxation in relaxations {
            match relaxation {
                Relaxation::StaysOpen(link) => outline.links[link].closed_by.clear(),
                Relaxation::SpareKeys { key, count } => {
                    outline.rooms[self.plan.start].keys.extend((0..count).map(|_| key));
                }
                Relaxation::WayBack(link) => {
                    let Link { from, to, closed_by, .. } = outline.links[link].clone();
                    let has_been_there = outline.add_key();
                    outline.rooms[from].keys.push(has_been_there);
                    outline.links.push(Link {
                        from: to,
                        to: from,
                        is_one_way: true,
                        lock: vec![has_been_there],
                        closed_by,
                        ..Link::default()
                    });
                }
            }
        }
        Plan::new(outline)
    }

    fn is_enough(&self, relaxations: &[Relaxation]) -> Result<bool, Stop> {
        if self.limits.is_over() {
            return Err(Stop::Time);
        }
        Ok(any_win(&self.with(relaxations), self.limits)?.is_some())
    }

    fn route(&self, relaxations: &[Relaxation]) -> Result<Route, Stop> {
        match solve(&self.with(relaxations), self.limits) {
            Proof::Beatable(route) => Ok(route),
            Proof::Unbeatable => Err(Stop::Undecided),
            Proof::Unknown(stop) => Err(stop),
        }
    }

    /// Drops whatever the rest are enough without: halves first, and at last one at a time.
    fn minimal_subset(&self, mut relaxations: Vec<Relaxation>) -> Result<Vec<Relaxation>, Stop> {
        let mut size = relaxations.len();
        while size > 1 {
            size = size.div_ceil(2);
            let mut end = relaxations.len();
            while end > 0 {
                let start = end.saturating_sub(size);
                let rest = [&relaxations[..start], &relaxations[end..]].concat();
                if !rest.is_empty() && self.is_enough(&rest)? {
                    relaxations = rest;
                }
                end = start;
            }
        }
        Ok(relaxations)
    }

    /// If the first relaxation is spare keys, leaves it as few as are enough.
    fn minimise_spare_keys(&self, relaxations: &mut [Relaxation]) -> Result<(), Stop> {
        let Some(&Relaxation::SpareKeys { key, count: mut enough }) = relaxations.first() else {
            return Ok(());
        };
        let mut too_few = 0;
        while too_few + 1 < enough {
            let count = u32::midpoint(too_few, enough);
            relaxations[0] = Relaxation::SpareKeys { key, count };
            *if self.is_enough(relaxations)? { &mut enough } else { &mut too_few } = count;
        }
        relaxations[0] = Relaxation::SpareKeys { key, count: enough };
        Ok(())
    }

    /// The first lock at which a route has used all of its spare keys.
    fn shortage(&self, relaxations: &[Relaxation], route: &Route, key: usize) -> Option<Shortage> {
        let (relaxed, rooms) = (self.with(relaxations), 0..self.plan.rooms.len());
        let copies_in = |room: usize| self.plan.rooms[room].keys.iter().filter(|&&it| it == key);
        let (mut state, mut spent) = (relaxed.begin(), 0);
        for next in route.exact_moves() {
            if let Move::Unlock { by, .. } = next
                && relaxed.spends(&state, by)
                && let Some(cost) = relaxed.cost(by).find(|copies| copies.key == key)
            {
                spent += cost.count;
                if state.held(key) == cost.count {
                    let found = state.visited.ones().flat_map(copies_in).count() as u32;
                    let unvisited =
                        rooms.filter(|&room| !state.visited[room] && copies_in(room).count() > 0);
                    let unvisited = unvisited.collect();
                    return Some(Shortage { key, link: by.link, spent, found, unvisited });
                }
            }
            relaxed.step(&mut state, next).ok()?;
        }
        None
    }
}

/// The first event on a route that closes a link.
fn closing(plan: &Plan, route: &Route, link: usize) -> Option<Cause> {
    route.rooms().find_map(|room| {
        let keys = &plan.rooms[room].keys;
        let key = *keys.iter().find(|key| plan.links[link].closed_by.contains(key))?;
        Some(Cause::Closed { link, key, room })
    })
}
