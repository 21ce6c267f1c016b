//! The true shapes of things that the player touches.

use crate::{Area, Point};
use serde::{Deserialize, Serialize};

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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    /// The box around `shapes`.
    pub area: Area,
    /// Where they lie in the map.
    pub shapes: Vec<Convex>,
    /// The player's shapes that it meets, such as a hurt box, from the middle of the collider. They may reach outside that.
    pub sensors: Vec<Convex>,
}
