//! The [`LevelBuilder`], with which a piece says what it is made of.

use super::AnyRule;
use super::error::PieceError;
use super::hints::{FlagZone, Gain, ProverHints, Teleport, TimedArea};
use crate::blueprint::{MAX_PERSISTENT_FLAGS, is_box};
use crate::geometry::{Region, Span};
use crate::sim::kernel::{Flags, MAX_TRANSIENT_FLAGS};
use crate::terrain::{
    Blocker, Footing, Hitbox, PieceShapes, Side, Solid, Surface, Track, Trigger, TriggerRole,
};
use crate::{Area, Blueprint, Gift, Point, Speed, Ticks};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The most changes to the movement. Every mix of them is worked out beforehand.
const MAX_GIFTS: usize = 6;
const MAX_TRACKS: usize = 256;

/// All that the pieces of a level are made of.
#[derive(Default)]
pub(crate) struct Layout {
    /// The ambient ones come first, and those of the blueprint's list last.
    pub(crate) pieces: Vec<AnyRule>,
    pub(crate) ambient_count: usize,
    pub(crate) first_listed: usize,
    pub(crate) shapes: PieceShapes,
    pub(crate) gifts: Vec<Gift>,
    pub(crate) hints: ProverHints,
    /// The most that a piece moves the player in a tick.
    pub(crate) top_speed: Speed,
    pub(crate) top_launch_speed: Speed,
    pub(crate) has_moving_ground: bool,
    pub(super) transient_flags: usize,
}

/// A level that is being built. Each piece in turn adds its zones and solids, and takes the flags
/// that it needs.
pub(crate) struct LevelBuilder<'a> {
    pub(super) blueprint: &'a Blueprint,
    pub(super) layout: Layout,
    /// The persistent flag of each of the blueprint's `pieces` that has been given one.
    pub(super) persistent: BTreeMap<usize, Flags>,
    /// How many persistent flags the built-in pieces have. They come first.
    pub(super) reserved_flags: usize,
    /// How many pieces move.
    pub(super) tracks: usize,
    /// Whether one of those stops for good, so that the level never repeats.
    pub(super) has_one_way_track: bool,
    pub(super) moves_as_godot: bool,
}

impl LevelBuilder<'_> {
    /// Ends the turn of one piece, whose zones and solids have been added.
    pub(super) fn add(&mut self, rule: AnyRule) {
        self.layout.pieces.push(rule);
    }

    /// The index among the blueprint's `pieces` of the one that is being built.
    pub(super) fn index(&self) -> usize {
        self.layout.pieces.len() - self.layout.first_listed
    }

    /// Has the piece's `contact_damage` and `on_touch` called while the player overlaps a box. If
    /// that is the piece's own box and it has an outline, the outline counts.
    pub(super) fn zone(&mut self, area: Area) {
        match self.blueprint.pieces[self.index()].area == area {
            true => self.outlined_zone(area, TriggerRole::Other),
            false => self.zone_with_role(area, TriggerRole::Other),
        }
    }

    /// Adds the zone of a thing that has this box, and may have an outline.
    pub(super) fn outlined_zone(&mut self, area: Area, role: TriggerRole) {
        self.hitbox(area).into_iter().for_each(|hitbox| self.zone_in(hitbox, role));
    }

    /// Where a thing with this box is touched, if it ever is.
    pub(super) fn hitbox(&self, area: Area) -> Option<Hitbox> {
        self.layout.shapes.outlines.hitbox(area, &self.blueprint.movement)
    }

    pub(super) fn zone_with_role(&mut self, area: Area, role: TriggerRole) {
        let bounds = Region::overlapping(area, &self.blueprint.movement);
        self.zone_in(Hitbox { bounds, outline: None }, role);
    }

    pub(super) fn zone_in(&mut self, Hitbox { bounds, outline }: Hitbox, role: TriggerRole) {
        self.layout
            .shapes
            .zones
            .push((bounds, Trigger::new(self.layout.pieces.len(), role, outline)));
    }

    /// Adds a zone that is met while the player's feet are on the top of a box.
    pub(super) fn zone_on_top(&mut self, area: Area) {
        // A zone is touched by any part of the collider, so this is the strip just above the box.
        self.zone_with_role(
            Area { top: area.top - 1, bottom: area.top, ..area },
            TriggerRole::Other,
        );
    }

    /// A wall that is always there.
    pub(super) fn wall(&mut self, area: Area) {
        self.layout.shapes.walls.push(area);
    }

    /// A box that is wall whenever the piece says that it is solid.
    pub(super) fn block(&mut self, area: Area) {
        self.solid(area, Solid::block(area, &self.blueprint.movement));
    }

    /// A shape within a box, which stops the player whenever the piece says that it is solid.
    pub(super) fn solid(&mut self, area: Area, solid: Solid) {
        let lowest = if solid.is_slanted(Side::Top) { area.bottom } else { area.top };
        let heights = Span { low: area.top, high: lowest };
        let footing = self.surface(area, &solid, heights, None);
        self.blocker(solid, footing, false);
    }

    /// A one-way platform on a track, which catches the player itself.
    pub(super) fn moving_surface(&mut self, area: Area, track: &Arc<Track>) {
        let sweep = track.sweep(area);
        let solid = Solid { is_one_way: true, ..Solid::block(sweep, &self.blueprint.movement) };
        let heights = Span { low: sweep.top, high: sweep.bottom - (area.bottom - area.top) };
        let footing = self.surface(area, &solid, heights, Some(Arc::clone(track)));
        self.blocker(solid, footing, true);
        self.carries_at(track.top_speed());
    }

    pub(super) fn blocker(&mut self, solid: Solid, footing: Footing, catches: bool) {
        let piece = self.layout.pieces.len();
        self.layout.shapes.blockers.push(Blocker { piece, footing, solid, catches });
    }

    /// The side that a player slides off a shape, if it is too steep to stand on.
    pub(super) fn steep_side(&self, solid: &Solid) -> Option<Side> {
        // The tangent of 60° is a little under 1.74. Godot's limit is 45° and a hundredth of a radian.
        solid.steep_side(if self.moves_as_godot { 102 } else { 174 })
    }

    fn surface(
        &mut self,
        area: Area,
        solid: &Solid,
        heights: Span,
        track: Option<Arc<Track>>,
    ) -> Footing {
        let (span, steep_side, gradient) = (solid.span, self.steep_side(solid), solid.gradient());
        let (piece, surfaces) = (self.layout.pieces.len(), &mut self.layout.shapes.surfaces);
        surfaces.push(Surface { piece, span, heights, area, track, steep_side, gradient });
        Footing::Riding(surfaces.len() as u16 - 1)
    }

    /// Says that the piece moves a player sideways by up to this much in a tick.
    pub(super) fn carries_at(&mut self, speed: Speed) {
        self.layout.top_speed = self.layout.top_speed.max(speed.abs());
    }

    /// Says that the piece is ground which carries whoever stands in its zone, at this speed.
    pub(super) fn moves_ground_at(&mut self, speed: Speed) {
        self.carries_at(speed);
        self.layout.has_moving_ground = true;
    }

    /// Says that what the piece does in a box depends on the level clock, and repeats with a period.
    pub(super) fn repeats(&mut self, area: Area, period: Ticks) {
        self.layout.hints.timed_areas.push(TimedArea { area, period });
    }

    /// Says that the piece puts a player who is in a box at another position.
    pub(super) fn teleports(&mut self, entrance: Area, arrival: Point) {
        self.layout.hints.teleports.push(Teleport { entrance, arrival });
    }

    /// Says that the piece is worth a visit, so that searches make for it.
    pub(super) fn gives(&mut self, gain: Gain) {
        self.layout.hints.gains.push(gain);
    }

    /// Says that touching a box sets a flag which the player may regret, as by using up a key.
    pub(super) fn spends(&mut self, area: Area, flag: Flags) {
        let costs = &mut self.layout.hints.costs;
        if costs.iter().all(|cost| cost.flag != flag) {
            costs.push(FlagZone { area, flag });
        }
    }

    /// Says that holding use in a box sets a flag. Searches then do so as they pass.
    pub(super) fn control(&mut self, area: Area, flag: Flags) {
        self.layout.hints.controls.push(FlagZone { area, flag });
    }

    /// Says that the piece's rule asks about `Intent::Use`.
    pub(super) fn reads_use(&mut self) {
        self.layout.hints.reads_use = true;
    }

    /// Says that the piece sets the player's upward speed, to at most this.
    pub(super) fn launches_at(&mut self, speed: Speed) {
        self.layout.top_launch_speed = self.layout.top_launch_speed.max(speed);
    }

    /// Says that the piece, drawn in a box, goes along a track. Gives the box around all of that.
    pub(super) fn track(&mut self, area: Area, track: &Track) -> Result<Area, PieceError> {
        let sweep = track.sweep(area);
        if !is_box(sweep) {
            return Err(PieceError::LeavesMap);
        }
        if sweep != area {
            self.repeats(sweep, track.duration());
            self.has_one_way_track |= track.period().is_none();
            self.layout.hints.has_transient_state |= self.has_one_way_track;
            self.tracks += 1;
        }
        match self.tracks > MAX_TRACKS {
            true => Err(PieceError::TooManyTracks(MAX_TRACKS)),
            false => Ok(sweep),
        }
    }

    /// The flag that outlives a death of the piece with this index among the blueprint's `pieces`.
    /// Asking again gives the same flag.
    pub(super) fn persistent_flag(&mut self, piece: usize) -> Result<Flags, PieceError> {
        let next = self.reserved_flags + self.persistent.len();
        if let Some(&flag) = self.persistent.get(&piece) {
            return Ok(flag);
        }
        let flag = (1 as Flags)
            .checked_shl(next as u32)
            .ok_or(PieceError::TooManyPersistentFlags(MAX_PERSISTENT_FLAGS))?;
        self.persistent.insert(piece, flag);
        Ok(flag)
    }

    /// A new flag that a death clears.
    pub(super) fn transient_flag(&mut self) -> Result<usize, PieceError> {
        self.layout.transient_flags += 1;
        self.layout.hints.has_transient_state = true;
        match self.layout.transient_flags > MAX_TRANSIENT_FLAGS {
            true => Err(PieceError::TooManyTransientFlags(MAX_TRANSIENT_FLAGS)),
            false => Ok(self.layout.transient_flags - 1),
        }
    }

    /// The timer of the piece with this index among the blueprint's `pieces`.
    pub(super) fn timer(&mut self, piece: usize) -> u16 {
        self.layout.hints.has_timers = true;
        piece as u16
    }

    /// The bit in the player's mode that stands for a change to the movement.
    pub(super) fn gift(&mut self, gift: Gift) -> Result<u8, PieceError> {
        let gifts = &mut self.layout.gifts;
        if !gifts.contains(&gift) {
            gifts.push(gift);
        }
        let index = gifts.iter().position(|other| *other == gift).filter(|&it| it < MAX_GIFTS);
        let index = index.ok_or(PieceError::TooManyGifts(MAX_GIFTS))?;
        Ok(1 << index)
    }
}
