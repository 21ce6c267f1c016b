//! Shapes that stop the player and are not part of the terrain: they slant, or come and go.
//!
//! As in the terrain, a shape is grown by the collider so that the player is a point. A box stays a
//! box. A slanted line becomes the box around it, cut by two half-planes: one that the collider's
//! lowest corner must be under, and one that the opposite corner must be over.

use crate::geometry::Span;
use crate::{Area, Length, Movement, Point};

/// A face of a solid, or the side on which the player meets a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

impl Side {
    /// -1 toward the left or top, and 1 toward the right or bottom.
    pub(crate) fn sign(self) -> i32 {
        if matches!(self, Self::Left | Self::Top) { -1 } else { 1 }
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Top => Self::Bottom,
            Self::Bottom => Self::Top,
        }
    }
}

/// Which part of a slope's box is solid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fill {
    Below,
    Above,
    Line,
}

/// The points at which `per_x * x + per_y * y > limit`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HalfPlane {
    per_x: i64,
    per_y: i64,
    limit: i64,
}

/// The positions at which the player would overlap a shape.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Solid {
    pub(crate) span: Span,
    pub(crate) heights: Span,
    /// The one that bounds it from above, and the one that bounds it from below.
    pub(crate) planes: [Option<HalfPlane>; 2],
    /// Whether it stops only feet that come down on it.
    pub(crate) is_one_way: bool,
}

impl Solid {
    pub(crate) fn block(area: Area, movement: &Movement) -> Self {
        Self {
            span: Span::across(area, movement),
            heights: Span::down(area, movement),
            planes: [None; 2],
            is_one_way: false,
        }
    }

    /// A diagonal of a box, and what lies to one side of it.
    pub(crate) fn slope(area: Area, rises: bool, fill: Fill, movement: &Movement) -> Self {
        let (run, rise) = (i64::from(area.right - area.left), i64::from(area.bottom - area.top));
        // A point is under the diagonal if `per_x * x + run * y` is more than at its lowest end.
        let (per_x, low_end) = if rises { (rise, area.left) } else { (-rise, area.right) };
        let on_line = per_x * i64::from(low_end) + run * i64::from(area.bottom);
        // That sum is greatest at the collider's bottom corner on the uphill side, and least at the
        // opposite one. A position is the bottom left corner.
        let width = per_x * i64::from(movement.width);
        let greatest = width.max(0);
        let least = width.min(0) - run * i64::from(movement.height);
        let under = HalfPlane { per_x, per_y: run, limit: on_line - greatest };
        let over = HalfPlane { per_x: -per_x, per_y: -run, limit: least - on_line };
        let planes =
            [(fill != Fill::Above).then_some(under), (fill != Fill::Below).then_some(over)];
        Self { planes, ..Self::block(area, movement) }
    }

    pub(crate) fn is_slope(&self) -> bool {
        self.planes.iter().any(Option::is_some)
    }

    /// The corners of the shape itself, before it was grown by the collider.
    pub(crate) fn corners(&self, movement: &Movement) -> Vec<Point> {
        let (left, right) = (self.span.low + movement.width - 1, self.span.high + 1);
        let top = self.heights.low - 1;
        let bottom = (self.heights.high - movement.height + 1).max(top + 1);
        let rises = self.planes.iter().flatten().any(|it| it.per_x.signum() == it.per_y.signum());
        let (low_end, high_end) = if rises { (left, right) } else { (right, left) };
        let mut corners = vec![(low_end, bottom), (high_end, top)];
        corners.extend(self.planes[0].is_none().then_some((low_end, top)));
        corners.extend(self.planes[1].is_none().then_some((high_end, bottom)));
        corners
    }

    /// The half-plane that makes a face slant, as its factors along the face's two axes and its limit.
    fn slant(&self, side: Side) -> Option<(i64, i64, i64)> {
        let factors = |plane: &HalfPlane| match side {
            Side::Left | Side::Right => (plane.per_x, plane.per_y, plane.limit),
            Side::Top | Side::Bottom => (plane.per_y, plane.per_x, plane.limit),
        };
        let mut all = self.planes.iter().flatten().map(factors);
        all.find(|(own, ..)| own.signum() == -i64::from(side.sign()))
    }

    pub(crate) fn is_slanted(&self, side: Side) -> bool {
        self.slant(side).is_some()
    }

    /// The last free position before a face, for a player who is at `other` along it.
    #[inline]
    pub(crate) fn face(&self, side: Side, other: Length) -> Length {
        let extent =
            if matches!(side, Side::Left | Side::Right) { self.span } else { self.heights };
        let (before, after) = (extent.low - 1, extent.high + 1);
        let Some((own, per_other, limit)) = self.slant(side) else {
            return if side.sign() < 0 { before } else { after };
        };
        // The player is clear while `own * value <= room`. Dividing by a negative turns that round.
        let room = limit - per_other * i64::from(other);
        let value = if own > 0 { room.div_euclid(own) } else { -room.div_euclid(-own) };
        value.clamp(before.into(), after.into()) as i32
    }

    pub(crate) fn contains(&self, (x, y): (i32, i32)) -> bool {
        self.span.has(x) && self.face(Side::Top, x) < y && y < self.face(Side::Bottom, x)
    }

    /// The side to which its top falls away, if that is by more than `steepest` in a hundred.
    pub(crate) fn steep_side(&self, steepest: i64) -> Option<Side> {
        let (run, per_x, _) = self.slant(Side::Top)?;
        let side = if per_x > 0 { Side::Left } else { Side::Right };
        (100 * per_x.abs() > steepest * run).then_some(side)
    }

    /// How far its top goes down for each unit to the right.
    pub(crate) fn gradient(&self) -> f64 {
        self.slant(Side::Top).map_or(0.0, |(run, per_x, _)| -per_x as f64 / run as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PIXEL;

    /// Whether a collider overlaps a shape, by looking at its corners and the shape's.
    fn overlaps(area: Area, rises: bool, fill: Fill, body: Area) -> bool {
        let (from, to) = match rises {
            true => ((area.left, area.bottom), (area.right, area.top)),
            false => ((area.left, area.top), (area.right, area.bottom)),
        };
        let depth = |(x, y): (i32, i32)| {
            i64::from(to.0 - from.0) * i64::from(y - from.1)
                - i64::from(to.1 - from.1) * i64::from(x - from.0)
        };
        let corners =
            [body.left, body.right].map(|x| [body.top, body.bottom].map(|y| depth((x, y))));
        let has = |wanted: fn(&i64) -> bool| corners.as_flattened().iter().any(wanted);
        area.overlaps(body)
            && (fill == Fill::Above || has(|&depth| depth > 0))
            && (fill == Fill::Below || has(|&depth| depth < 0))
    }

    #[test]
    fn every_face_is_the_last_free_position() {
        let movement = Movement::JUMPER;
        for mut random in (0..2_000).map(fastrand::Rng::with_seed) {
            let mut size = || random.i32(1..100 * PIXEL);
            let area = Area { left: 0, top: 0, right: size(), bottom: size() };
            let fill = random.choice([Fill::Below, Fill::Above, Fill::Line]).unwrap();
            let rises = random.bool();
            let solid = Solid::slope(area, rises, fill, &movement);
            let is_in = |x, y| {
                let body = Area {
                    left: x,
                    top: y - movement.height,
                    right: x + movement.width,
                    bottom: y,
                };
                assert_eq!(solid.contains((x, y)), overlaps(area, rises, fill, body));
                solid.contains((x, y))
            };
            let x = random.i32(solid.span.low..=solid.span.high);
            let y = random.i32(solid.heights.low..=solid.heights.high);
            for side in [Side::Top, Side::Bottom] {
                let face = solid.face(side, x);
                assert!(!is_in(x, face) && is_in(x, face - side.sign()), "{side:?}");
            }
            for side in [Side::Left, Side::Right] {
                let face = solid.face(side, y);
                assert!(!is_in(face, y) && is_in(face - side.sign(), y), "{side:?}");
            }
        }
    }
}
