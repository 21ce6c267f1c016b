//! The one simulation.

use crate::Plan;
use fixedbitset::FixedBitSet;

/// One input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Along a link, to this room.
    Walk(usize),
    /// By fast travel, to this room.
    Travel(usize),
}

impl Move {
    /// Where it leads.
    pub fn room(self) -> usize {
        let (Self::Walk(room) | Self::Travel(room)) = self;
        room
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No link leads there from here.
    NoWay,
    /// The player is short of this key.
    Locked(usize),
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

/// Moves that were replayed from the start, and where they lead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    moves: Vec<Move>,
    links: Vec<Option<usize>>,
    start: usize,
    end: State,
}

impl Route {
    /// Its moves.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The link that each move takes. Fast travel takes none.
    pub fn links(&self) -> &[Option<usize>] {
        &self.links
    }

    /// The state after the last move.
    pub fn end(&self) -> &State {
        &self.end
    }

    /// The start, then the room after each move.
    pub fn rooms(&self) -> impl Iterator<Item = usize> {
        std::iter::once(self.start).chain(self.moves.iter().map(|next| next.room()))
    }

    /// Its rooms in the order in which they are first entered.
    pub fn first_visits(&self) -> Vec<usize> {
        let mut seen = FixedBitSet::with_capacity(self.end.visited.len());
        self.rooms().filter(|&room| !seen.put(room)).collect()
    }

    /// Its rooms' names, with `>` for a walk and `>>` for fast travel.
    pub fn spelling(&self, plan: &Plan) -> String {
        let parts = self.moves.iter().flat_map(|&next| {
            [
                if matches!(next, Move::Walk(_)) { " > " } else { " >> " },
                &plan.rooms[next.room()].name,
            ]
        });
        plan.rooms[self.start].name.clone() + &parts.collect::<String>()
    }
}

impl Plan {
    /// The player in the start room, with its keys.
    pub fn begin(&self) -> State {
        let mut state = State {
            room: self.start,
            visited: FixedBitSet::with_capacity(self.rooms.len()),
            open: FixedBitSet::with_capacity(self.links.len()),
            held: vec![0; self.keys.len()],
        };
        self.enter(&mut state, self.start);
        state
    }

    /// Makes a move, and gives the link that it took. A refused move changes nothing.
    pub fn step(&self, state: &mut State, next: Move) -> Result<Option<usize>, Refusal> {
        let link = match next {
            Move::Travel(to) if self.can_travel(state, to) => None,
            Move::Travel(_) => return Err(Refusal::NoTravel),
            Move::Walk(to) => {
                let ways = || self.ways(state.room).iter().filter(move |way| way.to == to);
                let Some(way) = ways().find(|way| self.lacking(state, way.link).is_none()) else {
                    let key = ways().find_map(|way| self.lacking(state, way.link));
                    return Err(key.map_or(Refusal::NoWay, Refusal::Locked));
                };
                let (link, lock) = (way.link, &self.links[way.link].lock);
                if !lock.is_empty() && !state.open.put(link) {
                    let spent = lock.iter().filter(|&&key| self.keys[key].is_spent);
                    spent.for_each(|&key| state.held[key] -= 1);
                }
                Some(link)
            }
        };
        self.enter(state, next.room());
        Ok(link)
    }

    /// Plays moves from the start, up to a win or to the first that is refused.
    pub fn replay(&self, moves: &[Move]) -> (Route, Option<Refusal>) {
        let (mut end, mut links, mut refusal) = (self.begin(), Vec::new(), None);
        for &next in moves {
            if refusal.is_some() || self.is_exit(end.room) {
                break;
            }
            match self.step(&mut end, next) {
                Ok(link) => links.push(link),
                Err(why) => refusal = Some(why),
            }
        }
        (Route { moves: moves[..links.len()].to_vec(), links, start: self.start, end }, refusal)
    }

    /// A key for want of which the player cannot pass a link.
    pub(crate) fn lacking(&self, state: &State, link: usize) -> Option<usize> {
        let lock = &self.links[link].lock;
        let copies = |key: usize| lock.iter().filter(|&&other| other == key).count() as u32;
        let is_short =
            |&key: &usize| state.held[key] < if self.keys[key].is_spent { copies(key) } else { 1 };
        lock.iter().copied().filter(|_| !state.open[link]).find(is_short)
    }

    pub(crate) fn can_travel(&self, state: &State, to: usize) -> bool {
        self.is_travel_point(state.room) && self.is_travel_point(to) && state.visited[to]
    }

    fn enter(&self, state: &mut State, room: usize) {
        state.room = room;
        if !state.visited.put(room) {
            self.rooms[room].keys.iter().for_each(|&key| state.held[key] += 1);
        }
    }
}
