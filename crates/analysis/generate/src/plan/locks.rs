//! Locks, keys and short cuts.
//!
//! None can strand a player. A key lies outside its lock, where it can still be fetched: the only
//! links with no way back leave a boss whose door is already open. A spent key has one lock.

use super::draft::{Draft, RoomKind};
use super::layout::Step;
use super::request::{Flow, Genre, PlanRequest};
use crate::Rng;

pub(super) fn lock(draft: &mut Draft, steps: &[Step], request: &PlanRequest, rng: &mut Rng) {
    let acts: Vec<_> = steps[..steps.len() - 1].chunk_by(|one, next| one.act == next.act).collect();
    for act in &acts {
        lock_boss_and_vault(draft, act, rng);
    }
    lock_wings(draft, steps);
    if request.genre == Genre::Rpg && matches!(request.flow, Flow::Branching | Flow::Open) {
        for (act, next) in acts.iter().zip(&acts[1..]) {
            if act[0].act == 0 || rng.chance(1, 2) {
                let key = draft.hide_key(boss_of(act));
                draft.link(act[0].rooms[0], next[0].rooms[0]).lock = vec![key];
            }
        }
    }
    if request.flow == Flow::Open {
        add_bypasses(draft, &acts);
    }
}

fn boss_of(act: &[Step]) -> usize {
    act[act.len() - 1].rooms[0]
}

/// Adds a key to the lock of every link that leads on into a room.
fn add_lock(draft: &mut Draft, room: usize, key: usize) {
    draft.links.iter_mut().filter(|link| link.to == room).for_each(|link| link.lock.push(key));
}

fn lock_boss_and_vault(draft: &mut Draft, act: &[Step], rng: &mut Rng) {
    let mut dead_ends: Vec<_> = act.iter().flat_map(|step| step.dead_ends.clone()).collect();
    let body: Vec<_> = act[1..act.len() - 1].iter().flat_map(|step| step.rooms.clone()).collect();
    rng.shuffle(&mut dead_ends);
    let is_test_of_skill =
        |&room: &usize| matches!(draft.rooms[room].kind, RoomKind::Puzzle | RoomKind::Challenge);
    dead_ends.sort_by_key(is_test_of_skill);
    let trial = body.iter().copied().find(is_test_of_skill);
    let holder = dead_ends.pop().or(trial).unwrap_or(body[0]);
    let key = draft.hide_key(holder);
    add_lock(draft, boss_of(act), key);

    dead_ends.iter().for_each(|&dead_end| draft.rooms[dead_end].is_optional = true);
    if let Some(&vault) =
        dead_ends.iter().find(|&&dead_end| draft.rooms[dead_end].kind == RoomKind::Treasure)
    {
        let door = draft.links.iter().position(|link| link.to == vault).unwrap_or(0);
        let elsewhere: Vec<_> =
            body.into_iter().filter(|&room| room != draft.links[door].from).collect();
        let key = draft.hide_key(*rng.pick(&elsewhere));
        (draft.links[door].lock, draft.links[door].is_spent) = (vec![key], true);
    }
}

/// The end of each wing has the key to the next, and often a one-way drop home. A vast wing has
/// none, because that slows the search for traps.
fn lock_wings(draft: &mut Draft, steps: &[Step]) {
    let wings: Vec<_> = steps[1..].chunk_by(|_, next| !next.begins_wing).collect();
    for (wing, next) in wings.iter().zip(&wings[1..]) {
        let end = wing[wing.len() - 1].rooms[0];
        let key = draft.hide_key(end);
        next[0].rooms.iter().for_each(|&room| add_lock(draft, room, key));
        if (4..=30).contains(&wing.len()) {
            draft.link(end, 0).is_one_way = true;
        }
    }
}

/// Gives a small plan the loops that make it open, with links round single rooms. Each of those
/// rooms gets a key to the boss's door, so that it is still visited.
fn add_bypasses(draft: &mut Draft, acts: &[&[Step]]) {
    for act in acts {
        for three in act[..act.len() - 1].windows(3).filter(|three| three[1].rooms.len() == 1) {
            // A connected graph has `links − rooms + 1` loops, and an open plan one for every three
            // rooms.
            if 3 * (draft.links.len() + 1 - draft.rooms.len()) >= draft.rooms.len() {
                return;
            }
            draft.link(three[0].rooms[0], three[2].rooms[0]);
            let key = draft.hide_key(three[1].rooms[0]);
            add_lock(draft, boss_of(act), key);
        }
    }
}
