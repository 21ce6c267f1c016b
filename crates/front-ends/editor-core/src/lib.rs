//! What the editor does without a window: edits, saving, and proofs in the background.
//!
//! A file's text is the only truth. A [`Workspace`] changes it through a [`Draft`], and a [`Prover`]
//! reads the result with the same reader as `check`.

mod backup;
mod document;
mod draft;
mod history;
mod overlay_fs;
mod position;
mod project;
mod prover;
mod review;
mod workspace;

pub use backup::unsaved_files;
pub use draft::{
    Clip, Draft, Flip, Key, KeyedPiece, Lines, Loss, Piece, PieceId, Region, Scope, Spot, Things,
    blank_level, number, starting_keys,
};
pub use position::{Answer, PositionJudge, Question};
pub use project::{ListedLevel, Project, Standing};
pub use prover::{Dated, Judgement, Prover};
pub use review::Review;
pub use workspace::{Part, Reading, Removal, Workspace};
