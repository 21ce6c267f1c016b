//! What a player did, how it is recorded, and what replaying it shows.
//!
//! The game writes each [`Recording`] to an [`Outbox`]. [`Recordings`] reads a folder of them, and
//! makes a [`Study`] of each level.

mod course;
mod figures;
mod folder;
mod history;
mod log;
mod outbox;
mod questions;
mod read;
mod recording;
mod replay;
mod runs;
mod tape;

pub use course::Course;
pub use figures::*;
pub use folder::{LeftOut, Reason, Recordings};
pub use history::History;
pub use log::{Beat, Log, Move, Visit};
pub use outbox::Outbox;
pub use questions::{Basis, Question, Subject};
pub use recording::{Answer, Ending, Recording, Topic};
pub use replay::SPOTS_A_TILE;
pub use tape::{Event, Help, Tape};
