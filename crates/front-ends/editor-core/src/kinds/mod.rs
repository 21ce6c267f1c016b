//! All that the editor does differently for each kind of level. No other module asks which it has.
//!
//! To make a kind editable, give it a folder with its [`GridRules`], an [`EditableLevel`] and a
//! [`ProvedLevel`], and add it to each `match` in this file. Until then the editor leaves it out of
//! its lists, as it does plans.

mod platform;
mod push;

pub use platform::ProvedPlatform;
pub(crate) use platform::{codex_of, codex_of_look};
pub use push::{PositionAnalyser, PositionAnalysis, PositionQuery, ProvedPush};

use crate::{Coord, Review};
use levelproof_formats::{Loaded, Look, Problem, Reader};
use levelproof_generate::push::Suggestions;
use levelproof_proof::{Limits, Verdict};
use levelproof_push::Cell;

/// How the map of one kind of level is edited.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GridRules {
    /// Tells the kinds apart, since a copy of one cannot be pasted into another.
    pub name: &'static str,
    /// The legend's name for an empty cell.
    pub empty: &'static str,
    /// What a new cell holds when the map grows at an edge.
    pub padding: &'static [&'static str],
    /// The things that go on through an inserted line, if they are on both sides of it.
    pub terrain: &'static [&'static str],
    /// If a painted thing joins what is in its cell, whether two things can share one.
    pub can_share: Option<fn(&str, &str) -> bool>,
    /// Whether a mark can be a piece with its keys in the legend, such as a spring.
    pub has_keyed_pieces: bool,
    /// The side of a tile, in the simulation's units.
    pub tile: i32,
    /// Whether a map may have so many columns and rows, of tiles of that side.
    pub check_size: fn(usize, usize, i32) -> Result<(), SizeError>,
}

/// A level that the editor can prove and play.
trait EditableLevel {
    /// Searches until there is a verdict.
    fn prove(&self, limits: &Limits) -> ProofResult;

    /// Goes on from the verdict to the best proof, and sends the job each result but the last.
    /// `level` holds `self`. Gives `None` if the job is no longer wanted.
    fn prove_and_refine(
        &self,
        _level: &Loaded,
        limits: &Limits,
        _job: &dyn ProofJob,
    ) -> Option<ProofResult> {
        Some(self.prove(limits))
    }

    /// The same level with its start in another cell.
    fn started_at(&self, start: Cell) -> Result<Loaded, StartError>;
}

/// A level with its proof. [`ProofResult`]'s methods say what each of these gives.
trait ProvedLevel {
    fn verdict(&self) -> Verdict;

    fn provisional(&self) -> Option<Verdict>;

    /// The first doubt, as a phrase.
    fn doubt(&self) -> Option<String>;

    /// The reason for the verdict, when doubts are not that reason.
    fn reason(&self) -> String;

    fn review(&self, level: &Loaded, limits: &Limits) -> Review;

    fn is_improving(&self) -> bool {
        false
    }

    fn suggestions(&self, _limits: &Limits) -> Option<Suggestions> {
        None
    }

    fn codex(&self) -> Option<&[(String, char)]> {
        None
    }
}

/// What a search can ask of the job that runs it. Each method gives `None` when the search should end.
pub(crate) trait ProofJob {
    /// The limits for one more search.
    fn next_limits(&self) -> Option<Limits>;

    fn send_result(&self, result: ProofResult) -> Option<()>;

    fn send_review(&self, review: Review) -> Option<()>;
}

/// Why a map cannot have a size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// It would have no cells.
    #[error("a map has at least one cell")]
    Empty,
    /// It would be over its prover's limit, which the text states.
    #[error("{0}")]
    TooLarge(String),
}

/// Why a level cannot be played from a cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    /// The cell holds something that the player cannot share it with.
    #[error("the player cannot stand in the cursor's cell")]
    Occupied,
    /// The player's body would be in a wall, or outside the level.
    #[error("the player does not fit in the cursor's cell")]
    NoRoom,
    /// With its start there, the level breaks a rule of its game, which the text states.
    #[error("{0}")]
    Invalid(String),
}

/// A level and its proof, or why it cannot be proved.
#[derive(Clone, Debug)]
pub enum ProofResult {
    /// The reader refuses it.
    Refused(Problem),
    /// A puzzle.
    Push(ProvedPush),
    /// A platform level.
    Platform(ProvedPlatform),
}

fn editable(level: &Loaded) -> Option<&dyn EditableLevel> {
    match level {
        Loaded::Push(entry) => Some(entry),
        Loaded::Platform(entry) => Some(&**entry),
        _ => None,
    }
}

impl GridRules {
    pub fn of(look: &Look) -> Self {
        match look {
            Look::Push { .. } => push::GRID_RULES,
            Look::Platform { level, .. } => platform::grid_rules(level),
        }
    }
}

impl Default for GridRules {
    /// For a file whose map cannot be read. It has no cells, so any rules would do.
    fn default() -> Self {
        push::GRID_RULES
    }
}

/// The rows of a new level of a reader's game.
pub(crate) fn blank_map(reader: &Reader) -> String {
    match reader.platform_game() {
        Some(_) => platform::blank_map(),
        None => push::blank_map(),
    }
}

/// Whether the editor lists a level. One that is refused is listed, so that it can be mended.
pub(crate) fn is_listed(level: &Result<Loaded, Problem>) -> bool {
    level.as_ref().map_or(true, |level| editable(level).is_some())
}

/// The best proof of a level. Results on the way to it are sent to the job.
pub(crate) fn prove_and_refine(
    level: &Loaded,
    limits: &Limits,
    job: &dyn ProofJob,
) -> Option<ProofResult> {
    match editable(level) {
        Some(editable) => editable.prove_and_refine(level, limits, job),
        None => Some(ProofResult::of(level, limits)),
    }
}

/// A level with its start moved to a cell, to be played from there.
pub fn started_at(level: Loaded, (column, row): Coord) -> Result<Loaded, StartError> {
    match editable(&level) {
        Some(editable) => editable.started_at(Cell { column: column as usize, row: row as usize }),
        None => Ok(level),
    }
}

impl ProofResult {
    /// Searches until there is a verdict, and no further.
    pub(crate) fn of(level: &Loaded, limits: &Limits) -> Self {
        match editable(level) {
            Some(editable) => editable.prove(limits),
            None => Self::Refused(Problem::new(level.source(), "a plan has no map")),
        }
    }

    fn proved(&self) -> Result<&dyn ProvedLevel, &Problem> {
        match self {
            Self::Refused(problem) => Err(problem),
            Self::Push(proved) => Ok(proved),
            Self::Platform(proved) => Ok(proved),
        }
    }

    /// The verdict, unless the level is refused.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.proved().ok()?.verdict())
    }

    /// The verdict with the doubts set aside, if doubts are why it is unknown.
    pub fn provisional(&self) -> Option<Verdict> {
        self.proved().ok()?.provisional()
    }

    /// Whether the search for a shorter solution is still going on.
    pub fn is_improving(&self) -> bool {
        self.proved().is_ok_and(|proved| proved.is_improving())
    }

    /// Why the level has its verdict, or why it is refused, as a phrase.
    pub fn explanation(&self) -> String {
        let proved = match self.proved() {
            Ok(proved) => proved,
            Err(problem) => return problem.cause.clone(),
        };
        match proved.provisional().zip(proved.doubt()) {
            Some((verdict, doubt)) => format!("provisionally {}, but {doubt}", verdict.name()),
            None => proved.reason(),
        }
    }

    /// The glyphs that the level begins with, if its kind has glyphs.
    pub fn codex(&self) -> Option<&[(String, char)]> {
        self.proved().ok()?.codex()
    }

    /// What `check` finds in `level`, which is the level that was proved.
    pub(crate) fn review(&self, level: &Loaded, limits: &Limits) -> Review {
        self.proved().map(|proved| proved.review(level, limits)).unwrap_or_default()
    }

    /// Single edits that are worth a look, if the level's kind has any.
    pub(crate) fn suggestions(&self, limits: &Limits) -> Option<Suggestions> {
        self.proved().ok()?.suggestions(limits)
    }
}
