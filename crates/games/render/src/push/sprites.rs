//! Where each thing of a puzzle is in `pieces.png`, as a column and a row.

pub(super) const CRATE: (i32, i32) = (0, 0);
pub(super) const CRATE_ON_TARGET: (i32, i32) = (1, 0);
pub(super) const TARGET: (i32, i32) = (2, 0);
pub(super) const LOCK: (i32, i32) = (3, 0);
pub(super) const ENEMY: (i32, i32) = (0, 1);
pub(super) const KEY: (i32, i32) = (0, 3);
pub(super) const SPIKES: (i32, i32) = (0, 4);
pub(super) const LOWERED_TRAP: (i32, i32) = (1, 4);
/// A trap half way up or down.
pub(super) const MOVING_TRAP: (i32, i32) = (2, 4);
pub(super) const RAISED_TRAP: (i32, i32) = (3, 4);
/// The mark over the NPC whom the player must reach.
pub(super) const GOAL_MARK: (i32, i32) = (4, 5);
pub(super) const SHADOW: (i32, i32) = (5, 5);
