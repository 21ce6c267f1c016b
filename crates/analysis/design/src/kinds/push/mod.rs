//! Push puzzles: their check, what their rules can read, and their measurements.

mod diagnosis;
mod lint;
pub(crate) mod review;
mod study;
mod verdict;

pub use diagnosis::Diagnosis;
pub(crate) use lint::Lint;
pub use review::Review;
pub use verdict::PushVerdict;

use super::linter::Passes;
use super::{CheckOutcome, LevelKind};
use levelproof_formats::{Entry, Severity};
use levelproof_proof::{Cell, Limits, Stop};
use levelproof_push::{Proof, Solution, decide};

impl LevelKind for Entry {
    fn default_cell(&self) -> Cell {
        self.level.start()
    }

    /// Looks for the shortest solution only if an error depends on it, or reads better with it.
    fn check_for_errors(&self, passes: &Passes<Self>, limits: &Limits) -> CheckOutcome {
        let mut review = review::review(self, decide(&self.level, limits), passes, limits);
        let stopped_at_verdict = matches!(review.proof, Proof::Partial { stop: Stop::Verdict, .. });
        let may_have_errors = review.skipped.iter().any(|skip| skip.is_error)
            || review.findings.iter().any(|finding| finding.severity == Severity::Error);
        if stopped_at_verdict && may_have_errors {
            let win = review.proof.solution().into_iter().flat_map(Solution::inputs);
            let proof = review::prove(&self.level, &win.collect::<Vec<_>>(), limits);
            review = review::review(self, proof, passes, limits);
        }
        let Review { verdict, findings, skipped, .. } = review;
        CheckOutcome { verdict: verdict.verdict, doubts: verdict.doubts, findings, skipped }
    }
}
