//! Checks a push level.

use crate::difficulty::rate_push;
use crate::lint::active_rules;
use crate::{Finding, PushDifficulty, Skipped};
use levelproof_formats::{Entry, Severity};
use levelproof_push::{
    Level, Limits, Mechanic, Position, Proof, Solution, Stop, Verdict, count_solutions, needs,
    solve,
};

/// Everything that [`check`] learned.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// The verdict and the least budget.
    pub proof: Proof,
    /// The wins within the budget, if there is one and they could be counted.
    pub solutions: Option<u64>,
    /// How hard it is, unless it is unbeatable.
    pub difficulty: Option<PushDifficulty>,
    /// What every win is proved to use.
    pub needs: Vec<Mechanic>,
    /// In the order of [`RULES`](crate::RULES).
    pub findings: Vec<Finding>,
    /// What was left unfinished.
    pub skipped: Vec<Skipped>,
}

/// Proves and lints a level. The proof may take all the time; the rest share what it leaves.
pub fn check(entry: &Entry, limits: &Limits) -> Review {
    let level = &entry.level;
    let proof = solve(level, limits);
    let difficulty = rate_push(level, &proof);
    let (mut findings, mut skipped) = (Vec::new(), Vec::new());
    let mut note = |what, outcome: Result<(), Stop>| {
        skipped.extend(outcome.err().map(|stop| Skipped { what, stop }))
    };

    for (rule, severity) in active_rules(&entry.game.severities) {
        if let Some(run) = rule.push {
            let limits = limits.share(2);
            let mut lint = Lint {
                entry,
                level,
                proof: &proof,
                limits,
                rule: rule.name,
                severity,
                findings: &mut findings,
            };
            note(rule.name, run(&mut lint));
        }
    }
    let mut needs = Vec::new();
    note("needs", find_needs(level, &proof, &limits.share(2), &mut needs));
    let mut solutions = None;
    note("solutions", count(level, &proof, limits).map(|count| solutions = count));
    Review { proof, solutions, difficulty, needs, findings, skipped }
}

fn count(level: &Level, proof: &Proof, limits: &Limits) -> Result<Option<u64>, Stop> {
    match level.budget() {
        None => Ok(None),
        budget if proof.verdict(budget) == Verdict::Unbeatable => Ok(Some(0)),
        Some(budget) => match proof {
            Proof::Partial { stop, .. } => Err(*stop),
            _ => Ok(Some(count_solutions(level, budget, limits)?.solutions)),
        },
    }
}

fn find_needs(
    level: &Level,
    proof: &Proof,
    limits: &Limits,
    found: &mut Vec<Mechanic>,
) -> Result<(), Stop> {
    let Some(solution) =
        proof.solution().filter(|_| proof.verdict(level.budget()) == Verdict::Beatable)
    else {
        return Ok(());
    };
    let mut outcome = Ok(());
    for mechanic in Mechanic::ALL {
        match needs(level, solution, mechanic, &limits.share(2)) {
            Ok(needed) => found.extend(needed.then_some(mechanic)),
            Err(stop) => outcome = Err(stop),
        }
    }
    outcome
}

/// One rule's view of one level.
pub(crate) struct Lint<'a> {
    pub(crate) entry: &'a Entry,
    pub(crate) level: &'a Level,
    pub(crate) proof: &'a Proof,
    /// For any further searches.
    pub(crate) limits: Limits,
    pub(crate) rule: &'static str,
    pub(crate) severity: Severity,
    pub(crate) findings: &'a mut Vec<Finding>,
}

impl<'a> Lint<'a> {
    pub(crate) fn report(
        &mut self,
        at: Position,
        message: String,
        fix: impl Into<String>,
    ) -> &mut Finding {
        let (rule, severity, place) = (self.rule, self.severity, self.entry.place(at));
        self.findings.push_mut(Finding {
            rule,
            severity,
            message,
            fix: fix.into(),
            at,
            place,
            inputs: None,
        })
    }

    /// The shortest solution if it is within the budget, or why that is not known.
    pub(crate) fn shortest_win(&self) -> Result<Option<&'a Solution>, Stop> {
        match (self.proof, self.proof.verdict(self.level.budget())) {
            (_, Verdict::Unbeatable) => Ok(None),
            (Proof::Partial { stop, .. }, _) => Err(*stop),
            (proof, _) => Ok(proof.solution()),
        }
    }
}
