//! The animations that a tick sets off.

use super::Stage;
use crate::palette;
use crate::platform::courier::is_running;
use crate::platform::cues::Cue;
use crate::platform::motion::feet;
use crate::platform::particles::{Burst, Effect};
use crate::platform::sheets::{ICE, MINT};
use levelproof_platform::{Level, Point, State};
use std::sync::Arc;

impl Stage {
    pub(super) fn burst(&mut self, effect: Effect, at: Point) {
        self.bursts.push(Burst { effect, at, born: self.cues.now });
    }

    pub(super) fn notice_movement(&mut self) {
        let ([before, now], movement) = (self.states, self.level.blueprint().movement);
        let [left, reached] = self.states.map(|state| feet(&self.level, &state));
        let tick = self.cues.now;
        if now.is_grounded() && before.fall_speed() > 4 * movement.gravity {
            self.cues.mark(Cue::Landed);
            self.burst(Effect::Dust(4 + 8 * before.fall_speed() / movement.fall_speed), reached);
        } else if before.is_grounded() && now.fall_speed() < 0 {
            self.burst(Effect::Dust(4), left);
        } else if tick.is_multiple_of(12) && is_running(&self.level, self.states) {
            self.burst(Effect::Dust(1), left);
        }
        if now.is_dashing() && !before.is_dashing() {
            self.cues.mark(Cue::Dashed);
        }
        if now.is_dashing() && self.cues.age(Cue::Dashed) % 2.0 == 0.0 {
            self.burst(Effect::Afterimage(now.faces_left()), left);
        }
        if now.charge() > before.charge() && tick.is_multiple_of(3) {
            self.burst(Effect::Charge, reached);
        }
    }

    /// Compares states, since a word is submitted between ticks.
    pub(super) fn notice_deeds(&mut self, before: State) {
        let (level, now) = (Arc::clone(&self.level), self.states[1]);
        let plan = level.blueprint();
        let is_new = |has: fn(&Level, &State, usize) -> bool, index: usize| {
            has(&level, &now, index) && !has(&level, &before, index)
        };
        for index in (0..plan.clues.len()).filter(|&index| is_new(Level::has_read, index)) {
            self.cues.mark(Cue::Read(index));
            let (x, y) = plan.clues[index].area.centre();
            self.burst(Effect::Sparks(palette::CREAM), (x, y - plan.tile));
        }
        for index in (0..plan.relays.len()).filter(|&index| is_new(Level::has_thrown, index)) {
            self.cues.mark(Cue::Thrown(index));
            self.burst(Effect::Sparks(palette::GOLD), plan.relays[index].area.centre());
        }
        for index in (0..plan.terminals.len()).filter(|&index| is_new(Level::has_solved, index)) {
            self.burst(Effect::Sparks(MINT), plan.terminals[index].area.centre());
        }
        if level.is_exit_open(&now) && !level.is_exit_open(&before) {
            self.cues.mark(Cue::Opened);
            self.cues.mark(Cue::Woke);
        }
        if let Some(index) = now.checkpoint().filter(|&index| before.checkpoint() != Some(index)) {
            self.cues.mark(Cue::Checkpoint);
            let post = plan.spawn_tile(Some(index));
            self.burst(Effect::Sparks(ICE), (post.centre().0, post.top));
        }
    }

    pub(super) fn notice_pickups(&mut self, collected: &[bool]) {
        if self.collected != collected {
            for index in (0..collected.len()).filter(|&index| collected[index]) {
                if !std::mem::replace(&mut self.collected[index], true) {
                    let at = self.level.blueprint().pickups[index].centre();
                    self.burst(Effect::Sparks(palette::GOLD), at);
                }
            }
        }
    }
}
