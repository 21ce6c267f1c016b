//! Places and directions in units, with fractions. Only operations whose results IEEE 754 fixes are used.

use crate::Point;
use std::ops::{Add, Mul, Neg, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Vector {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

impl Vector {
    pub(crate) const ZERO: Self = Self::new(0.0, 0.0);

    pub(crate) const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub(crate) fn of((x, y): Point) -> Self {
        Self::new(x.into(), y.into())
    }

    /// The nearest whole units. Neither falls as its coordinate rises.
    pub(crate) fn point(self) -> Point {
        (self.x.round() as i32, self.y.round() as i32)
    }

    pub(crate) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` is clockwise from this one on the screen.
    pub(crate) fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// For one that is not zero. Along an axis the result is exact.
    pub(crate) fn normalized(self) -> Self {
        let length = self.length();
        Self::new(self.x / length, self.y / length)
    }

    /// A quarter turn clockwise.
    pub(crate) fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The part that lies along a surface with this normal.
    pub(crate) fn slid(self, normal: Self) -> Self {
        self - normal * self.dot(normal)
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vector {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
