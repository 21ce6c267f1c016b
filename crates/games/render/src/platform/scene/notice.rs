//! The animations that a tick sets off.

use super::PlatformScene;
use crate::platform::draw::{Burst, Effect, dash_pose, is_running};
use crate::platform::interpolation::feet;
use crate::platform::model::{PieceEvent, PropKind, Trigger, events};
use crate::platform::sprites::{ICE, MINT, ROSE};
use crate::{Colour, palette};
use levelproof_platform::{Level, Point, State};
use std::sync::Arc;

const SANDSTONE: Colour = [0xc9, 0xa2, 0x7c, 255];

impl PlatformScene {
    pub(crate) fn burst(&mut self, effect: Effect, at: Point) {
        self.bursts.push(Burst { effect, at, born: self.timeline.now });
    }

    pub(crate) fn notice_movement(&mut self) {
        let ([before, now], movement) = (self.states, *self.level.movement(&self.states[1]));
        let [left, reached] = self.states.map(|state| feet(&self.level, &state));
        let tick = self.timeline.now;
        if now.is_grounded() && before.velocity_y() > 4 * movement.gravity {
            self.timeline.mark(Trigger::Landed);
            self.burst(Effect::Dust(4 + 8 * before.velocity_y() / movement.fall_speed), reached);
        } else if before.is_grounded() && now.velocity_y() < 0 {
            self.burst(Effect::Dust(4), left);
        } else if tick.is_multiple_of(12) && is_running(&self.level, self.states) {
            self.burst(Effect::Dust(1), left);
        }
        if now.is_dashing() && !before.is_dashing() {
            self.timeline.mark(Trigger::Dashed);
        }
        if now.is_dashing() && self.timeline.age(Trigger::Dashed) % 2.0 == 0.0 {
            let pose = dash_pose(&self.level, self.states);
            self.burst(Effect::Afterimage(pose, now.faces_left()), left);
        }
        if now.charge() > before.charge() && tick.is_multiple_of(3) {
            self.burst(Effect::Charge, reached);
        }
    }

    pub(crate) fn notice_pieces(&mut self) {
        let level = Arc::clone(&self.level);
        self.events = events(&level, self.cache.props(level.blueprint()), &self.states);
        for event in self.events.clone() {
            self.timeline.mark(Trigger::Piece(event));
            if let Some((effect, at)) = self.effect_of(event) {
                self.burst(effect, at);
            }
            if let PieceEvent::Teleported(_) = event {
                self.arrive();
            }
        }
    }

    /// Nothing is drawn on its way from one end of a portal to the other.
    fn arrive(&mut self) {
        let now = self.states[1];
        self.states[0] = now;
        self.timeline.mark(Trigger::Teleported);
        self.burst(Effect::Arrival, feet(&self.level, &now));
        if !self.camera.can_follow(&self.level, &now) {
            self.camera.snap(&self.level, &now);
            self.timeline.mark(Trigger::Cut);
        }
    }

    fn effect_of(&self, event: PieceEvent) -> Option<(Effect, Point)> {
        let (level, [before, now]) = (&self.level, &self.states);
        let (props, body) = (self.cache.props(level.blueprint()), level.body(now));
        let area = |piece: usize| level.look(piece, now).area;
        let wall = |side: i32, state: &State| {
            let body = level.body(state);
            (if side < 0 { body.left } else { body.right }, body.centre().1.midpoint(body.bottom))
        };
        Some(match event {
            PieceEvent::Used(piece) => {
                let effect = match props[piece].kind {
                    PropKind::Crumble => Effect::Rubble(SANDSTONE, 0.15),
                    PropKind::Breakable => Effect::Rubble(palette::EMBER, 0.8),
                    PropKind::Enemy => Effect::Rubble(ROSE, 0.6),
                    PropKind::Ability => Effect::Sparks(ICE),
                    PropKind::Door if props[piece].leaf.is_none() => return None,
                    _ => Effect::Sparks(props[piece].badge.colour()),
                };
                (effect, props[piece].leaf.unwrap_or(area(piece)).centre())
            }
            PieceEvent::Restored(piece) => {
                let leaf = props[piece].leaf?;
                (Effect::Dust(8), (leaf.centre().0, leaf.bottom))
            }
            PieceEvent::Launched(_) => (Effect::Dust(8), feet(level, now)),
            PieceEvent::Entered(piece) | PieceEvent::Left(piece)
                if props[piece].kind == PropKind::Water =>
            {
                (Effect::Splash, (body.centre().0, area(piece).top.max(body.top)))
            }
            PieceEvent::Teleported(piece) => {
                (Effect::Sparks(props[piece].badge.colour()), area(piece).centre())
            }
            PieceEvent::WallJumped(side) => (Effect::Grit(side, 6), wall(side, before)),
            PieceEvent::Slid(side) if self.timeline.now.is_multiple_of(4) => {
                (Effect::Grit(side, 1), wall(side, now))
            }
            _ => return None,
        })
    }

    /// Compares states, since a word is submitted between ticks.
    pub(crate) fn notice_progress(&mut self, before: State) {
        let (level, now) = (Arc::clone(&self.level), self.states[1]);
        let blueprint = level.blueprint();
        let is_new = |has: fn(&Level, &State, usize) -> bool, index: usize| {
            has(&level, &now, index) && !has(&level, &before, index)
        };
        for index in (0..blueprint.clues.len()).filter(|&index| is_new(Level::has_read, index)) {
            self.timeline.mark(Trigger::Read(index));
            let (x, y) = blueprint.clues[index].area.centre();
            self.burst(Effect::Sparks(palette::CREAM), (x, y - blueprint.tile));
        }
        for index in (0..blueprint.relays.len()).filter(|&index| is_new(Level::has_thrown, index)) {
            self.timeline.mark(Trigger::Thrown(index));
            self.burst(Effect::Sparks(palette::GOLD), blueprint.relays[index].area.centre());
        }
        for index in
            (0..blueprint.terminals.len()).filter(|&index| is_new(Level::has_solved, index))
        {
            self.burst(Effect::Sparks(MINT), blueprint.terminals[index].area.centre());
        }
        if level.is_exit_open(&now) && !level.is_exit_open(&before) {
            self.timeline.mark(Trigger::Opened);
            if !blueprint.terminals.is_empty() {
                self.timeline.mark(Trigger::Woke);
            }
        }
        if let Some(index) = now.checkpoint().filter(|&index| before.checkpoint() != Some(index)) {
            self.timeline.mark(Trigger::Checkpoint);
            let post = blueprint.spawn_tile(Some(index));
            self.burst(Effect::Sparks(ICE), (post.centre().0, post.top));
        }
    }

    pub(crate) fn notice_secrets(&mut self) {
        let (rooms, body) = (&self.level.blueprint().notes.rooms, self.level.body(&self.states[1]));
        for room in self.hidden.extract_if(.., |room| rooms[*room].area.overlaps(body)) {
            self.timeline.mark(Trigger::Found(room));
        }
    }

    pub(crate) fn notice_pickups(&mut self, collected: &[bool]) {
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
