//! What pieces and moves did in a tick, found by comparing its two states.

use super::props::{Prop, PropKind};
use levelproof_platform::{Area, Kind, Level, Look, Moves, PIXEL, State, Unit, Values};

/// A countdown beats so many times.
const BEATS: f32 = 8.0;

/// Something to show and to sound. A number is an index among the blueprint's `pieces`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PieceEvent {
    /// It was taken, opened, thrown, broken or beaten.
    Used(usize),
    /// It is back as it was.
    Restored(usize),
    /// It began to count down.
    Triggered(usize),
    /// Another share of its countdown has gone.
    Counted(usize),
    /// It threw the player upward.
    Launched(usize),
    /// The player touches it, and touched none of its kind before.
    Entered(usize),
    /// The player has left it, and touches none of its kind.
    Left(usize),
    /// The player stands on it, and it takes them along.
    Carried(usize),
    /// It sent the player to another place.
    Teleported(usize),
    /// The player jumped off a wall, which was on their left (-1) or right (1).
    WallJumped(i32),
    /// The player slides down a wall on that side.
    Slid(i32),
}

/// The values of a move, if the player has it in a state.
pub(crate) fn move_named(level: &Level, state: &State, name: &str) -> Option<Values> {
    let kind = Moves::KINDS.iter().find(|kind| kind.name == name)?;
    level.movement(state).moves.get(kind)
}

fn has_wall(level: &Level, state: &State, side: i32, reach: i32) -> bool {
    let (blueprint, reaching) =
        (level.blueprint(), level.body(state).shifted((side * (reach + 1), 0)));
    let blocks =
        blueprint.pieces.iter().enumerate().filter(|(_, piece)| piece.area.overlaps(reaching));
    let mut blocks = blocks.filter(|(_, piece)| PropKind::of(piece.kind).is_block());
    blueprint.walls.iter().any(|wall| wall.overlaps(reaching))
        || blocks.any(|(index, _)| !level.look(index, state).is_used)
}

/// The side of the wall that the player slides down.
pub(crate) fn slide(level: &Level, state: &State) -> Option<i32> {
    let side = state.held().direction();
    let speed = move_named(level, state, "wall_jump")?.speed("slide")?;
    (side != 0 && state.velocity_y() == speed && has_wall(level, state, side, 0)).then_some(side)
}

fn wall_jump(level: &Level, [before, now]: &[State; 2]) -> Option<i32> {
    let reach = move_named(level, before, "wall_jump")?.length("reach")?;
    // The push turns the player's back to the wall.
    let side = if now.faces_left() { 1 } else { -1 };
    let takes_off = now.velocity_y() < before.velocity_y().min(0) && !now.is_dashing();
    (takes_off && !before.has_footing() && has_wall(level, before, side, reach)).then_some(side)
}

/// Whether the player stands on a piece that moves or runs.
pub(crate) fn carries(level: &Level, index: usize, state: &State) -> bool {
    let (piece, body) = (&level.blueprint().pieces[index], level.body(state));
    let drives = |unit: Unit| (unit == Unit::Velocity || unit.is_way()) && state.is_grounded();
    let soles = Area { top: body.bottom, bottom: body.bottom + PIXEL, ..body };
    piece.kind.keys.iter().any(|key| drives(key.unit) && piece.values.get(key.name).is_some())
        && level.look(index, state).area.overlaps(soles)
}

fn changes(index: usize, [was, is]: [Look; 2]) -> impl Iterator<Item = PieceEvent> {
    let beat = |share: f32| (share * BEATS).ceil();
    let counts = was.countdown.zip(is.countdown).is_some_and(|(was, is)| beat(is) < beat(was));
    let events = [
        (PieceEvent::Used(index), is.is_used && !was.is_used),
        (PieceEvent::Restored(index), was.is_used && !is.is_used),
        (PieceEvent::Triggered(index), is.countdown.is_some() && was.countdown.is_none()),
        (PieceEvent::Counted(index), counts),
    ];
    events.into_iter().filter_map(|(event, happened)| happened.then_some(event))
}

/// The portal that the player went into, if the second state is at its other end.
pub(crate) fn teleport(level: &Level, props: &[Prop], [before, now]: &[State; 2]) -> Option<usize> {
    if now.velocity_y() != 0 || now.is_grounded() {
        return None;
    }
    let (pieces, from, to) = (&level.blueprint().pieces, level.body(before), level.body(now));
    let ways = props.iter().enumerate().filter_map(|(index, prop)| Some((index, prop.target?)));
    let ways = ways.filter(|&(_, end)| pieces[end].area.overlaps(to));
    let gap = |area: Area| {
        let across = (area.left - from.right).max(from.left - area.right);
        across.max(area.top - from.bottom).max(from.top - area.bottom)
    };
    // Someone who only passes through the far end was nearer to that than to the way in.
    let ways = ways.filter(|&(index, end)| gap(pieces[index].area) <= gap(pieces[end].area));
    ways.map(|(index, _)| index).min_by_key(|&index| gap(pieces[index].area))
}

/// All that happened between two states of one life.
pub(crate) fn events(level: &Level, props: &[Prop], states: &[State; 2]) -> Vec<PieceEvent> {
    let ([before, now], bodies) = (states, states.map(|state| level.body(&state)));
    let mut events = Vec::from_iter(teleport(level, props, states).map(PieceEvent::Teleported));
    let mut touched: [Vec<(usize, &Kind)>; 2] = Default::default();
    for (index, piece) in level.blueprint().pieces.iter().enumerate() {
        let looks = [level.look(index, before), level.look(index, now)];
        events.extend(changes(index, looks));
        for end in (0..2).filter(|&end| looks[end].area.overlaps(bodies[end])) {
            touched[end].push((index, piece.kind));
        }
        // A stomp leaves the feet just above what they landed on.
        let reach = bodies[1].grown(0, before.velocity_y().max(0) + PIXEL);
        if looks[0].is_used || !looks[1].area.overlaps(reach) {
            continue;
        }
        let mut speeds = piece.values.iter().filter_map(|(key, _)| piece.values.speed(key));
        let is_thrown = now.velocity_y() < before.velocity_y().min(0);
        if is_thrown && speeds.any(|speed| now.velocity_y() == -speed) {
            events.push(PieceEvent::Launched(index));
        }
        events.extend(carries(level, index, now).then_some(PieceEvent::Carried(index)));
    }
    for (end, event) in [(0, PieceEvent::Left as fn(usize) -> PieceEvent), (1, PieceEvent::Entered)]
    {
        let is_new = |kind: &Kind| touched[1 - end].iter().all(|other| other.1.name != kind.name);
        events.extend(touched[end].iter().filter(|it| is_new(it.1)).map(|it| event(it.0)));
    }
    if !events.iter().any(|event| matches!(event, PieceEvent::Launched(_))) {
        events.extend(wall_jump(level, states).map(PieceEvent::WallJumped));
    }
    events.extend(slide(level, now).map(PieceEvent::Slid));
    events
}
