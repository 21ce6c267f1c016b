//! Godot's `move_and_slide`: a move along both axes at once, the rest of which follows whatever it meets.

use super::SAFE_MARGIN;
use super::rounded::Slide;
use crate::controller::Contacts;
use crate::geometry::{Span, Spans};
use crate::sim::kernel::{Player, Tick, Var};
use crate::terrain::{Footing, SLOPE, Side};
use crate::{Area, Length, PIXEL, Speed};
use std::ops::Range;

/// Near a corner, a slanting move is made as a staircase with this many steps. With 4, one win in 70
/// landed on a lip that it missed in Godot.
const STEPS: i32 = 16;

/// How far some of the steps of a move go.
///
/// Step `k` goes `⌊(whole + k) / STEPS⌋`. By Hermite's identity these add up to exactly `whole`.
/// Each also never falls as `whole` rises, which a difference of two rounded positions would, so it
/// can be given to `map`.
#[inline(always)]
fn share(whole: i32, steps: Range<i32>) -> i32 {
    if steps == (0..STEPS) {
        return whole;
    }
    steps.map(|step| (whole + step).div_euclid(STEPS)).sum()
}

/// The delay is counted in this many parts of a tick.
const PARTS: i32 = 8;
/// A one-way platform pushes out feet that are this near its top: `one_way_margin`, less the gap.
const ONE_WAY_DEPTH: Length = PIXEL - SAFE_MARGIN;
/// More than a move along a slope can leave it by, through rounding.
const ROUNDING: Length = 4;

/// What comes of the floor that a move begins on.
#[derive(Clone, Copy, PartialEq)]
enum StartingFloor {
    /// There is none, or the move does not press on it.
    Unmet,
    /// It is level, and takes the downward speed.
    Level,
    /// The move is past its edge before it has closed the margin.
    Left,
}

impl<P: Player> Tick<'_, P> {
    /// Moves by the velocity, and snaps down to a floor within `MotionY`. Gives whether anything was met.
    /// With `keeps_pace`, a box that runs up a slope loses no ground to it.
    #[inline]
    pub(super) fn move_and_slide(
        &mut self,
        is_godot3: bool,
        stops_on_slopes: bool,
        has_margin: bool,
        keeps_pace: bool,
    ) -> bool {
        let was_on_floor = std::mem::take(&mut self.mode().contacts).has(Contacts::FLOOR);
        let rises = !self.player.at_least(Var::VelocityY, 0);
        let falls = !rises && self.player.at_least(Var::VelocityY, 1);
        if let Some(terrain) = &self.level.rounded {
            if self.is_near_curve(terrain, was_on_floor && (is_godot3 || !rises)) {
                let shapes = Vec::new();
                let slide =
                    Slide { terrain, shapes, is_godot3, stops_on_slopes, has_margin, was_on_floor };
                self.slide_near_curve(slide, rises);
                return self.mode().contacts != Contacts::NONE;
            }
            if !self.is_free() {
                self.player.rule_out();
            } else if has_margin {
                self.leave_margin(rises);
            }
        }
        if rises && has_margin {
            self.leave_platform();
        }
        let ground = if falls { self.meet_ground(has_margin) } else { StartingFloor::Unmet };
        if self.level.step_height > 0
            && self.level.rounded.is_none()
            && self.contents() & SLOPE != 0
        {
            self.slide_near_slope(ground, rises, is_godot3, stops_on_slopes, keeps_pace);
        } else {
            self.sweep(ground, rises, falls, has_margin);
            if is_godot3 && has_margin && self.level.rounded.is_some() {
                self.meet_wall_in_margin();
            }
        }
        let has_met = self.mode().contacts != Contacts::NONE;
        if was_on_floor && !self.mode().contacts.has(Contacts::FLOOR) && (is_godot3 || !rises) {
            self.snap(is_godot3);
        }
        has_met
    }

    /// For Godot's `floor_constant_speed`: what to multiply the speed of a run on a slope by, so that
    /// the move is as long along the slope as it would be on the level.
    ///
    /// On a slope at an angle `a` that is `cos a` across. Downhill, a move goes straight across and
    /// is snapped down, if the snap is long enough. Uphill, the sweep of a rounded body keeps only the
    /// part along the slope, which is `cos² a` across.
    pub(super) fn stretch_on_slope(&mut self) -> Option<f64> {
        let is_on_floor = self.mode().contacts.has(Contacts::FLOOR);
        let gradient = is_on_floor.then(|| self.gradient()).filter(|&it| it != 0.0)?;
        if !self.player.at_least(Var::VelocityY, 0)
            || self.player.is_within(Var::VelocityX, Span::at(0))
        {
            return None;
        }
        let cosine = 1.0 / (1.0 + gradient * gradient).sqrt();
        if self.player.at_least(Var::VelocityX, 0) == (gradient > 0.0) {
            let drop = |speed: Speed| (f64::from(speed) * gradient) as i32 - 1;
            return self.player.exceeds(Var::MotionY, Var::VelocityX, drop).then_some(cosine);
        }
        self.player.set(Var::VelocityY, 0);
        Some(if self.level.rounded.is_some() { 1.0 / cosine } else { cosine })
    }

    pub(super) fn scale_run(&mut self, factor: f64) {
        self.player.map(Var::VelocityX, Var::VelocityX, |speed| {
            (f64::from(speed) * factor).round() as i32
        });
    }

    /// For a move that goes down.
    #[inline(always)]
    fn meet_ground(&mut self, has_margin: bool) -> StartingFloor {
        if !self.mode().is_grounded() {
            if !(has_margin && self.leave_platform()) {
                return StartingFloor::Unmet;
            }
            self.mode().footing = Footing::Ground;
        }
        let ground = match self.floor_underfoot() {
            Some(span) if has_margin && !self.meets_before_leaving(span) => StartingFloor::Left,
            Some(_) => StartingFloor::Level,
            None if self.check_footing() && self.gradient() == 0.0 => StartingFloor::Level,
            None => StartingFloor::Unmet,
        };
        if ground == StartingFloor::Level {
            self.mode().contacts.add(Contacts::FLOOR);
        }
        ground
    }

    /// Puts feet that are just inside a one-way platform on top of it. Gives whether they were.
    #[inline(always)]
    fn leave_platform(&mut self) -> bool {
        let Some(top) = self.platform_above(ONE_WAY_DEPTH) else { return false };
        let is_blocked = self.raise(|_| top);
        if is_blocked {
            self.player.copy(Var::Y, Var::From);
        }
        !is_blocked
    }

    /// The stretch of the terrain's floor that the feet are on.
    #[inline(always)]
    fn floor_underfoot(&mut self) -> Option<Span> {
        let heights = self.player.range(Var::Y);
        self.level.terrain.floors_between(heights.low, heights.high + 1).find_map(|floor| {
            let is_level = floor.solid.meets(self.player.range(Var::X))
                && self.player.is_within(Var::Y, Span::at(floor.y));
            is_level.then(|| self.span_among(&floor.solid))?
        })
    }

    /// Whether the player is still over a floor when they have closed the margin to it.
    #[inline(always)]
    fn meets_before_leaving(&mut self, floor: Span) -> bool {
        let is_over_after = |player: &mut P, parts: i32| {
            let way = move |speed: Speed| speed * parts / PARTS;
            !player.exceeds(Var::X, Var::VelocityX, |speed| floor.high - way(speed))
                && player.exceeds(Var::X, Var::VelocityX, |speed| floor.low - 1 - way(speed))
        };
        is_over_after(&mut self.player, PARTS) || {
            let parts = self.parts_to_close_margin(Var::VelocityY);
            is_over_after(&mut self.player, parts)
        }
    }

    /// How much of a tick it takes to close the safe margin at a speed, to the nearest of `PARTS`.
    /// It is at most a whole tick.
    ///
    /// That takes `PARTS * margin / speed` parts. It rounds to more than `p` if it is at least `p +
    /// 1/2`, which is if `speed <= 2 PARTS margin / (2p + 1)`. Asking that for each `p` in turn
    /// keeps to questions that a box can answer.
    fn parts_to_close_margin(&mut self, speed: Var) -> i32 {
        let mut is_slower = |parts: &i32| {
            !self.player.at_least(speed, SAFE_MARGIN * 2 * PARTS / (2 * parts + 1) + 1)
        };
        (0..PARTS).take_while(&mut is_slower).count() as i32
    }

    #[inline(always)]
    fn sweep(&mut self, ground: StartingFloor, rises: bool, falls: bool, has_margin: bool) {
        if ground != StartingFloor::Unmet || !rises && !falls {
            self.move_steps(Var::X, 0..STEPS, rises);
            if ground == StartingFloor::Left {
                self.move_steps(Var::Y, 0..STEPS, false);
            } else {
                self.player.set(Var::VelocityY, 0);
            }
        } else if self.is_way_clear() {
            self.player.add(Var::X, Var::VelocityX);
            self.player.add(Var::Y, Var::VelocityY);
            self.mode().footing = Footing::Air;
        } else if let Some(side) = self.wall_pressed() {
            self.slide_along_wall(side, rises, has_margin);
        } else if self.level.rounded.is_none() && self.may_meet_corner() {
            self.move_by_steps(rises);
        } else {
            self.move_steps(Var::X, 0..STEPS, rises);
            self.move_steps(Var::Y, 0..STEPS, rises);
        }
        self.check_footing();
    }

    /// The side on which the player touches a wall of the terrain that they are moving into.
    fn wall_pressed(&mut self) -> Option<Side> {
        let (room, player) = (self.room(2), &mut self.player);
        if player.at_least(Var::X, room.high) && player.at_least(Var::VelocityX, 1) {
            return Some(Side::Right);
        }
        (!player.at_least(Var::X, room.low + 1) && !player.at_least(Var::VelocityX, 0))
            .then_some(Side::Left)
    }

    /// The wall takes the whole tick's speed, unless the player is past its end before they meet it.
    fn slide_along_wall(&mut self, side: Side, rises: bool, has_margin: bool) {
        self.player.map(Var::Move, Var::VelocityX, |speed| speed * side.sign());
        let parts = if has_margin { self.parts_to_close_margin(Var::Move) } else { 0 };
        let first = move |speed: Speed| (speed * parts).div_euclid(PARTS);
        self.player.map(Var::Target, Var::VelocityY, first);
        let mut is_stopped = parts > 0 && self.move_vertically(Var::Target, rises);
        self.move_steps(Var::X, 0..STEPS, rises);
        if !is_stopped && parts < PARTS {
            self.player.map(Var::Target, Var::VelocityY, |speed| speed - first(speed));
            is_stopped = self.move_vertically(Var::Target, rises);
        }
        if is_stopped {
            self.player.set(Var::VelocityY, 0);
        }
    }

    fn move_by_steps(&mut self, rises: bool) {
        // In this order, a move that only just gets onto a ledge in the engine does so here too.
        let [first, second] = if rises { [Var::Y, Var::X] } else { [Var::X, Var::Y] };
        for step in (0..STEPS).rev() {
            if self.move_steps(first, step..step + 1, rises) {
                self.move_steps(second, 0..step + 1, rises);
                return;
            }
            if self.move_steps(second, step..step + 1, rises) {
                self.move_steps(first, 0..step, rises);
                return;
            }
        }
    }

    /// Whatever is in the way takes the velocity along that axis. Gives whether anything was.
    #[inline]
    fn move_steps(&mut self, axis: Var, steps: Range<i32>, rises: bool) -> bool {
        if steps.is_empty() {
            return false;
        }
        let (velocity, is_stopped) = if axis == Var::X {
            self.player.map(Var::Move, Var::VelocityX, |whole| share(whole, steps.clone()));
            let side = self.slide();
            self.note_wall(side);
            (Var::VelocityX, side.is_some())
        } else {
            self.player.map(Var::Target, Var::VelocityY, |whole| share(whole, steps.clone()));
            (Var::VelocityY, self.move_vertically(Var::Target, rises))
        };
        if is_stopped {
            self.player.set(velocity, 0);
        }
        is_stopped
    }

    /// All the values of `x` and of `y` that the move may pass through.
    #[inline(always)]
    fn swept(&self) -> [Span; 2] {
        [(Var::X, Var::VelocityX), (Var::Y, Var::VelocityY)].map(|(place, velocity)| {
            let (place, step) = (self.player.range(place), self.player.range(velocity));
            Span { low: place.low + step.low.min(0), high: place.high + step.high.max(0) }
        })
    }

    /// Whether a floor or a ceiling ends near the move. If none does, the order of its steps is of no account.
    fn may_meet_corner(&self) -> bool {
        let ([span, heights], level) = (self.swept(), self.level);
        let ends = |solid: &Spans| solid.within(span).any(|part| part != span);
        let mut blockers = level.blockers.meeting(span, heights.widened(level.top_piece_speed));
        level.terrain.floors_between(heights.low, heights.high).any(|it| ends(&it.solid))
            || level.terrain.ceilings_between(heights.high, heights.low).any(|it| ends(&it.solid))
            || blockers.next().is_some()
    }

    /// Whether nothing is anywhere near the move, so that its steps need not be made one by one.
    #[inline(always)]
    fn is_way_clear(&self) -> bool {
        let [span, heights] = self.swept();
        let (level, terrain) = (self.level, &self.level.terrain);
        terrain.bands_between(heights.low, heights.high).iter().all(|it| !it.walls.meets(span))
            && !terrain.floors_between(heights.low, heights.high).any(|it| it.solid.meets(span))
            && level.blockers.meeting(span, heights.widened(level.top_piece_speed)).next().is_none()
    }

    /// Steps up, moves across, and comes down to where the move would end. If that is inside a slope,
    /// sliding along it ends where the nearest point of the slope is.
    fn slide_near_slope(
        &mut self,
        ground: StartingFloor,
        mut rises: bool,
        is_godot3: bool,
        stops_on_slopes: bool,
        keeps_pace: bool,
    ) {
        let is_held = |tick: &mut Self| {
            keeps_pace || stops_on_slopes && tick.player.is_within(Var::VelocityX, Span::at(0))
        };
        // What the move begins by pressing on turns it, even if it ends beyond that.
        let mut followed = (ground == StartingFloor::Level).then_some(0.0);
        if is_godot3
            && ground == StartingFloor::Unmet
            && let Some(gradient) = self.slope_pressed()
            && !is_held(self)
        {
            self.project_velocity(gradient);
            self.mode().contacts.add(Contacts::FLOOR);
            followed = Some(gradient);
            rises = !self.player.at_least(Var::VelocityY, 0);
        }
        let mut lift = self.level.step_height;
        if rises {
            self.move_steps(Var::Y, 0..STEPS, true);
        }
        if self.raise(|y| y - lift) {
            self.player.copy(Var::Y, Var::From);
            lift = 0;
        }
        self.move_steps(Var::X, 0..STEPS, rises);
        let slack = followed.map_or(0, |_| ROUNDING);
        let is_level = ground == StartingFloor::Level;
        let fall = |speed: Speed| if is_level { 0 } else { speed.max(0) };
        self.player.map(Var::MotionX, Var::VelocityY, |speed| fall(speed) + lift + slack);
        self.player.copy(Var::Target, Var::Y);
        self.player.add(Var::Target, Var::MotionX);
        let has_landed = self.move_vertically(Var::MotionX, false);
        let gradient = self.gradient();
        if is_level && (gradient == 0.0 || !self.meets_slope_first(gradient)) {
            self.player.set(Var::VelocityY, 0);
        }
        if !has_landed {
            return self.player.shift(Var::Y, -slack);
        }
        // Feet that end on the very top of the slope that they have followed go on rising.
        if followed == Some(gradient) || followed.is_some() && rises && gradient == 0.0 {
            return;
        }
        let is_sliding = gradient != 0.0 && !is_held(self);
        if is_sliding {
            self.slide_down(gradient);
        }
        if is_godot3 && is_sliding {
            self.project_velocity(gradient);
        } else if is_godot3 || !rises {
            self.player.set(Var::VelocityY, 0);
        }
    }

    /// Whether a move from level ground, which would have ended at the height `Target`, came to a
    /// slope before it had closed the margin to that ground.
    fn meets_slope_first(&mut self, gradient: f64) -> bool {
        let share =
            f64::from(PARTS - self.parts_to_close_margin(Var::VelocityY)) / f64::from(PARTS);
        self.player.map(Var::Move, Var::Y, |y| -y);
        self.player.add(Var::Move, Var::Target);
        let climb = |speed: Speed| (-f64::from(speed) * gradient * share) as i32;
        self.player.exceeds(Var::Move, Var::VelocityX, climb)
    }

    /// The gradient of the slope that the player stands on, if their velocity goes into it, and
    /// closes the margin before they are past either end.
    fn slope_pressed(&mut self) -> Option<f64> {
        let gradient = self.check_footing().then(|| self.gradient()).filter(|&it| it != 0.0)?;
        let along = |speed: Speed| (f64::from(speed) * gradient) as i32;
        self.player.exceeds(Var::VelocityY, Var::VelocityX, along).then_some(())?;

        let Footing::Riding(surface) = self.mode().footing else { return None };
        let Area { top, bottom: foot, .. } = self.level.surfaces[usize::from(surface)].area;
        let is_on_after = |player: &mut P, parts: i32| {
            player.exceeds(Var::Y, Var::VelocityX, |speed| top - along(speed) * parts / PARTS)
                && !player.exceeds(Var::Y, Var::VelocityY, |speed| foot - speed * parts / PARTS)
        };
        let is_met = is_on_after(&mut self.player, PARTS) || {
            self.player.map(Var::Move, Var::VelocityX, |speed| -along(speed));
            self.player.add(Var::Move, Var::VelocityY);
            let length = (1.0 + gradient * gradient).sqrt();
            self.player.map(Var::Move, Var::Move, |depth| (f64::from(depth) / length) as i32);
            let parts = self.parts_to_close_margin(Var::Move);
            is_on_after(&mut self.player, parts)
        };
        is_met.then_some(gradient)
    }

    /// How far the ground under the feet goes down for each unit to the right.
    fn gradient(&mut self) -> f64 {
        let Footing::Riding(surface) = self.mode().footing else { return 0.0 };
        let surface = &self.level.surfaces[usize::from(surface)];
        let is_on_top =
            surface.gradient == 0.0 || !self.player.at_least(Var::Y, surface.heights.low + 1);
        if is_on_top { 0.0 } else { surface.gradient }
    }

    /// Slides a landing along the slope that it has come down on.
    ///
    /// The move would have ended at the height `Target`, a depth `d` under a line of gradient `g`.
    /// Sliding keeps the part of `(0, d)` that lies along `(1, g)`, which is `d g / (1 + g²)` times
    /// `(1, g)`. So the player goes that far to the side, and is then lowered onto the slope.
    fn slide_down(&mut self, gradient: f64) {
        let (step, furthest) = (self.level.step_height, self.level.top_speed);
        self.player.map(Var::Move, Var::Y, |y| -y);
        self.player.add(Var::Move, Var::Target);
        let aside =
            |depth: Length| f64::from(depth.max(0)) * gradient / (1.0 + gradient * gradient);
        // A landing slides about half as far as it falls in a tick.
        let furthest = furthest.max(self.movement.jump_speed);
        let most = (f64::from(step - 1) / gradient.abs()).max(furthest.into()).min(1e6);
        self.player.map(Var::Move, Var::Move, |depth| aside(depth).clamp(-most, most) as i32);
        self.slide();
        let drop = (most * gradient.abs()) as i32 + 2;
        let footing = self.lower(|y| y + drop);
        if footing.is_none() {
            self.player.shift(Var::Y, -drop);
        }
        self.mode().footing = footing.unwrap_or_default();
    }

    /// Keeps the part of the velocity that is along `(1, g)`: `(x + g * y) / (1 + g²)` times that.
    fn project_velocity(&mut self, gradient: f64) {
        let times = |factor: f64| move |value: i32| (f64::from(value) * factor) as i32;
        self.player.map(Var::VelocityY, Var::VelocityY, times(gradient));
        self.player.add(Var::VelocityX, Var::VelocityY);
        self.player.map(Var::VelocityX, Var::VelocityX, times(1.0 / (1.0 + gradient * gradient)));
        self.player.map(Var::VelocityY, Var::VelocityX, times(gradient));
    }

    fn snap(&mut self, is_godot3: bool) {
        if !self.player.at_least(Var::MotionY, 1) {
            return;
        }
        let footing = self.mode().footing;
        self.player.copy(Var::Target, Var::Y);
        if footing != Footing::Air || self.descend(Var::MotionY) {
            self.mode().contacts.add(Contacts::FLOOR);
            if !is_godot3 {
                self.player.set(Var::VelocityY, 0);
            }
        } else {
            self.player.copy(Var::Y, Var::Target);
        }
    }
}
