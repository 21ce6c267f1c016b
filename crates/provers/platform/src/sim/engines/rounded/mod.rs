//! `move_and_slide` for a collider with rounded corners, such as a capsule or a circle.
//!
//! Against flat walls, floors and ceilings it is its box, and moves by the rules of `slide.rs`. Near
//! a corner or a slope it makes Godot's own sweeps, which no monotone rule can. So that move is one
//! of the player's primitives: `body.rs` makes it for one state, and `prover/bound/rounded` for a box.

mod body;
mod facet;
mod shape;
mod terrain;
mod vector;

pub(crate) use body::Body;
pub(crate) use facet::Facet;
pub(crate) use shape::{GRAZING, Shape};
pub(crate) use terrain::RoundedTerrain;
pub(crate) use vector::Vector;

use super::SAFE_MARGIN;
use crate::controller::Contacts;
use crate::geometry::Span;
use crate::sim::kernel::{Player, Tick, Var};
use crate::sim::pieces::Rule;
use crate::terrain::{Footing, Side};
use crate::{Length, PIXEL};
use terrain::Extent;

/// A surface is floor if its normal points up by this much: 45° and a hundredth of a radian.
const FLOOR_COSINE: f64 = 0.7;
/// Godot's `max_slides`.
pub(crate) const MAX_SWEEPS: usize = 4;
/// The most that a sweep begins by pushing the body away from walls, along each axis.
pub(crate) const RECOVERY: Length = SAFE_MARGIN * 3 / 2;
/// The most that it is pushed where a one-way platform pushes too, which is Godot's `one_way_margin`.
pub(crate) const ONE_WAY_RECOVERY: Length = PIXEL;
/// A body stands on a floor that is this near, and is put flush with one that is level.
pub(crate) const RESTING: Length = SAFE_MARGIN * 3 / 2;
/// A body that meets a surface is never further than this from it, outside or in.
pub(crate) const TOUCH: Length = 3 * SAFE_MARGIN;
/// A move is straight down if it goes sideways by less than this share of its fall.
pub(crate) const STRAIGHT_DOWN: f64 = 0.01;

/// One call of `move_and_slide`, and what is solid around it.
pub(crate) struct Slide<'a> {
    pub(crate) terrain: &'a RoundedTerrain,
    pub(crate) shapes: Vec<&'a Shape>,
    pub(crate) is_godot3: bool,
    pub(crate) stops_on_slopes: bool,
    pub(crate) has_margin: bool,
    pub(crate) was_on_floor: bool,
}

/// What meeting a surface with this normal is to a script.
fn contact(normal: Vector) -> Contacts {
    match normal {
        Vector { y, .. } if y <= -FLOOR_COSINE => Contacts::FLOOR,
        Vector { y, .. } if y >= FLOOR_COSINE => Contacts::CEILING,
        Vector { x, .. } if x > 0.0 => Contacts::LEFT,
        _ => Contacts::RIGHT,
    }
}

impl<'a, P: Player> Tick<'a, P> {
    /// Whether the box around a move by the velocity, and any snap after it, meets a corner or a slope.
    pub(super) fn is_near_curve(&mut self, terrain: &RoundedTerrain, may_snap: bool) -> bool {
        let player = &mut self.player;
        let position = [Var::X, Var::Y].map(|var| player.range(var));
        let is_in = |[span, heights]: Extent| {
            player.is_within(Var::X, span) && player.is_within(Var::Y, heights)
        };
        if terrain.curves_meeting(position).any(is_in) {
            return true;
        }
        let snap = if may_snap { player.range(Var::MotionY) } else { Span::at(0) };
        let ranges = [Var::X, Var::Y, Var::VelocityX, Var::VelocityY].map(|var| player.range(var));
        let is_one_move = ranges.iter().chain([&snap]).all(|range| range.low == range.high);
        let [x, y, across, down] = ranges;
        let across = across.hull(Span::at(0));
        let down = Span { low: down.low.min(0), high: down.high.max(0) + snap.high.max(0) };
        let swept = [(x, across), (y, down)]
            .map(|(from, way)| Span { low: from.low + way.low, high: from.high + way.high });
        // Asking each state of a box whether it meets each zone would fork once for every mix of
        // answers. So a box is tried with each zone that it may meet, and with none.
        let met = terrain.curves_meeting(swept).find(|_| is_one_move || player.may_be_either());
        let Some([span, heights]) = met else { return false };
        for (var, zone, way) in [(Var::X, span, across), (Var::Y, heights, down)] {
            if !player.is_within(var, Span { low: zone.low - way.high, high: zone.high - way.low })
            {
                player.rule_out();
            }
        }
        true
    }

    /// `slide` has no shapes yet.
    #[inline(never)]
    pub(super) fn slide_near_curve(&mut self, mut slide: Slide<'a>, rises: bool) {
        // Sliding turns a move and never lengthens it.
        let most = |var| self.player.range(var).high.max(-self.player.range(var).low);
        let pushes = (MAX_SWEEPS as i32 + 2) * ONE_WAY_RECOVERY;
        let reach = most(Var::VelocityX) + most(Var::VelocityY) + most(Var::MotionY) + pushes;
        let around = [Var::X, Var::Y].map(|var| self.player.range(var).widened(reach));
        let pieces = &self.level.pieces;
        let is_solid = |shape: &&Shape| shape.piece.is_none_or(|it| pieces[it].is_solid(self));
        slide.shapes = slide.terrain.shapes_meeting(around).filter(is_solid).collect();

        let footing = self.mode().footing;
        self.player.copy(Var::Target, Var::Y);
        self.player.slide_rounded(&slide);
        if let Some(side) = self.mode().contacts.wall() {
            self.mode().contacts.clear(Contacts::WALLS);
            self.note_wall(Some(side));
        }
        if !rises && self.level.top_piece_speed > 0 {
            self.land_on_mover(footing, slide.was_on_floor);
        }
    }

    /// Positions leave out the margin to a flat face, and the box's moves never bring it back. At a
    /// rounded corner that much would grow, so a body that leaves such a face begins outside it.
    pub(super) fn leave_margin(&mut self, rises: bool) {
        if rises && self.mode().is_grounded() {
            self.raise(|y| y - SAFE_MARGIN);
        }
        let (room, player) = (self.room(SAFE_MARGIN + 1), &mut self.player);
        if room.high - room.low < SAFE_MARGIN {
            return;
        }
        if player.at_least(Var::X, room.high) && !player.at_least(Var::VelocityX, 0) {
            player.shift(Var::X, -SAFE_MARGIN);
        } else if !player.at_least(Var::X, room.low + 1) && player.at_least(Var::VelocityX, 1) {
            player.shift(Var::X, SAFE_MARGIN);
        }
    }

    /// In Godot 3, a move that ends within the margin of a wall has met it.
    pub(super) fn meet_wall_in_margin(&mut self) {
        let (room, player) = (self.room(SAFE_MARGIN + 1), &mut self.player);
        let (side, face) = if player.at_least(Var::X, room.high - SAFE_MARGIN + 1)
            && player.at_least(Var::VelocityX, 1)
        {
            (Side::Right, room.high)
        } else if !player.at_least(Var::X, room.low + SAFE_MARGIN)
            && !player.at_least(Var::VelocityX, 0)
        {
            (Side::Left, room.low)
        } else {
            return;
        };
        player.set(Var::X, face);
        player.set(Var::VelocityX, 0);
        self.note_wall(Some(side));
    }

    /// What moves is no shape, and catches feet that have come down from the height `Target`,
    /// where they had the footing `from`.
    fn land_on_mover(&mut self, from: Footing, may_snap: bool) {
        self.player.copy(Var::MotionX, Var::Y);
        if may_snap && !self.mode().contacts.has(Contacts::FLOOR) {
            self.player.map(Var::Move, Var::MotionY, |snap| snap.max(0));
            self.player.add(Var::Y, Var::Move);
        }
        self.player.copy(Var::From, Var::Target);
        let footing = std::mem::replace(&mut self.mode().footing, from);
        match self.stop_on_movers() {
            Some(footing) => {
                self.mode().footing = footing;
                self.mode().contacts.add(Contacts::FLOOR);
                self.player.set(Var::VelocityY, 0);
            }
            None => {
                self.mode().footing = footing;
                self.player.copy(Var::Y, Var::MotionX);
            }
        }
    }

    /// For a moving platform that the box stands on within `span`, and that has just been followed.
    /// Lowers `PieceY` by as much as the collider sinks over its end. Gives where the collider can
    /// stand on it, and by how much more one who stands there may have sunk a moment ago.
    pub(crate) fn round_platform_ends(&mut self, span: Span) -> (Span, i32) {
        let radius = self.level.blueprint.corner_radius;
        if radius == 0 {
            return (span, 0);
        }
        // At the steepest floor it is this far in from the end of the box, and has sunk as far.
        let most = (f64::from(radius) * (1.0 - FLOOR_COSINE)) as i32;
        let (flat, player) = (span.widened(1 - radius), &mut self.player);
        let sink = |past: i32| {
            let [radius, past] = [radius, past.clamp(0, radius - most)].map(f64::from);
            (radius - (radius * radius - past * past).sqrt()) as i32
        };
        player.map(Var::Move, Var::PieceX, |across| -across);
        player.add(Var::Move, Var::X);
        if player.at_least(Var::Move, flat.high) {
            player.map(Var::Move, Var::Move, |x| sink(x - flat.high));
        } else {
            player.map(Var::Move, Var::Move, |x| sink(flat.low - x));
        }
        player.add(Var::PieceY, Var::Move);
        (span.widened(-most), most * i32::from(player.mode().is_grounded()))
    }

    /// Whether the box overlaps a wall, as it does while a rounded corner is against the wall's.
    /// The moves of `collision.rs` cannot begin there.
    #[inline(always)]
    pub(crate) fn is_on_corner(&mut self) -> bool {
        self.level.rounded.is_some() && !self.is_free()
    }

    /// Moves sideways by `Move` from there, which it can only away from the wall. Gives the side on
    /// which it was stopped.
    #[inline(never)]
    pub(crate) fn slide_off_corner(&mut self) -> Option<Side> {
        let (band, radius) = (self.band(), self.level.blueprint.corner_radius);
        let wall = self.span_among(&band.walls)?;
        let player = &mut self.player;
        player.copy(Var::From, Var::X);
        let (side, is_away, end) = if player.at_least(Var::Move, 1) {
            (Side::Right, player.at_least(Var::X, wall.high - radius), wall.high + 1)
        } else if !player.at_least(Var::Move, 0) {
            (Side::Left, !player.at_least(Var::X, wall.low + radius + 1), wall.low - 1)
        } else {
            return None;
        };
        if !is_away {
            return Some(side);
        }
        player.add(Var::X, Var::Move);
        let (room, is_right) = (band.room(end), side == Side::Right);
        let is_stopped = match is_right {
            true => player.at_least(Var::X, room.high + 1),
            false => !player.at_least(Var::X, room.low),
        };
        if is_stopped {
            player.set(Var::X, if is_right { room.high } else { room.low });
        }
        is_stopped.then_some(side)
    }
}
