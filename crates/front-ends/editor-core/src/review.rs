//! What `check` finds, in the one shape that the editor shows for every kind of level.

use levelproof_design::{Finding, Skipped};
use levelproof_formats::Loaded;
use levelproof_platform::{Inputs, Jump};
use levelproof_proof::{Doubt, Stop};

/// A level's findings and overlays. Boxes are a column, a row, a width and a height, in tiles.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Review {
    /// The doubts, and then the worst first.
    pub findings: Vec<Finding>,
    /// What was left unfinished.
    pub skipped: Vec<Skipped>,
    /// Short phrases, such as `needs crate`.
    pub facts: Vec<String>,
    /// The cells or surfaces that the player may reach.
    pub ground: Vec<[f64; 4]>,
    /// The surfaces from which a platform level cannot be won.
    pub traps: Vec<[f64; 4]>,
    /// The most forgiving win of a platform level.
    pub route: Option<Inputs>,
    /// That route's jumps.
    pub jumps: Vec<Jump>,
}

impl Review {
    /// The fact that names the mechanics which a level needs, if it needs any.
    pub(crate) fn needs(names: &[&str]) -> Option<String> {
        (!names.is_empty()).then(|| format!("needs {}", names.join(", ")))
    }

    /// Puts the findings in the order in which they are shown, with a finding for each doubt first.
    pub(crate) fn ordered_with(mut self, doubts: &[Doubt], level: &Loaded) -> Self {
        self.findings.sort_by_key(|finding| std::cmp::Reverse(finding.severity));
        if !doubts.is_empty() {
            // The doubts say why most rules were left.
            self.skipped.retain(|skipped| skipped.stop != Stop::Doubt);
        }
        let shown =
            doubts.iter().map(|it| Finding::of_doubt(it, level.place_at(it.column, it.row)));
        self.findings.splice(..0, shown);
        self
    }
}
