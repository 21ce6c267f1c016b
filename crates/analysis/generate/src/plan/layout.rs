//! Links the rooms into the flow that was asked for.

use super::acts::Act;
use super::draft::{Draft, Room, RoomKind};
use super::request::{Flow, Genre, PlanRequest};
use crate::Rng;

/// One step on the way to the exit, by its rooms' numbers.
pub(super) struct Step {
    /// The rooms of which the player passes through one.
    pub(super) rooms: Vec<usize>,
    /// The rooms that hang off those.
    pub(super) dead_ends: Vec<usize>,
    pub(super) act: usize,
    /// Whether it is entered from the hub, and not from the step before it.
    pub(super) begins_wing: bool,
}

pub(super) fn lay_out(
    draft: &mut Draft,
    acts: &[Act],
    request: &PlanRequest,
    rng: &mut Rng,
) -> Vec<Step> {
    let mut steps = place(draft, acts, rng);
    if request.flow == Flow::Hub {
        cut_wings(draft, &mut steps, request, rng);
    }
    for (before, step) in steps.iter().zip(&steps[1..]) {
        let (from, to) = (if step.begins_wing { &[0][..] } else { &before.rooms }, &step.rooms);
        let ends_floor = request.genre == Genre::Roguelike
            && request.flow != Flow::Hub
            && before.act != step.act;
        let lanes = from.len().max(to.len());
        for lane in 0..lanes {
            draft.link(from[lane * from.len() / lanes], to[lane * to.len() / lanes]).is_final =
                ends_floor;
        }
        if request.flow == Flow::Open {
            to.windows(2).for_each(|pair| _ = draft.link(pair[0], pair[1]));
        }
    }
    steps
}

/// Makes the rooms in the order that they are met, and links only the dead ends.
fn place(draft: &mut Draft, acts: &[Act], rng: &mut Rng) -> Vec<Step> {
    let add = |draft: &mut Draft, kind, area| {
        draft.rooms.push(Room { kind, area, ..Room::default() });
        draft.rooms.len() - 1
    };
    let mut steps = Vec::new();
    for (act, Act { steps: kinds, dead_ends }) in acts.iter().enumerate() {
        let mut hosts: Vec<_> = (1..kinds.len() - 1).collect();
        rng.shuffle(&mut hosts);
        for (index, kinds) in kinds.iter().enumerate() {
            let rooms: Vec<_> = kinds.iter().map(|&kind| add(draft, kind, act)).collect();
            let own =
                dead_ends.iter().zip(hosts.iter().cycle()).filter(|&(_, &host)| host == index);
            let dead_ends: Vec<_> = own.map(|(&kind, _)| add(draft, kind, act)).collect();
            dead_ends.iter().for_each(|&dead_end| _ = draft.link(*rng.pick(&rooms), dead_end));
            steps.push(Step { rooms, dead_ends, act, begins_wing: false });
        }
    }
    let act = acts.len() - 1;
    let rooms = vec![add(draft, RoomKind::Exit, act)];
    steps.push(Step { rooms, dead_ends: Vec::new(), act, begins_wing: false });
    steps
}

/// Makes the start a hub, and cuts the way into wings of about one size.
fn cut_wings(draft: &mut Draft, steps: &mut [Step], request: &PlanRequest, rng: &mut Rng) {
    let acts = steps[steps.len() - 1].act + 1;
    let kind = |step: usize| draft.rooms[steps[step].rooms[0]].kind;
    // A dungeon's mini-boss keeps the treasure room behind it.
    let after_boss = if request.genre == Genre::Rpg { 2 } else { 1 };
    let can_cut = |&step: &usize| match acts {
        3.. => kind(step - after_boss).is_boss(),
        _ => !kind(step).is_boss() && (after_boss == 1 || !kind(step - 1).is_boss()),
    };
    let cuts: Vec<_> = (2..steps.len() - 1).filter(can_cut).collect();
    let wings = rng.between(3..=(request.rooms / 4).min(6));
    for wing in 1..wings {
        let distance =
            |&&step: &&usize| steps[step].rooms[0].abs_diff(request.rooms * wing / wings + 1);
        if let Some(&step) = cuts.iter().min_by_key(distance) {
            steps[step].begins_wing = true;
        }
    }
    steps[1].begins_wing = true;
    draft.rooms[0].kind = RoomKind::Hub;
    let mut wings = 0;
    for step in &steps[1..] {
        wings += usize::from(step.begins_wing);
        step.rooms
            .iter()
            .chain(&step.dead_ends)
            .for_each(|&room| draft.rooms[room].area = wings - 1);
    }
}
