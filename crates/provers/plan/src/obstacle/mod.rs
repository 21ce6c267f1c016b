//! Says why some rooms can never be entered.
//!
//! `locks.rs` looks for a fault that would stop even a player who lost nothing by any move. If
//! there is none, `losses.rs` looks for the loss that stops a real one.

mod locks;
mod losses;

use crate::{Copies, Plan};
use levelproof_proof::{Limits, Stop};
use std::collections::BTreeSet;
use std::mem::discriminant;

/// Why some rooms can never be entered. Mending it may bring another to light.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstacle {
    /// The one of those rooms that it is told of.
    pub room: usize,
    /// Locks that are never opened, which lead to the cause. The first is on the way to the room,
    /// and each other is on the way to the key of the one before.
    pub needs: Vec<Need>,
    /// The fault at the root.
    pub cause: Cause,
}

/// A lock, and a key that the player never has enough of for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    /// The locked link.
    pub link: usize,
    /// What it takes.
    pub takes: Copies,
    /// No player gets more copies than this.
    pub obtainable: u32,
    /// A room that holds a further copy, if any does.
    pub holder: Option<usize>,
}

/// The fault at the root of an obstacle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// No links lead to a room, even with every lock open. If there are needs, it holds the last
    /// one's key.
    NoWay {
        /// The room.
        room: usize,
        /// Why not.
        gap: Gap,
    },
    /// The rooms hold fewer copies of a key than a lock takes, or none.
    TooFewCopies {
        /// The lock and the key.
        need: Need,
        /// How many they hold.
        placed: u32,
    },
    /// The key of each lock lies behind the next, and that of the last behind the first. With only
    /// one, a key is behind its own lock.
    Circle(Vec<Need>),
    /// The way has more locks than there are keys to spend on them.
    TooFewKeys(Shortage),
    /// A link is still needed after an event has closed it.
    Closed {
        /// The link.
        link: usize,
        /// The key that closes it.
        key: usize,
        /// Where that is found.
        room: usize,
    },
    /// The player would have to come back up this one-way link.
    NoReturn(usize),
}

/// Why no links lead to a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// Nothing joins it to the start.
    Unlinked,
    /// This one-way link points the other way.
    WrongWay(usize),
    /// Play ends at this exit, which is on the way or is the room itself.
    Exit(usize),
}

/// Where the way that comes closest runs shortest of a spent key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortage {
    /// The key.
    pub key: usize,
    /// The lock at which it does.
    pub link: usize,
    /// The copies that it spends, up to and with that lock.
    pub spent: u32,
    /// The copies that it finds before that. No way is short by fewer.
    pub found: u32,
    /// The rooms that hold the other copies.
    pub unvisited: Vec<usize>,
}

impl Obstacle {
    /// The first lock on the way to its room, if that can never be opened.
    pub fn first_need(&self) -> Option<&Need> {
        self.needs.first().or(match &self.cause {
            Cause::TooFewCopies { need, .. } => Some(need),
            Cause::Circle(circle) => circle.first(),
            _ => None,
        })
    }
}

impl Cause {
    /// The links at fault.
    pub fn links(&self) -> BTreeSet<usize> {
        match *self {
            Self::NoWay { gap: Gap::Unlinked | Gap::Exit(_), .. } => BTreeSet::new(),
            Self::Circle(ref circle) => circle.iter().map(|need| need.link).collect(),
            Self::NoWay { gap: Gap::WrongWay(link), .. }
            | Self::TooFewCopies { need: Need { link, .. }, .. }
            | Self::TooFewKeys(Shortage { link, .. })
            | Self::Closed { link, .. }
            | Self::NoReturn(link) => BTreeSet::from([link]),
        }
    }

    /// Whether two are one fault, perhaps met on the way to different rooms.
    pub fn is_like(&self, other: &Self) -> bool {
        let links = self.links();
        let is_same_kind = discriminant(self) == discriminant(other);
        self == other || is_same_kind && !links.is_empty() && links == other.links()
    }
}

/// Why the player can enter none of some rooms, which must have been proved. The exits are such
/// rooms in an unbeatable plan.
pub fn find_obstacle(plan: &Plan, rooms: &[usize], limits: &Limits) -> Result<Obstacle, Stop> {
    let reach = locks::LosslessReach::of(plan);
    if rooms.iter().any(|&room| reach.is_entered[room]) {
        losses::obstacle(plan, rooms, &reach.held, limits)
    } else {
        reach.obstacle(rooms, limits)
    }
}
