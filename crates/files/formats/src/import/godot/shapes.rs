//! Godot's collision shapes.

use crate::geometry::{Rect, Shape, Xy};
use crate::map::Convex;
use levelproof_script::scene::{Lookup, Resource, Transform};
use std::f64::consts::TAU;

/// Corners are rounded to this part of a pixel. A turned or scaled box is then a box again, and
/// Godot's own margin is five times as much.
const PRECISION: f64 = 64.0;
/// How many sides stand for a circle that is ground.
const CIRCLE_SIDES: u32 = 16;
/// In pixels: a circle that has been scaled by hand has radii that differ a little. Up to this, the
/// capsule that fills its box is within a quarter of a pixel of it.
const MAX_SQUASH: f64 = 0.8;
/// In pixels: a shape any further out is not in a level.
const FARTHEST: f64 = 1e7;

/// The geometry of a `Shape2D` or a `CollisionPolygon2D`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CollisionShape {
    /// It may be concave.
    Polygon(Vec<Xy>),
    /// All within `radius` of a line: a capsule, or if its ends are one, a circle.
    Round {
        ends: [Xy; 2],
        radius: f64,
    },
    Segment([Xy; 2]),
    /// All that lies behind a point, as seen along `normal`.
    HalfPlane {
        point: Xy,
        normal: Xy,
    },
}

pub(super) fn points(numbers: &[f64]) -> Vec<Xy> {
    numbers.as_chunks().0.iter().map(|&[x, y]| (x, y)).collect()
}

fn rounded(length: f64) -> f64 {
    // Adding 0 turns -0 into 0.
    if length.is_nan() {
        0.0
    } else {
        (length.clamp(-FARTHEST, FARTHEST) * PRECISION).round() / PRECISION + 0.0
    }
}

pub(super) fn rounded_point((x, y): Xy) -> Xy {
    (rounded(x), rounded(y))
}

impl CollisionShape {
    /// Those of a `Shape2D`. `version` is Godot's.
    pub(super) fn of(shape: &Resource, version: u32) -> Option<Vec<Self>> {
        let radius = shape.number("radius").unwrap_or(10.0).abs();
        let listed = |name| points(shape.numbers(name).unwrap_or_default());
        Some(match &*shape.class {
            "RectangleShape2D" => {
                let half = shape.vector("size").map(|(width, height)| (width / 2.0, height / 2.0));
                let (x, y) = half.or(shape.vector("extents")).unwrap_or((10.0, 10.0));
                vec![Self::Polygon(vec![(-x, -y), (x, -y), (x, y), (-x, y)])]
            }
            "CircleShape2D" => vec![Self::Round { ends: [(0.0, 0.0); 2], radius }],
            "CapsuleShape2D" => {
                // Godot 4's height has the caps in it, and Godot 3's does not.
                let half = match version {
                    3 => shape.number("height").unwrap_or(20.0) / 2.0,
                    _ => (shape.number("height").unwrap_or(30.0) / 2.0 - radius).max(0.0),
                };
                vec![Self::Round { ends: [(0.0, -half), (0.0, half)], radius }]
            }
            "ConvexPolygonShape2D" => Self::polygon(listed("points")),
            "ConcavePolygonShape2D" => {
                listed("segments").as_chunks().0.iter().map(|&it| Self::Segment(it)).collect()
            }
            "SegmentShape2D" => {
                vec![Self::Segment([
                    shape.vector("a").unwrap_or_default(),
                    shape.vector("b").unwrap_or((0.0, 10.0)),
                ])]
            }
            "SeparationRayShape2D" | "RayShape2D" => {
                vec![Self::Segment([(0.0, 0.0), (0.0, shape.number("length").unwrap_or(20.0))])]
            }
            "WorldBoundaryShape2D" | "LineShape2D" => {
                let normal = shape.vector("normal").unwrap_or((0.0, -1.0));
                let distance = shape.number("distance").or(shape.number("d")).unwrap_or(0.0);
                vec![Self::HalfPlane { point: (normal.0 * distance, normal.1 * distance), normal }]
            }
            _ => return None,
        })
    }

    /// Godot makes nothing of fewer than three corners.
    pub(super) fn polygon(corners: Vec<Xy>) -> Vec<Self> {
        if corners.len() < 3 { Vec::new() } else { vec![Self::Polygon(corners)] }
    }

    /// The sides of a hollow polygon.
    pub(super) fn sides(corners: &[Xy]) -> Vec<Self> {
        let next = corners.iter().cycle().skip(1);
        corners.iter().zip(next).map(|(&from, &to)| Self::Segment([from, to])).collect()
    }

    pub(super) fn transformed(&self, transform: &Transform) -> Self {
        let moved = |point: Xy| rounded_point(transform.apply(point));
        let (across, down) = transform.scale();
        match self {
            &Self::Round { ends, radius } if (across - down).abs() * radius * PRECISION < 1.0 => {
                Self::Round { ends: ends.map(moved), radius: rounded(radius * across) }
            }
            &Self::Round { radius, ends: [from, to] }
                if (across - down).abs() * radius <= MAX_SQUASH
                    && is_upright(transform)
                    && (from.0 == to.0 || from.1 == to.1) =>
            {
                Self::capsule_in(Rect::around(self.bounds().corners().map(moved)))
            }
            Self::Segment(ends) => Self::Segment(ends.map(moved)),
            &Self::HalfPlane { point, normal } => {
                let (x, y) = transform.turn(normal);
                let unit = |part: f64| (part / x.hypot(y) * 1e4).round() / 1e4;
                Self::HalfPlane { point: moved(point), normal: (unit(x), unit(y)) }
            }
            _ => Self::Polygon(self.corners().into_iter().map(moved).collect()),
        }
    }

    fn capsule_in(area: Rect) -> Self {
        let radius = area.size().0.min(area.size().1) / 2.0;
        let Rect { left, top, right, bottom } = area;
        Self::Round {
            ends: [(left + radius, top + radius), (right - radius, bottom - radius)],
            radius,
        }
    }

    /// The part of a box or a circle that it covers wherever in `reach` it is moved to, if there is any.
    pub(super) fn always_covered(&self, reach: Rect) -> Option<Self> {
        let ((across, down), (width, height)) = (reach.centre(), reach.size());
        match self.transformed(&Transform::shift((across, down))) {
            Self::Round { ends, radius } => {
                let radius = radius - width.hypot(height) / 2.0;
                (radius > 0.0).then_some(Self::Round { ends, radius })
            }
            moved if moved.is_box() => {
                let (own, (own_width, own_height)) = (moved.bounds(), moved.bounds().size());
                let corner = (own.left + width / 2.0, own.top + height / 2.0);
                let size = (own_width - width, own_height - height);
                (size.0.min(size.1) > 0.0)
                    .then(|| Self::Polygon(Rect::new(corner, size).corners().into()))
            }
            _ => None,
        }
    }

    /// Those of a polygon that is much like it. A half plane has only its point.
    fn corners(&self) -> Vec<Xy> {
        match *self {
            Self::Polygon(ref corners) => corners.clone(),
            Self::Segment(ends) => ends.into(),
            Self::HalfPlane { point, .. } => vec![point],
            Self::Round { ends: [from, to], radius } => {
                // Half a circle about each end, from one side of the line to the other.
                let heading = (to.1 - from.1).atan2(to.0 - from.0);
                let cap = |(x, y): Xy, first: f64| {
                    (0..=CIRCLE_SIDES / 2).map(move |step| {
                        let angle = first + TAU * f64::from(step) / f64::from(CIRCLE_SIDES);
                        (x + rounded(radius * angle.cos()), y + rounded(radius * angle.sin()))
                    })
                };
                let mut corners: Vec<_> =
                    cap(to, heading - TAU / 4.0).chain(cap(from, heading + TAU / 4.0)).collect();
                corners.dedup();
                corners
            }
        }
    }

    pub(super) fn bounds(&self) -> Rect {
        match *self {
            Self::Round { ends, radius } => Rect::around(ends).grown(radius),
            _ => Rect::around(self.corners()),
        }
    }

    pub(super) fn is_box(&self) -> bool {
        matches!(self, Self::Polygon(corners) if Shape::polygon(corners).form.is_none())
    }

    /// A box or half plane without what lies outside `frame`. Any other form is kept whole.
    pub(super) fn clipped(&self, frame: Rect) -> Option<Self> {
        let corners = match *self {
            Self::HalfPlane { point, normal } => behind(frame.corners(), point, normal),
            _ if self.is_box() => self.bounds().clipped(frame).corners().into(),
            _ => return Some(self.clone()),
        };
        let (width, height) = Rect::around(corners.iter().copied()).size();
        (width * height > 0.0).then_some(Self::Polygon(corners))
    }

    /// Stretched so that its box has `margin` more on every side.
    pub(super) fn grown(&self, margin: f64) -> Self {
        let bounds = self.bounds();
        let ((x, y), (width, height)) = (bounds.centre(), bounds.thickened().size());
        let (across, down) = (1.0 + 2.0 * margin / width, 1.0 + 2.0 * margin / height);
        self.transformed(&Transform {
            x: (across, 0.0),
            y: (0.0, down),
            origin: (x - x * across, y - y * down),
        })
    }

    /// As ground.
    pub(super) fn shape(&self) -> Shape {
        match self {
            Self::Segment(ends) => Shape::polyline(ends),
            _ if self.is_box() => self.bounds().into(),
            _ => Shape::polygon(&self.corners()),
        }
    }

    /// As something to touch.
    pub(super) fn convex_parts(&self) -> Vec<Convex> {
        let corners = match *self {
            Self::Round { ends, radius } => return vec![Convex { corners: ends.into(), radius }],
            _ => self.corners(),
        };
        if is_convex(&corners) {
            return vec![Convex { corners, radius: 0.0 }];
        }
        let mut triangles: Vec<usize> = Vec::new();
        earcut::Earcut::new().earcut(corners.iter().map(|&(x, y)| [x, y]), &[], &mut triangles);
        let triangle = |indices: &[usize; 3]| Convex {
            corners: indices.map(|it| corners[it]).into(),
            radius: 0.0,
        };
        triangles.as_chunks().0.iter().map(triangle).collect()
    }
}

/// The box around some forms, if there are any.
pub(super) fn hull<'a>(forms: impl IntoIterator<Item = &'a CollisionShape>) -> Option<Rect> {
    forms.into_iter().map(CollisionShape::bounds).reduce(Rect::hull)
}

/// Whether it leaves the sides of a box level and upright.
fn is_upright(transform: &Transform) -> bool {
    [transform.x, transform.y].iter().all(|(across, down)| across.abs().min(down.abs()) < 1e-4)
}

/// Whether it turns the same way at every corner, by the sign of the cross product of the two sides.
fn is_convex(corners: &[Xy]) -> bool {
    let turns = (0..corners.len()).map(|index| {
        let [a, b, c] = [0, 1, 2].map(|step| corners[(index + step) % corners.len()]);
        (b.0 - a.0) * (c.1 - b.1) - (b.1 - a.1) * (c.0 - b.0)
    });
    turns.clone().all(|turn| turn >= 0.0) || turns.clone().all(|turn| turn <= 0.0)
}

/// The part of a box that is in a half plane.
fn behind(corners: [Xy; 4], point: Xy, normal: Xy) -> Vec<Xy> {
    let height = |(x, y): Xy| (x - point.0) * normal.0 + (y - point.1) * normal.1;
    let mut kept = Vec::new();
    for (from, to) in corners.into_iter().zip(corners.into_iter().cycle().skip(1)) {
        kept.extend((height(from) <= 0.0).then_some(from));
        if height(from) * height(to) < 0.0 {
            // The height changes linearly along the side, so this is where it passes 0.
            let share = height(from) / (height(from) - height(to));
            kept.push((
                rounded(from.0 + share * (to.0 - from.0)),
                rounded(from.1 + share * (to.1 - from.1)),
            ));
        }
    }
    kept
}
