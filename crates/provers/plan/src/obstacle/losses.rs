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
enum Relief {
    /// Nothing closes this link.
    StaysOpen(usize),
    /// The player starts with more copies of a spent key.
    Spares { key: usize, count: u32 },
    /// This one-way link can be climbed by a player who has been at its top.
    WayBack(usize),
}

struct Trial<'a> {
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
    let trial = Trial { plan, aimed, limits };
    let links = || 0..plan.links.len();
    let mut demand = vec![0; plan.keys.len()];
    links().flat_map(|link| plan.most_taken(link)).for_each(|it| demand[it.key] += it.count);
    let spent = (0..plan.keys.len()).filter(|&key| plan.keys[key].is_spent && obtainable[key] > 0);
    let kinds: [Vec<_>; 3] = [
        links().filter(|&it| !plan.links[it].closed_by.is_empty()).map(Relief::StaysOpen).collect(),
        spent.map(|key| Relief::Spares { key, count: demand[key] }).collect(),
        links().filter(|&it| plan.links[it].is_one_way).map(Relief::WayBack).collect(),
    ];
    let mut reliefs = kinds.concat();
    for kind in kinds.into_iter().filter(|kind| !kind.is_empty()) {
        if trial.is_enough(&kind)? {
            reliefs = kind;
            break;
        }
    }
    let mut reliefs = trial.fewest(reliefs)?;
    trial.fewest_spares(&mut reliefs)?;
    let route = trial.route(&reliefs)?;
    let cause = match *reliefs.first().ok_or(Stop::Undecided)? {
        Relief::StaysOpen(link) => closing(plan, &route, link),
        Relief::Spares { key, .. } => trial.shortage(&reliefs, &route, key).map(Cause::TooFewKeys),
        Relief::WayBack(link) => Some(Cause::NoReturn(link)),
    };
    Ok(Obstacle {
        room: route.end().room(),
        needs: Vec::new(),
        cause: cause.ok_or(Stop::Undecided)?,
    })
}

impl Trial<'_> {
    fn with(&self, reliefs: &[Relief]) -> Plan {
        let mut outline = self.aimed.clone();
        for &relief in reliefs {
            match relief {
                Relief::StaysOpen(link) => outline.links[link].closed_by.clear(),
                Relief::Spares { key, count } => {
                    outline.rooms[self.plan.start].keys.extend((0..count).map(|_| key));
                }
                Relief::WayBack(link) => {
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

    fn is_enough(&self, reliefs: &[Relief]) -> Result<bool, Stop> {
        if self.limits.is_over() {
            return Err(Stop::Time);
        }
        Ok(any_win(&self.with(reliefs), self.limits)?.is_some())
    }

    fn route(&self, reliefs: &[Relief]) -> Result<Route, Stop> {
        match solve(&self.with(reliefs), self.limits) {
            Proof::Beatable(route) => Ok(route),
            Proof::Unbeatable => Err(Stop::Undecided),
            Proof::Unknown(stop) => Err(stop),
        }
    }

    /// Drops whatever the rest are enough without: halves first, and at last one at a time.
    fn fewest(&self, mut reliefs: Vec<Relief>) -> Result<Vec<Relief>, Stop> {
        let mut size = reliefs.len();
        while size > 1 {
            size = size.div_ceil(2);
            let mut end = reliefs.len();
            while end > 0 {
                let start = end.saturating_sub(size);
                let rest = [&reliefs[..start], &reliefs[end..]].concat();
                if !rest.is_empty() && self.is_enough(&rest)? {
                    reliefs = rest;
                }
                end = start;
            }
        }
        Ok(reliefs)
    }

    /// If the first relief is spare keys, leaves it as few as are enough.
    fn fewest_spares(&self, reliefs: &mut [Relief]) -> Result<(), Stop> {
        let Some(&Relief::Spares { key, count: mut enough }) = reliefs.first() else {
            return Ok(());
        };
        let mut too_few = 0;
        while too_few + 1 < enough {
            let count = u32::midpoint(too_few, enough);
            reliefs[0] = Relief::Spares { key, count };
            *if self.is_enough(reliefs)? { &mut enough } else { &mut too_few } = count;
        }
        reliefs[0] = Relief::Spares { key, count: enough };
        Ok(())
    }

    /// The first lock at which a route has used all of its spare keys.
    fn shortage(&self, reliefs: &[Relief], route: &Route, key: usize) -> Option<Shortage> {
        let (relieved, rooms) = (self.with(reliefs), 0..self.plan.rooms.len());
        let copies_in = |room: usize| self.plan.rooms[room].keys.iter().filter(|&&it| it == key);
        let (mut state, mut spent) = (relieved.begin(), 0);
        for next in route.exact_moves() {
            if let Move::Unlock { by, .. } = next
                && relieved.spends(&state, by)
                && let Some(cost) = relieved.cost(by).find(|copies| copies.key == key)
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
            relieved.step(&mut state, next).ok()?;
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
