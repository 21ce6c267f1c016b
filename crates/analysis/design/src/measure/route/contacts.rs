//! The pieces that a route touches or comes close to.

use super::PieceBehaviour;
use levelproof_platform::{Area, Level, Piece, State};

/// The ticks that are looked at together, so that most pieces are ruled out once for them all.
const BATCH: usize = 32;

/// A tick at whose end the player is at a piece.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    pub(crate) tick: usize,
    /// Its index among the blueprint's pieces.
    pub(crate) piece: usize,
}

/// The box around everywhere that a piece goes.
pub(crate) fn sweep(piece: &Piece) -> Area {
    let Area { left, top, .. } = piece.area;
    let places = piece.path().into_iter().map(|(x, y)| piece.area.shifted((x - left, y - top)));
    places.fold(piece.area, Area::hull)
}

/// The contacts for which `is_so` holds, in the order of their ticks. It is asked only about
/// pieces that may be within `margin` of the player.
fn find(
    level: &Level,
    states: &[State],
    margin: i32,
    is_so: impl Fn(Contact) -> bool,
) -> Vec<Contact> {
    let pieces = &level.blueprint().pieces;
    let zones: Vec<_> = pieces.iter().map(|it| sweep(it).grown(margin, margin)).collect();
    let mut found = Vec::new();
    for (first, batch) in (0..).step_by(BATCH).zip(states.chunks(BATCH)) {
        let Some(hull) = batch.iter().map(|it| level.body(it)).reduce(Area::hull) else { continue };
        let near: Vec<_> = (0..zones.len()).filter(|&piece| zones[piece].overlaps(hull)).collect();
        for tick in first.max(1)..first + batch.len() {
            found.extend(near.iter().map(|&piece| Contact { tick, piece }).filter(|&it| is_so(it)));
        }
    }
    found
}

/// Each time that the player is in a piece, stands on it, bounces off it, or uses it up.
pub(super) fn contacts(
    level: &Level,
    states: &[State],
    behaviours: &[PieceBehaviour],
) -> Vec<Contact> {
    find(level, states, 1, |Contact { tick, piece }| {
        let (before, state) = (&states[tick - 1], &states[tick]);
        let (look, body) = (level.look(piece, state), level.body(state));
        let is_spent = level.look(piece, before).is_used && look.countdown.is_none();
        if is_spent || !look.area.overlaps(body.grown(1, 1)) {
            return false;
        }
        let is_underfoot = look.area.overlaps(Area { top: body.bottom - 1, ..body }.grown(0, 1));
        look.is_used
            || match behaviours[piece] {
                PieceBehaviour::Solid | PieceBehaviour::Crumbling => {
                    is_underfoot && state.is_grounded()
                }
                PieceBehaviour::Deadly => {
                    is_underfoot && state.velocity_y() < before.velocity_y().min(0)
                }
                PieceBehaviour::Bouncy | PieceBehaviour::Passable => look.area.overlaps(body),
            }
    })
}

/// Each time that the player is within a tile of a piece that kills, with no wall between.
pub(super) fn encounters(
    level: &Level,
    states: &[State],
    behaviours: &[PieceBehaviour],
) -> Vec<Contact> {
    let blueprint = level.blueprint();
    find(level, states, blueprint.tile, |Contact { tick, piece }| {
        let (look, body) = (level.look(piece, &states[tick]), level.body(&states[tick]));
        let is_walled_off = || {
            let (own, its) = (body.centre(), look.area.centre());
            let between = (own.0.midpoint(its.0), own.1.midpoint(its.1));
            blueprint.walls.iter().any(|wall| wall.contains(between))
        };
        behaviours[piece] == PieceBehaviour::Deadly
            && !look.is_used
            && look.area.overlaps(body.grown(blueprint.tile, blueprint.tile))
            && !is_walled_off()
    })
}
