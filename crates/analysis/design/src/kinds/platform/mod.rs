//! Platform levels: their check, what their rules can read, and their measurements.

mod lint;
mod margin;
mod needs;
pub(crate) mod review;
mod study;

pub(crate) use lint::Lint;
pub use margin::Margin;
pub use review::{KnownWins, PlatformReview};

use super::linter::Passes;
use super::{CheckOutcome, LevelKind};
use levelproof_formats::PlatformEntry;
use levelproof_proof::{Cell, Limits};

impl LevelKind for PlatformEntry {
    fn default_cell(&self) -> Cell {
        self.level.blueprint().start
    }

    fn check_for_errors(&self, passes: &Passes<Self>, limits: &Limits) -> CheckOutcome {
        let PlatformReview { proof, findings, skipped, .. } =
            review::review(self, None, None, passes, limits);
        CheckOutcome {
            verdict: proof.verdict(),
            doubts: proof.doubts().to_vec(),
            findings,
            skipped,
        }
    }
}
