//! A collision shape as points and a radius, which is enough to see whether it turns and how far it reaches.

use crate::scene::{Lookup, SceneNode, Transform};

/// In pixels. Places that are nearer than this are one.
pub(super) const TOLERANCE: f64 = 0.05;

#[derive(Clone, Debug)]
pub(super) struct Figure {
    points: Vec<(f64, f64)>,
    radius: f64,
}

pub(super) fn is_near(one: (f64, f64), other: (f64, f64)) -> bool {
    (one.0 - other.0).abs() < TOLERANCE && (one.1 - other.1).abs() < TOLERANCE
}

/// Whether two transforms differ only by a shift, out to a thousand pixels.
pub(super) fn turn_alike(one: &Transform, other: &Transform) -> bool {
    [(1e3, 0.0), (0.0, 1e3)].into_iter().all(|arm| is_near(one.turn(arm), other.turn(arm)))
}

impl Figure {
    /// There is none for tiles, or for a shape with no bounds.
    pub(super) fn of(node: &SceneNode, version: u32) -> Option<Self> {
        let polygon = |numbers: &[f64]| {
            let points = numbers.as_chunks::<2>().0.iter().map(|&[x, y]| (x, y));
            Some(Self { points: points.collect(), radius: 0.0 }).filter(|it| !it.points.is_empty())
        };
        if let Some(numbers) = node.numbers("polygon") {
            return polygon(numbers);
        }
        let shape = node.resource("shape")?;
        let radius = shape.number("radius").unwrap_or(10.0);
        match shape.class.as_str() {
            "CircleShape2D" => Some(Self { points: vec![(0.0, 0.0)], radius }),
            "CapsuleShape2D" => {
                let half = match version {
                    3 => shape.number("height").unwrap_or(20.0) / 2.0,
                    _ => (shape.number("height").unwrap_or(30.0) / 2.0 - radius).max(0.0),
                };
                Some(Self { points: vec![(0.0, -half), (0.0, half)], radius })
            }
            "RectangleShape2D" => {
                let halves = shape.vector("size").map(|size| (size.0 / 2.0, size.1 / 2.0));
                let (x, y) = halves.or(shape.vector("extents")).unwrap_or((10.0, 10.0));
                polygon(&[-x, -y, x, -y, x, y, -x, y])
            }
            _ => polygon(shape.numbers("points").or(shape.numbers("segments"))?),
        }
    }

    /// How far its round parts reach from their points, along each axis.
    fn radii(&self, transform: &Transform) -> (f64, f64) {
        let (x, y) = (transform.x, transform.y);
        (self.radius * libm::hypot(x.0, y.0), self.radius * libm::hypot(x.1, y.1))
    }

    /// The left, top, right and bottom of the box around it.
    pub(super) fn bounds(&self, transform: &Transform) -> [f64; 4] {
        let (across, down) = self.radii(transform);
        let points = self.points.iter().map(|&point| transform.apply(point));
        points.map(|(x, y)| [x - across, y - down, x + across, y + down]).fold(NOWHERE, hull)
    }

    /// Whether it is the same under two transforms but for a shift, as a circle that spins or a box that flips is.
    pub(super) fn looks_alike(&self, one: &Transform, other: &Transform) -> bool {
        /// Each point is compared with every other.
        const MAX_POINTS: usize = 16;
        let has_twin = |&point: &(f64, f64)| {
            self.points.iter().any(|&twin| is_near(one.turn(point), other.turn(twin)))
        };
        let is_round =
            |it: &Transform| (it.scale().0 - it.scale().1).abs() * self.radius < TOLERANCE;
        self.points.len() <= MAX_POINTS
            && self.points.iter().all(has_twin)
            && is_near(self.radii(one), self.radii(other))
            && is_round(one)
    }
}

/// The box that adds nothing to a [`hull`].
pub(super) const NOWHERE: [f64; 4] =
    [f64::INFINITY, f64::INFINITY, f64::NEG_INFINITY, f64::NEG_INFINITY];

pub(super) fn hull(one: [f64; 4], other: [f64; 4]) -> [f64; 4] {
    [one[0].min(other[0]), one[1].min(other[1]), one[2].max(other[2]), one[3].max(other[3])]
}
