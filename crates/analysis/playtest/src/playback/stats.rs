//! What the playback of one session showed.

use super::gaps::Crossing;
use super::warnings::WarningOutcome;
use levelproof_platform::Death;
use levelproof_recording::{SurveyTopic, TerminalUse};

/// A column and a row.
pub(crate) type ColumnRow = [usize; 2];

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
pub(crate) enum LifeOutcome {
    /// Another checkpoint was taken, or the level won.
    Advanced,
    RanOut,
    DiedOtherwise,
}

/// Where in a level something happened.
#[derive(Clone, Copy, Default)]
pub(crate) struct Location {
    pub(crate) cell: ColumnRow,
    /// The index of the room, if it was in one.
    pub(crate) room: Option<usize>,
}

/// One time that the player was sent back.
#[derive(Clone, Copy)]
pub(crate) struct SetbackAt {
    pub(crate) setback: Setback,
    pub(crate) from: Location,
}

impl Setback {
    pub(crate) fn is_death(self) -> bool {
        matches!(self, Self::Death(_))
    }
}

/// What happened in one session. Rooms, terminals and the like are given by their indices.
#[derive(Default)]
pub(crate) struct SessionStats {
    pub(crate) seconds: f64,
    /// Whether anything was pressed.
    pub(crate) has_acted: bool,
    pub(crate) is_assisted: bool,
    pub(super) is_won: bool,
    /// The survey topics that the tester met.
    pub(crate) topics: Vec<SurveyTopic>,
    /// Where the player went: cells of a push level, or squares of a platform level's fine grid.
    pub(crate) path: Vec<[u32; 2]>,
    pub(crate) setbacks: Vec<SetbackAt>,
    /// Where the player last stood.
    pub(crate) end: Location,
    /// Whether a new checkpoint was taken after the last setback.
    pub(crate) has_advanced: bool,
    pub(crate) hints: usize,
    /// The time spent in each room.
    pub(crate) room_seconds: Vec<f64>,
    pub(crate) warnings: Vec<WarningOutcome>,
    /// Each life that began with a respawn, by its checkpoint. `None` is the level's start.
    pub(crate) lives: Vec<(Option<usize>, LifeOutcome)>,
    /// Each try at a gap, by the gap.
    pub(crate) crossings: Vec<(usize, Crossing)>,
    /// Each use of a terminal, by the terminal.
    pub(crate) terminal_uses: Vec<(usize, TerminalUse)>,
    /// The seconds of each look at the codex.
    pub(crate) codex: Vec<f64>,
}
