//! What a Watcher sees, in whole numbers so that every machine agrees.

use crate::geometry::shuttle;
use crate::{Area, Point};
use serde::{Deserialize, Serialize};

/// A hostile Watcher. Angles are in degrees: 0 is straight down, 90 is right and -90 is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Watcher {
    /// Where it looks from.
    pub eye: Point,
    /// The middle of its cone starts at the first angle, turns to the second and comes back.
    pub sweep: [i32; 2],
    /// The whole width of its cone, up to 180.
    pub cone: i32,
    /// How far it sees.
    pub range: i32,
    /// The ticks of a sweep there and back.
    pub period: u32,
}

/// The steps of angle in a degree.
const FINE: i32 = 16;
const QUARTER_TURN: i32 = 90 * FINE;

/// Sines over a quarter turn, times 2^16, from their series.
static SINES: [i64; QUARTER_TURN as usize + 1] = {
    const ONE: i128 = 1 << 40;
    const HALF_PI: i128 = 1_727_108_826_179;
    let mut sines = [0; QUARTER_TURN as usize + 1];
    let mut step = 0;
    while step < sines.len() {
        let angle = HALF_PI * step as i128 / QUARTER_TURN as i128;
        let (mut term, mut sum, mut power) = (angle, angle, 1);
        while term != 0 {
            term = -term * angle / ONE * angle / ONE / ((power + 1) * (power + 2));
            (sum, power) = (sum + term, power + 2);
        }
        sines[step] = ((sum + (1 << 23)) >> 24) as i64;
        step += 1;
    }
    sines
};

fn sine(angle: i32) -> i64 {
    let turned = angle.rem_euclid(4 * QUARTER_TURN);
    let within_half = turned % (2 * QUARTER_TURN);
    let size = SINES[within_half.min(2 * QUARTER_TURN - within_half) as usize];
    if turned < 2 * QUARTER_TURN { size } else { -size }
}

fn cosine(angle: i32) -> i64 {
    sine(angle + QUARTER_TURN)
}

impl Watcher {
    fn fine_angle(&self, clock: u32) -> i32 {
        self.sweep[0] * FINE + shuttle(clock, self.period, (self.sweep[1] - self.sweep[0]) * FINE)
    }

    /// Where the middle of its cone points at a time on the level clock, for drawing.
    pub fn degrees_at(&self, clock: u32) -> f32 {
        self.fine_angle(clock) as f32 / FINE as f32
    }

    /// The box around all that is in its range.
    pub fn reach(&self) -> Area {
        Area { left: self.eye.0, top: self.eye.1, right: self.eye.0 + 1, bottom: self.eye.1 + 1 }
            .grown(self.range, self.range)
    }

    /// Whether a point is in its cone and range, were there no walls.
    #[inline(always)]
    pub(crate) fn faces(&self, (x, y): Point, clock: u32) -> bool {
        let (across, down) = (i64::from(x - self.eye.0), i64::from(y - self.eye.1));
        across * across + down * down <= i64::from(self.range).pow(2)
            && self.is_in_cone(across, down, clock)
    }

    fn is_in_cone(&self, across: i64, down: i64, clock: u32) -> bool {
        let (angle, half) = (self.fine_angle(clock), self.cone * FINE / 2);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_number_sines_match_the_real_ones() {
        for angle in -720 * FINE..=720 * FINE {
            let real = (f64::from(angle) / f64::from(FINE)).to_radians().sin() * 65_536.0;
            assert!((sine(angle) as f64 - real).abs() <= 0.501, "{angle}");
        }
    }
}
