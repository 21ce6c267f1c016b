//! The rules of play.

use crate::{Copies, Plan};
use fixedbitset::FixedBitSet;

/// A link, and which of its [key sets](Plan::key_sets) opens it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Crossing {
    pub link: usize,
    pub set: usize,
}

/// One input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Along a link, to this room. It spends keys only if it must, and then the first that will do.
    Walk(usize),
    /// Along one particular link, with one particular set of keys.
    Unlock {
        /// The room that it leads to.
        to: usize,
        /// The link and the keys.
        by: Crossing,
    },
    /// By fast travel, to this room.
    Travel(usize),
}

impl Move {
    /// Where it leads.
    pub fn room(self) -> usize {
        let (Self::Walk(room) | Self::Unlock { to: room, .. } | Self::Travel(room)) = self;
        room
    }

    /// The move to a room by a crossing, or with none, by fast travel.
    pub(crate) fn exactly(to: usize, crossing: Option<Crossing>) -> Self {
        crossing.map_or(Self::Travel(to), |by| Self::Unlock { to, by })
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No link leads there from here.
    NoWay,
    /// The player is short of this key.
    Locked(usize),
    /// The player has none of the sets of keys that open this link.
    NoKeySet(usize),
    /// Finding this key has closed the link.
    Closed(usize),
    /// Fast travel needs a point here, and a visited one there.
    NoTravel,
}

/// All that play has changed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) room: usize,
    pub(crate) visited: FixedBitSet,
    /// The links that have been unlocked.
    pub(crate) open: FixedBitSet,
    /// The keys that the player has ever had.
    pub(crate) found: FixedBitSet,
    pub(crate) held: Vec<u32>,
}

impl State {
    /// Where the player is.
    pub fn room(&self) -> usize {
        self.room
    }

    /// How many copies of a key the player holds.
    pub fn held(&self, key: usize) -> u32 {
        self.held[key]
    }
}

/// What a crossing does besides moving the player, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effect {
    Nothing,
    /// It opens with kept keys a link on which a key could have been spent.
    Opens,
    Spends,
}

impl Plan {
    /// The player in the start room, with its keys.
    pub fn begin(&self) -> State {
        let mut state = State {
            room: self.start,
            visited: FixedBitSet::with_capacity(self.rooms.len()),
            open: FixedBitSet::with_capacity(self.links.len()),
            found: FixedBitSet::with_capacity(self.keys.len()),
            held: vec![0; self.keys.len()],
        };
        self.enter(&mut state, self.start);
        state
    }

    /// Makes a move, and gives the link that it took. A refused move changes nothing.
    pub fn step(&self, state: &mut State, next: Move) -> Result<Option<usize>, Refusal> {
        let crossing = self.crossing_for(state, next)?;
        if let Some(by) = crossing
            && self.links[by.link].is_locked()
            && !state.open.put(by.link)
        {
            self.cost(by).for_each(|copies| state.held[copies.key] -= copies.count);
        }
        self.enter(state, next.room());
        Ok(crossing.map(|by| by.link))
    }

    /// Every link and set of keys that leads straight from one room to another.
    pub fn crossings(&self, from: usize, to: usize) -> impl Iterator<Item = Crossing> {
        let links = self.ways(from).iter().filter(move |way| way.to == to).map(|way| way.link);
        links.flat_map(|link| (0..self.key_sets(link).len()).map(move |set| Crossing { link, set }))
    }

    /// How a move would be made. Fast travel crosses nothing.
    pub(crate) fn crossing_for(
        &self,
        state: &State,
        next: Move,
    ) -> Result<Option<Crossing>, Refusal> {
        let mut all = self.crossings(state.room, next.room());
        match next {
            Move::Travel(to) => self.can_travel(state, to).then_some(None).ok_or(Refusal::NoTravel),
            Move::Unlock { by, .. } if all.any(|other| other == by) => {
                self.refusal(state, by).map_or(Ok(Some(by)), Err)
            }
            Move::Unlock { .. } => Err(Refusal::NoWay),
            Move::Walk(to) => {
                let usable = all.filter(|&by| self.refusal(state, by).is_none());
                let best = usable.min_by_key(|&by| self.effect(state, by));
                best.map(Some).ok_or_else(|| self.why_no_walk(state, to))
            }
        }
    }

    /// Why no link can be taken to a room. A lock is named before a closed link, since the player
    /// may yet open it.
    fn why_no_walk(&self, state: &State, to: usize) -> Refusal {
        let refusals = self.crossings(state.room, to).filter_map(|by| {
            Some(match self.refusal(state, by)? {
                Refusal::Locked(_) if self.key_sets(by.link).len() > 1 => {
                    Refusal::NoKeySet(by.link)
                }
                refusal => refusal,
            })
        });
        refusals.min_by_key(|why| matches!(why, Refusal::Closed(_))).unwrap_or(Refusal::NoWay)
    }

    fn refusal(&self, state: &State, by: Crossing) -> Option<Refusal> {
        if let Some(key) = self.closing_key(state, by.link) {
            return Some(Refusal::Closed(key));
        }
        let mut keys = self.key_sets(by.link)[by.set].iter().filter(|_| !state.open[by.link]);
        keys.find(|it| state.held[it.key] < it.count).map(|it| Refusal::Locked(it.key))
    }

    /// A key that the player has found and that closes a link, if there is one.
    pub(crate) fn closing_key(&self, state: &State, link: usize) -> Option<usize> {
        self.links[link].closed_by.iter().copied().find(|&key| state.found[key])
    }

    /// The keys that a crossing uses up, if its link is not yet open.
    pub(crate) fn cost(&self, by: Crossing) -> impl Iterator<Item = Copies> {
        self.key_sets(by.link)[by.set].iter().copied().filter(|it| self.keys[it.key].is_spent)
    }

    pub(crate) fn effect(&self, state: &State, by: Crossing) -> Effect {
        if !self.can_spend[by.link] || state.open[by.link] {
            Effect::Nothing
        } else if self.cost(by).next().is_none() {
            Effect::Opens
        } else {
            Effect::Spends
        }
    }

    pub(crate) fn spends(&self, state: &State, by: Crossing) -> bool {
        self.effect(state, by) == Effect::Spends
    }

    /// Whether the player could pass a link without spending a key.
    pub(crate) fn is_passable_for_free(&self, state: &State, link: usize) -> bool {
        let mut all = (0..self.key_sets(link).len()).map(|set| Crossing { link, set });
        all.any(|by| self.refusal(state, by).is_none() && !self.spends(state, by))
    }

    fn can_travel(&self, state: &State, to: usize) -> bool {
        self.is_travel_point(state.room) && self.is_travel_point(to) && state.visited[to]
    }

    fn enter(&self, state: &mut State, room: usize) {
        state.room = room;
        if !state.visited.put(room) {
            for &key in &self.rooms[room].keys {
                state.held[key] += 1;
                state.found.insert(key);
            }
        }
    }
}
