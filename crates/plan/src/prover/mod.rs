//! Proves that a plan's exit can be reached, or that it cannot.

mod bound;
mod explorer;
mod judge;
mod map;
mod situation;
mod traps;
mod trim;

pub use traps::{Trap, Traps, find_traps};

use crate::{Plan, Route};
use explorer::{Explorer, Player, spell_out};
use judge::Judge;
use levelproof_proof::{Limits, Meter, Stop, Verdict};
use map::Map;

/// What [`solve`] learned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// This route was replayed, and reached an exit.
    Beatable(Route),
    /// No order of moves reaches an exit.
    Unbeatable(Obstacle),
    /// The search was cut short.
    Unknown(Stop),
}

/// The plainest reason why no exit can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// No links lead to one, even with every lock open.
    NoWay,
    /// A link on the way takes a key that cannot be had first, or more copies than can.
    Lock {
        /// The link.
        link: usize,
        /// The key.
        key: usize,
    },
    /// Each lock could be opened, but not all in one run.
    Choices,
}

impl Proof {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Beatable(_) => Verdict::Beatable,
            Self::Unbeatable(_) => Verdict::Unbeatable,
            Self::Unknown(_) => Verdict::Unknown,
        }
    }

    /// The route that wins.
    pub fn route(&self) -> Option<&Route> {
        if let Self::Beatable(route) = self { Some(route) } else { None }
    }
}

/// Finds a route to an exit, and drops the errands that it can do without. It may not be the shortest.
pub fn solve(plan: &Plan, limits: &Limits) -> Proof {
    let map = Map::new(plan);
    let wins = |route: &Route| plan.is_exit(route.end().room());
    match Judge::new(&map).search(&map.situation(&plan.begin()), &mut Meter::new(limits)) {
        Err(stop) => Proof::Unknown(stop),
        Ok(None) => Proof::Unbeatable(obstacle(&map)),
        Ok(Some(choices)) => match plan.replay(&spell_out(&map, Player::Thorough, &choices)) {
            (route, _) if wins(&route) => Proof::Beatable(trim::trim(plan, route, limits, wins)),
            _ => Proof::Unknown(Stop::Replay),
        },
    }
}

fn obstacle(map: &Map) -> Obstacle {
    let plan = map.plan;
    let Some(spine) = plan.spine() else { return Obstacle::NoWay };
    let reached = map.bound(&map.situation(&plan.begin()), None).nodes;
    if plan.exits.iter().any(|&exit| reached[exit]) {
        return Obstacle::Choices;
    }
    let mut richest = plan.begin();
    let rooms = reached.ones().filter(|&room| room != map.sky && room != plan.start);
    rooms.flat_map(|room| &plan.rooms[room].keys).for_each(|&key| richest.held[key] += 1);
    let barrier = spine.windows(2).rfind(|pair| reached[pair[0]] && !reached[pair[1]]);
    let lock = barrier.and_then(|pair| {
        let link = plan.ways(pair[0]).iter().find(|way| way.to == pair[1])?.link;
        Some(Obstacle::Lock { link, key: plan.lacking(&richest, link)? })
    });
    lock.unwrap_or(Obstacle::Choices)
}

/// Whether some order of moves enters each room. After a stop, only the `false` ones are proved.
pub fn reachable(plan: &Plan, limits: &Limits) -> (Vec<bool>, Option<Stop>) {
    let map = Map::new(plan);
    let mut possible = map.bound(&map.situation(&plan.begin()), None).nodes;
    let mut unvisited = possible.clone();
    let mut explore = |player, limits: &Limits| {
        let (mut explorer, mut meter) = (Explorer::new(&map, player), Meter::new(limits));
        while !unvisited.is_clear()
            && let Some(arrival) = explorer.next(&mut meter)?
        {
            unvisited.difference_with(&explorer.follow(arrival));
        }
        Ok(())
    };
    let nothing = map.no_facts();
    _ = explore(Player::Shunning(&nothing), &limits.share(2));
    let stop = explore(Player::Thorough, limits).err();
    if stop.is_none() {
        possible.difference_with(&unvisited);
    }
    ((0..map.sky).map(|room| possible[room]).collect(), stop)
}
