//! How large the player is, and where they start and finish.

pub(super) mod size;
pub(super) mod start_and_goal;
