//! Something solid, as a rounded collider meets it.
//!
//! As in the terrain, it is grown by the collider so that the player is a point. The collider is an
//! inner box and all within the radius of that. So the grown shape is a convex polygon, which is the
//! thing grown by the inner box, and all within the radius of the polygon.

use super::facet::Facet;
use super::vector::Vector;
use crate::terrain::{Footing, Solid};
use crate::{Blueprint, Movement};
use std::sync::OnceLock;

/// A move goes into a surface only if it makes more than this angle with it, in radians. The pieces
/// of one straight slope differ by less, through rounding.
pub(crate) const GRAZING: f64 = 2e-4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub(crate) from: Vector,
    pub(crate) to: Vector,
    /// It points outward.
    pub(crate) normal: Vector,
}

#[derive(Clone, Debug)]
pub(crate) struct Shape {
    /// The same thing as the collider's box meets it, which holds all of this.
    pub(crate) solid: Solid,
    /// Those of the polygon, clockwise. There are at least two.
    pub(crate) edges: Vec<Edge>,
    pub(crate) radius: f64,
    pub(crate) footing: Footing,
    /// The piece that says whether it is solid, unless it always is.
    pub(crate) piece: Option<usize>,
    pub(super) facets: OnceLock<Vec<Facet>>,
}

/// The corners of the smallest convex polygon around some points, clockwise (Andrew's monotone chain).
fn convex_hull(mut points: Vec<(i32, i32)>) -> Vec<Vector> {
    points.sort_unstable();
    points.dedup();
    let mut hull: Vec<Vector> = Vec::new();
    for _ in 0..2 {
        let first = hull.len();
        for point in points.iter().copied().map(Vector::of) {
            while let [.., before, last] = hull[first..]
                && (last - before).cross(point - last) <= 0.0
            {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    hull
}

impl Shape {
    pub(super) fn new(
        solid: Solid,
        footing: Footing,
        piece: Option<usize>,
        blueprint: &Blueprint,
    ) -> Self {
        let (Movement { width, height, .. }, radius) =
            (blueprint.movement, blueprint.corner_radius);
        // The positions at which a corner of the inner box is on a corner of the thing.
        let positions = solid.corners(&blueprint.movement).into_iter().flat_map(|(x, y)| {
            let (lefts, feet) =
                ([x - radius, x - width + radius], [y + radius, y + height - radius]);
            lefts.into_iter().flat_map(move |left| feet.map(|feet| (left, feet)))
        });
        let corners = convex_hull(positions.collect());
        let edge = |(&from, &to): (&Vector, &Vector)| Edge {
            from,
            to,
            normal: -(to - from).normalized().turned(),
        };
        let edges = corners.iter().zip(corners.iter().cycle().skip(1)).map(edge).collect();
        Self { solid, edges, radius: radius.into(), footing, piece, facets: OnceLock::new() }
    }

    /// Whether it is solid at all times and from every side.
    pub(crate) fn is_wall(&self) -> bool {
        self.piece.is_none() && !self.solid.is_one_way
    }

    /// How far a position is from it, which is negative inside, and the direction that leads away.
    ///
    /// The polygon's nearest point is on the edge whose line the position is furthest outside.
    pub(crate) fn clearance(&self, position: Vector) -> (f64, Vector) {
        let (mut outside, mut nearest) = (f64::NEG_INFINITY, &self.edges[0]);
        for edge in &self.edges {
            let distance = (position - edge.from).dot(edge.normal);
            if distance > outside {
                (outside, nearest) = (distance, edge);
            }
        }
        let along = nearest.normal.turned();
        let from_corner = if outside >= 0.0 && (position - nearest.from).dot(along) < 0.0 {
            position - nearest.from
        } else if outside >= 0.0 && (position - nearest.to).dot(along) > 0.0 {
            position - nearest.to
        } else {
            return (outside - self.radius, nearest.normal);
        };
        (from_corner.length() - self.radius, from_corner.normalized())
    }

    /// The share of a move at which it goes into the shape, and the normal there.
    ///
    /// The clearance is a convex function of the share, so Newton's method comes up to its first zero
    /// and never passes it.
    pub(super) fn cast(&self, from: Vector, motion: Vector) -> Option<(f64, Vector)> {
        let (least_approach, mut share) = (GRAZING * motion.length(), 0.0);
        while share <= 1.0 {
            let (clearance, normal) = self.clearance(from + motion * share);
            let approach = -motion.dot(normal);
            if approach <= least_approach {
                break;
            }
            if clearance < 0.25 {
                return Some((share, normal));
            }
            share += clearance / approach;
        }
        None
    }

    /// Whether some points are all in it, and one is more than a unit inside.
    pub(super) fn covers(&self, points: &[Vector]) -> bool {
        let mut clearances = points.iter().map(|&point| self.clearance(point).0);
        clearances.clone().all(|it| it < 1.0) && clearances.any(|it| it < -1.0)
    }
}
