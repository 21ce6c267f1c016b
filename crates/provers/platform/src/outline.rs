//! The true shapes of things that the player touches.

use crate::kernel::{Overlap, Player, Var};
use crate::limits::{NEAR, is_box, nearest_cell, require};
use crate::span::Region;
use crate::{Area, Blueprint, Level, LevelError, Movement, PIXEL, Point};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// The most pairs of a shape's corner and a sensor's, in all of a level's outlines.
pub const MAX_CORNER_PAIRS: usize = 2_000_000;
/// The greatest radius, and how far a sensor's corner may be from the collider's middle along an axis.
const LONGEST_REACH: i32 = 10_000 * PIXEL;

/// All the points within `radius` of the convex hull of `corners`. A circle has one corner, and a capsule two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Convex {
    /// At least one, in any order.
    pub corners: Vec<Point>,
    /// It is 0 for a polygon.
    pub radius: i32,
}

/// What touches what, for each exit, pickup, hazard and listed piece whose box is `area`.
///
/// Such a thing is touched only while one of `shapes` overlaps one of `sensors`. If it moves, its shapes go with it.
/// What is solid or stood on keeps its box. Outlines with one `area` count together, which suits only hazards:
/// other things that are touched in different ways need boxes that differ, if only by a unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    /// The box around `shapes`.
    pub area: Area,
    /// Where they lie in the map.
    pub shapes: Vec<Convex>,
    /// The player's shapes that it meets, such as a hurt box, from the middle of the collider. They may reach outside that.
    pub sensors: Vec<Convex>,
}

impl Convex {
    /// A box as a shape.
    pub fn of_area(Area { left, top, right, bottom }: Area) -> Self {
        Self {
            corners: vec![(left, top), (right, top), (right, bottom), (left, bottom)],
            radius: 0,
        }
    }

    /// The box around it.
    pub fn bounds(&self) -> Area {
        let points =
            self.corners.iter().map(|&(x, y)| Area { left: x, top: y, right: x, bottom: y });
        points.reduce(Area::hull).unwrap_or_default().grown(self.radius, self.radius)
    }

    fn is_within(&self, is_allowed: impl Fn(i32) -> bool) -> bool {
        !self.corners.is_empty()
            && (0..=LONGEST_REACH).contains(&self.radius)
            && self.corners.iter().all(|&(x, y)| is_allowed(x) && is_allowed(y))
    }
}

impl Blueprint {
    /// The box around the collider and all the sensors, from the collider's middle.
    pub(crate) fn sensor_bounds(&self) -> Area {
        let sensors = self.outlines.iter().flat_map(|outline| &outline.sensors);
        sensors.map(Convex::bounds).fold(self.movement.collider(), Area::hull)
    }
}

impl Movement {
    /// The collider, from its middle.
    pub(crate) fn collider(&self) -> Area {
        let (left, bottom) = (-(self.width / 2), self.height / 2);
        Area { left, top: bottom - self.height, right: left + self.width, bottom }
    }
}

fn check(blueprint: &Blueprint) -> Result<(), LevelError> {
    let mut pairs = 0_usize;
    for Outline { area, shapes, sensors } in &blueprint.outlines {
        let at = Some(nearest_cell(blueprint, (area.left, area.top)));
        let is_placed = |shape: &Convex| shape.is_within(|along| NEAR.contains(&along));
        require(is_box(*area) && shapes.iter().all(is_placed), at, || {
            "a shape has a corner, is near the map, and has a radius of 0 to 10,000 pixels".into()
        })?;
        let is_near = |along| (-LONGEST_REACH..=LONGEST_REACH).contains(&along);
        require(sensors.iter().all(|sensor| sensor.is_within(is_near)), at, || {
            "each of the player's shapes has a corner, and is within 10,000 pixels of them".into()
        })?;
        let corners = |all: &[Convex]| all.iter().map(|it| it.corners.len()).sum::<usize>();
        pairs = pairs.saturating_add(corners(shapes).saturating_mul(corners(sensors)));
    }
    require(pairs <= MAX_CORNER_PAIRS, None, || {
        format!(
            "the corners of the level's shapes make {pairs} pairs with the player's, and the limit is {MAX_CORNER_PAIRS}"
        )
    })
}

/// The positions at which a thing is touched.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hitbox {
    /// The box around them.
    pub(crate) bounds: Region,
    /// Its index among the level's outlines, unless it fills that box.
    pub(crate) outline: Option<usize>,
}

/// A blueprint's outlines, ready to play.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outlines {
    overlaps: Vec<Vec<Overlap>>,
    indices: FxHashMap<Area, usize>,
}

impl Outlines {
    pub(crate) fn new(blueprint: &Blueprint) -> Result<Self, LevelError> {
        check(blueprint)?;
        let (mut all, mut firsts) = (Self::default(), Vec::new());
        let mut shared = rustc_hash::FxHashSet::default();
        for outline in &blueprint.outlines {
            let index = *all.indices.entry(outline.area).or_insert(firsts.len());
            if index == firsts.len() {
                firsts.push(outline);
                all.overlaps.push(Vec::new());
            } else if firsts[index] == outline {
                continue;
            } else {
                shared.insert(outline.area);
            }
            for shape in &outline.shapes {
                let with = |sensor| Overlap::new(shape, sensor, &blueprint.movement);
                all.overlaps[index].extend(outline.sensors.iter().filter_map(with));
            }
        }
        let pieces = blueprint.pieces.iter().map(|piece| &piece.area);
        let things = blueprint.exits.iter().chain(&blueprint.pickups).chain(pieces);
        if blueprint.corner_radius > 0 {
            all.round_off(things.clone().chain(&blueprint.spikes), blueprint);
        }
        for area in things {
            let at = Some(nearest_cell(blueprint, (area.left, area.top)));
            require(!shared.contains(area), at, || {
                "things with different outlines have this one box: move or resize one of them"
                    .into()
            })?;
        }
        Ok(all)
    }

    /// Has the rounded collider itself touch the boxes that have no outline.
    fn round_off<'a>(&mut self, areas: impl Iterator<Item = &'a Area>, blueprint: &Blueprint) {
        let (movement, radius) = (&blueprint.movement, blueprint.corner_radius);
        let collider =
            Convex { radius, ..Convex::of_area(movement.collider().grown(-radius, -radius)) };
        for &area in areas.filter(|&&area| is_box(area)) {
            self.indices.entry(area).or_insert_with(|| {
                let overlap = Overlap::new(&Convex::of_area(area), &collider, movement);
                self.overlaps.push(overlap.into_iter().collect());
                self.overlaps.len() - 1
            });
        }
    }

    /// The parts of the outline of the things with a box, if they have one.
    pub(crate) fn of(&self, area: Area) -> Option<&[Overlap]> {
        self.indices.get(&area).map(|&index| &self.overlaps[index][..])
    }

    /// That of an exit, a pickup or a listed piece with a box. One that nothing can touch has none.
    pub(crate) fn hitbox(&self, area: Area, movement: &Movement) -> Option<Hitbox> {
        let Some(&index) = self.indices.get(&area) else {
            return Some(Hitbox { bounds: Region::overlapping(area, movement), outline: None });
        };
        let parts = &self.overlaps[index];
        let bounds = parts.iter().map(|part| part.bounds).reduce(Region::hull)?;
        let is_box = parts.iter().any(|part| part.is_box() && part.bounds == bounds);
        Some(Hitbox { bounds, outline: (!is_box).then_some(index) })
    }

    pub(crate) fn parts(&self, outline: usize) -> &[Overlap] {
        &self.overlaps[outline]
    }

    /// Whether the player touches one that has been moved by `offset`.
    #[inline(never)]
    pub(crate) fn holds(&self, outline: usize, player: &mut impl Player, offset: Point) -> bool {
        self.parts(outline).iter().any(|part| part.holds(player, [Var::X, Var::Y], offset))
    }
}

impl Level {
    /// The box around the positions at which the exit, pickup or listed piece with a box is touched.
    pub(crate) fn positions_touching(&self, area: Area) -> Region {
        let movement = &self.blueprint.movement;
        let hitbox = self.outlines.hitbox(area, movement);
        hitbox.map_or(Region::overlapping(area, movement), |hitbox| hitbox.bounds)
    }

    /// Where to bring the collider to touch such a thing. With no outline, that is its own box.
    pub(crate) fn approach(&self, area: Area) -> Area {
        let Region { span, heights } = self.positions_touching(area);
        let movement = &self.blueprint.movement;
        // A sensor that is smaller than the collider can leave these the wrong way round.
        let ordered = |start: i32, end: i32| match start < end {
            true => (start, end),
            false => (start.midpoint(end), start.midpoint(end) + 1),
        };
        let (left, right) = ordered(span.low + movement.width - 1, span.high + 1);
        let (top, bottom) = ordered(heights.low - 1, heights.high - movement.height + 1);
        Area { left, top, right, bottom }
    }
}
