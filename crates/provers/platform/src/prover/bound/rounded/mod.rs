//! Godot's `move_and_slide` for a box of rounded bodies. It follows `sim/engines/rounded/body.rs`.
//!
//! Each sweep hits nothing, or any facet that lies in its way and that it could be going into. All
//! are tried, so which comes first need not be known. Each step gives bounds that hold its result for
//! every body that takes it. Bodies that have met the same things are joined, which only adds more.

mod bodies;
mod vector_range;

use crate::Length;
use crate::controller::Contacts;
use crate::geometry::Span;
use crate::sim::engines::rounded::{
    MAX_SWEEPS, ONE_WAY_RECOVERY, RECOVERY, STRAIGHT_DOWN, Shape, Slide, TOUCH, Vector,
};
use crate::terrain::Footing;
use bodies::{Bodies, ShapeFacet, outside};
use vector_range::VectorRange;

/// Where some bodies may be after their move.
#[derive(Clone, Copy)]
pub(super) struct SlideResult {
    pub(super) position: [Span; 2],
    pub(super) velocity: [Span; 2],
    pub(super) contacts: Contacts,
    pub(super) footing: Footing,
}

/// Some bodies before their move. Neither part of the velocity has values on both sides of 0.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct SlideStart {
    pub(super) position: [Span; 2],
    pub(super) velocity: [Span; 2],
    pub(super) snap: Length,
}

/// The last move and its results. A tick is run again for each of those, and makes the same move.
#[derive(Default)]
pub(super) struct LastSlide {
    made: Option<(SlideStart, [bool; 3], Vec<*const Shape>)>,
    pub(super) results: Vec<SlideResult>,
}

impl LastSlide {
    /// Between them, these hold the result for every body.
    pub(super) fn results(&mut self, slide: &Slide, start: SlideStart) -> &[SlideResult] {
        let settings = [slide.is_godot3, slide.stops_on_slopes, slide.was_on_floor];
        let shapes = slide.shapes.iter().copied().map(std::ptr::from_ref).collect();
        let made = Some((start, settings, shapes));
        if self.made != made {
            (self.made, self.results) = (made, Sweeps::new(slide, start).run());
        }
        &self.results
    }
}

/// Joins something to the one of a list that has the same key, or else adds it.
fn join<K: PartialEq, T: Copy>(all: &mut Vec<(K, T)>, key: K, new: T, hull: fn(T, T) -> T) {
    match all.iter_mut().find(|(own, _)| *own == key) {
        Some((_, old)) => *old = hull(*old, new),
        None => all.push((key, new)),
    }
}

/// Which facet some bodies have been turned along, and which way.
type Deflection = (*const (), usize);

struct Sweeps<'a> {
    slide: &'a Slide<'a>,
    start: Bodies<'a>,
    snap: f64,
    /// All that the move could meet.
    surfaces: Vec<ShapeFacet<'a>>,
    /// Those that have another sweep to make.
    moving: Vec<((Contacts, Deflection), Bodies<'a>)>,
    /// The others, by their contacts and by whether they go to the right.
    stopped: Vec<((Contacts, bool), Bodies<'a>)>,
}

impl<'a> Sweeps<'a> {
    fn new(slide: &'a Slide<'a>, SlideStart { position, velocity, snap }: SlideStart) -> Self {
        let (position, velocity) = (VectorRange::of(position), VectorRange::of(velocity));
        let start = Bodies {
            position,
            motion: velocity,
            aim: position + velocity,
            velocity,
            along_wall: velocity,
            contacts: Contacts::NONE,
            followed: None,
        };
        let snap = f64::from(snap.max(0));
        let longest = velocity.corners().map(Vector::length).into_iter().fold(0.0, f64::max);
        let pushes = (MAX_SWEEPS as i32 + 1) * (ONE_WAY_RECOVERY + TOUCH);
        let surfaces =
            ShapeFacet::all_within(slide, position.widened(longest + snap).widened(pushes));
        Self { slide, start, snap, surfaces, moving: Vec::new(), stopped: Vec::new() }
    }

    fn rises(&self) -> bool {
        self.start.velocity.high.y < 0.0
    }

    fn may_snap(&self) -> bool {
        self.slide.was_on_floor
            && if self.slide.is_godot3 { self.snap > 0.0 } else { !self.rises() }
    }

    fn snapped(&self, bodies: Bodies<'a>, kinds: Contacts) -> Option<Bodies<'a>> {
        bodies.snapped(&self.surfaces, self.snap + f64::from(TOUCH), kinds)
    }

    fn stop(&mut self, bodies: Bodies<'a>) {
        let goes_right = self.slide.is_godot3 && bodies.velocity.high.x > 0.0;
        join(&mut self.stopped, (bodies.contacts, goes_right), bodies, Bodies::hull);
    }

    fn go_on(&mut self, bodies: Bodies<'a>, surface: ShapeFacet, way: usize) {
        let turn = (std::ptr::from_ref(surface.facet).cast(), way);
        join(&mut self.moving, (bodies.contacts, turn), bodies, Bodies::hull);
    }

    fn run(mut self) -> Vec<SlideResult> {
        self.sweep(self.start);
        for _ in 1..MAX_SWEEPS {
            std::mem::take(&mut self.moving).into_iter().for_each(|(_, bodies)| self.sweep(bodies));
        }
        std::mem::take(&mut self.moving).into_iter().for_each(|(_, bodies)| self.stop(bodies));

        let mut results = Vec::new();
        for &((_, goes_right), bodies) in &self.stopped {
            let snapped = self.may_snap().then(|| self.snapped(bodies, Contacts::FLOOR)).flatten();
            for bodies in snapped.into_iter().chain([bodies]) {
                let velocity = self.last_velocity(bodies);
                bodies.settle(&self.surfaces, |footing, position| {
                    let hull = |one: [VectorRange; 2], other: [VectorRange; 2]| {
                        [0, 1].map(|it| one[it].hull(other[it]))
                    };
                    join(
                        &mut results,
                        (bodies.contacts, footing, goes_right),
                        [position, velocity],
                        hull,
                    );
                });
            }
        }
        let moved = |((contacts, footing, _), [position, velocity]): (_, [VectorRange; 2])| {
            let mut walls = self.slide.shapes.iter().filter(|shape| shape.is_wall());
            let position = walls.try_fold(position, |all, wall| outside(all, wall))?;
            Some(SlideResult {
                position: position.spans(),
                velocity: velocity.spans(),
                contacts,
                footing,
            })
        };
        results.into_iter().filter_map(moved).collect()
    }

    fn sweep(&mut self, bodies: Bodies<'a>) {
        let bodies = bodies.recovered(&self.surfaces);
        let unhindered = Bodies { position: bodies.aim, ..bodies };
        self.stop(unhindered);
        for index in 0..self.surfaces.len() {
            let surface = self.surfaces[index];
            let hit = bodies.hitting(surface);
            let rest = unhindered.resting_on(surface).filter(|_| !bodies.has_followed(surface));
            if self.slide.is_godot3 {
                self.collide_as_godot3(surface, hit, rest, bodies.followed.is_none());
            } else {
                self.collide_as_godot4(surface, hit, rest, bodies.followed.is_none());
            }
        }
    }

    /// Stops those that have fallen straight onto a floor.
    fn hold_on_floor(&mut self, bodies: Bodies<'a>) {
        let VectorRange { low, high } = bodies.velocity;
        if self.slide.stops_on_slopes
            && bodies.contacts.has(Contacts::FLOOR)
            && low.x.max(-high.x).max(0.0) < STRAIGHT_DOWN * high.y
        {
            // Godot 3 takes back up to a pixel sideways, and Godot 4 up to the margin.
            let across = if self.slide.is_godot3 { ONE_WAY_RECOVERY } else { RECOVERY };
            let position =
                bodies.position.widened(RECOVERY).with_x(bodies.position.widened(across));
            self.stop(Bodies { position, velocity: VectorRange::ZERO, ..bodies });
        }
    }

    fn collide_as_godot3(
        &mut self,
        surface: ShapeFacet<'a>,
        hit: Option<Bodies<'a>>,
        rest: Option<Bodies<'a>>,
        is_first: bool,
    ) {
        for bodies in hit.into_iter().chain(rest).filter(|_| is_first) {
            self.hold_on_floor(bodies);
        }
        for (index, way) in surface.ways().into_iter().enumerate() {
            let slid = |velocity: VectorRange| {
                velocity
                    .against(way.map(|it| -it))?
                    .projected(way)
                    .common(VectorRange::quadrant(way))
            };
            if let Some(bodies) = rest
                && let Some(velocity) = slid(bodies.velocity)
            {
                self.stop(Bodies { velocity, ..bodies });
            }
            // The velocity points as the move does, so it too goes in, and is pushed outward.
            if let Some(bodies) = hit.and_then(|it| it.turned(surface, way))
                && let Some(before) = bodies.velocity.against(surface.facet.normals)
                && let Some(after) = slid(before)
                && let Some(velocity) =
                    after.common(before + VectorRange::quadrant(surface.facet.normals))
            {
                self.go_on(Bodies { velocity, ..bodies }, surface, index);
            }
        }
    }

    /// The least and the greatest product of the velocity across and a surface's normal.
    fn pressure(&self, surface: ShapeFacet) -> (f64, f64) {
        let across = VectorRange::ZERO.with_x(self.start.velocity);
        let [first, last] = surface.facet.normals;
        let least =
            |sign: f64| across.least_along(first * sign).min(across.least_along(last * sign));
        (least(1.0), -least(-1.0))
    }

    /// What a wall that is met first makes of the velocity across.
    fn along_wall(&self, surface: ShapeFacet) -> VectorRange {
        let (velocity, (least, most)) = (self.start.velocity, self.pressure(surface));
        let onward = VectorRange::quadrant([velocity.low, velocity.high]);
        let along = velocity.projected(surface.ways()[0]).hull(VectorRange::ZERO);
        let slid = along.common(onward).unwrap_or(along);
        match (least < 0.0, most < 0.0) {
            (true, true) => slid,
            (true, false) => slid.hull(velocity),
            (false, _) => velocity,
        }
    }

    fn collide_as_godot4(
        &mut self,
        surface: ShapeFacet<'a>,
        hit: Option<Bodies<'a>>,
        rest: Option<Bodies<'a>>,
        is_first: bool,
    ) {
        let [hit, rest] = [hit, rest].map(|bodies| {
            bodies.map(|it| {
                if is_first { Bodies { along_wall: self.along_wall(surface), ..it } } else { it }
            })
        });
        hit.into_iter().chain(rest).for_each(|bodies| self.hold_on_floor(bodies));
        rest.into_iter().for_each(|bodies| self.stop(bodies));
        let Some(bodies) = hit else { return };
        let (least, most) = self.pressure(surface);
        let has_wall = bodies.contacts.has_wall();
        if has_wall && least <= 0.0 {
            self.press_on_wall(bodies, surface);
        }
        if has_wall && most <= 0.0 {
            return;
        }
        for (index, way) in surface.ways().into_iter().enumerate() {
            let Some(mut turned) = bodies.turned(surface, way) else { continue };
            if turned.contacts.has(Contacts::CEILING) {
                turned.velocity = match self.rises() {
                    true => turned.velocity.projected(way),
                    false => turned.velocity.with_x(VectorRange::ZERO),
                };
            }
            // Only after two surfaces can the move have turned against the velocity.
            if !is_first && way.iter().any(|&it| bodies.velocity.least_along(it) <= 0.0) {
                self.stop(turned);
            }
            self.go_on(turned, surface, index);
        }
    }

    /// Godot 4's `floor_block_on_wall`.
    fn press_on_wall(&mut self, bodies: Bodies<'a>, surface: ShapeFacet<'a>) {
        if bodies.contacts.has(Contacts::FLOOR) {
            return self.stop(bodies);
        }
        if self.may_snap() {
            let still =
                Bodies { velocity: VectorRange::ZERO, along_wall: VectorRange::ZERO, ..bodies };
            let snapped = self.snapped(still, Contacts::STANDABLE);
            return snapped.into_iter().chain([still]).for_each(|bodies| self.stop(bodies));
        }
        let (motion, aim) =
            (bodies.motion.with_x(VectorRange::ZERO), bodies.aim.with_x(bodies.position));
        for (index, way) in surface.ways().into_iter().enumerate() {
            if let Some(turned) = (Bodies { motion, aim, ..bodies }).turned(surface, way) {
                self.go_on(turned, surface, index);
            }
        }
    }

    /// The velocity once the sweeps and the snap are over.
    fn last_velocity(&self, Bodies { velocity, along_wall, contacts, .. }: Bodies) -> VectorRange {
        if self.slide.is_godot3 {
            velocity
        } else if contacts.has(Contacts::FLOOR) && !self.rises() {
            VectorRange::ZERO.with_x(velocity)
        } else if contacts.has(Contacts::VERTICAL) {
            velocity
        } else {
            velocity.with_x(along_wall)
        }
    }
}
