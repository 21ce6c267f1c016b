//! One tick.

use crate::state::Footing;
use crate::terrain::{Band, Floor, Span, Trigger};
use crate::{Buttons, Level, State};

/// What killed the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Death {
    /// Charge ran out.
    Drained,
    /// Spikes.
    Spikes,
    /// The Watcher with this index.
    Watcher(usize),
    /// Falling out of the map.
    Pit,
}

/// How a tick ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Play goes on.
    Alive,
    /// The player died, and is already back at the last checkpoint.
    Died(Death),
    /// The player reached an open exit.
    Won,
}

impl Level {
    /// Runs one tick with these buttons held.
    pub fn step(&self, state: &mut State, buttons: Buttons) -> Outcome {
        state.clock = state.clock.wrapping_add(self.is_timed.into());
        self.carry(state);
        let pressed = buttons.without(state.held);
        state.held = buttons;
        self.jump(state, pressed);
        let across = self.run(state, pressed);
        state.speed = self.plan.movement.pulled(state.speed);
        self.slide(state, across);
        if state.speed > 0 {
            self.fall(state)
        } else {
            self.rise(state)
        }

        let band = self.terrain.band(state.y);
        state.is_lit = self.is_in_light(band, state);
        if let Some(charge) = self.plan.movement.charge {
            state.charge = (state.charge + if state.is_lit { charge.fill } else { -charge.drain })
                .min(charge.full);
        }
        if let Some(death) = self.death(state, band) {
            *state = State { held: buttons, ..self.spawn(state.checkpoint, state.deeds) };
            return Outcome::Died(death);
        }
        self.touch(state, band)
    }

    /// A moving platform takes its rider along, though never into a wall.
    fn carry(&self, state: &mut State) {
        let Footing::Riding(index) = state.footing else { return };
        let mover = &self.movers[usize::from(index)];
        let (before, after) =
            (mover.area_at(state.clock.wrapping_sub(1)), mover.area_at(state.clock));
        self.slide(state, after.left - before.left);
        if self.is_free((state.x, after.top)) {
            state.y = after.top;
        }
    }

    fn jump(&self, state: &mut State, pressed: Buttons) {
        if pressed.has(Buttons::JUMP) {
            state.buffer = self.plan.movement.buffer_ticks;
        }
        if state.buffer > 0 && state.can_jump() {
            state.speed = -self.plan.movement.jump_speed;
            (state.buffer, state.coyote, state.can_cut) = (0, 0, true);
        } else {
            state.buffer = state.buffer.saturating_sub(1);
            state.coyote = state.coyote.saturating_sub((!state.is_grounded()).into());
        }
        if state.can_cut && state.speed < 0 && !state.held.has(Buttons::JUMP) {
            state.speed /= 2;
            state.can_cut = false;
        }
        state.can_cut &= state.speed < 0;
    }

    /// How far the player tries to move sideways.
    fn run(&self, state: &mut State, pressed: Buttons) -> i32 {
        let (movement, direction) = (&self.plan.movement, state.held.direction());
        if state.dash == 0 && direction != 0 {
            state.faces_left = direction < 0;
        }
        let Some(dash) = movement.dash else { return direction * movement.run_speed };
        if state.dash == 0 && pressed.has(Buttons::DASH) && state.charge >= movement.dash_cost() {
            state.charge -= movement.dash_cost();
            state.dash = dash.ticks;
        }
        if state.dash == 0 {
            return direction * movement.run_speed;
        }
        state.dash -= 1;
        if state.faces_left { -dash.speed } else { dash.speed }
    }

    fn slide(&self, state: &mut State, across: i32) {
        if across != 0 {
            let room = self.terrain.band(state.y).room(state.x);
            state.x = (state.x + across).clamp(room.low, room.high);
        }
    }

    fn rise(&self, state: &mut State) {
        let to = state.y + state.speed;
        state.footing = Footing::Air;
        match self.terrain.ceilings_between(state.y, to).find(|ceiling| ceiling.solid.has(state.x))
        {
            Some(ceiling) => (state.y, state.speed) = (ceiling.y, 0),
            None => state.y = to,
        }
    }

    fn fall(&self, state: &mut State) {
        let to = state.y + state.speed;
        let floor = self.terrain.floors_between(state.y, to).find(|floor| self.holds(floor, state));
        let mut stop = floor.map_or((to, Footing::Air), |floor| (floor.y, Footing::Ground));
        for (index, mover) in self.movers.iter().enumerate() {
            if !Span::across(mover.sweep(), &self.plan.movement).has(state.x) {
                continue;
            }
            // One that rises also catches the feet that it passed as it moved.
            let (before, now) =
                (mover.area_at(state.clock.wrapping_sub(1)), mover.area_at(state.clock));
            let is_crossed = state.y <= before.top.max(now.top) && now.top < stop.0;
            if is_crossed
                && Span::across(now, &self.plan.movement).has(state.x)
                && self.is_free((state.x, now.top))
            {
                stop = (now.top, Footing::Riding(index as u8));
            }
        }
        (state.y, state.footing) = stop;
        if state.is_grounded() {
            (state.speed, state.coyote) = (0, self.plan.movement.coyote_ticks);
        }
    }

    fn holds(&self, floor: &Floor, state: &State) -> bool {
        floor.solid.has(state.x)
            || state.is_lit && floor.light_platforms.has(state.x)
            || floor
                .beams
                .iter()
                .any(|&(span, light)| span.has(state.x) && self.is_on(light, state))
    }

    fn death(&self, state: &mut State, band: &Band) -> Option<Death> {
        let centre = self.body(state).centre();
        let mut killer = None;
        for index in 0..self.plan.watchers.len() {
            let is_seen = state.is_lit && self.sees(index, centre, state.clock);
            state.warnings[index] = if is_seen { state.warnings[index] + 1 } else { 0 };
            killer = killer.or((state.warnings[index] >= self.plan.movement.warning_ticks)
                .then_some(Death::Watcher(index)));
        }
        if state.charge <= 0 {
            Some(Death::Drained)
        } else if band.spikes.has(state.x) {
            Some(Death::Spikes)
        } else {
            killer.or((state.y >= self.pit).then_some(Death::Pit))
        }
    }

    fn touch(&self, state: &mut State, band: &Band) -> Outcome {
        let is_using = state.held.has(Buttons::UP);
        let mut outcome = Outcome::Alive;
        for (_, trigger) in band.triggers(Span { low: state.x, high: state.x }) {
            match trigger {
                Trigger::Clue(index)
                    if if self.plan.clues[index].is_dormant_watcher {
                        is_using
                    } else {
                        state.is_lit
                    } =>
                {
                    state.deeds |= self.clue_bit(index);
                }
                Trigger::Relay(index) if is_using => state.deeds |= self.relay_bit(index),
                Trigger::Checkpoint(index) => state.checkpoint = Some(index as u8),
                Trigger::Exit if self.is_exit_open(state) => outcome = Outcome::Won,
                _ => {}
            }
        }
        outcome
    }
}
