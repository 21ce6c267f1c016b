//! The rules for push puzzles.

pub(super) mod idle_piece;
pub(super) mod loose_budget;
pub(super) mod too_many_enemies;
pub(super) mod unbeatable;
pub(super) mod unreachable_area;
