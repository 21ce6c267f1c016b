//! Builds the rooms.
//!
//! A `builder` lays the `rooms` in one long row, a column at a time. The `floor_plan` then gives
//! each its `roof`, folds the row into storeys, and joins those with a `shaft` each.

pub(super) mod builder;
pub(super) mod contents;
pub(super) mod floor_plan;
pub(super) mod geometry;
mod roof;
mod rooms;
mod shaft;
