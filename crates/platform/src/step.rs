//! One tick.

use crate::floor::Floor;
use crate::span::Span;
use crate::state::Footing;
use crate::stretch::{LAMP, LIGHT, SPIKES, TRIGGER};
use crate::terrain::{Band, Cursor, Trigger};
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
    /// The player reached an open exit, or touched the last pickup of a level that is won so.
    Won,
}

/// Gives false if a wall was in the way.
#[inline(always)]
fn slide(state: &mut State, across: i32, room: Span) -> bool {
    let to = state.x + across;
    if across != 0 {
        state.x = to.clamp(room.low, room.high);
    }
    state.x == to
}

impl Level {
    /// Runs one tick with these buttons held.
    pub fn step(&self, state: &mut State, buttons: Buttons) -> Outcome {
        self.step_with(&mut self.terrain.cursor(state.position()), state, buttons)
    }

    /// The same, and quicker for tick after tick with one cursor.
    pub(crate) fn step_with<'a>(
        &'a self,
        cursor: &mut Cursor<'a>,
        state: &mut State,
        buttons: Buttons,
    ) -> Outcome {
        self.advance(cursor, state, buttons);
        self.terrain.follow(cursor, state.position());
        let (band, kinds) = (cursor.band, cursor.stretch.kinds);
        state.is_lit = kinds & LIGHT != 0 || kinds & LAMP != 0 && self.is_in_light(band, state);
        if let Some(charge) = self.plan.movement.charge {
            state.charge = (state.charge + if state.is_lit { charge.fill } else { -charge.drain })
                .min(charge.full);
        }
        if let Some(death) = self.death(state, kinds & SPIKES != 0) {
            *state = State { held: buttons, ..self.respawn(state, state.checkpoint()) };
            return Outcome::Died(death);
        }
        if kinds & TRIGGER == 0 { Outcome::Alive } else { self.touch(state, band) }
    }

    /// The part of a tick that moves the player.
    #[inline(always)]
    fn advance<'a>(&'a self, cursor: &mut Cursor<'a>, state: &mut State, buttons: Buttons) {
        state.clock = state.clock.wrapping_add(self.is_timed.into());
        if let Footing::Riding(mover) = state.footing {
            self.carry(state, mover);
        }
        let pressed = buttons.without(state.held);
        state.held = buttons;
        if !self.plan.ladders.is_empty() {
            self.grab(state, pressed);
        }
        self.jump(state, pressed);
        let across = self.run(state, pressed);
        self.terrain.follow(cursor, state.position());
        if !slide(state, across, cursor.stretch.room) {
            state.across = 0;
        }
        if state.is_climbing {
            return self.climb(state);
        }
        state.speed = self.plan.movement.pulled(state.speed);
        // Floors and ceilings lie at the edges of bands.
        let is_clear = cursor.heights.has(state.y + state.speed);
        if state.speed > 0 { self.fall(state, is_clear) } else { self.rise(state, is_clear) }
    }

    /// Where a tick takes the player, even if it kills them there.
    #[cold]
    pub(crate) fn moved(&self, state: &State, buttons: Buttons) -> State {
        let mut moved = *state;
        self.advance(&mut self.terrain.cursor(state.position()), &mut moved, buttons);
        moved
    }

    /// A moving platform takes its rider along, though never into a wall.
    fn carry(&self, state: &mut State, index: u8) {
        let mover = &self.movers[usize::from(index)];
        let (before, after) =
            (mover.area_at(state.clock.wrapping_sub(1)), mover.area_at(state.clock));
        slide(state, after.left - before.left, self.terrain.band(state.y).room(state.x));
        if self.is_free((state.x, after.top)) {
            state.y = after.top;
        }
    }

    #[inline(always)]
    fn jump(&self, state: &mut State, pressed: Buttons) {
        let movement = &self.plan.movement;
        if pressed.has(Buttons::JUMP) {
            state.buffer = movement.buffer_ticks;
        }
        if state.buffer > 0 && (state.can_jump() || state.air_jumps < movement.air_jumps) {
            let is_in_air = !state.can_jump();
            if is_in_air || state.is_climbing {
                self.lift(state);
            }
            state.speed = -if is_in_air { movement.air_leap() } else { movement.jump_speed };
            state.air_jumps += u8::from(is_in_air);
            (state.buffer, state.coyote, state.is_climbing) = (0, 0, false);
            state.can_cut = movement.can_cut();
        } else {
            state.buffer = state.buffer.saturating_sub(1);
            state.coyote = state.coyote.saturating_sub((!state.is_grounded()).into());
        }
        if state.can_cut && state.speed < 0 && !state.held.has(Buttons::JUMP) {
            state.speed = movement.cut(state.speed);
            state.can_cut = false;
        }
        state.can_cut &= state.speed < 0;
    }

    /// The spacing of the heights from which a flight can begin away from the ground.
    pub(crate) fn notch(&self) -> i32 {
        self.plan.tile / 32
    }

    /// The nearest of those heights at or above `y`.
    pub(crate) fn notch_above(&self, y: i32) -> i32 {
        y - y.rem_euclid(self.notch())
    }

    /// Raises the player to a notch. It is too little to see, and leaves the prover so few heights
    /// to fly from that it can try them all.
    pub(crate) fn lift(&self, state: &mut State) {
        state.y = self.headroom(state, self.notch_above(state.y));
        state.is_lit = self.is_in_light(self.terrain.band(state.y), state);
    }

    /// How far up toward `to` the feet can go.
    #[inline(always)]
    pub(crate) fn headroom(&self, state: &State, to: i32) -> i32 {
        for ceiling in self.terrain.ceilings_between(state.y, to) {
            if ceiling.solid.has(state.x) {
                return ceiling.y;
            }
        }
        to
    }

    /// How far the player tries to move sideways.
    #[inline(always)]
    fn run(&self, state: &mut State, pressed: Buttons) -> i32 {
        let (movement, direction) = (&self.plan.movement, state.held.direction());
        if state.dash == 0 && direction != 0 {
            state.faces_left = direction < 0;
        }
        if let Some(dash) = movement.dash {
            // A jump that began on this tick has not yet left the ground, and counts as flight.
            let is_in_flight = !state.has_footing() || state.speed < 0;
            if state.has_footing() {
                state.air_dashes = 0;
            }
            let is_allowed =
                !is_in_flight || movement.air_dashes.is_none_or(|most| state.air_dashes < most);
            let is_ready = state.dash == 0 && !state.is_climbing && is_allowed;
            if is_ready && pressed.has(Buttons::DASH) && state.charge >= movement.dash_cost() {
                state.charge -= movement.dash_cost();
                state.dash = dash.ticks;
                let is_counted = is_in_flight && self.counts_air_dashes;
                state.air_dashes = state.air_dashes.saturating_add(is_counted.into());
            }
            if state.dash > 0 {
                let facing = if state.faces_left { -1 } else { 1 };
                state.dash -= 1;
                state.across = facing * movement.run_speed * i32::from(self.has_momentum);
                return facing * dash.speed;
            }
        }
        if !self.has_momentum {
            return direction * movement.run_speed;
        }
        state.across = movement.steered(state.across, direction, state.has_footing());
        state.across
    }

    #[inline(always)]
    fn rise(&self, state: &mut State, is_clear: bool) {
        let to = state.y + state.speed;
        state.y = if is_clear { to } else { self.headroom(state, to) };
        state.footing = Footing::Air;
        if state.y != to {
            state.speed = 0;
        }
    }

    #[inline(always)]
    fn fall(&self, state: &mut State, is_clear: bool) {
        let to = state.y + state.speed;
        let floor = if is_clear { None } else { self.floor_under(state, to) };
        let mut stop = floor.map_or((to, Footing::Air), |y| (y, Footing::Ground));
        for (index, track) in self.tracks.iter().enumerate() {
            if !track.span.has(state.x) || track.lowest < state.y || track.highest >= to {
                continue;
            }
            let mover = &self.movers[index];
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
            (state.speed, state.coyote, state.air_jumps) = (0, self.plan.movement.coyote_ticks, 0);
        }
    }

    #[inline(always)]
    fn floor_under(&self, state: &State, to: i32) -> Option<i32> {
        for floor in self.terrain.floors_between(state.y, to) {
            if self.holds(floor, state) {
                return Some(floor.y);
            }
        }
        None
    }

    #[inline(always)]
    fn holds(&self, floor: &Floor, state: &State) -> bool {
        floor.solid.has(state.x)
            || state.is_lit && floor.light_platforms.has(state.x)
            || floor
                .beams
                .iter()
                .any(|&(span, light)| span.has(state.x) && self.is_on(light, state))
    }

    fn death(&self, state: &mut State, is_on_spikes: bool) -> Option<Death> {
        let killer = if state.is_lit {
            self.watch(state)
        } else {
            state.warnings.fill(0);
            None
        };
        if state.charge <= 0 {
            Some(Death::Drained)
        } else if is_on_spikes {
            Some(Death::Spikes)
        } else {
            killer.or((state.y >= self.pit).then_some(Death::Pit))
        }
    }

    /// Counts the ticks for which each Watcher has seen a lit player.
    #[inline(always)]
    fn watch(&self, state: &mut State) -> Option<Death> {
        let (centre, mut killer) = (self.body(state).centre(), None);
        for (index, warning) in state.warnings.iter_mut().enumerate().take(self.plan.watchers.len())
        {
            *warning = if self.sees(index, centre, state.clock) { *warning + 1 } else { 0 };
            if *warning >= self.plan.movement.warning_ticks {
                killer = killer.or(Some(Death::Watcher(index)));
            }
        }
        killer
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
                Trigger::Exit(_) if self.is_exit_open(state) => outcome = Outcome::Won,
                Trigger::Pickup(index) if self.plan.wins_by_collecting => {
                    state.pickups.add(index);
                    if state.pickups.count() == self.plan.pickups.len() {
                        outcome = Outcome::Won;
                    }
                }
                _ => {}
            }
        }
        outcome
    }
}
