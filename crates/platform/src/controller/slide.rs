//! Godot's `move_and_slide`: a move along both axes at once, the rest of which follows whatever it meets.

use super::Contacts;
use crate::kernel::{Footing, Player, Tick, Var};
use crate::span::Span;
use crate::stretch::SLOPE;
use std::ops::Range;

/// A slanting move is made as a staircase with this many steps, so it meets a corner within a
/// quarter of a tick of where the straight line would.
const STEPS: i32 = 4;

/// How far some of the steps of a move go. All together go the whole way (Hermite's identity), and
/// each never falls as the whole rises.
#[inline(always)]
fn share(whole: i32, steps: Range<i32>) -> i32 {
    steps.map(|step| (whole + step).div_euclid(STEPS)).sum()
}

impl<P: Player> Tick<'_, P> {
    /// Moves by the velocity, and snaps down to a floor within `MotionY`. Gives whether anything was met.
    #[inline]
    pub(super) fn move_and_slide(&mut self, is_godot3: bool, stops_on_slopes: bool) -> bool {
        let was_on_floor = std::mem::take(&mut self.mode().contacts).has(Contacts::FLOOR);
        let rises = !self.player.at_least(Var::VelocityY, 0);
        if self.level.step_height > 0 && self.kinds() & SLOPE != 0 {
            self.slide_near_slope(rises, is_godot3, stops_on_slopes);
        } else {
            self.sweep(rises);
        }
        let has_met = self.mode().contacts != Contacts::NONE;
        if was_on_floor && !self.mode().contacts.has(Contacts::FLOOR) && (is_godot3 || !rises) {
            self.snap(is_godot3);
        }
        has_met
    }

    #[inline(always)]
    fn sweep(&mut self, rises: bool) {
        let is_level = !rises && !self.player.at_least(Var::VelocityY, 1);
        if is_level || !rises && self.check_footing() {
            if !is_level {
                self.mode().contacts.add(Contacts::FLOOR);
                self.player.set(Var::VelocityY, 0);
            }
            self.move_steps(Var::X, 0..STEPS, rises);
        } else if self.is_way_clear() {
            self.player.add(Var::X, Var::VelocityX);
            self.player.add(Var::Y, Var::VelocityY);
            self.mode().footing = Footing::Air;
        } else {
            self.move_by_steps(rises);
        }
        self.check_footing();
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
            (Var::VelocityY, self.move_upright(Var::Target, rises))
        };
        if is_stopped {
            self.player.set(velocity, 0);
        }
        is_stopped
    }

    /// Whether nothing is anywhere near the move, so that its steps need not be made one by one.
    #[inline(always)]
    fn is_way_clear(&self) -> bool {
        let swept = |place, velocity| {
            let (place, step) = (self.player.range(place), self.player.range(velocity));
            Span { low: place.low + step.low.min(0), high: place.high + step.high.max(0) }
        };
        let (span, heights) = (swept(Var::X, Var::VelocityX), swept(Var::Y, Var::VelocityY));
        let (level, terrain) = (self.level, &self.level.terrain);
        terrain.bands_between(heights.low, heights.high).iter().all(|it| !it.walls.meets(span))
            && !terrain.floors_between(heights.low, heights.high).any(|it| it.solid.meets(span))
            && level
                .obstacles
                .meeting(span, heights.widened(level.top_piece_speed))
                .next()
                .is_none()
    }

    /// Steps up, moves across, and comes down to where the move would end. If that is inside a slope,
    /// sliding along it ends where the nearest point of the slope is.
    fn slide_near_slope(&mut self, rises: bool, is_godot3: bool, stops_on_slopes: bool) {
        let mut lift = self.level.step_height;
        if rises {
            self.move_steps(Var::Y, 0..STEPS, true);
        }
        if self.raise(|y| y - lift) {
            self.player.copy(Var::Y, Var::From);
            lift = 0;
        }
        self.move_steps(Var::X, 0..STEPS, rises);
        self.player.map(Var::MotionX, Var::VelocityY, |speed| speed.max(0) + lift);
        self.player.copy(Var::Target, Var::Y);
        self.player.add(Var::Target, Var::MotionX);
        if !self.move_upright(Var::MotionX, false) {
            return;
        }
        let gradient = self.gradient();
        let is_held = stops_on_slopes && self.player.is_within(Var::VelocityX, Span::at(0));
        if gradient != 0.0 && !is_held {
            self.slide_down(gradient);
        }
        if is_godot3 && gradient != 0.0 && !is_held {
            self.project_velocity(gradient);
        } else if is_godot3 || !rises {
            self.player.set(Var::VelocityY, 0);
        }
    }

    /// How far the ground under the feet goes down for each unit to the right.
    fn gradient(&mut self) -> f64 {
        let Footing::Riding(surface) = self.mode().footing else { return 0.0 };
        let surface = &self.level.surfaces[usize::from(surface)];
        let is_on_top =
            surface.gradient == 0.0 || !self.player.at_least(Var::Y, surface.heights.low + 1);
        if is_on_top { 0.0 } else { surface.gradient }
    }

    /// The move would have ended at the height `Target`, a depth `d` under a line of gradient `g`.
    /// The nearest point of the line is `d * g / (1 + g²)` to the side.
    fn slide_down(&mut self, gradient: f64) {
        let (step, furthest) = (self.level.step_height, self.level.top_speed);
        self.player.map(Var::Move, Var::Y, |y| -y);
        self.player.add(Var::Move, Var::Target);
        let aside = |depth: i32| f64::from(depth.max(0)) * gradient / (1.0 + gradient * gradient);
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
