//! A shape's outline in parts, in each of which the normal is much the same. The bound tries each.

use super::FLOOR_COSINE;
use super::vector::Vector;
use crate::controller::Contacts;

/// The sine and cosine at which an arc is cut in each quarter turn. One is where floors end.
const CUTS: [(f64, f64); 6] = [
    (0.0, 1.0),
    (0.258_819_045_102_521, 0.965_925_826_289_068),
    (0.5, 0.866_025_403_784_439),
    (0.714_142_842_854_285, FLOOR_COSINE),
    (0.866_025_403_784_439, 0.5),
    (0.965_925_826_289_068, 0.258_819_045_102_521),
];

/// A straight face, or an arc of about 15° at most, whose normals are all in one quadrant.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Facet {
    pub(crate) ends: [Vector; 2],
    /// At those ends.
    pub(crate) normals: [Vector; 2],
    /// The normal of the line between its ends, and how far it stands out from that line.
    pub(crate) normal: Vector,
    pub(crate) bulge: f64,
    /// What meeting it is to a script.
    pub(crate) contact: Contacts,
}

impl Facet {
    /// `centres` are the ends, less the radius.
    pub(super) fn new(centres: [Vector; 2], normals: [Vector; 2], radius: f64) -> Self {
        let normal = (normals[0] + normals[1]).normalized();
        Self {
            ends: [0, 1].map(|end| centres[end] + normals[end] * radius),
            normals,
            normal,
            bulge: radius * (1.0 - normal.dot(normals[0])).max(0.0),
            contact: super::contact(normal),
        }
    }

    pub(crate) fn is_straight(&self) -> bool {
        self.normals[0] == self.normals[1]
    }
}

/// The normals at which an arc of at most half a turn is cut, with its own two, clockwise.
pub(super) fn cuts(first: Vector, last: Vector) -> Vec<Vector> {
    let each = CUTS.into_iter().flat_map(|(sine, cosine)| {
        let (up, mirrored) = (Vector::new(sine, -cosine), Vector::new(-sine, -cosine));
        if sine == 0.0 {
            [up, up.turned(), -up, -up.turned()]
        } else {
            [up, mirrored, -up, -mirrored]
        }
    });
    let mut cuts: Vec<_> =
        each.filter(|&it| first.cross(it) > 0.0 && it.cross(last) > 0.0).collect();
    cuts.sort_by(|one, other| first.dot(*other).total_cmp(&first.dot(*one)));
    [vec![first], cuts, vec![last]].concat()
}
