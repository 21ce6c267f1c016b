//! Why a piece cannot be built. Each message is shown at the place of the piece, which it calls
//! "this".

use crate::TimetableError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum PieceError {
    /// A fault that only one kind of piece can have, in that piece's own words.
    #[error("{0}")]
    Invalid(String),
    #[error(transparent)]
    Path(#[from] PathError),
    #[error("this {0}")]
    Timetable(#[from] TimetableError),
    #[error("this goes far outside the map")]
    LeavesMap,
    #[error("the level has more than {0} pieces that move")]
    TooManyTracks(usize),
    #[error(
        "the level has more than {0} keys, doors, switches, clues, relays and terminals together"
    )]
    TooManyPersistentFlags(usize),
    #[error("the level has more than {0} blocks and enemies that can go for good")]
    TooManyTransientFlags(usize),
    #[error("the level has more than {0} different abilities")]
    TooManyGifts(usize),
}

impl PieceError {
    pub(super) fn invalid(message: impl Into<String>) -> Self {
        Self::Invalid(message.into())
    }
}

/// Why the keys of a piece that moves make no track.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PathError {
    #[error("this has both `{0}` and `{1}`: leave one out")]
    RivalKeys(&'static str, &'static str),
    #[error("this has `{0}`, which needs a `radius`")]
    NeedsRadius(&'static str),
    #[error("this takes more than {minutes} minutes to go round")]
    LongRound { minutes: u32 },
    #[error("with no rounding, this takes more than {minutes} minutes to repeat")]
    LongRepeat { minutes: u32 },
    #[error("this pauses for all of its `period`")]
    NeverMoves,
    #[error("this moves faster than 1,200 pixels a second")]
    TooFast,
}
