//! The positions at which one of the player's shapes overlaps another shape.
//!
//! With its middle at `p`, a sensor overlaps a shape if `p + s = t` for a point `s` inside the one and `t`
//! inside the other. So `p` is inside the set of all `t - s`. That is convex: it is all that is nearer
//! than the sum of their radii to the hull of the differences of their corners. It lies between two
//! curves, each of which only rises on one side of its peak and only falls on the other. So it can be
//! asked about as a slope is, exactly for one state and soundly for a box of them.

use crate::geometry::{Region, Span};
use crate::{Convex, Length, Movement, Point};

/// A part of a [`Profile`].
#[derive(Clone, Copy, Debug)]
enum Curve {
    /// The radius from a corner.
    Arc(Point),
    /// The radius from the line that goes from `start` to the right by `step`. `lift` is the radius
    /// times the length of `step`, rounded up.
    Edge { start: Point, step: (i64, i64), lift: i64 },
}

/// The upper side of all that is within a radius of the hull of some points.
#[derive(Clone, Debug)]
pub(crate) struct Profile {
    /// From left to right, each with its last `x`.
    curves: Vec<(i32, Curve)>,
    radius: i64,
    /// The `x` at which it is highest.
    pub(crate) peak: Length,
}

fn sqrt_rounded_up(square: u128) -> i64 {
    let root = square.isqrt();
    (root + u128::from(root * root < square)) as i64
}

fn difference(to: Point, from: Point) -> (i64, i64) {
    (i64::from(to.0) - i64::from(from.0), i64::from(to.1) - i64::from(from.1))
}

/// The corners of the upper side of some points' hull, from left to right, by Andrew's monotone chain.
fn upper_hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_unstable();
    points.dedup_by_key(|point| point.0);
    let mut hull: Vec<Point> = Vec::new();
    for point in points {
        while let [.., before, last] = hull[..] {
            let (to_last, to_point) = (difference(last, before), difference(point, before));
            if to_last.1 * to_point.0 < to_point.1 * to_last.0 {
                break;
            }
            hull.pop();
        }
        hull.push(point);
    }
    hull
}

impl Profile {
    /// There is at least one point.
    fn new(points: Vec<Point>, radius: Length) -> Self {
        debug_assert!(!points.is_empty(), "a shape has a corner");
        let hull = upper_hull(points);
        let square = |length: i64| u128::from(length.unsigned_abs()).pow(2);
        let mut curves = Vec::new();
        for pair in hull.windows(2) {
            let (start, end, step) = (pair[0], pair[1], difference(pair[1], pair[0]));
            debug_assert!(step.0 > 0, "the upper hull goes from left to right");
            let length_squared = square(step.0) + square(step.1);
            // The edge is moved along its normal, which takes it `radius * step.1 / length` to the right.
            let numerator = square(radius.into()) * square(step.1);
            let shift = match step.1 >= 0 {
                true => (numerator / length_squared).isqrt() as i32,
                false => -sqrt_rounded_up(numerator.div_ceil(length_squared)) as i32,
            };
            let lift = sqrt_rounded_up(square(radius.into()) * length_squared);
            curves.push((start.0 + shift, Curve::Arc(start)));
            curves.push((end.0 + shift, Curve::Edge { start, step, lift }));
        }
        curves.extend(hull.last().map(|&last| (i32::MAX, Curve::Arc(last))));
        let peak = hull.iter().min_by_key(|corner| corner.1).map_or(0, |corner| corner.0);
        Self { curves, radius: radius.into(), peak }
    }

    /// The greatest `y` that is not under it, at an `x` between its ends. `y` grows downward.
    ///
    /// A point is clear of an arc if `y <= centre.y - √(radius² - (x - centre.x)²)`, so the root is
    /// rounded up.
    ///
    /// An edge has the upward normal `(step.y, -step.x) / length`. A point is clear of it if its
    /// distance along that normal is at least the radius:
    ///
    /// ```text
    /// step.y (x - start.x) - step.x (y - start.y) >= radius * length
    /// ```
    ///
    /// The left side is a whole number, so `lift` can stand for the right. Solving for `y` and
    /// rounding down is then exact.
    pub(crate) fn last_clear(&self, x: Length) -> Length {
        match self.curves[self.curves.partition_point(|&(last, _)| last < x)].1 {
            Curve::Arc(centre) => {
                let square = (self.radius.pow(2) - i64::from(x - centre.0).pow(2)).max(0);
                // The square is below 2^53, so this is its root rounded one way or the other.
                let root = (square as f64).sqrt() as i64;
                centre.1 - root as i32 - i32::from(root * root < square)
            }
            Curve::Edge { start, step, lift } => {
                start.1 + (step.1 * i64::from(x - start.0) - lift).div_euclid(step.0) as i32
            }
        }
    }

    fn is_level(&self) -> bool {
        matches!(self.curves[..], [_, (_, Curve::Edge { step: (_, 0), .. }), _]) && self.radius == 0
    }

    /// The part of a span in which `y` is under it.
    fn over(&self, y: Length, span: Span) -> Option<Span> {
        let peak = self.peak.clamp(span.low, span.high);
        let is_over = |x| y > self.last_clear(x);
        let last_toward = |mut outside: i32| {
            let mut inside = peak;
            while inside.abs_diff(outside) > 1 {
                let middle = inside.midpoint(outside);
                *if is_over(middle) { &mut inside } else { &mut outside } = middle;
            }
            inside
        };
        is_over(peak)
            .then(|| Span { low: last_toward(span.low - 1), high: last_toward(span.high + 1) })
    }
}

/// The positions at which one sensor overlaps one shape. Shapes that only touch do not overlap.
#[derive(Clone, Debug)]
pub(crate) struct Overlap {
    /// The box around them.
    pub(crate) bounds: Region,
    pub(crate) top: Profile,
    /// Upside down.
    pub(crate) bottom: Profile,
}

impl Overlap {
    /// There is none if the two are lines that run the same way along an axis. Each has a corner.
    pub(crate) fn new(shape: &Convex, sensor: &Convex, movement: &Movement) -> Option<Self> {
        let from_middle = (-(movement.width / 2), movement.height / 2);
        let differences = |&(x, y): &Point| {
            let corners = sensor.corners.iter();
            corners.map(move |own| (x - own.0 + from_middle.0, y - own.1 + from_middle.1))
        };
        let points: Vec<_> = shape.corners.iter().flat_map(differences).collect();
        let radius = shape.radius + sensor.radius;
        let extent = |along: fn(&Point) -> i32| {
            let hull = points.iter().map(along).map(Span::at).reduce(Span::hull)?;
            Some(hull.widened(radius - 1)).filter(|span| span.low <= span.high)
        };
        Some(Self {
            bounds: Region { span: extent(|point| point.0)?, heights: extent(|point| point.1)? },
            bottom: Profile::new(points.iter().map(|&(x, y)| (x, -y)).collect(), radius),
            top: Profile::new(points, radius),
        })
    }

    /// Whether it fills its bounds.
    pub(crate) fn is_box(&self) -> bool {
        self.top.is_level() && self.bottom.is_level()
    }

    /// Its heights at an `x` within its bounds. There may be none.
    pub(crate) fn column(&self, x: Length) -> Span {
        Span { low: self.top.last_clear(x) + 1, high: -self.bottom.last_clear(x) - 1 }
    }

    /// Its values of `x` at a height.
    pub(crate) fn row(&self, y: Length) -> Option<Span> {
        self.bottom.over(-y, self.top.over(y, self.bounds.span)?)
    }

    pub(crate) fn contains(&self, (x, y): Point) -> bool {
        self.bounds.span.has(x) && self.column(x).has(y)
    }

    /// Whether it holds all of some positions. It is convex, so their corners decide.
    pub(crate) fn covers(&self, Region { span, heights }: Region) -> bool {
        let has_column = |x| self.bounds.span.has(x) && self.column(x).common(heights) == heights;
        has_column(span.low) && has_column(span.high)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fastrand::Rng;

    fn cross(origin: Point, one: Point, other: Point) -> i128 {
        let (one, other) = (difference(one, origin), difference(other, origin));
        i128::from(one.0) * i128::from(other.1) - i128::from(one.1) * i128::from(other.0)
    }

    fn dot(origin: Point, one: Point, other: Point) -> i128 {
        let (one, other) = (difference(one, origin), difference(other, origin));
        i128::from(one.0) * i128::from(other.0) + i128::from(one.1) * i128::from(other.1)
    }

    fn pairs(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
        corners.iter().flat_map(move |&one| corners.iter().map(move |&other| (one, other)))
    }

    fn is_near_line(point: Point, (start, end): (Point, Point), radius: i128) -> bool {
        let (along, length) = (dot(start, point, end), dot(start, end, end));
        dot(start, point, point) < radius.pow(2)
            || (1..length).contains(&along)
                && cross(start, end, point).pow(2) < radius.pow(2) * length
    }

    /// By separating axes, and by the distance from each corner to each line between two others.
    fn overlap(one: &[Point], other: &[Point], radius: Length) -> bool {
        let is_apart_along = |measure: &dyn Fn(Point) -> i128| {
            let most = one.iter().copied().map(measure).max().unwrap();
            let least = other.iter().copied().map(measure).min().unwrap();
            most < least + i128::from(radius == 0)
        };
        let axes = [((0, 0), (1, 0)), ((1, 0), (0, 0)), ((0, 0), (0, 1)), ((0, 1), (0, 0))];
        let mut lines = pairs(one).chain(pairs(other)).chain(axes).filter(|it| it.0 != it.1);
        let is_apart = lines.any(|(start, end)| is_apart_along(&|point| cross(start, end, point)));
        let is_near = |points: &[Point], corners: &[Point]| {
            pairs(corners)
                .any(|line| points.iter().any(|&it| is_near_line(it, line, radius.into())))
        };
        !is_apart || is_near(one, other) || is_near(other, one)
    }

    fn convex(random: &mut Rng, size: i32) -> Convex {
        let count = random.usize(1..6);
        let corners = (0..count).map(|_| (random.i32(-size..=size), random.i32(-size..=size)));
        Convex { corners: corners.collect(), radius: random.i32(-size..=size).max(0) }
    }

    #[test]
    fn an_overlap_is_exact_to_the_unit() {
        let movement = Movement { width: 6, height: 10, ..Movement::JUMPER };
        let mut inside = 0;
        for mut random in (0..3_000).map(Rng::with_seed) {
            let size = random.choice([3, 20, 50_000, 36_000_000]).unwrap();
            let (shape, sensor) = (convex(&mut random, size), convex(&mut random, size));
            let is_in = |x: Length, y: Length| {
                let placed: Vec<_> =
                    sensor.corners.iter().map(|it| (it.0 + x + 3, it.1 + y - 5)).collect();
                overlap(&shape.corners, &placed, shape.radius + sensor.radius)
            };
            let Some(found) = Overlap::new(&shape, &sensor, &movement) else { continue };
            let Region { span, heights } = found.bounds;
            let (x, y) = (random.i32(span.low..=span.high), random.i32(heights.low..=heights.high));
            let column = found.column(x);
            for y in [column.low - 1, column.low, column.high, column.high + 1] {
                assert_eq!(found.contains((x, y)), is_in(x, y), "{shape:?} {sensor:?} {x} {y}");
                assert!(heights.has(y) || !is_in(x, y));
                inside += u32::from(is_in(x, y));
            }
            assert!(!is_in(span.low - 1, y) && !is_in(span.high + 1, y));
            let row = found.row(y);
            let ends = row.iter().flat_map(|row| [row.low - 1, row.low, row.high, row.high + 1]);
            for x in ends.chain([x]) {
                assert_eq!(row.is_some_and(|row| row.has(x)), is_in(x, y));
            }
        }
        assert!(inside > 5_000, "{inside}");
    }
}
