//! Plans of 1,000 rooms in areas, with 20 keys.

use fastrand::Rng;
use levelproof_plan::{Key, Link, Outline, Plan, Room};

const ROOMS: usize = 1_000;
const KEYS: usize = 20;
const AREA: usize = ROOMS / (KEYS + 1);

#[derive(Clone, Copy, Debug)]
pub enum Keys {
    Kept,
    Spent,
    /// Twenty copies of one spent key.
    Alike,
}

#[derive(Clone, Copy, Debug)]
pub enum Layout {
    /// Areas in a row, each with the key to the next, and one-way links that lose nothing.
    Gated,
    /// The same, where each gate is also one-way.
    Falling,
    /// Each key is for a later gate, and some links cannot be climbed back.
    Treacherous,
    /// Every area opens off the first, and holds the key for another.
    Hub,
    /// The same, with half the keys lying in the hub.
    RichHub,
    /// The same, with two keys in each of the first areas and one in the hub.
    GenerousHub,
}

pub fn plan(layout: Layout, keys: Keys) -> Plan {
    let mut dice = Rng::with_seed(7);
    let key = Key { is_spent: !matches!(keys, Keys::Kept), ..Key::default() };
    let mut outline = Outline {
        rooms: vec![Room::default(); ROOMS],
        keys: vec![key; KEYS],
        exits: vec![ROOMS - 1],
        ..Outline::default()
    };
    for to in 1..ROOMS {
        let area = (to / AREA).min(KEYS);
        let first = area * AREA;
        if to > first {
            let from = dice.usize(first.max(to.saturating_sub(4))..to);
            let is_one_way = matches!(layout, Layout::Treacherous) && to % 97 == 0;
            outline.links.push(Link { from, to, is_one_way, ..Link::default() });
            if to % 3 == 0 {
                let from = dice.usize(first..to);
                outline.links.push(Link { from, to, is_one_way: true, ..Link::default() });
            }
            continue;
        }
        let key = if matches!(keys, Keys::Alike) { 0 } else { area - 1 };
        let (from, holder) = match layout {
            Layout::Gated | Layout::Falling => (to - 1, area - 1),
            Layout::Treacherous => (to - 1, dice.usize(..area)),
            Layout::Hub => (area, area - 1),
            Layout::RichHub => (area, area.saturating_sub(KEYS / 2)),
            Layout::GenerousHub => (area, area / 2),
        };
        outline.rooms[holder * AREA + dice.usize(1..AREA)].keys.push(key);
        let is_one_way = matches!(layout, Layout::Falling);
        outline.links.push(Link { from, to, is_one_way, lock: vec![key], ..Link::default() });
    }
    Plan::new(outline)
}
