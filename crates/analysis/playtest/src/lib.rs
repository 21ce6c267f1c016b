//! What testers' recordings show of a level.
//!
//! [`Recordings`] reads a folder of the files that the game writes, plays each back through the
//! real simulation, and makes a [`Study`] of each level.

mod figures;
mod folder;
mod playback;
mod runs;

pub use figures::{
    Basis, CheckpointFigures, Figures, Fit, GapFigures, Place, PlatformFigures, Question,
    RoomFigures, Setbacks, Study, Subject, Timing, WarningFigures, WordFigures,
};
pub use folder::{LeftOut, Reason, Recordings};
pub use levelproof_recording::SQUARES_PER_TILE;
