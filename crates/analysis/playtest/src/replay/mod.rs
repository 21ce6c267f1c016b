//! Plays a recording through the real simulation, and notes what happens.

mod gaps;
mod platform;
mod push;
mod warnings;

pub(crate) use gaps::Crossing;
pub(crate) use platform::Track;
pub(crate) use warnings::{NEAR_MISS, Warning};

use crate::{Ending, Log, Recording, Topic};
use levelproof_formats::Loaded;
use levelproof_platform::{Death, Jump};
use std::sync::Arc;

/// Paths through a platform level are followed on a grid this many times finer than its tiles.
pub const SPOTS_A_TILE: usize = 4;

/// A column and a row.
pub(crate) type At = [usize; 2];

/// Something that sent the player back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Setback {
    Death(Death),
    /// Going back to the checkpoint by choice.
    Retry,
    /// One or more undos in a row.
    Undo,
    Restart,
}

/// How a life that began at a checkpoint ended.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fate {
    /// Another checkpoint was taken, or the level won.
    GotOn,
    RanOut,
    DiedOtherwise,
}

/// Something done at a terminal.
#[derive(Clone, PartialEq)]
pub(crate) enum Try {
    Opened(f64),
    Wrong(String),
    Right,
}

/// What happened at one sitting. Rooms, terminals and the like are given by their indices.
#[derive(Default)]
pub(crate) struct Trace {
    pub(crate) seconds: f64,
    pub(crate) has_acted: bool,
    pub(crate) is_assisted: bool,
    is_won: bool,
    pub(crate) topics: Vec<Topic>,
    /// Where the player went: cells of a push level, or spots of a platform level.
    pub(crate) path: Vec<[u32; 2]>,
    /// With the room that each was in.
    pub(crate) setbacks: Vec<(Setback, At, Option<usize>)>,
    /// The last cell in which the player stood, and its room.
    pub(crate) end: (At, Option<usize>),
    /// Whether a new checkpoint was taken after the last setback.
    pub(crate) has_got_on: bool,
    pub(crate) hints: usize,
    pub(crate) room_seconds: Vec<f64>,
    pub(crate) warnings: Vec<Warning>,
    /// Those that began with a respawn, at a checkpoint or else at the start.
    pub(crate) lives: Vec<(Option<usize>, Fate)>,
    pub(crate) crossings: Vec<(usize, Crossing)>,
    pub(crate) tries: Vec<(usize, Try)>,
    /// The seconds of each look at the codex.
    pub(crate) codex: Vec<f64>,
}

/// A level, made ready for replays.
pub(crate) enum Bench {
    Push(Arc<levelproof_push::Level>),
    Platform(Box<Track>),
}

impl Bench {
    /// A plan cannot be played.
    pub(crate) fn new(level: &Loaded, jumps: &[Jump]) -> Option<Self> {
        Some(match level {
            Loaded::Plan(_) => return None,
            Loaded::Push(entry) => Self::Push(Arc::new(entry.level.clone())),
            Loaded::Platform(entry) => Self::Platform(Track::new(&entry.level, jumps).into()),
        })
    }

    /// Says why, if the recording cannot be what was played.
    pub(crate) fn replay(&self, recording: &Recording) -> Result<Trace, &'static str> {
        let mut trace = match (self, &recording.log) {
            (Self::Push(level), Log::Push { milliseconds, moves, .. }) => Trace {
                seconds: *milliseconds as f64 / 1e3,
                ..push::replay(level, &recording.resumed, moves)
            },
            (Self::Platform(track), Log::Platform(beats)) => {
                track.replay(&recording.resumed, beats).ok_or("its `resumed` is not a save")?
            }
            _ => return Err("its `kind` is not its level's"),
        };
        trace.path.sort_unstable();
        trace.path.dedup();
        trace.path.shrink_to_fit();
        match (recording.ended == Ending::Won, trace.is_won) {
            (true, false) => Err("it is damaged: it says that it won, and its inputs do not"),
            (false, true) => Err("it is damaged: its inputs win, and it says that they did not"),
            _ => Ok(trace),
        }
    }
}
