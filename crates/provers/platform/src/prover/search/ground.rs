//! The maneuvers that stay on the ground or on a ladder.

use super::maneuver::{LONGEST, stride};
use super::pilot::{EarlyEnd, Pilot};
use crate::{Buttons, Level, Outcome, State};

impl Pilot<'_> {
    pub(super) fn walk(&mut self, direction: i8, ticks: u8) -> Result<(), EarlyEnd> {
        let (level, from) = (self.level, self.state.x);
        let length = level.movement(&self.state).run_speed * i32::from(ticks);
        let is_short = |pilot: &Self| match level.blueprint.movement.acceleration {
            Some(_) => (pilot.state.x - from) * i32::from(direction) < length,
            None => pilot.ticks < ticks.into(),
        };
        // Ground that moves, or a player who cannot steer, may never get that far.
        let longest = if level.has_extras() { 16 * u32::from(ticks) } else { u32::MAX };
        while is_short(self) && self.ticks < longest && can_walk(level, &self.state, direction) {
            self.tick(Buttons::toward(direction.into()))?;
        }
        if self.ticks == 0 { Err(EarlyEnd::Wasted) } else { Ok(()) }
    }

    pub(super) fn brake(&mut self) -> Result<(), EarlyEnd> {
        while self.state.velocity_x != 0 && self.state.has_footing() {
            let before = self.state.velocity_x;
            self.tick(braking(self.level, &self.state))?;
            // A script may turn without ever being at rest, or never stop at all.
            let has_slowed = (1..before.abs()).contains(&(self.state.velocity_x * before.signum()));
            if !has_slowed && self.level.blueprint.controller.is_some() {
                break;
            }
        }
        self.wait_while(|state| !state.has_footing())
    }

    pub(super) fn run_up(&mut self, direction: i8) -> Result<(), EarlyEnd> {
        let (level, from) = (self.level, self.state.x);
        let back = Buttons::toward((-direction).into());
        let can_stop = |state: &State| {
            let mut state = *state;
            let mut buttons = back;
            for _ in 0..level.blueprint.movement.ticks(LONGEST) {
                if level.step(&mut state, buttons) != Outcome::Alive || !state.has_footing() {
                    break;
                }
                if state.velocity_x * i32::from(direction) >= 0 {
                    return true;
                }
                buttons = Buttons::toward(direction.into());
            }
            false
        };
        while (self.state.x - from).abs() < level.blueprint.movement.run_up()
            && can_walk(level, &self.state, -direction)
            && can_stop(&self.state)
        {
            self.tick(back)?;
        }
        while can_walk(level, &self.state, direction) {
            self.tick(Buttons::toward(direction.into()))?;
        }
        Ok(())
    }

    pub(super) fn climb(&mut self, way: Buttons, side: i8) -> Result<(), EarlyEnd> {
        let (level, from) = (self.level, self.state.x);
        let (movement, ticks) = (&level.blueprint.movement, stride(&level.blueprint.movement));
        while !can_climb(level, &self.state, way) {
            let is_near = (self.state.x - from).abs() < movement.run_speed * i32::from(ticks) * 2;
            if side == 0 || !is_near || !can_walk(level, &self.state, side) {
                return Err(EarlyEnd::Wasted);
            }
            self.tick(Buttons::toward(side.into()))?;
        }
        for _ in 0..ticks {
            self.tick(way)?;
            if !self.state.mode.is_climbing {
                break;
            }
        }
        self.wait_while(|state| !state.has_footing())
    }

    pub(super) fn climb_into_opening(&mut self, way: Buttons, side: i8) -> Result<(), EarlyEnd> {
        let (x, aside) = (self.state.x, Buttons::toward(side.into()));
        while self.state.x == x {
            if !self.state.mode.is_climbing || !can_climb(self.level, &self.state, way) {
                return Err(EarlyEnd::Wasted);
            }
            self.tick(way | aside)?;
        }
        while self.state.mode.is_climbing && can_move(self.level, &self.state, aside) {
            self.tick(aside)?;
        }
        self.wait_while(|state| !state.has_footing())
    }
}

/// What slows the player soonest without sending them the other way.
fn braking(level: &Level, state: &State) -> Buttons {
    Buttons::toward(-state.velocity_x).when(level.blueprint.movement.acceleration.is_some())
}

fn can_move(level: &Level, state: &State, buttons: Buttons) -> bool {
    let mut next = *state;
    level.step(&mut next, buttons);
    next.x != state.x
}

/// Whether a tick of up or down moves the player along a ladder.
pub(super) fn can_climb(level: &Level, state: &State, way: Buttons) -> bool {
    let mut next = *state;
    level.step(&mut next, way);
    level.is_at_ladder(state, way == Buttons::DOWN) && next.y != state.y
}

/// Whether one more tick of walking moves the player, and leaves them alive, with a footing, and
/// clear of all that is not known.
pub(super) fn can_walk(level: &Level, state: &State, direction: i8) -> bool {
    let mut next = *state;
    let is_turning = state.velocity_x * i32::from(direction) < 0;
    match level.step(&mut next, Buttons::toward(direction.into())) {
        outcome if level.is_in_doubt(state, &next, outcome) => false,
        Outcome::Alive => next.has_footing() && (next.x != state.x || is_turning),
        outcome => outcome == Outcome::Won,
    }
}
