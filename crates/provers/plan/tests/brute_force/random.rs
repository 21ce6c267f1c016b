//! Seeded random plans, small enough to visit every state of.

use fastrand::Rng;
use levelproof_plan::{Key, Link, Outline, Room};

/// Rooms, locks, one-way links and fast travel.
pub fn plain(seed: u64) -> Outline {
    let mut dice = Rng::with_seed(seed);
    let (rooms, keys) = (dice.usize(3..=10), dice.usize(1..=3));
    let [one_way, locked, spent, travel] =
        [0.5, 0.6, 1.5, 0.4].map(|most: f64| (dice.f64() * 1.3 - 0.3) * most);
    let mut outline = Outline { exits: vec![rooms - 1], ..Outline::default() };
    outline.exits.extend((dice.u8(..10) == 0).then(|| dice.usize(..rooms)));
    for _ in 0..keys {
        outline.keys.push(Key { is_spent: dice.f64() < spent, ..Key::default() });
    }
    let some_keys = |dice: &mut Rng, chance: f64| {
        let count = if dice.f64() < chance { 1 + usize::from(dice.u8(..5) == 0) } else { 0 };
        (0..count).map(|_| dice.usize(..keys)).collect()
    };
    for _ in 0..rooms {
        let keys = some_keys(&mut dice, 0.45);
        outline.rooms.push(Room { keys, has_fast_travel: dice.f64() < travel, ..Room::default() });
    }
    for index in 1..rooms + dice.usize(..5) {
        let to = if index < rooms { index } else { dice.usize(..rooms) };
        let from = dice.usize(..index.min(rooms - 1));
        let (is_one_way, lock) = (dice.f64() < one_way, some_keys(&mut dice, locked + 0.2));
        outline.links.push(Link { from, to, is_one_way, lock, ..Link::default() });
    }
    outline
}

/// A plain plan with more keys, and with counted keys, `any_of`, `closed_by` and links side by side,
/// each in some plans and not in others.
pub fn elaborate(seed: u64) -> Outline {
    let (mut outline, mut dice) = (plain(seed), Rng::with_seed(!seed));
    let [counted, any_of, closed, doubled] =
        [0.4, 0.5, 0.5, 0.3].map(|most: f64| (dice.f64() * 1.4 - 0.4) * most);
    for _ in 0..dice.usize(..3) {
        outline.keys.push(Key { is_spent: dice.u8(..4) == 0, ..Key::default() });
    }
    let (rooms, keys) = (outline.rooms.len(), outline.keys.len());
    for _ in 0..dice.usize(..5) {
        outline.rooms[dice.usize(..rooms - 1)].keys.push(dice.usize(..keys));
    }
    for link in outline.links.clone() {
        if dice.f64() < doubled {
            let (from, to) = if dice.bool() { (link.from, link.to) } else { (link.to, link.from) };
            let lock = (0..dice.usize(..2)).map(|_| dice.usize(..keys)).collect();
            outline.links.push(Link { from, to, lock, is_one_way: dice.bool(), ..Link::default() });
        }
    }
    for link in &mut outline.links {
        if dice.f64() < counted {
            link.lock = vec![dice.usize(..keys); dice.usize(2..=3)];
        }
        if dice.f64() < any_of {
            link.lock.truncate(dice.usize(..4) / 3);
            for _ in 0..dice.usize(2..=3) {
                link.any_of.push((0..dice.usize(1..=2)).map(|_| dice.usize(..keys)).collect());
            }
        }
        while dice.f64() < closed {
            link.closed_by.push(dice.usize(..keys));
        }
    }
    outline
}

/// A plan that grows a room at a time, behind locks whose keys lie in earlier rooms, and then gets
/// short cuts, drops and events. Most are beatable, and many of their events and drops are harmless.
pub fn grown(seed: u64) -> Outline {
    let mut dice = Rng::with_seed(seed);
    let (rooms, keys) = (dice.usize(6..=12), dice.usize(3..=6));
    let mut outline = Outline { exits: vec![rooms - 1], ..Outline::default() };
    outline.keys.extend((0..keys).map(|_| Key { is_spent: dice.u8(..6) == 0, ..Key::default() }));
    let (travel, mut placed) = (dice.f64() * 0.8 - 0.5, Vec::new());
    let link = |dice: &mut Rng, [from, to]: [usize; 2], placed: &mut Vec<usize>| {
        let mut link = Link { from, to, is_one_way: dice.u8(..8) == 0, ..Link::default() };
        let mut set = |dice: &mut Rng| {
            dice.shuffle(placed);
            placed.iter().copied().take(dice.usize(1..=2)).collect::<Vec<_>>()
        };
        match dice.u8(..6) {
            0 | 1 => link.lock = set(dice),
            2 => {
                link.any_of =
                    [set(dice), set(dice)].into_iter().filter(|it| !it.is_empty()).collect()
            }
            _ => {}
        }
        link.closed_by.extend((dice.u8(..6) == 0).then(|| dice.usize(..keys)));
        link
    };
    for to in 0..rooms {
        if to > 0 {
            let ends = [dice.usize(..to), to];
            outline.links.push(link(&mut dice, ends, &mut placed));
        }
        let keys = Vec::from_iter((dice.u8(..5) < 3 && to + 1 < rooms).then(|| dice.usize(..keys)));
        placed.extend(&keys);
        outline.rooms.push(Room { keys, has_fast_travel: dice.f64() < travel, ..Room::default() });
    }
    for _ in 0..dice.usize(..6) {
        let ends = [dice.usize(..rooms), dice.usize(..rooms)];
        outline.links.push(Link { is_one_way: dice.bool(), ..link(&mut dice, ends, &mut placed) });
    }
    outline
}

/// Several spent keys with about as many copies as doors, whose doors lie behind each other's.
pub fn dungeons(seed: u64) -> Outline {
    let mut dice = Rng::with_seed(seed);
    let (rooms, keys) = (dice.usize(6..=9), dice.usize(2..=3));
    let mut outline = Outline {
        rooms: vec![Room::default(); rooms],
        keys: vec![Key { is_spent: true, ..Key::default() }; keys],
        exits: vec![rooms - 1],
        ..Outline::default()
    };
    outline.keys.push(Key::default());
    outline.rooms[dice.usize(..rooms)].keys.push(keys);
    for index in 1..rooms + dice.usize(..3) {
        let to = if index < rooms { index } else { dice.usize(1..rooms) };
        let (from, key) = (dice.usize(..to), dice.usize(..keys));
        let mut link = Link { from, to, is_one_way: dice.u8(..20) == 0, ..Link::default() };
        match dice.u8(..12) {
            0 => link.any_of = vec![vec![key], vec![dice.usize(..=keys)]],
            1 | 2 => link.lock = vec![key, dice.usize(..=keys)],
            _ => link.lock = vec![key],
        }
        for key in link.keys().filter(|&key| key < keys) {
            let room = dice.usize(..to).min(dice.usize(..=to));
            outline.rooms[room].keys.extend((dice.u8(..6) > 0).then_some(key));
        }
        // Some doors give their key back, and a few links close.
        outline.rooms[to].keys.extend((dice.u8(..8) == 0).then_some(key));
        link.closed_by.extend((dice.u8(..15) == 0).then_some(keys));
        outline.links.push(link);
    }
    outline
}
