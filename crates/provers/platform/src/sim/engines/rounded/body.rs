//! Godot's `move_and_slide` for one rounded body.
//!
//! **A change here needs the same change in `prover/bound/rounded`**, or the closure test fails.

use super::shape::Shape;
use super::vector::Vector;
use super::{
    FLOOR_COSINE, MAX_SWEEPS, ONE_WAY_RECOVERY, RECOVERY, RESTING, STRAIGHT_DOWN, Slide, contact,
};
use crate::PIXEL;
use crate::controller::Contacts;
use crate::sim::engines::SAFE_MARGIN;
use crate::terrain::Footing;
use std::f64::consts::FRAC_PI_4;

pub(crate) struct Body<'a> {
    slide: &'a Slide<'a>,
    margin: f64,
    pub(crate) position: Vector,
    pub(crate) velocity: Vector,
    pub(crate) contacts: Contacts,
    pub(crate) footing: Footing,
    /// Whether the corner of something that is no slope has turned it aside.
    pub(crate) has_met_corner: bool,
    /// The last that was hit. Each is convex, so a move along it cannot hit it again.
    followed: Option<&'a Shape>,
}

/// Where a sweep ended.
struct Collision {
    normal: Vector,
    /// The part of the move that was not made.
    remainder: Vector,
}

impl<'a> Body<'a> {
    /// The body after its move, which ends by snapping down to a floor within `snap`.
    pub(crate) fn moved(slide: &'a Slide, position: Vector, velocity: Vector, snap: f64) -> Self {
        // Godot's least margin is a thousandth of a pixel.
        let margin = f64::from(if slide.has_margin { SAFE_MARGIN } else { PIXEL / 1_000 });
        let (contacts, footing) = (Contacts::NONE, Footing::Air);
        let mut body = Self {
            slide,
            margin,
            position,
            velocity,
            contacts,
            footing,
            has_met_corner: false,
            followed: None,
        };
        if slide.is_godot3 {
            body.slide_as_godot3(snap);
        } else {
            body.slide_as_godot4(snap.max(margin));
        }
        body.settle();
        body
    }

    fn is_held_by_floor(&self) -> bool {
        self.slide.stops_on_slopes
            && self.contacts.has(Contacts::FLOOR)
            && self.velocity.x.abs() < STRAIGHT_DOWN * self.velocity.y
    }

    fn slide_as_godot3(&mut self, snap: f64) {
        let mut motion = self.velocity;
        for sweep in 0..MAX_SWEEPS {
            let from = self.position;
            let Some(Collision { normal, remainder }) = self.sweep(motion) else { break };
            self.contacts.add(contact(normal));
            if sweep == 0
                && self.is_held_by_floor()
                && (self.position - from).length() < PIXEL.into()
            {
                (self.position.x, self.velocity) = (from.x, Vector::ZERO);
                return;
            }
            (motion, self.velocity) = (remainder.slid(normal), self.velocity.slid(normal));
            if motion.length() < 1.0 {
                break;
            }
        }
        if self.slide.was_on_floor && snap > 0.0 {
            self.snap(snap, Contacts::FLOOR);
        }
    }

    fn slide_as_godot4(&mut self, snap: f64) {
        let (across, rises) = (self.velocity.x, self.velocity.y < 0.0);
        let may_snap = self.slide.was_on_floor && !rises;
        let (mut motion, mut first_normal) = (self.velocity, None);
        if motion == Vector::ZERO && self.slide.stops_on_slopes && may_snap {
            return self.snap(snap, Contacts::FLOOR);
        }
        for _ in 0..MAX_SWEEPS {
            let from = self.position;
            let Some(Collision { normal, remainder }) = self.sweep(motion) else { break };
            self.contacts.add(contact(normal));
            first_normal.get_or_insert(normal);
            let is_on_floor = self.contacts.has(Contacts::FLOOR);
            if self.is_held_by_floor() {
                if (self.position - from).length() <= self.margin {
                    self.position = from;
                }
                self.velocity = Vector::ZERO;
                break;
            }
            if remainder.length() < 1.0 {
                break;
            }
            // `floor_block_on_wall`: a wall that is pressed on is never climbed.
            if self.contacts.has_wall() && across * normal.x <= 0.0 {
                if is_on_floor {
                    break;
                }
                if may_snap {
                    self.snap(snap, Contacts::STANDABLE);
                    self.velocity = Vector::ZERO;
                    break;
                }
                motion = Vector::new(0.0, remainder.y).slid(normal);
                continue;
            }
            motion = remainder.slid(normal);
            let goes_on = motion.dot(self.velocity) > 0.0;
            if self.contacts.has(Contacts::CEILING) {
                let falling = Vector::new(0.0, self.velocity.y);
                self.velocity = if rises { self.velocity.slid(normal) } else { falling };
            }
            if !goes_on {
                break;
            }
        }
        if may_snap {
            self.snap(snap, Contacts::FLOOR);
        }
        if let Some(normal) = first_normal.filter(|normal| across * normal.x < 0.0)
            && !self.contacts.has(Contacts::VERTICAL)
        {
            let along = self.velocity.slid(normal).x;
            self.velocity.x = if across * along < 0.0 { 0.0 } else { along };
        }
        if self.contacts.has(Contacts::FLOOR) && !rises {
            self.velocity.y = 0.0;
        }
    }

    /// Goes straight down to a surface of some kinds, if one is that near, and takes it for a floor.
    fn snap(&mut self, length: f64, kinds: Contacts) {
        if self.contacts.has(Contacts::FLOOR) {
            return;
        }
        let from = self.position;
        self.followed = None;
        let collision = self.sweep(Vector::new(0.0, length));
        if collision.is_some_and(|it| contact(it.normal).has(kinds)) {
            self.contacts.add(Contacts::FLOOR);
            self.position.x = from.x;
        } else {
            self.position = from;
        }
    }

    /// The normal and the clearance of a shape that is within some distance, and holds the body.
    fn touch(&self, shape: &Shape, distance: f64) -> Option<(Vector, f64)> {
        let (clearance, normal) = shape.clearance(self.position);
        let holds = match shape.solid.is_one_way {
            true => {
                let least = if self.slide.is_godot3 { FLOOR_COSINE } else { 0.0 };
                self.margin - clearance <= ONE_WAY_RECOVERY.into() && -normal.y > least
            }
            // A door that has shut on the player lets them out.
            false => shape.is_wall() || clearance > -f64::from(SAFE_MARGIN),
        };
        (clearance < distance && holds).then_some((normal, clearance))
    }

    /// Pushes the body most of the way out of the margin of all that it touches. Gives whether it
    /// touched anything.
    fn recover(&mut self) -> bool {
        const ATTEMPTS: usize = 4;
        let (from, mut most) = (self.position, RECOVERY);
        for _ in 0..ATTEMPTS {
            let mut push = Vector::ZERO;
            for shape in &self.slide.shapes {
                if let Some((normal, clearance)) = self.touch(shape, self.margin) {
                    let depth = self.margin - clearance - push.dot(normal);
                    // Godot pushes by 0.4 for each point that touches. A body that is flush with a
                    // level or upright face stands for one that has been pushed for a tick already.
                    let share = if normal.x * normal.y == 0.0 { 0.64 } else { 0.4 };
                    push = push + normal * (share * depth.max(0.0));
                    if shape.solid.is_one_way {
                        most = ONE_WAY_RECOVERY;
                        self.has_met_corner |=
                            clearance < 0.0 && normal.x != 0.0 && !shape.solid.is_slope();
                    }
                }
            }
            if push == Vector::ZERO {
                break;
            }
            self.position = self.position + push;
        }
        let (Vector { x, y }, most) = (self.position - from, f64::from(most));
        self.position = from + Vector::new(x.clamp(-most, most), y.clamp(-most, most));
        if most > f64::from(RECOVERY) {
            self.keep_out_of_walls(from);
        }
        self.position != from
    }

    /// Takes back as much of a push as went into a level or upright face. A platform's corner can
    /// push further than a wall pushes back. Godot mends that on its next tick, but away from a
    /// corner the body is a box, which must not begin in a wall.
    fn keep_out_of_walls(&mut self, from: Vector) {
        for shape in self.slide.shapes.iter().filter(|shape| shape.is_wall()) {
            let (clearance, normal) = shape.clearance(self.position);
            if clearance < 0.0 && normal.x * normal.y == 0.0 {
                let pushed_in = (from - self.position).dot(normal).max(0.0);
                self.position = self.position + normal * pushed_in.min(-clearance);
            }
        }
    }

    /// The share of a move at which a shape stops it, and the normal there.
    fn cast(&self, shape: &Shape, motion: Vector) -> Option<(f64, Vector)> {
        let (share, normal) = shape.cast(self.position, motion)?;
        let clearance = || shape.clearance(self.position).0;
        let stops = match shape.solid.is_one_way {
            true if self.slide.is_godot3 => {
                // Godot 3 holds a cosine against the angle of 45° here.
                let least = if shape.solid.is_slope() { FLOOR_COSINE } else { FRAC_PI_4 };
                -normal.y >= least && clearance() > -1.0
            }
            true => normal.y < 0.0 && clearance() > -f64::from(SAFE_MARGIN),
            false => shape.is_wall() || clearance() > -f64::from(SAFE_MARGIN),
        };
        stops.then_some((share, normal))
    }

    /// Godot's `move_and_collide`.
    fn sweep(&mut self, motion: Vector) -> Option<Collision> {
        let has_recovered = self.recover();
        let followed = self.followed.take();
        let others = self.slide.shapes.iter().copied();
        let others = others.filter(|&shape| followed.is_none_or(|it| !std::ptr::eq(it, shape)));
        let hits = others.clone().filter_map(|shape| Some((self.cast(shape, motion)?, shape)));
        if let Some(((share, normal), shape)) =
            hits.min_by(|one, other| one.0.0.total_cmp(&other.0.0))
        {
            (self.position, self.followed) = (self.position + motion * share, Some(shape));
            self.note_corner(normal);
            return Some(Collision { normal, remainder: motion * (1.0 - share) });
        }
        let from = self.position;
        self.position = from + motion;
        // What it ends up touching is met too. In Godot 4 it must have begun by touching something.
        let was_outside = |shape: &&Shape| {
            !shape.solid.is_one_way
                || self.margin - shape.clearance(from).0 <= ONE_WAY_RECOVERY.into()
        };
        let touched = others.filter(|_| has_recovered || self.slide.is_godot3).filter(was_outside);
        let touches = touched.filter_map(|shape| self.touch(shape, self.margin));
        let (normal, _) = touches.min_by(|one, other| one.1.total_cmp(&other.1))?;
        self.note_corner(normal);
        Some(Collision { normal, remainder: Vector::ZERO })
    }

    /// Where a slope ends, its corner cannot be kept clear of.
    fn note_corner(&mut self, normal: Vector) {
        /// The sine of about 10°.
        const SLIGHT: f64 = 0.17;
        /// Sideways, in units a tick.
        const SLIGHT_PUSH: f64 = PIXEL as f64 / 50.0;
        let is_on_slope = |shape: &&Shape| {
            shape.solid.is_slope() && shape.clearance(self.position).0 < shape.radius / 4.0
        };
        // A slow walk off a ledge begins with a slight turn, which does no harm.
        let is_turned = match contact(normal) {
            Contacts::FLOOR => {
                let push = normal.x * self.velocity.dot(normal);
                normal.x.abs() > SLIGHT || push.abs() > SLIGHT_PUSH
            }
            _ => normal.x * normal.y != 0.0,
        };
        self.has_met_corner |= is_turned && !self.slide.shapes.iter().any(is_on_slope);
    }

    /// Finds the footing. Positions leave out the margin to what is level or upright, as the box's do.
    fn settle(&mut self) {
        let (from, mut nearest) = (self.position, f64::INFINITY);
        for shape in &self.slide.shapes {
            let Some((normal, clearance)) = self.touch(shape, RESTING.into()) else { continue };
            let is_met = self.contacts.has(contact(normal));
            if clearance < -f64::from(RESTING) {
                continue;
            }
            if normal.x * normal.y == 0.0 && (is_met || clearance < 0.0 && !shape.solid.is_one_way)
            {
                self.position = self.position - normal * clearance;
            }
            if is_met && contact(normal) == Contacts::FLOOR && clearance < nearest {
                (self.footing, nearest) = (shape.footing, clearance);
            }
        }
        let (Vector { x, y }, most) = (self.position - from, f64::from(RESTING));
        self.position = from + Vector::new(x.clamp(-most, most), y.clamp(-most, most));
    }
}
