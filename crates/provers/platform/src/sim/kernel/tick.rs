//! One tick: the order in which moves, collisions and pieces have their turn.

use super::player::{Player, Var};
use super::state::Mode;
use crate::controller::Contacts;
use crate::geometry::{Span, Spans};
use crate::sim::moves::{Move, climb, dash, jump, run};
use crate::sim::pieces::{Effect, Rule};
use crate::terrain::{Band, ContentMask, Cursor, Footing, NEAR_SPIKES, SPIKES, TRIGGER, Trigger};
use crate::{Length, Level, Movement, Speed};

/// What killed the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Death {
    /// Charge ran out.
    Drained,
    /// Spikes.
    Spikes,
    /// The Watcher with this index.
    Watcher(usize),
    /// The one with this index among the blueprint's `pieces`, such as an enemy.
    Piece(usize),
    /// Falling out of the map, or a controller's own rule.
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

/// A tick in progress: all that a rule is given.
pub(crate) struct Tick<'a, P> {
    pub(crate) level: &'a Level,
    /// The level's own, with what the player had picked up when the tick began.
    pub(crate) movement: &'a Movement,
    pub(crate) player: P,
    pub(crate) cursor: Cursor<'a>,
    /// How many ticks of a dash came before this one, if it is one.
    pub(crate) dashed: Option<u8>,
    pub(crate) is_killed_by_script: bool,
    /// The surface that has taken the player along on this tick, until they have moved themselves.
    carrier: Option<u16>,
}

impl<'a, P: Player> Tick<'a, P> {
    #[inline(always)]
    pub(crate) fn new(level: &'a Level, player: P, cursor: Cursor<'a>) -> Self {
        let movement = &level.movements[usize::from(player.mode().gifts)];
        Self {
            level,
            movement,
            player,
            cursor,
            dashed: None,
            is_killed_by_script: false,
            carrier: None,
        }
    }

    #[inline(always)]
    pub(crate) fn mode(&mut self) -> &mut Mode {
        self.player.mode_mut()
    }

    /// The part of a tick that moves the player.
    #[inline(always)]
    pub(crate) fn advance(&mut self) {
        let movement = self.movement;
        let extras = self.level.has_extra_moves.then_some(&movement.moves);
        self.mode().touch_cooldown = self.mode().touch_cooldown.saturating_sub(1);
        self.carry();
        if let Some(controller) = &self.level.blueprint.controller {
            return self.run_controller(controller);
        }
        climb::grab(self);
        if !extras.is_some_and(|moves| moves.jump(self)) {
            jump::jump(self);
        }
        jump::cut(self);

        let heading = extras.and_then(|moves| moves.heading(self));
        if !dash::dash(self, heading) {
            run::run(self, heading);
        }
        if let Some(moves) = extras {
            moves.before_moving(self);
        }
        if let Some(side) = self.walk()
            && !extras.is_some_and(|moves| moves.at_wall(self, side))
        {
            self.player.set(Var::VelocityX, 0);
        }

        if self.mode().is_climbing {
            return climb::climb(self);
        }
        self.apply_gravity();
        if let Some(moves) = extras {
            moves.before_falling(self);
        }
        if self.player.at_least(Var::VelocityY, 1) { self.fall() } else { self.rise() }
    }

    #[inline(always)]
    fn apply_gravity(&mut self) {
        let movement = self.movement;
        // With two gravities the change is monotone on either side of the top of a jump, not across it.
        if movement.fall_gravity.is_some() {
            self.player.at_least(Var::VelocityY, 0);
        }
        self.player.map(Var::VelocityY, Var::VelocityY, |speed| movement.apply_gravity(speed));
    }

    /// What the player stood on at the end of the last tick may take them along.
    #[inline(always)]
    fn carry(&mut self) {
        let level = self.level;
        match self.mode().footing {
            Footing::Riding(surface) => {
                let piece = &level.pieces[level.surfaces[usize::from(surface)].piece];
                self.carrier = piece.carry(self).then_some(surface);
            }
            Footing::Ground if level.has_moving_ground => {
                self.touched(|tick, trigger| {
                    level.pieces[trigger.piece()].carry(tick).then_some(())
                });
            }
            _ => {}
        }
    }

    /// After a `move_and_slide`, which may have left the player against no floor or wall.
    #[inline(always)]
    pub(crate) fn leave_carrier(&mut self, is_in_air: bool) {
        let level = self.level;
        if let Some(surface) = self.carrier.take().filter(|_| is_in_air) {
            level.pieces[level.surfaces[usize::from(surface)].piece].release(self);
        }
    }

    /// The rest of a tick: what the player meets where they have come to.
    #[inline(always)]
    pub(crate) fn resolve(&mut self) -> Outcome {
        let level = self.level;
        self.sense();
        if let Some(death) = self.death() {
            return Outcome::Died(death);
        }
        let mut outcome = Outcome::Alive;
        if self.contents() & TRIGGER != 0 {
            self.touched(|tick, trigger| {
                tick.player.note_touch(trigger);
                match level.pieces[trigger.piece()].on_touch(tick) {
                    Effect::None => None,
                    Effect::Win => {
                        outcome = Outcome::Won;
                        None
                    }
                    Effect::Teleport => {
                        tick.sense();
                        Some(())
                    }
                }
            });
        }
        outcome
    }

    /// Brings up to date what follows from where the player is.
    #[inline(always)]
    pub(crate) fn sense(&mut self) {
        let level = self.level;
        level.pieces[..level.ambient_count].iter().for_each(|piece| piece.sense(self));
    }

    #[inline(always)]
    fn death(&mut self) -> Option<Death> {
        let level = self.level;
        let ambient = &level.pieces[..level.ambient_count];
        if let Some(death) = ambient.iter().find_map(|piece| piece.tick_damage(self)) {
            return Some(death);
        }
        let contents = self.contents();
        if contents & SPIKES != 0 || contents & NEAR_SPIKES != 0 && self.is_on_shaped_spikes() {
            return Some(Death::Spikes);
        }
        let mut death = ambient.iter().find_map(|piece| piece.contact_damage(self));
        if death.is_none() && contents & TRIGGER != 0 && level.has_listed_pieces {
            death =
                self.touched(|tick, trigger| level.pieces[trigger.piece()].contact_damage(tick));
        }
        let mut has_fallen = || self.is_killed_by_script || self.player.at_least(Var::Y, level.pit);
        death.or_else(|| has_fallen().then_some(Death::Pit))
    }

    #[inline(never)]
    fn is_on_shaped_spikes(&mut self) -> bool {
        let band = self.band();
        let mut near = self.level.terrain.shaped_spikes(band, self.player.range(Var::X));
        near.any(|spikes| spikes.holds(&mut self.player, [Var::X, Var::Y], (0, 0)))
    }

    /// What a player can do between two ticks.
    pub(crate) fn pause(&mut self) {
        let level = self.level;
        if level.has_prompts {
            self.touched(|tick, trigger| {
                level.pieces[trigger.piece()].on_prompt(tick);
                None::<()>
            });
        }
    }

    /// Gives `visit` each piece whose zone the player overlaps, until it gives something.
    #[inline]
    pub(crate) fn touched<T>(
        &mut self,
        mut visit: impl FnMut(&mut Self, Trigger) -> Option<T>,
    ) -> Option<T> {
        let band = self.band();
        band.triggers(self.player.range(Var::X)).find_map(|(span, trigger)| {
            let (outlines, player) = (&self.level.outlines, &mut self.player);
            let is_touched = player.is_within(Var::X, span)
                && trigger.outline.is_none_or(|it| outlines.holds(it as usize, player, (0, 0)));
            is_touched.then(|| visit(self, trigger))?
        })
    }

    /// Puts the cursor at the least position that the player may have, and gives the ranges of both.
    #[inline(always)]
    fn locate(&mut self) -> [Span; 2] {
        let (x, y) = (self.player.range(Var::X), self.player.range(Var::Y));
        self.level.terrain.follow(&mut self.cursor, (x.low, y.low));
        [x, y]
    }

    /// The band that the feet are in.
    #[inline(always)]
    pub(crate) fn band(&mut self) -> &'a Band {
        loop {
            self.locate();
            if !self.player.at_least(Var::Y, self.cursor.heights.high.saturating_add(1)) {
                return self.cursor.band;
            }
        }
    }

    /// The kinds of thing that the player overlaps.
    #[inline(always)]
    pub(crate) fn contents(&mut self) -> ContentMask {
        loop {
            let [x, y] = self.locate();
            let (segment, last) = (self.cursor.segment, self.cursor.heights.high);
            let is_uniform = x.high <= segment.high && y.high <= last
                || self.level.terrain.is_uniform(&self.cursor, x, y);
            if is_uniform
                || !self.player.at_least(Var::Y, last.saturating_add(1))
                    && !self.player.at_least(Var::X, segment.high.saturating_add(1))
            {
                return segment.contents;
            }
        }
    }

    /// The values of `x` between the walls on either side of the player. An end that is more than
    /// `reach` away may be that of another height.
    #[inline(always)]
    pub(crate) fn room(&mut self, reach: Length) -> Span {
        loop {
            let [x, y] = self.locate();
            let (band, room) = (self.cursor.band, self.cursor.segment.room);
            if y.high > self.cursor.heights.high {
                let last = self.level.terrain.last_with_room(&self.cursor, x, y, reach);
                if self.player.at_least(Var::Y, last.saturating_add(1)) {
                    continue;
                }
            }
            if room.has(x.low) {
                if !self.player.at_least(Var::X, room.high + 1) {
                    return room;
                }
            } else if !self.player.at_least(Var::X, band.walls.from(x.low)[0].high + 1) {
                self.player.rule_out();
                return x;
            }
        }
    }

    /// The one of some spans that `x` is in.
    #[inline(always)]
    pub(crate) fn span_among(&mut self, spans: &Spans) -> Option<Span> {
        for &span in spans.from(self.player.range(Var::X).low) {
            if !self.player.at_least(Var::X, span.low) {
                return None;
            }
            if !self.player.at_least(Var::X, span.high + 1) {
                return Some(span);
            }
        }
        None
    }

    #[inline(always)]
    pub(crate) fn is_among(&mut self, spans: &Spans) -> bool {
        self.span_among(spans).is_some()
    }

    /// Throws the player upward, at a speed that letting go of jump does not cut.
    pub(crate) fn launch(&mut self, speed: Speed) {
        self.player.set(Var::VelocityY, -speed);
        let mode = self.mode();
        mode.footing = Footing::Air;
        mode.is_climbing = false;
        mode.can_cut = false;
        mode.coyote = 0;
        mode.air_jumps = 0;
        mode.air_dashes = 0;
        mode.contacts = Contacts::NONE;
    }
}
