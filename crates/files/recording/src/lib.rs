//! What a player did in a level, and the file that holds it.
//!
//! | Type | What it is |
//! |---|---|
//! | [`History`] | A push level being played, with undo and redo |
//! | [`Playthrough`] | A platform level being played, under [`Assists`] |
//! | [`Replay`] | The inputs of a platform run: a save, a best run or a ghost |
//! | [`Recording`] | One session at one level, which the game writes to a [`RecordingFolder`] |
//!
//! The game writes recordings, and `levelproof-playtest` measures them.

mod folder;
mod history;
mod log;
mod playback;
mod playthrough;
mod read;
mod recording;
mod replay;
mod survey;
mod topics;

pub use folder::RecordingFolder;
pub use history::History;
pub use log::{Modal, PlatformAction, PushAction, SessionLog};
pub use playback::{PlaybackEvent, SQUARES_PER_TILE, TerminalUse, centre_in_map, play_back};
pub use playthrough::{Playthrough, with_assists};
pub use recording::{Ending, Recording};
pub use replay::{Assists, Replay, ReplayEvent};
pub use survey::{SurveyAnswer, SurveyTopic};
pub use topics::TopicTracker;
