//! Runs the campaign rules on each level, as it joins a campaign.

use crate::Finding;
use crate::kinds::campaign::{Context, Lint};
use crate::lints::passes;
use crate::measure::study::{Campaign, Study};
use levelproof_formats::Loaded;
use levelproof_proof::Limits;
use std::time::Duration;

impl Campaign {
    /// Takes in the next level. Returns what the campaign rules find in it, and the names of the
    /// rules that cannot run because an earlier level has no measurements. A level that has no win
    /// is not judged.
    pub fn add(&mut self, level: &Loaded, study: &Study) -> (Vec<Finding>, Vec<&'static str>) {
        let point = self.next_point(study);
        let mut findings = Vec::new();
        let mut skipped = Vec::new();
        if let Some(score) = study.score() {
            let context = Context { earlier: self, point: &point, score, study };
            let passes = &mut passes().iter().flatten();
            // These rules make no search.
            let no_limit = || Limits::new(Duration::MAX);
            let (_, results) = Lint::run(level, context, passes, level.severities(), &no_limit);
            for result in results {
                skipped.extend(result.unfinished.map(|_| result.rule));
                findings.extend(result.findings);
            }
        }
        self.push(level.source(), point, study, &findings, &skipped);
        (findings, skipped)
    }
}
