//! A guess as text: the game file, and notes on it for the designer.

pub(super) mod game_file;
pub(super) mod movement;
pub(super) mod notes;

pub(crate) use game_file::with_comment;
pub(crate) use notes::{counted, listed, note};
