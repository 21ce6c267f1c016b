//! Plans: their check, and what their rules can read.

mod lint;
mod precedence;
pub(crate) mod review;

pub use lint::PlanFigure;
pub(crate) use lint::{Lint, MAX_REPORTED};
pub use review::PlanReview;

use super::linter::{Lintable, Passes};
use super::{CheckOutcome, LevelKind};
use levelproof_formats::{Part, PlanEntry};
use levelproof_proof::{Cell, Limits};

impl LevelKind for PlanEntry {
    fn default_cell(&self) -> Cell {
        self.locate(Part::Room(0)).at
    }

    fn check_for_errors(&self, passes: &Passes<Self>, limits: &Limits) -> CheckOutcome {
        let PlanReview { proof, findings, skipped, .. } = review::review(self, &[], passes, limits);
        CheckOutcome { verdict: proof.verdict(), doubts: Vec::new(), findings, skipped }
    }
}
