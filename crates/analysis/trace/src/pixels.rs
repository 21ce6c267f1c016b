//! Positions in pixels, and how they pass to and from the simulation's units.

use levelproof_platform::{Level, PIXEL, Point, State};
use serde::Serialize;
use std::ops::{Add, Sub};

/// No player goes farther in a tick, in pixels, unless the game moves them.
pub(crate) const MAX_STEP: f64 = 48.0;

/// How far an engine may rest into a wall or above a floor, in the simulation's units.
const SLACK: i32 = 3 * PIXEL / 2;
/// Past any level, and well within the simulation's integers.
const FARTHEST: f64 = 400_000.0;

/// A place or a step, in pixels, with `y` downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Position {
    pub x: f64,
    pub y: f64,
}

impl Position {
    /// The middle of the player's feet.
    pub(crate) fn of(level: &Level, state: &State) -> Self {
        let body = level.body(state);
        Self { x: pixels(body.centre().0), y: pixels(body.bottom) }
    }

    /// The longer of its two sides. Errors are measured so, since whole pixels are up to 1 off on
    /// each.
    pub fn length(self) -> f64 {
        self.x.abs().max(self.y.abs())
    }

    /// In the simulation's units.
    pub fn in_units(self) -> Point {
        let units =
            |pixels: f64| (pixels.clamp(-FARTHEST, FARTHEST) * f64::from(PIXEL)).round() as i32;
        (units(self.x), units(self.y))
    }

    /// The same state with the middle of its feet here, if the player fits.
    pub(crate) fn place(self, level: &Level, state: &State) -> Option<State> {
        level.placed(state, self.corner(level), SLACK)
    }

    /// Whether there is something to stand on here.
    pub(crate) fn has_floor(self, level: &Level) -> bool {
        level.floor_near(self.corner(level), SLACK).is_some()
    }

    fn corner(self, level: &Level) -> Point {
        let (x, y) = self.in_units();
        (x - level.blueprint().movement.width / 2, y)
    }
}

impl Add for Position {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Position {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl std::fmt::Display for Position {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "({}, {})", shown(self.x), shown(self.y))
    }
}

pub(crate) fn pixels(units: i32) -> f64 {
    f64::from(units) / f64::from(PIXEL)
}

/// A length to a hundredth of a pixel, which prints with no needless zeros and never as `-0`.
pub fn shown(pixels: f64) -> f64 {
    (pixels * 100.0).round() / 100.0 + 0.0
}
