//! What is particular to checking each kind of level.
//!
//! A kind is a folder that implements [`Lintable`] and [`LevelKind`] for its entry type. Its
//! `review.rs` proves a level and runs the rules that it is given, and its `lint.rs` is what those
//! rules can read. No code here names the list of rules, which is in `lints/`.

pub(crate) mod campaign;
pub(crate) mod linter;
pub(crate) mod plan;
pub(crate) mod platform;
pub(crate) mod push;

use crate::{Finding, Skipped};
use levelproof_proof::{Cell, Doubt, Limits, Stop, Verdict};
use linter::{Lintable, Passes};

/// A kind of level: [`Entry`](levelproof_formats::Entry), `PlatformEntry` or `PlanEntry`.
pub(crate) trait LevelKind: Lintable<Unfinished = Stop> {
    /// The cell given to a finding that is about the level's files, and not a part of the level.
    fn default_cell(&self) -> Cell;

    /// Checks the level far enough to settle its verdict, and whether any finding is an error.
    fn check_for_errors(&self, passes: &Passes<Self>, limits: &Limits) -> CheckOutcome;
}

/// The part of a check's result that every kind of level has.
pub(crate) struct CheckOutcome {
    pub(crate) verdict: Verdict,
    pub(crate) doubts: Vec<Doubt>,
    pub(crate) findings: Vec<Finding>,
    pub(crate) skipped: Vec<Skipped>,
}
