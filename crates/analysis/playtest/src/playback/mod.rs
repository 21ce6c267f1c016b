//! Plays a recording through the real simulation, and notes what happens.

mod gaps;
mod platform;
mod push;
mod stats;
mod warnings;

pub(crate) use gaps::Crossing;
pub(crate) use platform::PlatformAnalyser;
pub(crate) use stats::{ColumnRow, LifeOutcome, SessionStats, Setback};
pub(crate) use warnings::{NEAR_MISS, WarningOutcome};

use levelproof_formats::Loaded;
use levelproof_platform::Jump;
use levelproof_recording::{Ending, Recording, SessionLog};
use std::sync::Arc;

/// A level, made ready to play its recordings back. This is where the kinds of level are told
/// apart.
pub(crate) enum Analyser {
    Push(Arc<levelproof_push::Level>),
    Platform(Box<PlatformAnalyser>),
}

/// Why a recording cannot be of what was played.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum PlaybackError {
    #[error("its `resumed` is not a save")]
    BadSave,
    #[error("its `kind` is not its level's")]
    WrongKind,
    #[error("it is damaged: it says that it won, and its inputs do not")]
    FalseWin,
    #[error("it is damaged: its inputs win, and it says that they did not")]
    FalseLoss,
}

impl Analyser {
    /// `None` for a kind of level that cannot be played.
    pub(crate) fn new(level: &Loaded, jumps: &[Jump]) -> Option<Self> {
        match level {
            Loaded::Push(entry) => Some(Self::Push(Arc::new(entry.level.clone()))),
            Loaded::Platform(entry) => {
                Some(Self::Platform(PlatformAnalyser::new(&entry.level, jumps).into()))
            }
            _ => None,
        }
    }

    /// What only a platform level has to measure.
    pub(crate) fn platform(&self) -> Option<&PlatformAnalyser> {
        if let Self::Platform(platform_analyser) = self { Some(platform_analyser) } else { None }
    }

    /// Plays a recording back, and checks that it ends as it says.
    pub(crate) fn replay(&self, recording: &Recording) -> Result<SessionStats, PlaybackError> {
        let mut stats = match (self, &recording.log) {
            (Self::Push(level), SessionLog::Push { milliseconds, moves, .. }) => SessionStats {
                seconds: *milliseconds as f64 / 1e3,
                ..push::replay(level, &recording.resumed, moves)
            },
            (Self::Platform(platform_analyser), SessionLog::Platform(actions)) => platform_analyser
                .replay(&recording.resumed, actions)
                .ok_or(PlaybackError::BadSave)?,
            _ => return Err(PlaybackError::WrongKind),
        };
        stats.path.sort_unstable();
        stats.path.dedup();
        stats.path.shrink_to_fit();
        match (recording.ended == Ending::Won, stats.is_won) {
            (true, false) => Err(PlaybackError::FalseWin),
            (false, true) => Err(PlaybackError::FalseLoss),
            _ => Ok(stats),
        }
    }
}
