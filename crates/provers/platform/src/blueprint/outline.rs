//! The true shapes of things that the player touches.

use super::validate::{COORDINATE_RANGE, corner_cell, is_box, require};
use crate::{Area, Blueprint, Length, LevelError, Movement, PIXEL, Point};
use serde::{Deserialize, Serialize};

/// The most pairs of a shape's corner and a sensor's, in all of a level's outlines.
pub const MAX_CORNER_PAIRS: usize = 2_000_000;

/// The greatest radius, and how far a sensor's corner may be from the collider's middle along an axis.
const LONGEST_REACH: Length = 10_000 * PIXEL;

/// All the points within `radius` of the convex hull of `corners`. A circle has one corner, and a capsule two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Convex {
    /// At least one, in any order.
    pub corners: Vec<Point>,
    /// It is 0 for a polygon.
    pub radius: Length,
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

pub(crate) fn check_outlines(blueprint: &Blueprint) -> Result<(), LevelError> {
    let mut pairs = 0_usize;
    for Outline { area, shapes, sensors } in &blueprint.outlines {
        let at = corner_cell(blueprint, *area);
        let is_placed = |shape: &Convex| shape.is_within(|along| COORDINATE_RANGE.contains(&along));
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
