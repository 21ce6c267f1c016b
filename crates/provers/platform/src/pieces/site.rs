//! Where pieces say what they are made of, as a level is built.

use super::{AnyRule, MAX_PIECES, goal, moving, sunlight};
use crate::kernel::{Flags, Footing, MAX_PASSING_FLAGS, Obstacle, Side, Solid, Track};
use crate::level::WITHIN_A_TICK;
use crate::limits::{is_box, nearest_cell, require};
use crate::outline::{Hitbox, Outlines};
use crate::span::{Region, Span, Spans};
use crate::terrain::{Role, Trigger};
use crate::{Area, Blueprint, Gift, LevelError, Point};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The most changes to the movement. Every mix of them is worked out beforehand.
const MAX_GIFTS: usize = 6;
const MAX_TRACKS: usize = 256;

/// Something to stand on that is not a ledge of the terrain.
#[derive(Clone, Debug)]
pub(crate) struct Surface {
    /// Its index among the level's pieces.
    pub(crate) piece: usize,
    /// The positions of a player who stands on it, at any time.
    pub(crate) span: Span,
    pub(crate) heights: Span,
    /// Where it is drawn, and how it moves from there.
    pub(crate) area: Area,
    pub(crate) track: Option<Arc<Track>>,
    /// The side that a player slides off, if it is too steep to stand on.
    pub(crate) steep_side: Option<Side>,
    /// How far it goes down for each unit to the right.
    pub(crate) gradient: f64,
}

/// All that the pieces of a level are made of.
#[derive(Default)]
pub(crate) struct Layout {
    /// The ambient ones come first, and those of the blueprint's list last.
    pub(crate) pieces: Vec<AnyRule>,
    pub(crate) ambient_count: usize,
    pub(crate) first_listed: usize,
    pub(crate) walls: Vec<Area>,
    pub(crate) zones: Vec<(Region, Trigger)>,
    pub(crate) outlines: Outlines,
    pub(crate) obstacles: Vec<Obstacle>,
    pub(crate) surfaces: Vec<Surface>,
    /// The boxes of the slopes that can be walked up.
    pub(crate) slopes: Vec<Area>,
    pub(crate) gifts: Vec<Gift>,
    pub(crate) guidance: Guidance,
    /// The most that a piece moves the player in a tick.
    pub(crate) top_speed: i32,
    pub(crate) top_launch_speed: i32,
    pub(crate) has_moving_ground: bool,
    passing_flags: usize,
}

/// What the pieces tell the provers, which know none of them by name.
#[derive(Clone, Debug, Default)]
pub(crate) struct Guidance {
    /// Where each piece that is timed acts, and the ticks after which it repeats or has stopped.
    pub(crate) rhythms: Vec<(Area, u32)>,
    /// The ticks after which all that is timed is as it began, if that is ever so and within an hour.
    pub(crate) cycle: Option<u32>,
    /// Where the player may be taken from, and the position that they then have.
    pub(crate) links: Vec<(Area, Point)>,
    /// The places that are worth one visit, with the lasting flags and the gifts that they give.
    pub(crate) gains: Vec<(Area, Flags, u8)>,
    /// The places that set a lasting flag which may be regretted.
    pub(crate) costs: Vec<(Area, Flags)>,
    /// The zones that act on a player who holds use, until a flag is set.
    pub(crate) controls: Vec<(Area, Flags)>,
    /// The values of `x` within a tick of one of those or of a prompt, at any height.
    pub(crate) near_controls: Spans,
    /// Whether time, or a touch, can take something away until the next death.
    pub(crate) has_perishables: bool,
    pub(crate) has_timers: bool,
    pub(crate) has_streaks: bool,
    pub(crate) has_lasting_flags: bool,
}

/// A level that is being built, as the piece whose turn it is sees it.
pub(crate) struct Site<'a> {
    pub(super) blueprint: &'a Blueprint,
    pub(super) layout: Layout,
    /// The lasting flag of each of the blueprint's `pieces` that has been given one.
    lasting: BTreeMap<usize, Flags>,
    tracks: usize,
    has_one_way_track: bool,
    moves_as_godot: bool,
}

/// The least common multiple, unless it is more than `most`.
fn common_multiple(mut numbers: impl Iterator<Item = u32>, most: u32) -> Option<u32> {
    numbers.try_fold(1, |all: u32, number| {
        let mut multiples =
            (1..=number).map_while(|count| all.checked_mul(count).filter(|&it| it <= most));
        multiples.find(|multiple| multiple % number == 0)
    })
}

impl Layout {
    pub(crate) fn new(blueprint: &Blueprint) -> Result<Self, LevelError> {
        let count = blueprint.pieces.len();
        require(count <= MAX_PIECES, None, || {
            format!(
                "the level has {count} springs, slopes and other such pieces, and the limit is {MAX_PIECES}"
            )
        })?;
        let mut site = Site {
            blueprint,
            layout: Self { outlines: Outlines::new(blueprint)?, ..Self::default() },
            lasting: BTreeMap::new(),
            tracks: 0,
            has_one_way_track: false,
            moves_as_godot: blueprint.controller.as_ref().is_some_and(|it| it.slides()),
        };
        sunlight::lay_out_ambient(&mut site);
        site.layout.ambient_count = site.layout.pieces.len();
        sunlight::lay_out(&mut site);
        goal::lay_out(&mut site);
        moving::lay_out(&mut site);
        site.layout.first_listed = site.layout.pieces.len();

        let at = |area: Area| Some(nearest_cell(blueprint, (area.left, area.top)));
        // Pieces look at each other, so all are checked before any is laid out.
        for piece in &blueprint.pieces {
            let fault = piece.kind.fault(&piece.values, blueprint.movement.tick_rate);
            require(fault.is_none(), at(piece.area), || fault.unwrap_or_default())?;
            require(is_box(piece.area), at(piece.area), || {
                format!("this `{}` has no size, or is far outside the map", piece.kind.name)
            })?;
        }
        for piece in &blueprint.pieces {
            let rule = piece.laid_out(&mut site);
            site.add(rule.map_err(|cause| LevelError { at: at(piece.area), cause })?);
        }
        let guidance = &mut site.layout.guidance;
        guidance.has_lasting_flags = sunlight::flag_count(blueprint) + site.lasting.len() > 0;
        let periods = guidance
            .rhythms
            .iter()
            .map(|it| it.1)
            .chain(blueprint.watchers.iter().map(|it| it.period));
        guidance.cycle = common_multiple(periods, 3_600 * blueprint.movement.tick_rate)
            .filter(|_| !site.has_one_way_track);
        let prompts = blueprint.terminals.iter().map(|terminal| terminal.area);
        let near = |area| Span::across(area, &blueprint.movement).widened(WITHIN_A_TICK);
        guidance.near_controls =
            guidance.controls.iter().map(|it| it.0).chain(prompts).map(near).collect();
        Ok(site.layout)
    }
}

impl Site<'_> {
    /// Ends the turn of one piece.
    pub(super) fn add(&mut self, rule: AnyRule) {
        self.layout.pieces.push(rule);
    }

    /// The piece's index among the blueprint's `pieces`.
    pub(super) fn index(&self) -> usize {
        self.layout.pieces.len() - self.layout.first_listed
    }

    /// Gives the piece its turns while the player overlaps a box. Its own box stands for its outline.
    pub(super) fn zone(&mut self, area: Area) {
        match self.blueprint.pieces[self.index()].area == area {
            true => self.outlined_zone(area, Role::Other),
            false => self.zone_with_role(area, Role::Other),
        }
    }

    /// The same for a thing that has this box, and may have an outline.
    pub(super) fn outlined_zone(&mut self, area: Area, role: Role) {
        self.hitbox(area).into_iter().for_each(|hitbox| self.zone_in(hitbox, role));
    }

    /// Where such a thing is touched, if it ever is.
    pub(super) fn hitbox(&self, area: Area) -> Option<Hitbox> {
        self.layout.outlines.hitbox(area, &self.blueprint.movement)
    }

    pub(super) fn zone_with_role(&mut self, area: Area, role: Role) {
        let bounds = Region::overlapping(area, &self.blueprint.movement);
        self.zone_in(Hitbox { bounds, outline: None }, role);
    }

    pub(super) fn zone_in(&mut self, Hitbox { bounds, outline }: Hitbox, role: Role) {
        self.layout.zones.push((bounds, Trigger::new(self.layout.pieces.len(), role, outline)));
    }

    /// The same while the player's feet are on the top of a box.
    pub(super) fn zone_on_top(&mut self, area: Area) {
        // A zone is touched by any part of the collider, so this is the strip just above the box.
        self.zone_with_role(Area { top: area.top - 1, bottom: area.top, ..area }, Role::Other);
    }

    /// A wall that is always there.
    pub(super) fn wall(&mut self, area: Area) {
        self.layout.walls.push(area);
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
        self.obstacle(solid, footing, false);
    }

    /// A one-way platform on a track, which catches the player itself.
    pub(super) fn moving_surface(&mut self, area: Area, track: &Arc<Track>) {
        let sweep = track.sweep(area);
        let solid = Solid { is_one_way: true, ..Solid::block(sweep, &self.blueprint.movement) };
        let heights = Span { low: sweep.top, high: sweep.bottom - (area.bottom - area.top) };
        let footing = self.surface(area, &solid, heights, Some(Arc::clone(track)));
        self.obstacle(solid, footing, true);
        self.carries_at(track.top_speed());
    }

    pub(super) fn obstacle(&mut self, solid: Solid, footing: Footing, catches: bool) {
        let piece = self.layout.pieces.len();
        self.layout.obstacles.push(Obstacle { piece, footing, solid, catches });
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
        let (piece, surfaces) = (self.layout.pieces.len(), &mut self.layout.surfaces);
        surfaces.push(Surface { piece, span, heights, area, track, steep_side, gradient });
        Footing::Riding(surfaces.len() as u16 - 1)
    }

    /// Says that the piece moves a player sideways by up to this much in a tick.
    pub(super) fn carries_at(&mut self, speed: i32) {
        self.layout.top_speed = self.layout.top_speed.max(speed.abs());
    }

    /// Says that it throws a player upward at this speed.
    pub(super) fn launches_at(&mut self, speed: i32) {
        self.layout.top_launch_speed = self.layout.top_launch_speed.max(speed);
    }

    /// Says that the piece, drawn in a box, goes along a track. Gives the box around all of that.
    pub(super) fn track(&mut self, area: Area, track: &Track) -> Result<Area, String> {
        let sweep = track.sweep(area);
        if !is_box(sweep) {
            return Err("this goes far outside the map".into());
        }
        if sweep != area {
            self.layout.guidance.rhythms.push((sweep, track.duration()));
            self.has_one_way_track |= track.period().is_none();
            self.layout.guidance.has_perishables |= self.has_one_way_track;
            self.tracks += 1;
        }
        match self.tracks > MAX_TRACKS {
            true => Err(format!("the level has more than {MAX_TRACKS} pieces that move")),
            false => Ok(sweep),
        }
    }

    /// The lasting flag of the one with this index among the blueprint's `pieces`.
    pub(super) fn lasting_flag(&mut self, piece: usize) -> Result<Flags, String> {
        let next = sunlight::flag_count(self.blueprint) + self.lasting.len();
        if let Some(&flag) = self.lasting.get(&piece) {
            return Ok(flag);
        }
        let flag = (1 as Flags).checked_shl(next as u32).ok_or_else(|| {
            format!(
                "the level has more than {} keys, doors, switches, clues, relays and terminals together",
                Flags::BITS
            )
        })?;
        self.lasting.insert(piece, flag);
        Ok(flag)
    }

    /// A new flag that a death clears.
    pub(super) fn passing_flag(&mut self) -> Result<usize, String> {
        self.layout.passing_flags += 1;
        self.layout.guidance.has_perishables = true;
        match self.layout.passing_flags > MAX_PASSING_FLAGS {
            true => Err(format!(
                "the level has more than {MAX_PASSING_FLAGS} blocks and enemies that can go for good"
            )),
            false => Ok(self.layout.passing_flags - 1),
        }
    }

    /// The timer of the one with this index among the blueprint's `pieces`.
    pub(super) fn timer(&mut self, piece: usize) -> u16 {
        self.layout.guidance.has_timers = true;
        piece as u16
    }

    /// The bit in the player's mode that stands for a change to the movement.
    pub(super) fn gift(&mut self, gift: Gift) -> Result<u8, String> {
        let gifts = &mut self.layout.gifts;
        if !gifts.contains(&gift) {
            gifts.push(gift);
        }
        let index = gifts.iter().position(|other| *other == gift).filter(|&it| it < MAX_GIFTS);
        let index =
            index.ok_or(format!("the level has more than {MAX_GIFTS} different abilities"))?;
        Ok(1 << index)
    }
}
