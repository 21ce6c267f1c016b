use crate::lint::Lint;
use crate::{Finding, RULES};
use levelproof_formats::{Entry, Severity};
use levelproof_push::{
    Level, Limits, Mechanic, Proof, Stop, Verdict, count_solutions, needs, solve,
};

/// A measurement or rule that the limits cut short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// `solutions`, `needs`, or a rule's name.
    pub what: &'static str,
    /// Why.
    pub stop: Stop,
}

/// Everything that [`check`] learned.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// The verdict and the least budget.
    pub proof: Proof,
    /// The wins within the budget, if there is one and they could be counted.
    pub solutions: Option<u64>,
    /// What every win is proved to use.
    pub needs: Vec<Mechanic>,
    /// In the order of [`RULES`].
    pub findings: Vec<Finding>,
    /// What was left unfinished.
    pub skipped: Vec<Skipped>,
}

/// Proves and lints a level. The proof may take all the time; the rest share what it leaves.
pub fn check(entry: &Entry, limits: &Limits) -> Review {
    let level = &entry.level;
    let proof = solve(level, limits);
    let (mut findings, mut skipped) = (Vec::new(), Vec::new());
    let mut note = |what, outcome: Result<(), Stop>| {
        skipped.extend(outcome.err().map(|stop| Skipped { what, stop }))
    };

    for rule in &RULES {
        let severity = entry.game.severities.get(rule.name).copied().unwrap_or(rule.severity);
        if severity != Severity::Off {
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
            note(rule.name, (rule.run)(&mut lint));
        }
    }
    let mut needs = Vec::new();
    note("needs", find_needs(level, &proof, &limits.share(2), &mut needs));
    let mut solutions = None;
    note("solutions", count(level, &proof, limits).map(|count| solutions = count));
    Review { proof, solutions, needs, findings, skipped }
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
