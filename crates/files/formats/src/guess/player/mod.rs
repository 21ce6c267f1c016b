//! How large the player is, and where they start and finish.

pub(super) mod size;
pub(super) mod start_and_goal;

pub(crate) use size::PlayerSize;
pub(crate) use start_and_goal::{Goal, Start, StartAndGoal};
