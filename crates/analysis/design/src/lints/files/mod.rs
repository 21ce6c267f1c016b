//! The rules that pass on what a reader noticed in a level's files.

pub(super) mod missing_letters;
pub(super) mod not_utf8;
pub(super) mod unknown_tile;
pub(super) mod unused_legend;
