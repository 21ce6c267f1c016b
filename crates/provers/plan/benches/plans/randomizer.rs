//! Plans like a randomizer's logic: items shuffled among the rooms, locks with several answers,
//! counted shards, pits that take an item to leave, dungeons with small keys, and events.

use fastrand::Rng;
use levelproof_plan::{Key, Link, Outline, Plan, Room};

#[derive(Clone, Copy)]
pub struct Size {
    pub rooms: usize,
    pub items: usize,
    pub events: usize,
    pub dungeons: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Sound,
    /// An event closes the only way to an item that the exit takes.
    Missable,
    /// A pit can be entered without the item that leads out of it.
    Pit,
    /// The exit takes two items, and each closes the way to the other.
    EitherOr,
    /// The last dungeon has a door more than it has keys.
    ShortOfKeys,
}

impl Flaw {
    pub const ALL: [Self; 5] =
        [Self::Sound, Self::Missable, Self::Pit, Self::EitherOr, Self::ShortOfKeys];
}

const SHARDS: usize = 24;
const DUNGEON_DOORS: usize = 5;

struct Builder {
    outline: Outline,
    dice: Rng,
}

impl Builder {
    fn key(&mut self, is_spent: bool) -> usize {
        self.outline.keys.push(Key { is_spent, ..Key::default() });
        self.outline.keys.len() - 1
    }

    fn link(&mut self, from: usize, to: usize) -> &mut Link {
        self.outline.links.push_mut(Link { from, to, ..Link::default() })
    }

    /// Adds a room off another, and gives the link to it.
    fn room(&mut self, from: usize, keys: &[usize]) -> &mut Link {
        self.outline.rooms.push(Room { keys: keys.to_vec(), ..Room::default() });
        self.link(from, self.outline.rooms.len() - 1)
    }

    fn pick(&mut self, among: &[usize]) -> usize {
        among[self.dice.usize(..among.len())]
    }

    /// Puts a new item in one of some rooms.
    fn item(&mut self, rooms: &[usize]) -> usize {
        let (item, room) = (self.key(false), self.pick(rooms));
        self.outline.rooms[room].keys.push(item);
        item
    }
}

/// The world grows a region at a time, behind a lock whose items lie in the rooms so far.
pub fn plan(size: Size, flaw: Flaw) -> Plan {
    let outline = Outline { rooms: vec![Room::default()], ..Outline::default() };
    let mut world = Builder { outline, dice: Rng::with_seed(7) };
    let (shard, small) = (world.key(false), world.key(true));
    let (mut rooms, mut items, mut last_lock) = (vec![0], Vec::new(), Vec::new());
    let mut shards = 0;
    for region in 0..size.items {
        let is_due = |count: usize| (region + 1) * count / size.items > region * count / size.items;
        let item = world.item(&rooms);
        items.push(item);
        let (from, other, third) = (world.pick(&rooms), world.pick(&items), world.pick(&items));
        let gate = world.room(from, &[]);
        match region % 4 {
            0 => gate.lock = vec![item],
            1 => gate.any_of = vec![vec![item], vec![other, third]],
            2 => gate.lock = vec![item, other],
            _ => gate.any_of = vec![vec![item, other], vec![shard; shards * 2 / 3 + 1]],
        }
        let mut own = vec![gate.to];
        for _ in 2..size.rooms / size.items {
            let from = world.pick(&own);
            own.push(world.room(from, &[]).to);
        }
        if is_due(SHARDS) {
            let room = world.pick(&own);
            world.outline.rooms[room].keys.push(shard);
            shards += 1;
        }
        // A drop back to the older rooms, and a pit that either of two items leads into and out of.
        let (top, bottom) = (world.pick(&own), world.pick(&rooms));
        world.link(top, bottom).is_one_way = true;
        let any_of = vec![vec![item], vec![other]];
        let passage = Link { is_one_way: true, any_of, ..Link::default() };
        let is_flawed = flaw == Flaw::Pit && region == size.items / 2;
        let lock = Vec::from_iter(is_flawed.then(|| world.item(&rooms)));
        let drop = world.room(top, &[]);
        let pit = drop.to;
        *drop = Link { from: top, to: pit, ..passage.clone() };
        world.outline.links.push(Link { from: pit, to: own[0], lock, ..passage });
        // A boss whose fall ends a short cut, and shuts a side room for good.
        if is_due(size.events) {
            let (event, one, other) = (world.key(false), world.pick(&own), world.pick(&own));
            let (lair, side) = (world.pick(&own), world.pick(&rooms));
            world.room(lair, &[event]);
            world.link(one, other).closed_by = vec![event];
            world.room(side, &[]).closed_by = vec![event];
            last_lock.push(event);
        }
        rooms.extend(own);
    }

    if flaw == Flaw::Missable {
        let (item, from, event) = (world.key(false), world.pick(&rooms), last_lock[1]);
        world.room(from, &[item]).closed_by = vec![event];
        last_lock.push(item);
    } else if flaw == Flaw::EitherOr {
        let pair = [world.key(false), world.key(false)];
        for (item, other) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            let from = world.pick(&rooms);
            world.room(from, &[item]).closed_by = vec![other];
        }
        last_lock.extend(pair);
    }
    // Each of these has a small key of its own, a side door that gives it back, and a prize at its end.
    for _ in 1..size.dungeons {
        let (own, map, prize) = (world.key(true), world.key(false), world.key(false));
        let mut hall = world.pick(&rooms);
        for door in 0..DUNGEON_DOORS {
            world.room(hall, &[own]);
            if door % 2 == 1 {
                world.room(hall, &[own, map]).lock = vec![own];
            }
            let link = world.room(hall, &[]);
            link.lock = vec![own];
            hall = link.to;
        }
        world.outline.rooms[hall].keys.push(prize);
        last_lock.push(prize);
    }
    let mut hall = world.pick(&rooms);
    for door in 0..DUNGEON_DOORS {
        let room = world.pick(&rooms);
        world.outline.rooms[room]
            .keys
            .extend((flaw != Flaw::ShortOfKeys || door > 0).then_some(small));
        let link = world.room(hall, &[]);
        link.lock = vec![small];
        hall = link.to;
    }
    let last = world.room(hall, &[]);
    last.lock = [last_lock, vec![shard; SHARDS * 3 / 4]].concat();
    world.outline.exits = vec![last.to];
    Plan::new(world.outline)
}
