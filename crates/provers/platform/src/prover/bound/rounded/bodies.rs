//! The steps of a move, for all the rounded bodies in some bounds at once.

use super::vector_range::VectorRange;
use crate::Length;
use crate::controller::Contacts;
use crate::sim::engines::rounded::{
    Facet, GRAZING, ONE_WAY_RECOVERY, RECOVERY, RESTING, Shape, Slide, TOUCH, Vector,
};
use crate::terrain::Footing;

/// A facet, and the shape that it is part of.
#[derive(Clone, Copy)]
pub(super) struct ShapeFacet<'a> {
    shape: &'a Shape,
    pub(super) facet: &'a Facet,
}

impl<'a> ShapeFacet<'a> {
    /// Those that some positions touch.
    pub(super) fn all_within(slide: &Slide<'a>, positions: VectorRange) -> Vec<Self> {
        let [span, heights] = positions.widened(2 * ONE_WAY_RECOVERY).spans();
        let shapes = slide.shapes.iter().copied();
        let shapes =
            shapes.filter(|it| it.solid.span.meets(span) && it.solid.heights.meets(heights));
        let of_shape =
            |shape| slide.terrain.facets(shape).iter().map(move |facet| Self { shape, facet });
        let is_met = |it: &Self| {
            let is_passed =
                slide.is_godot3 && it.shape.solid.is_one_way && it.facet.contact != Contacts::FLOOR;
            !is_passed && it.touching(positions, it.depth()).is_some()
        };
        shapes.flat_map(of_shape).filter(is_met).collect()
    }

    /// How far inside it a body may be, and still be held by it.
    fn depth(self) -> Length {
        TOUCH + ONE_WAY_RECOVERY * i32::from(self.shape.solid.is_one_way)
    }

    /// Those of some positions that touch it, and are at most `depth` inside.
    fn touching(self, positions: VectorRange, depth: Length) -> Option<VectorRange> {
        let Facet { ends, normal, bulge, .. } = *self.facet;
        let line = ends[0].dot(normal);
        let near = positions.common(VectorRange::around(ends).widened(depth))?;
        near.below(normal, line + bulge + f64::from(TOUCH))?.below(-normal, f64::from(depth) - line)
    }

    /// The two ways along it.
    pub(super) fn ways(self) -> [[Vector; 2]; 2] {
        let clockwise = self.facet.normals.map(Vector::turned);
        [clockwise, clockwise.map(|it| -it)]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Bodies<'a> {
    pub(super) position: VectorRange,
    /// The part of the move that is left, and where that would end. Without the second, a body that
    /// is stopped at the end of its move would seem to have all of it left.
    pub(super) motion: VectorRange,
    pub(super) aim: VectorRange,
    pub(super) velocity: VectorRange,
    /// In Godot 4, what the velocity across becomes if only walls are met.
    pub(super) along_wall: VectorRange,
    pub(super) contacts: Contacts,
    /// What was hit last.
    pub(super) followed: Option<ShapeFacet<'a>>,
}

impl<'a> Bodies<'a> {
    pub(super) fn hull(self, other: Self) -> Self {
        Self {
            position: self.position.hull(other.position),
            motion: self.motion.hull(other.motion),
            aim: self.aim.hull(other.aim),
            velocity: self.velocity.hull(other.velocity),
            along_wall: self.along_wall.hull(other.along_wall),
            ..self
        }
    }

    fn having_met(mut self, surface: ShapeFacet, position: VectorRange) -> Self {
        self.contacts.add(surface.facet.contact);
        Self { position, ..self }
    }

    /// After the push out of the margin, with which a sweep begins.
    pub(super) fn recovered(self, surfaces: &[ShapeFacet]) -> Self {
        let (mut position, mut push) = (self.position, VectorRange::ZERO);
        for surface in surfaces {
            let Some(near) = surface.touching(self.position, surface.depth()) else { continue };
            let mut own = VectorRange::ZERO.widened(RECOVERY);
            if surface.shape.solid.is_one_way {
                let outward = surface.facet.normals.map(|it| it * ONE_WAY_RECOVERY.into());
                own = own + VectorRange::around(outward).hull(VectorRange::ZERO);
            }
            let around =
                VectorRange::around(surface.facet.ends).widened(surface.depth() + RECOVERY);
            position = position.hull((near + own).common(around).unwrap_or(near));
            push = push.hull(own);
        }
        let aim = (self.aim + push).common(position + self.motion).unwrap_or(self.aim);
        Self { position, aim, ..self }
    }

    /// Whether the move has just been turned along a surface's shape, or along a face in line with it.
    pub(super) fn has_followed(&self, ShapeFacet { shape, facet }: ShapeFacet) -> bool {
        self.followed.is_some_and(|last| {
            let is_parallel = (last.facet.normal - facet.normal).length() < GRAZING / 2.0;
            std::ptr::eq(shape, last.shape)
                || last.facet.is_straight() && facet.is_straight() && is_parallel
        })
    }

    /// Those whose move goes into a surface, at that moment.
    pub(super) fn hitting(self, surface: ShapeFacet<'a>) -> Option<Self> {
        let normals = surface.facet.normals;
        let goes_in = normals.iter().any(|&normal| self.motion.least_along(normal) < 0.0);
        (goes_in && !self.has_followed(surface)).then_some(())?;
        // Each part of the move, before and after that moment, is some share of the whole.
        let part = self.motion.against(normals)?.hull(VectorRange::ZERO);
        let position = surface.touching((self.position + part).common(self.aim + -part)?, TOUCH)?;
        let motion = part.common(self.aim + -position)?;
        Some(Self { motion, followed: Some(surface), ..self.having_met(surface, position) })
    }

    /// Those that touch a surface where they are.
    pub(super) fn resting_on(self, surface: ShapeFacet) -> Option<Self> {
        Some(self.having_met(surface, surface.touching(self.position, surface.depth())?))
    }

    /// Those whose move is turned one way along a surface. Keeping the two ways apart keeps a move
    /// from seeming to come back into what it has left.
    pub(super) fn turned(self, surface: ShapeFacet, way: [Vector; 2]) -> Option<Self> {
        let remainder = self.motion.against(way.map(|it| -it))?;
        let motion = remainder.projected(way).common(VectorRange::quadrant(way))?;
        let aim = self.aim + -remainder.projected(surface.facet.normals);
        Some(Self { motion, aim: aim.common(self.position + motion)?, ..self })
    }

    /// Those that find a surface of some kinds within `length` below them, and stand on it.
    pub(super) fn snapped(
        self,
        surfaces: &[ShapeFacet],
        length: f64,
        kinds: Contacts,
    ) -> Option<Self> {
        (!self.contacts.has(Contacts::FLOOR)).then_some(())?;
        let path = self.position + VectorRange::around([Vector::ZERO, Vector::new(0.0, length)]);
        let floors = surfaces.iter().filter(|surface| surface.facet.contact.has(kinds));
        let landings = floors.filter_map(|surface| {
            let depth = surface.depth();
            let landing = surface.touching(path.widened(depth), depth)?;
            // The push out of the margin is taken back, sideways.
            landing.with_x(self.position).common(landing.widened(depth))
        });
        let mut contacts = self.contacts;
        contacts.add(Contacts::FLOOR);
        Some(Self { position: landings.reduce(VectorRange::hull)?, contacts, ..self })
    }

    /// Gives each footing that they may have, and where they may then be.
    pub(super) fn settle(
        self,
        surfaces: &[ShapeFacet],
        mut found: impl FnMut(Footing, VectorRange),
    ) {
        // A remainder of less than a unit is dropped.
        let mut slack = 1;
        for surface in surfaces {
            let Some(near) = surface.touching(self.position, TOUCH) else { continue };
            slack = RESTING;
            if self.contacts.has(Contacts::FLOOR) && surface.facet.contact == Contacts::FLOOR {
                found(surface.shape.footing, near.widened(slack));
            }
        }
        found(Footing::Air, self.position.widened(slack));
    }
}

/// Some positions, less any side of them that is all well inside a shape. The shape is convex, so
/// whatever is between two such sides is inside it too.
pub(super) fn outside(mut positions: VectorRange, shape: &Shape) -> Option<VectorRange> {
    const HALVINGS: usize = 6;
    let [span, heights] = positions.spans();
    if !(shape.solid.span.meets(span) && shape.solid.heights.meets(heights)) {
        return Some(positions);
    }
    let is_inside =
        |side: [Vector; 2]| side.iter().all(|&end| shape.clearance(end).0 < -f64::from(TOUCH));
    for first in 0..4 {
        let mut corners = positions.corners();
        corners.rotate_left(first);
        let (mut inside, far) = ([corners[0], corners[1]], [corners[3], corners[2]]);
        if !is_inside(inside) {
            continue;
        }
        if is_inside(far) {
            return None;
        }
        let mut open = far;
        for _ in 0..HALVINGS {
            let middle = [0, 1].map(|end| (inside[end] + open[end]) * 0.5);
            *if is_inside(middle) { &mut inside } else { &mut open } = middle;
        }
        positions = VectorRange::around([inside[0], far[1]]);
    }
    Some(positions)
}
