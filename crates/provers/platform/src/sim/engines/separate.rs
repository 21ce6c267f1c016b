//! Phaser's way of moving among tiles: along both axes, and then out of whatever is overlapped.
//!
//! Only where the move ends counts. That is where a move across and then up or down ends too, except
//! at a corner or a one-way platform. So such a move is made, and is put right at those.

use crate::controller::Contacts;
use crate::geometry::Span;
use crate::sim::kernel::{Player, Tick, Var};
use crate::terrain::{Footing, Side};
use crate::{Length, PIXEL};

/// Arcade's `TILE_BIAS`: the deepest overlap that it undoes.
const BIAS: Length = 16 * PIXEL;

impl<P: Player> Tick<'_, P> {
    /// Moves by `MotionX` and `MotionY`. Gives whether a wall or the side of the map was in the way.
    pub(super) fn move_and_separate(&mut self) -> bool {
        let is_dropping = std::mem::take(&mut self.mode().contacts).has(Contacts::DROPPING);
        let falls = self.player.at_least(Var::MotionY, 1);
        self.aim(Var::X, Var::MotionX);
        let is_at_side = self.walk_by_motion() && !self.mode().contacts.has_wall();
        if let Some(side) = self.mode().contacts.wall() {
            let is_stopped = self.move_y();
            self.note_overlap(Var::X, side.sign());
            self.pass_corner(side, falls, is_stopped);
        } else {
            self.aim(Var::Y, Var::MotionY);
            if self.move_y() {
                self.note_overlap(Var::Y, if falls { 1 } else { -1 });
                self.slip_off_corner(falls);
            }
        }
        if falls && !self.mode().contacts.has(Contacts::FLOOR) {
            self.catch_on_platform(is_dropping);
        }
        is_at_side || self.mode().contacts.has_wall()
    }

    /// Sets `Target` to where a move would end with nothing in its way.
    #[inline(always)]
    fn aim(&mut self, axis: Var, by: Var) {
        self.player.copy(Var::Target, axis);
        self.player.add(Var::Target, by);
    }

    /// Turns `Target` into the length of the part of that move that was stopped.
    #[inline(always)]
    fn note_overlap(&mut self, axis: Var, direction: i32) {
        self.player.map(Var::Move, axis, |stop| -stop);
        self.player.add(Var::Target, Var::Move);
        self.player.map(Var::Target, Var::Target, |rest| (rest * direction).max(1));
    }

    /// A wall stopped the move across by `Target`. The move goes on if there is no wall at the new
    /// height, or if a shorter way out of it is back along the move up or down.
    fn pass_corner(&mut self, side: Side, falls: bool, is_stopped: bool) {
        let is_moving = !is_stopped && (falls || !self.player.at_least(Var::MotionY, 0));
        if is_moving && let Some(edge) = self.edge_passed(side, falls) {
            let is_blocked =
                if falls { self.raise(|_| edge) } else { self.lower(|_| edge).is_some() };
            if is_blocked {
                return self.player.copy(Var::Y, Var::From);
            }
            self.mode().contacts.add(if falls { Contacts::FLOOR } else { Contacts::CEILING });
            self.mode().footing = if falls { Footing::Ground } else { Footing::Air };
        }
        self.mode().contacts.clear(Contacts::WALLS);
        self.player.map(Var::Move, Var::Target, |rest| rest * side.sign());
        let wall = self.slide();
        self.note_wall(wall);
        self.check_footing();
    }

    /// The height at which the player would just clear the wall beside them, if they have gone past
    /// it by no more than `Target`.
    fn edge_passed(&mut self, side: Side, falls: bool) -> Option<Length> {
        let (terrain, heights) = (&self.level.terrain, self.player.range(Var::Y));
        let reach = self.player.range(Var::Target).high.min(BIAS);
        let mut is_edge = |&edge: &i32| {
            let (inward, within) = match falls {
                true => (1, Span { low: edge + 1, high: edge + BIAS }),
                false => (-1, Span { low: edge - BIAS, high: edge - 1 }),
            };
            self.player.shift(Var::X, side.sign());
            let ends_here = self.is_among(&terrain.band(edge + inward).walls)
                && !self.is_among(&terrain.band(edge).walls);
            self.player.shift(Var::X, -side.sign());
            ends_here
                && self.player.is_within(Var::Y, within)
                && match falls {
                    true => !self.player.exceeds(Var::Y, Var::Target, |across| edge + across),
                    false => self.player.exceeds(Var::Y, Var::Target, |across| edge - across - 1),
                }
        };
        if falls {
            let floors = terrain.floors_between(heights.low - reach, heights.high);
            floors.map(|floor| floor.y).find(&mut is_edge)
        } else {
            let ceilings = terrain.ceilings_between(heights.high + reach, heights.low);
            ceilings.map(|ceiling| ceiling.y).find(&mut is_edge)
        }
    }

    /// A floor or a ceiling stopped the move by `Target`. If the player has come less far than that
    /// past its corner, they are put back beside it, and go on up or down.
    fn slip_off_corner(&mut self, falls: bool) {
        let inward = if falls { 1 } else { -1 };
        self.player.shift(Var::Y, inward);
        let band = self.band();
        self.player.shift(Var::Y, -inward);
        let Some(wall) = self.span_among(&band.walls) else { return };
        let (left, right, player) = (wall.low - 1, wall.high + 1, &mut self.player);
        let (side, face) = if player.exceeds(Var::Target, Var::X, |x| x - left)
            && !player.at_least(Var::X, left + BIAS + 1)
            && player.at_least(Var::MotionX, 1)
        {
            (Side::Right, left)
        } else if player.exceeds(Var::Target, Var::X, |x| right - x)
            && player.at_least(Var::X, right - BIAS)
            && !player.at_least(Var::MotionX, 0)
        {
            (Side::Left, right)
        } else {
            return;
        };
        self.player.copy(Var::MotionX, Var::X);
        self.player.set(Var::X, face);
        if !self.has_room() {
            return self.player.copy(Var::X, Var::MotionX);
        }
        self.player.map(Var::MotionY, Var::Target, |rest| rest * inward);
        self.move_y();
        self.note_wall(Some(side));
    }

    /// Whether the player overlaps no wall, and is nowhere that a solid piece could be.
    fn has_room(&mut self) -> bool {
        let (x, y) = (self.player.range(Var::X), self.player.range(Var::Y));
        self.is_free()
            && !self.level.blockers.meeting(x, y).any(|blocker| {
                !blocker.solid.is_one_way
                    && self.player.is_within(Var::X, blocker.solid.span)
                    && self.player.is_within(Var::Y, blocker.solid.heights)
            })
    }

    /// A one-way tile lifts falling feet that are anywhere near enough to its top, however they came there.
    fn catch_on_platform(&mut self, is_dropping: bool) {
        let overlapping = self.movement.height + self.level.blueprint.tile - 1;
        let Some(top) = self.platform_above(BIAS.min(overlapping)) else { return };
        if is_dropping {
            self.mode().contacts.add(Contacts::DROPPING);
        } else if self.raise(|_| top) {
            self.player.copy(Var::Y, Var::From);
        } else {
            self.mode().footing = Footing::Ground;
            self.mode().contacts.add(Contacts::FLOOR);
        }
    }
}
