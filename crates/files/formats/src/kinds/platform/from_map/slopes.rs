//! Polygons and polylines as slopes and boxes.
//!
//! A polygon is cut at every corner into upright strips. What a strip holds of it is trapezoids, and
//! each of those is a box with a triangle on top and another beneath.

use crate::geometry::{Polyline, Xy};
use crate::kinds::platform::units::to_units;
use levelproof_platform::{Area, MAX_PIECES, PIXEL, Piece, Value, Values};

/// How many pairs of an edge and a strip are looked at in one level, so that reading stays quick.
const MAX_WORK: usize = 50_000_000;
const MAX_BOXES: usize = 200_000;

pub(super) const SLOPE_UP: &str = "slope-up";
pub(super) const SLOPE_DOWN: &str = "slope-down";
pub(super) const SOLID: &str = "solid";

/// A slope along a diagonal of `area`. `solid` is a value of that key.
pub(super) fn slope(area: Area, rises: bool, solid: &str) -> Option<Piece> {
    let kind = Piece::kind_named(if rises { SLOPE_UP } else { SLOPE_DOWN })?;
    Some(Piece { kind, area, values: Values::default().with(SOLID, Value::Name(solid.into())) })
}

/// A side that is not upright, in the blueprint's pixels.
#[derive(Clone, Copy)]
struct Edge {
    left: Xy,
    right: Xy,
}

impl Edge {
    fn new(from: Xy, to: Xy) -> Self {
        if from.0 < to.0 { Self { left: from, right: to } } else { Self { left: to, right: from } }
    }

    /// The part of it between two values of `x`, if it has any.
    fn between(self, from: f64, to: f64) -> Option<Diagonal> {
        let (from, to) = (from.max(self.left.0), to.min(self.right.0));
        let gradient = (self.right.1 - self.left.1) / (self.right.0 - self.left.0);
        let y = |x: f64| to_units(self.left.1 + (x - self.left.0) * gradient);
        let (left, right) = (to_units(from), to_units(to));
        (left < right).then(|| Diagonal { left, right, left_y: y(from), right_y: y(to) })
    }
}

/// A part of an edge, in the simulation's units.
#[derive(Clone, Copy)]
struct Diagonal {
    left: i32,
    right: i32,
    left_y: i32,
    right_y: i32,
}

impl Diagonal {
    fn area(self) -> Area {
        let (top, bottom) = (self.left_y.min(self.right_y), self.left_y.max(self.right_y));
        Area { left: self.left, top, right: self.right, bottom }
    }

    fn slope(self, solid: &str) -> Option<Piece> {
        slope(self.area(), self.right_y < self.left_y, solid).filter(|_| !self.is_level())
    }

    fn is_level(self) -> bool {
        self.left_y == self.right_y
    }
}

/// The pieces that stand for one polygon or polyline.
#[derive(Default)]
pub(super) struct SlopesAndBoxes {
    /// Walls, or for a one-way shape platforms.
    pub(super) boxes: Vec<Area>,
    pub(super) slopes: Vec<Piece>,
}

impl SlopesAndBoxes {
    /// An edge with nothing on either side.
    fn add_line(&mut self, line: Diagonal, is_one_way: bool) {
        self.slopes.extend(line.slope(if is_one_way { "one-way" } else { "line" }));
        let area = line.area();
        self.boxes.extend(line.is_level().then_some(Area { bottom: area.top + PIXEL, ..area }));
    }

    /// Gives false if the triangles would overlap, which leaves the trapezoid hollow and open-ended.
    fn add_trapezoid(&mut self, upper: Diagonal, lower: Diagonal) -> bool {
        let middle = Area { top: upper.area().bottom, bottom: lower.area().top, ..upper.area() };
        if middle.top > middle.bottom {
            self.slopes.extend([upper, lower].into_iter().filter_map(|edge| edge.slope("line")));
            return false;
        }
        self.slopes.extend(upper.slope("below").into_iter().chain(lower.slope("above")));
        self.boxes.extend((middle.top < middle.bottom).then_some(middle));
        true
    }
}

/// Follows the shapes of one level, for as long as it has room for them.
pub(super) struct SlopeTracer {
    /// The map's, in pixels. What lies beside it is cut off.
    width: f64,
    work: usize,
    slopes: usize,
    boxes: usize,
}

impl SlopeTracer {
    pub(super) fn new(width: f64) -> Self {
        Self { width, work: 0, slopes: 0, boxes: 0 }
    }

    /// `shift` takes the polyline to the blueprint's pixels. It gives nothing once a limit is reached.
    pub(super) fn follow(
        &mut self,
        polyline: &Polyline,
        shift: Xy,
        is_one_way: bool,
    ) -> Option<SlopesAndBoxes> {
        let count = polyline.corners.len();
        self.work =
            self.work.saturating_add(if polyline.is_closed { count * count } else { count });
        if self.work > MAX_WORK || self.slopes > MAX_PIECES || self.boxes > MAX_BOXES {
            return None;
        }
        let corners: Vec<_> =
            polyline.corners.iter().map(|(x, y)| (x + shift.0, y + shift.1)).collect();
        let closing = corners.first().filter(|_| polyline.is_closed);
        let sides = corners.iter().zip(corners.iter().skip(1).chain(closing));
        let (uprights, edges): (Vec<_>, Vec<_>) = sides
            .map(|(&from, &to)| Edge::new(from, to))
            .partition(|edge| (edge.right.0 - edge.left.0) * f64::from(PIXEL) < 1.0);

        let filled = polyline.is_closed.then(|| self.fill(&edges, is_one_way)).flatten();
        let (mut parts, is_sealed) = filled.unwrap_or_else(|| {
            let mut parts = SlopesAndBoxes::default();
            let lines = edges.iter().filter_map(|edge| edge.between(0.0, self.width));
            lines.for_each(|line| parts.add_line(line, is_one_way));
            (parts, false)
        });
        if !is_sealed && !is_one_way {
            parts.boxes.extend(uprights.into_iter().filter_map(|edge| self.thin_wall(edge)));
        }
        self.slopes += parts.slopes.len();
        self.boxes += parts.boxes.len();
        (self.slopes <= MAX_PIECES && self.boxes <= MAX_BOXES).then_some(parts)
    }

    /// It has next to no width, so that it stands out of neither side of its shape.
    fn thin_wall(&self, Edge { left: (x, one), right: (_, other) }: Edge) -> Option<Area> {
        let (top, bottom) = (to_units(one.min(other)), to_units(one.max(other)));
        let is_in_map = (0.0..self.width).contains(&x) && top < bottom;
        is_in_map.then(|| Area { left: to_units(x), top, right: to_units(x) + 1, bottom })
    }

    /// A polygon's parts, and whether they close its upright sides. It has none if it crosses itself,
    /// or has no inside.
    fn fill(&self, edges: &[Edge], is_one_way: bool) -> Option<(SlopesAndBoxes, bool)> {
        let ends = edges.iter().flat_map(|edge| [edge.left.0, edge.right.0]);
        let mut cuts: Vec<_> = ends.map(|x| x.clamp(0.0, self.width)).collect();
        cuts.sort_by(f64::total_cmp);
        cuts.dedup();
        let (mut parts, mut is_sealed) = (SlopesAndBoxes::default(), true);
        for strip in cuts.windows(2) {
            let mut inside: Vec<_> =
                edges.iter().filter_map(|edge| edge.between(strip[0], strip[1])).collect();
            inside.sort_by_key(|edge| (edge.left_y, edge.right_y));
            if !inside.is_sorted_by_key(|edge| edge.right_y) {
                return None;
            }
            for &[upper, lower] in inside.as_chunks().0 {
                match is_one_way {
                    true => parts.add_line(upper, true),
                    false => is_sealed &= parts.add_trapezoid(upper, lower),
                }
            }
            if parts.slopes.len() > MAX_PIECES || parts.boxes.len() > MAX_BOXES {
                break;
            }
        }
        (!parts.slopes.is_empty() || !parts.boxes.is_empty()).then_some((parts, is_sealed))
    }
}
