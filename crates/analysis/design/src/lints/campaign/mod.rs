//! The rules that judge a level by those before it in a campaign.

pub(super) mod difficulty_plateau;
pub(super) mod difficulty_spike;
pub(super) mod untaught_mechanic;

use crate::Finding;
use crate::lint::active_rules;
use crate::study::{Campaign, Rung, Study};
use levelproof_formats::{Loaded, Severity};
use levelproof_push::Cell;

/// An earlier level has no measurements, and the answer could turn on them.
pub(crate) struct Unmeasured;

/// Whether a rule could run.
pub(crate) type Judged = Result<(), Unmeasured>;

/// One rule's view of one level and those before it.
pub(crate) struct Lint<'a> {
    /// As it stood before this level.
    earlier: &'a Campaign,
    rung: &'a Rung,
    score: f64,
    study: &'a Study,
    level: &'a Loaded,
    rule: &'static str,
    severity: Severity,
    findings: &'a mut Vec<Finding>,
}

impl Lint<'_> {
    fn report(&mut self, [column, row]: [usize; 2], message: String, fix: &str) -> &mut Finding {
        self.findings.push_mut(Finding {
            rule: self.rule,
            severity: self.severity,
            message,
            fix: fix.into(),
            at: Cell { column, row },
            place: self.level.place_at(column, row),
            inputs: None,
        })
    }

    /// Fails unless every earlier level was measured.
    fn require_all(&self) -> Result<(), Unmeasured> {
        self.earlier.curve.iter().try_for_each(|rung| rung.difficulty.map(drop).ok_or(Unmeasured))
    }
}

/// The findings, and the rules that could not run. A level with no win gets neither.
pub(crate) fn run_rules(
    earlier: &Campaign,
    rung: &Rung,
    level: &Loaded,
    study: &Study,
) -> (Vec<Finding>, Vec<&'static str>) {
    let (mut findings, mut skipped) = (Vec::new(), Vec::new());
    for (rule, severity) in active_rules(&super::RULES, level.severities()) {
        let Some((run, score)) = rule.campaign.zip(study.score()) else { continue };
        let (rule, findings) = (rule.name, &mut findings);
        if run(&mut Lint { earlier, rung, score, study, level, rule, severity, findings }).is_err()
        {
            skipped.push(rule);
        }
    }
    (findings, skipped)
}
