//! Names, biomes, times, intensities and places to save.

use super::draft::{Draft, RoomKind};
use super::layout::Step;
use super::names;
use super::request::{Genre, PlanRequest};
use crate::Rng;
use std::collections::BTreeMap;

/// A fast travel point follows the last by about this many half minutes.
const TRAVEL_GAP: usize = 18;

pub(super) fn decorate(draft: &mut Draft, steps: &[Step], request: &PlanRequest, rng: &mut Rng) {
    name(draft, request, rng);
    set_pacing(draft, request, rng);
    draft.rooms[0].has_checkpoint = draft.rooms[0].kind == RoomKind::Hub;
    for three in steps.windows(3) {
        if draft.rooms[three[1].rooms[0]].kind.is_boss() {
            let beside = if request.genre == Genre::Rpg { &[0, 2][..] } else { &[2] };
            for step in beside {
                let room = &mut draft.rooms[three[*step].rooms[0]];
                room.has_checkpoint = room.kind != RoomKind::Exit;
                room.intensity = room.intensity.min(3);
            }
        }
    }
    if request.genre == Genre::Rpg {
        add_travel(draft, steps);
        draft.rooms[0].elements = &["hub", "quest"];
        draft.rooms[1].elements = &["dungeon"];
        let stores = draft.rooms.iter_mut().filter(|room| room.kind == RoomKind::Treasure);
        stores.for_each(|room| room.elements = &["resource"]);
    }
}

/// Hands out names, each once.
#[derive(Default)]
struct NamePool(BTreeMap<String, usize>);

impl NamePool {
    /// A number is added only when no fresh pair of words turns up.
    fn name(&mut self, firsts: &[&str], seconds: &[&str], rng: &mut Rng) -> String {
        let mut roll = || format!("{} {}", rng.pick(firsts), rng.pick(seconds));
        let fresh = (0..20).map(|_| roll()).find(|name| !self.0.contains_key(name));
        let name = fresh.unwrap_or_else(roll);
        match self.0.entry(name.clone()).and_modify(|uses| *uses += 1).or_insert(1) {
            1 => name,
            uses => format!("{name} {uses}"),
        }
    }
}

fn name(draft: &mut Draft, request: &PlanRequest, rng: &mut Rng) {
    let areas = draft.rooms[draft.rooms.len() - 1].area + 1;
    draft.biomes = names::BIOMES.iter().collect();
    rng.shuffle(&mut draft.biomes);
    draft.biomes.truncate(areas);
    let mut pool = NamePool::default();
    for room in &mut draft.rooms {
        let biome = draft.biomes[room.area * draft.biomes.len() / areas];
        room.biome = biome.name;
        room.name = pool.name(&biome.words, names::places(room.kind), rng);
        let is_prize =
            matches!(room.kind, RoomKind::Treasure | RoomKind::Secret | RoomKind::Challenge);
        room.reward = is_prize.then(|| *rng.pick(&names::REWARDS));
    }
    // A fresh material for each key, while they last, tells them apart at a glance.
    let mut materials = names::MATERIALS;
    rng.shuffle(&mut materials);
    for (key, material) in draft.keys.iter_mut().zip(materials.iter().cycle()) {
        *key = pool.name(&[material], &names::KEYS, rng);
    }
    let last = draft.biomes[draft.biomes.len() - 1].name;
    draft.title = format!("{} the {last}", rng.pick(&names::TITLES[request.genre as usize]));
}

fn set_pacing(draft: &mut Draft, request: &PlanRequest, rng: &mut Rng) {
    let count = draft.rooms.len();
    for (index, room) in draft.rooms.iter_mut().enumerate() {
        // A run grows harder all the way. A dungeon keeps its share of quiet to the end.
        let full_rise = if request.genre == Genre::Roguelike { 4 } else { 2 };
        let rise = index * full_rise / count;
        let (half_minutes, intensity) = match room.kind {
            RoomKind::Entrance | RoomKind::Hub | RoomKind::Rest | RoomKind::Exit => (2..=2, 0..=0),
            RoomKind::Treasure | RoomKind::Secret | RoomKind::Shop => (2..=3, 0..=1),
            RoomKind::Passage => (2..=3, 1..=2),
            RoomKind::Puzzle => (4..=6, 2..=3),
            RoomKind::Combat if request.genre == Genre::Rpg => (3..=5, 4 + rise..=7 + rise),
            RoomKind::Combat => (3..=4, 4 + rise..=5 + rise),
            RoomKind::Challenge => (3..=5, 5 + rise..=6 + rise),
            RoomKind::MiniBoss => (7..=9, 8..=8),
            RoomKind::Boss if index + 2 == count => (8..=10, 10..=10),
            RoomKind::Boss => (6..=8, 7 + rise.min(2)..=7 + rise.min(2)),
        };
        (room.half_minutes, room.intensity) = (rng.between(half_minutes), rng.between(intensity));
    }
}

fn add_travel(draft: &mut Draft, steps: &[Step]) {
    let mut walked = TRAVEL_GAP;
    for step in &steps[..steps.len() - 1] {
        walked *= usize::from(!step.begins_wing);
        let room = &mut draft.rooms[step.rooms[0]];
        walked += room.half_minutes;
        if !room.kind.is_boss()
            && (walked > TRAVEL_GAP || room.kind == RoomKind::Rest && walked > TRAVEL_GAP / 2)
        {
            (room.has_fast_travel, walked) = (true, 0);
        }
    }
}
