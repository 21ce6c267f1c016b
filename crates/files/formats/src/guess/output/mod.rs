//! A guess as text: the game file, and notes on it for the designer.

pub(super) mod game_file;
pub(super) mod movement;
pub(super) mod notes;
