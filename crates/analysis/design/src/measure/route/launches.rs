//! What sends the player on their way through the air.

use super::moves::ticks_that_differ;
use super::{Contact, PieceBehaviour};
use levelproof_platform::{Buttons, Jump, Level, Metrics, State};
use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

/// What begins a flight, or renews one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Launch {
    /// From a footing, or just after leaving one.
    Jump,
    AirJump,
    /// A piece or a listed move: a spring, a stomp, a stroke in water or a wall jump, say.
    Other,
    Teleport,
}

/// The launches of one route, by their ticks.
pub(crate) struct Launches(BTreeMap<usize, Launch>);

/// Whether a piece has put the player somewhere else in one tick. A respawn looks the same.
pub fn is_teleport(level: &Level, before: &State, after: &State) -> bool {
    let (blueprint, movement) = (level.blueprint(), level.movement(before));
    let across = movement.run_speed.max(movement.dash.map_or(0, |dash| dash.speed));
    let down = before.velocity_y().abs().max(after.velocity_y().abs());
    let (from, to) = (before.position(), after.position());
    !blueprint.pieces.is_empty()
        && ((to.0 - from.0).abs() > across + blueprint.tile
            || (to.1 - from.1).abs() > down + blueprint.tile)
}

/// The ticks that a jump of a route spends in the air.
pub(crate) fn flight(states: &[State], jump: &Jump) -> Range<usize> {
    let first = (jump.tick as usize + 1).min(states.len() - 1);
    let length = states[first..].iter().position(|state| *state == jump.to);
    first..first + length.unwrap_or(0).max(1)
}

/// Whether a script left the ground some ticks after jump was pressed. A window is measured from the
/// last tick on the ground, by when such a jump has long been decided, so it would seem far too narrow.
fn has_wind_up(level: &Level, states: &[State], jump: &Jump) -> bool {
    /// In sixtieths of a second.
    const LONGEST: u32 = 20;
    let blueprint = level.blueprint();
    let is_press =
        |pair: &[State]| pair[1].held().has(Buttons::JUMP) && !pair[0].held().has(Buttons::JUMP);
    let before = states[..=jump.tick as usize].windows(2).rev();
    let on_ground = before.take_while(|pair| pair.iter().all(State::is_grounded));
    // Many a script sets the speed on one tick and moves on the next, and that is no wind-up.
    let mut earlier = on_ground.take(blueprint.movement.ticks(LONGEST) as usize).skip(1);
    blueprint.controller.is_some() && earlier.any(is_press)
}

impl Launches {
    /// `moves` has the ticks on which a listed move is used.
    pub(super) fn of(
        level: &Level,
        states: &[State],
        behaviours: &[PieceBehaviour],
        contacts: &[Contact],
        moves: &[(usize, &str)],
    ) -> Self {
        let throws = |contact: &&Contact| {
            matches!(behaviours[contact.piece], PieceBehaviour::Bouncy | PieceBehaviour::Deadly)
        };
        let thrown = contacts.iter().filter(throws).map(|contact| contact.tick);
        let others: HashSet<_> = thrown.chain(moves.iter().map(|&(tick, _)| tick)).collect();
        let inside =
            contacts.iter().filter(|contact| behaviours[contact.piece] == PieceBehaviour::Passable);
        let immersed: HashSet<_> = inside.map(|contact| contact.tick + 1).collect();
        let air_jumps = ticks_that_differ(level, states, |movement| movement.air_jumps = 0);
        let launch = |tick: usize| {
            let (before, after) = (&states[tick - 1], &states[tick]);
            let is_air_jump = || match &air_jumps {
                Some(ticks) => ticks.binary_search(&tick).is_ok(),
                None => !before.has_footing() && level.movement(before).air_jumps > 0,
            };
            let is_stroke = immersed.contains(&tick) && !before.has_footing();
            if is_teleport(level, before, after) {
                Some(Launch::Teleport)
            } else if after.velocity_y() >= before.velocity_y().min(0) {
                None
            } else if others.contains(&tick) {
                Some(Launch::Other)
            } else if is_air_jump() {
                Some(Launch::AirJump)
            } else {
                Some(if is_stroke { Launch::Other } else { Launch::Jump })
            }
        };
        Self((1..states.len()).filter_map(|tick| Some((tick, launch(tick)?))).collect())
    }

    fn during(&self, ticks: Range<usize>) -> impl Iterator<Item = (usize, Launch)> {
        self.0.range(ticks).map(|(&tick, &launch)| (tick, launch))
    }

    pub(crate) fn has(&self, ticks: Range<usize>, wanted: Launch) -> bool {
        self.during(ticks).any(|(_, launch)| launch == wanted)
    }

    /// The last tick of a flight on which something besides a jump sets its course.
    pub(crate) fn last_turn(&self, ticks: Range<usize>) -> Option<usize> {
        let turns =
            self.during(ticks).filter(|(_, it)| matches!(it, Launch::Other | Launch::Teleport));
        turns.last().map(|(tick, _)| tick)
    }

    /// Corrects a flight that was measured as a plain jump but is not one, such as a bounce off a
    /// spring. Its window is dropped unless it can be trusted.
    pub(crate) fn correct(&self, level: &Level, states: &[State], jump: &mut Jump) {
        let ticks = flight(states, jump);
        if self.last_turn(ticks.clone()).is_none() && !has_wind_up(level, states, jump) {
            return;
        }
        if self.has(ticks.clone(), Launch::Teleport) {
            // The end of the platform that is nearest to the take-off means nothing after a portal.
            let body = level.body(&jump.to);
            jump.landing = (body.centre().0, body.bottom);
        }
        if self.has(ticks, Launch::Jump) {
            // The later presses are not timed afresh for each take-off, so only a wide window is sure.
            let wide = level.blueprint().movement.ticks(Metrics::COMFORTABLE);
            jump.window = jump.window.filter(|&window| window >= wide);
        } else {
            jump.window = None;
        }
    }
}
