//! Moving the player along one axis until something stops them.

use super::player::{Player, Var};
use super::tick::Tick;
use crate::Length;
use crate::geometry::{Span, Spans};
use crate::sim::moves::Move;
use crate::sim::pieces::Rule;
use crate::terrain::{Blocker, Floor, Footing, SLOPE, Side, Solid};

impl<'a, P: Player> Tick<'a, P> {
    /// Moves sideways by `Move`, following any slope. Gives the side on which a wall was met.
    ///
    /// Near a slope the player steps up, moves across, and comes down again. So a slope needs no
    /// rule of its own where it joins a wall or another slope.
    #[inline(always)]
    pub(crate) fn walk(&mut self) -> Option<Side> {
        let step = self.level.step_height;
        if step == 0
            || self.mode().is_climbing
            || self.contents() & SLOPE == 0
            || self.is_on_corner()
        {
            return self.slide();
        }
        if self.raise(|y| y - step) {
            self.player.copy(Var::Y, Var::From);
            return self.slide();
        }
        let wall = self.slide();
        let is_walking = self.mode().is_grounded();
        if self.lower(|y| y + step).is_none()
            && is_walking
            && self.player.at_least(Var::VelocityY, 0)
            && self.lower(|y| y + step).is_none()
        {
            // There is no ground within a step, so this is an edge and not a slope.
            self.player.shift(Var::Y, -step);
        }
        wall
    }

    /// Moves sideways by `Move`, and stops flush at a wall. Gives the side on which it was met.
    #[inline(always)]
    pub(crate) fn slide(&mut self) -> Option<Side> {
        if self.is_on_corner() {
            return self.slide_off_corner();
        }
        let moves = self.player.range(Var::Move);
        let room = self.room(moves.high.max(-moves.low) + 1);
        self.player.copy(Var::From, Var::X);
        self.player.add(Var::X, Var::Move);
        let mut wall = None;
        if self.player.at_least(Var::X, room.high + 1) {
            self.player.set(Var::X, room.high);
            wall = Some(Side::Right);
        } else if !self.player.at_least(Var::X, room.low) {
            self.player.set(Var::X, room.low);
            wall = Some(Side::Left);
        }
        if self.level.has_solids {
            for blocker in self.blockers_passed(Var::X) {
                let mut faces = [Side::Left, Side::Right].into_iter();
                let met = faces.find(|&face| self.stop_at(blocker, face));
                wall = met.map(Side::opposite).or(wall);
            }
        }
        wall
    }

    #[inline(always)]
    pub(super) fn rise(&mut self) {
        if self.ascend(Var::VelocityY) {
            self.player.set(Var::VelocityY, 0);
        }
    }

    #[inline(always)]
    pub(super) fn fall(&mut self) {
        if self.descend(Var::VelocityY) {
            self.player.set(Var::VelocityY, 0);
            self.mode().coyote = self.movement.coyote_ticks;
            self.mode().air_jumps = 0;
        }
    }

    /// Moves up by a variable that is not positive. Gives true if a ceiling was in the way.
    #[inline(always)]
    pub(crate) fn ascend(&mut self, by: Var) -> bool {
        self.mode().footing = Footing::Air;
        self.player.copy(Var::From, Var::Y);
        self.player.add(Var::Y, by);
        self.stop_at_ceiling(self.level.has_extra_moves)
    }

    /// Moves down by one that is not negative. Gives true if the player then stands on something.
    #[inline(always)]
    pub(crate) fn descend(&mut self, by: Var) -> bool {
        self.player.copy(Var::From, Var::Y);
        self.player.add(Var::Y, by);
        let footing = self.stop_at_floor();
        let footing = footing.map_or(Footing::Air, |footing| self.keep_footing(footing));
        self.mode().footing = footing;
        footing != Footing::Air
    }

    /// A player slides off a steep slope, unless they are on its very top or wedged against it.
    #[inline(always)]
    fn keep_footing(&mut self, footing: Footing) -> Footing {
        let Footing::Riding(surface) = footing else { return footing };
        let surface = &self.level.surfaces[usize::from(surface)];
        let Some(downhill) = surface.steep_side else { return footing };
        if !self.player.at_least(Var::Y, surface.heights.low + 1) {
            return footing;
        }
        // This is more than can be run back up in a tick.
        self.player.set(Var::Move, 2 * self.level.top_speed * downhill.sign());
        if self.slide().is_some() { footing } else { Footing::Air }
    }

    /// Moves up to a height that depends on the present one. Gives true if a ceiling was in the way.
    #[inline]
    pub(crate) fn raise(&mut self, to: impl Fn(i32) -> i32) -> bool {
        self.player.copy(Var::From, Var::Y);
        self.player.map(Var::Y, Var::Y, to);
        self.stop_at_ceiling(false)
    }

    /// Moves down to a height that depends on the present one. Gives what was in the way.
    #[inline]
    pub(crate) fn lower(&mut self, to: impl Fn(i32) -> i32) -> Option<Footing> {
        self.player.copy(Var::From, Var::Y);
        self.player.map(Var::Y, Var::Y, to);
        self.stop_at_floor()
    }

    /// Moves down through any one-way platforms. Gives true, and leaves the player where they were,
    /// if something solid is in the way.
    pub(crate) fn sink(&mut self, depth: Length) -> bool {
        self.player.copy(Var::From, Var::Y);
        self.player.shift(Var::Y, depth);
        let is_stopped = !self.is_free() || self.is_stopped_by_solid();
        if is_stopped {
            self.player.copy(Var::Y, Var::From);
        }
        is_stopped
    }

    /// Floors and ceilings lie at the edges of bands, so a move that stays in the cursor's meets none.
    #[inline(always)]
    fn may_cross_edge(&self) -> bool {
        let heights = self.cursor.heights;
        heights.hull(self.player.range(Var::From)).hull(self.player.range(Var::Y)) != heights
    }

    #[inline(always)]
    fn stop_at_ceiling(&mut self, may_dodge: bool) -> bool {
        let mut is_stopped = false;
        if self.may_cross_edge() {
            let (from, to) = (self.player.range(Var::From).high, self.player.range(Var::Y).low);
            for ceiling in self.level.terrain.ceilings_between(from, to) {
                let is_passed = ceiling.solid.meets(self.player.range(Var::X))
                    && self.player.at_least(Var::From, ceiling.y)
                    && !self.player.at_least(Var::Y, ceiling.y);
                if !is_passed {
                    continue;
                }
                if let Some(span) = self.span_among(&ceiling.solid)
                    && !(may_dodge && self.movement.moves.at_ceiling(self, ceiling.y, span))
                {
                    self.player.set(Var::Y, ceiling.y);
                    is_stopped = true;
                    break;
                }
            }
        }
        is_stopped | (self.level.has_solids && self.stop_under_blockers())
    }

    fn stop_under_blockers(&mut self) -> bool {
        let blockers = self.blockers_passed(Var::Y);
        blockers.fold(false, |is_stopped, blocker| self.stop_at(blocker, Side::Bottom) | is_stopped)
    }

    /// Whether the last move in `y`, up or down, went into a solid.
    pub(crate) fn is_stopped_by_solid(&mut self) -> bool {
        self.level.has_solids
            && (self.stop_under_blockers() || self.stop_on_blockers(false).is_some())
    }

    #[inline(always)]
    fn stop_at_floor(&mut self) -> Option<Footing> {
        let mut footing = self.stop_on_floors(|floor| &floor.solid);
        if !self.level.blockers.is_empty() {
            footing = self.stop_on_blockers(true).or(footing);
        }
        footing
    }

    /// Puts the feet back on the first floor that they have passed, where `part` of it is.
    #[inline(always)]
    pub(crate) fn stop_on_floors(&mut self, part: impl Fn(&Floor) -> &Spans) -> Option<Footing> {
        if self.may_cross_edge() {
            let (from, to) = (self.player.range(Var::From).low, self.player.range(Var::Y).high);
            for floor in self.level.terrain.floors_between(from, to) {
                if part(floor).meets(self.player.range(Var::X))
                    && !self.player.at_least(Var::From, floor.y + 1)
                    && self.player.at_least(Var::Y, floor.y + 1)
                    && self.is_among(part(floor))
                {
                    self.player.set(Var::Y, floor.y);
                    return Some(Footing::Ground);
                }
            }
        }
        None
    }

    /// Each one that stops the feet takes them back up, so the last to do so is the highest. Of
    /// several at one height, the first in the level's order holds.
    pub(crate) fn stop_on_blockers(&mut self, with_one_way: bool) -> Option<Footing> {
        let mut held: Option<&Blocker> = None;
        for blocker in self.blockers_passed(Var::Y) {
            let is_stopped = match blocker.catches {
                _ if blocker.solid.is_one_way && !with_one_way => false,
                true => {
                    self.player.is_within(Var::X, blocker.solid.span)
                        && self.level.pieces[blocker.piece].catch(self)
                }
                false => self.stop_at(blocker, Side::Top),
            };
            held = is_stopped.then_some(blocker).or(held);
        }
        held.map(|blocker| blocker.footing)
    }

    /// Stops the feet on a moving platform, if they have passed one.
    pub(crate) fn stop_on_movers(&mut self) -> Option<Footing> {
        let movers = self.blockers_passed(Var::Y).filter(|blocker| blocker.catches);
        movers.fold(None, |held, mover| {
            let is_stopped = self.player.is_within(Var::X, mover.solid.span)
                && self.level.pieces[mover.piece].catch(self);
            is_stopped.then_some(mover.footing).or(held)
        })
    }

    /// Those that the last move may have met, in the level's order.
    #[inline(always)]
    fn blockers_passed(&self, along: Var) -> impl Iterator<Item = &'a Blocker> + use<'a, P> {
        // One of them may push the player back past `From`, into another.
        let from = self.player.range(Var::From).widened(self.slack(along));
        let range = |var| match self.player.range(var) {
            range if var == along => range.hull(from),
            range => range,
        };
        self.level.blockers.meeting(range(Var::X), range(Var::Y))
    }

    /// How far into a slope a move may begin, and still be pushed back out. A corner of a box of
    /// states may lie inside one, and must not fall through.
    #[inline(always)]
    fn slack(&self, along: Var) -> Length {
        if along == Var::X { self.movement.width / 2 } else { self.movement.height / 2 }
    }

    /// Puts the player back on a face of a blocker, if the last move took them through it.
    fn stop_at(&mut self, blocker: &Blocker, side: Side) -> bool {
        let (solid, (along, across)) = (&blocker.solid, side.axes());
        if solid.is_one_way && side != Side::Top {
            return false;
        }
        let slack = if solid.is_slanted(side) && !solid.is_one_way { self.slack(along) } else { 0 };
        let is_stopped = self.is_past(along, solid, side, 0)
            && self.player.is_within(across, solid.extent(across))
            && !self.is_past(Var::From, solid, side, slack)
            && self.level.pieces[blocker.piece].is_solid(self);
        if is_stopped {
            self.player.put_on(along, across, |other| solid.face(side, other));
        }
        is_stopped
    }

    /// Whether a coordinate is more than `slack` past a face, going into the solid.
    #[inline]
    fn is_past(&mut self, var: Var, solid: &Solid, side: Side, slack: Length) -> bool {
        let across = side.axes().1;
        match side.sign() {
            -1 => self.player.exceeds(var, across, |other| solid.face(side, other) + slack),
            _ => !self.player.exceeds(var, across, |other| solid.face(side, other) - slack - 1),
        }
    }

    /// Whether the player overlaps no wall of the terrain.
    pub(crate) fn is_free(&mut self) -> bool {
        let band = self.band();
        !self.is_among(&band.walls)
    }

    /// The side on which an upright face is within `reach`. The sides of the map are none.
    pub(crate) fn wall_beside(&mut self, reach: Length) -> Option<Side> {
        let near =
            |side: Side, face: Length| Span::at(face).hull(Span::at(face - side.sign() * reach));
        let room = self.room(reach + 1);
        for (side, face, edge) in
            [(Side::Left, room.low, 0), (Side::Right, room.high, self.level.rightmost)]
        {
            if face != edge && self.player.is_within(Var::X, near(side, face)) {
                return Some(side);
            }
        }
        if !self.level.has_solids {
            return None;
        }
        let around = self.player.range(Var::X).widened(reach + 1);
        for blocker in self.level.blockers.meeting(around, self.player.range(Var::Y)) {
            let solid = &blocker.solid;
            for side in [Side::Left, Side::Right] {
                if !solid.is_one_way
                    && !solid.is_slanted(side.opposite())
                    && self.player.is_within(Var::X, near(side, solid.face(side.opposite(), 0)))
                    && self.player.is_within(Var::Y, solid.heights)
                    && self.level.pieces[blocker.piece].is_solid(self)
                {
                    return Some(side);
                }
            }
        }
        None
    }
}
