//! Interval arithmetic on vectors.

use crate::geometry::Span;
use crate::sim::engines::rounded::Vector;
use std::ops::{Add, Neg};

/// All the vectors that are between two along each axis. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct VectorRange {
    pub(super) low: Vector,
    pub(super) high: Vector,
}

/// More than rounding can put two computations of one length apart, in units.
const ERROR: f64 = 1e-3;

fn least(one: Vector, other: Vector) -> Vector {
    Vector::new(one.x.min(other.x), one.y.min(other.y))
}

fn greatest(one: Vector, other: Vector) -> Vector {
    Vector::new(one.x.max(other.x), one.y.max(other.y))
}

impl VectorRange {
    pub(super) const ZERO: Self = Self::at(Vector::ZERO);

    pub(super) const fn at(vector: Vector) -> Self {
        Self { low: vector, high: vector }
    }

    pub(super) fn around([one, other]: [Vector; 2]) -> Self {
        Self { low: least(one, other), high: greatest(one, other) }
    }

    pub(super) fn of([x, y]: [Span; 2]) -> Self {
        Self { low: Vector::of((x.low, y.low)), high: Vector::of((x.high, y.high)) }
    }

    /// The whole units that its vectors round to.
    pub(super) fn spans(self) -> [Span; 2] {
        let Self { low, high } = self.widened(ERROR);
        let (low, high) = (low.point(), high.point());
        [Span { low: low.0, high: high.0 }, Span { low: low.1, high: high.1 }]
    }

    pub(super) fn corners(self) -> [Vector; 4] {
        let Self { low, high } = self;
        [low, Vector::new(high.x, low.y), high, Vector::new(low.x, high.y)]
    }

    pub(super) fn hull(self, other: Self) -> Self {
        Self { low: least(self.low, other.low), high: greatest(self.high, other.high) }
    }

    /// What is in both. Two that miss each other only by rounding have their edges in common.
    pub(super) fn common(self, other: Self) -> Option<Self> {
        let (low, high) = (greatest(self.low, other.low), least(self.high, other.high));
        (low.x <= high.x + ERROR && low.y <= high.y + ERROR).then(|| Self::around([low, high]))
    }

    pub(super) fn widened(self, by: impl Into<f64>) -> Self {
        let by = Vector::new(1.0, 1.0) * by.into();
        Self { low: self.low - by, high: self.high + by }
    }

    /// With the values of `x` of another.
    pub(super) fn with_x(self, other: Self) -> Self {
        Self {
            low: Vector::new(other.low.x, self.low.y),
            high: Vector::new(other.high.x, self.high.y),
        }
    }

    /// The least dot product of one of its vectors with a direction.
    pub(super) fn least_along(self, direction: Vector) -> f64 {
        (self.low.x * direction.x).min(self.high.x * direction.x)
            + (self.low.y * direction.y).min(self.high.y * direction.y)
    }

    /// Those of its vectors whose dot product with a direction `n` is at most `limit`.
    ///
    /// The product is least at one corner, and `room` is what that leaves of the limit. Going `t`
    /// from that corner along `x` adds `t |n.x|`, so `t <= room / |n.x|` even with the best `y`.
    /// The same holds along `y`.
    pub(super) fn below(mut self, direction: Vector, limit: f64) -> Option<Self> {
        // Each coordinate may go as far from its best end as the sum has room for.
        let room = limit - self.least_along(direction);
        if room < -ERROR {
            return None;
        }
        let narrow = |low: &mut f64, high: &mut f64, factor: f64| {
            if factor > 0.0 {
                *high = high.min(*low + room.max(0.0) / factor);
            } else if factor < 0.0 {
                *low = low.max(*high + room.max(0.0) / factor);
            }
        };
        narrow(&mut self.low.x, &mut self.high.x, direction.x);
        narrow(&mut self.low.y, &mut self.high.y, direction.y);
        Some(self)
    }

    /// Those that point against some direction between two, or across it.
    pub(super) fn against(self, directions: [Vector; 2]) -> Option<Self> {
        directions.into_iter().filter_map(|it| self.below(it, 0.0)).reduce(Self::hull)
    }

    /// The quadrant, or the half of an axis, that holds two directions.
    pub(super) fn quadrant(directions: [Vector; 2]) -> Self {
        Self::around([Vector::ZERO, (directions[0] + directions[1]) * 1e18])
    }

    /// The parts of its vectors that lie along any direction between two that are near each other.
    ///
    /// That part is linear in the vector, so the corners give its range. As the direction turns, the
    /// part of `v` goes round the circle whose diameter is `v`. So a coordinate is between its values
    /// at the two ends, unless it turns back between them, which it does at `(v.x ± |v|) / 2`.
    pub(super) fn projected(self, directions: [Vector; 2]) -> Self {
        let of_corner = |corner: Vector| {
            let ends = directions.map(|it| it * corner.dot(it));
            let mut all = Self::around(ends);
            let (centre, radius) = (corner * 0.5, corner.length() / 2.0);
            let [first, last] = ends.map(|end| end - centre);
            if first.y * last.y < 0.0 {
                all = all
                    .hull(Self::at(centre + Vector::new(radius.copysign(first.x + last.x), 0.0)));
            }
            if first.x * last.x < 0.0 {
                all = all
                    .hull(Self::at(centre + Vector::new(0.0, radius.copysign(first.y + last.y))));
            }
            all
        };
        let [first, others @ ..] = self.corners().map(of_corner);
        others.into_iter().fold(first, Self::hull)
    }
}

impl Add for VectorRange {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { low: self.low + other.low, high: self.high + other.high }
    }
}

impl Neg for VectorRange {
    type Output = Self;

    fn neg(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }
}
