//! What a Watcher sees, in whole numbers so that every machine agrees.

use crate::geometry::{DEGREE, cosine, shuttle, sine};
use crate::sim::kernel::{Certainty, ClockValue, Player, Tick};
use crate::sim::pieces::builder::LevelBuilder;
use crate::sim::pieces::{AnyRule, Rule};
use crate::{Area, Death, Level, Point, Ticks, Watcher};

impl Watcher {
    fn fine_angle(&self, clock: Ticks) -> i32 {
        self.sweep[0] * DEGREE
            + shuttle(clock, self.period, (self.sweep[1] - self.sweep[0]) * DEGREE)
    }

    /// Where the middle of its cone points at a time on the level clock, for drawing.
    pub fn degrees_at(&self, clock: Ticks) -> f32 {
        self.fine_angle(clock) as f32 / DEGREE as f32
    }

    /// The box around all that is in its range.
    pub fn reach(&self) -> Area {
        Area { left: self.eye.0, top: self.eye.1, right: self.eye.0 + 1, bottom: self.eye.1 + 1 }
            .grown(self.range, self.range)
    }

    /// Whether a point is in its cone and range, were there no walls.
    #[inline(always)]
    pub(crate) fn faces(&self, (x, y): Point, clock: Ticks) -> bool {
        let (across, down) = (i64::from(x - self.eye.0), i64::from(y - self.eye.1));
        across * across + down * down <= i64::from(self.range).pow(2)
            && self.is_in_cone(across, down, clock)
    }

    fn is_in_cone(&self, across: i64, down: i64, clock: Ticks) -> bool {
        let (angle, half) = (self.fine_angle(clock), self.cone * DEGREE / 2);
        let ahead = across * sine(angle) + down * cosine(angle);
        let aside = across * cosine(angle) - down * sine(angle);
        ahead >= 0 && aside.abs() * cosine(half) <= ahead * sine(half)
    }

    /// Whether the line from its eye to a point touches a box.
    pub(crate) fn is_blocked_by(&self, wall: Area, (x, y): Point) -> bool {
        let (eye_x, eye_y) = self.eye;
        if x.max(eye_x) < wall.left
            || x.min(eye_x) > wall.right
            || y.max(eye_y) < wall.top
            || y.min(eye_y) > wall.bottom
        {
            return false;
        }
        let side = |(corner_x, corner_y): Point| {
            (i64::from(x - eye_x) * i64::from(corner_y - eye_y)
                - i64::from(y - eye_y) * i64::from(corner_x - eye_x))
            .signum()
        };
        let corners = [
            (wall.left, wall.top),
            (wall.right, wall.top),
            (wall.left, wall.bottom),
            (wall.right, wall.bottom),
        ];
        corners.map(side).iter().sum::<i64>().abs() < 4
    }
}

pub(super) fn lay_out(builder: &mut LevelBuilder) {
    let blueprint = builder.blueprint;
    for (index, &watcher) in blueprint.watchers.iter().enumerate() {
        // A Watcher is a danger only in light.
        let lights = blueprint.lights.iter().map(|light| light.area);
        let lit = lights.filter(|area| area.overlaps(watcher.reach())).reduce(Area::hull);
        if let Some(lit) = lit
            && watcher.sweep[0] != watcher.sweep[1]
        {
            builder.repeats(lit.common(watcher.reach()), watcher.period);
        }
        builder.layout.hints.has_streaks = true;
        builder.add(AnyRule::Watcher(WatcherRule(index)));
    }
}

/// With its index, which is also that of its streak.
#[derive(Clone, Debug)]
pub(crate) struct WatcherRule(usize);

impl Rule for WatcherRule {
    #[inline(always)]
    fn contact_damage<P: Player>(&self, tick: &mut Tick<P>) -> Option<Death> {
        let (level, movement, index) = (tick.level, tick.movement, self.0);
        if !tick.mode().is_lit {
            tick.player.end_streak(index);
            return None;
        }
        let sight = |positions: Area, times| {
            let [first, last] =
                [(positions.left, positions.top), (positions.right - 1, positions.bottom - 1)]
                    .map(|position| level.body_at(position).centre());
            level.sight(index, first, last, times)
        };
        let period = level.blueprint.watchers[index].period;
        tick.player
            .streak(index, movement.warning_ticks, period, sight)
            .then_some(Death::Watcher(index))
    }
}

impl Level {
    /// Whether a point is in a Watcher's cone at a time on the level clock, with no wall in the way.
    #[inline]
    pub fn sees(&self, watcher: usize, point: Point, clock: Ticks) -> bool {
        self.blueprint.watchers[watcher].faces(point, clock)
            && self.has_sightline(watcher, point, (0, 0))
    }

    /// Whether a Watcher sees a point at some time in its sweep.
    pub fn ever_sees(&self, watcher: usize, point: Point) -> bool {
        let eye = &self.blueprint.watchers[watcher];
        eye.reach().contains(point)
            && self.has_sightline(watcher, point, (0, 0))
            && (0..=eye.period / 2).any(|clock| eye.faces(point, clock))
    }

    /// Whether a Watcher sees the points of the box between two corners.
    #[inline(always)]
    fn sight(&self, index: usize, first: Point, last: Point, times: ClockValue) -> Certainty {
        if let (true, ClockValue::At(clock)) = (first == last, times) {
            return if self.sees(index, first, clock) {
                Certainty::Always
            } else {
                Certainty::Never
            };
        }
        let watcher = &self.blueprint.watchers[index];
        let points = Area { left: first.0, top: first.1, right: last.0 + 1, bottom: last.1 + 1 };
        if !watcher.reach().overlaps(points) {
            return Certainty::Never;
        }
        // The cone is convex, so it holds the box if it holds the corners. A wall that hides some
        // point would hide the middle if it were larger by half the box.
        let corners = [first, (first.0, last.1), (last.0, first.1), last];
        let holds = |clock| corners.iter().all(|&corner| watcher.faces(corner, clock));
        let half = ((last.0 - first.0) / 2 + 1, (last.1 - first.1) / 2 + 1);
        let is_in_cone = match times {
            ClockValue::At(clock) => holds(clock),
            ClockValue::Any => (0..=watcher.period / 2).all(holds),
        };
        let is_seen = is_in_cone && self.has_sightline(index, points.centre(), half);
        if is_seen { Certainty::Always } else { Certainty::Perhaps }
    }

    /// Each wall is made larger by the margins.
    fn has_sightline(&self, watcher: usize, point: Point, (across, down): Point) -> bool {
        let mut walls = self.sight_blockers[watcher].iter().map(|wall| wall.grown(across, down));
        !walls.any(|wall| self.blueprint.watchers[watcher].is_blocked_by(wall, point))
    }
}
