//! What the editor does without a window: edits, saving, and proofs in the background.
//!
//! A file's text is the only state. A [`Workspace`] holds the open files, and changes one by parsing
//! it into a [`Document`]. A [`BackgroundProver`] reads the result with the same reader as `check`.
//!
//! ```
//! use levelproof_editor_core::{FileRole, Workspace};
//!
//! let folder = tempfile::tempdir().unwrap();
//! let file = folder.path().join("cellar.toml");
//! let mut workspace = Workspace::create(&file, "aventura", folder.path()).unwrap();
//! workspace.edit(FileRole::Level, |level| {
//!     level.paint(&[(1, 1)], "start");
//!     level.paint(&[(8, 6)], "npc");
//! });
//! assert!(workspace.level().is_ok());
//!
//! workspace.undo();
//! assert!(workspace.level().is_err(), "a level needs a start");
//! ```

mod cached;
mod document;
mod geometry;
mod kinds;
mod listing;
mod project;
mod prover;
mod review;
mod storage;
mod workspace;

pub use cached::Cached;
pub use document::{
    CellContents, Clip, Document, EditScope, Flip, KeySegment, KeyedPiece, Lines, Loss, PieceId,
    PlacedPiece, number, starting_keys,
};
pub use geometry::{Coord, Region};
pub use kinds::{
    PositionAnalyser, PositionAnalysis, PositionQuery, ProofResult, ProvedPlatform, ProvedPush,
    SizeError, StartError, started_at,
};
pub use listing::{LevelStatus, ListedLevel};
pub use project::Project;
pub use prover::BackgroundProver;
pub use review::Review;
pub use storage::backup::unsaved_files;
pub use workspace::{DeferredLevel, FileRole, Removal, Workspace};

use std::time::Duration;

/// For each of the verdict, the shortest solution, the review and the suggestions. `check` allows the same.
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// How long a level must stay as it is before it is worth more than a verdict.
const DEBOUNCE: Duration = Duration::from_millis(120);
