//! Checks a push level.

use crate::difficulty::rate_push;
use crate::lint::active_rules;
use crate::lints::PUSH_RULES;
use crate::push_verdict::doubts_of_all_play;
use crate::{Diagnosis, Finding, PushDifficulty, PushVerdict, Skipped};
use levelproof_formats::{Entry, Severity};
use levelproof_push::{
    Cell, Direction, Level, Limits, Mechanic, Proof, Solution, Solver, Stop, Verdict,
    count_solutions, needs,
};

/// Everything that [`check`] learned.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// The solution and the least budget, of the level as it was read.
    pub proof: Proof,
    /// What that says of the designer's puzzle.
    pub verdict: PushVerdict,
    /// A small cause, if no number of moves wins and one was found.
    pub diagnosis: Option<Diagnosis>,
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

/// The search for shorter solutions leaves one part in this many of the time for the rules.
const KEPT_FOR_RULES: u32 = 10;

/// Proves and lints a level. The verdict may take all the time, and the shortest solution most of
/// what is left.
pub fn check(entry: &Entry, limits: &Limits) -> Review {
    check_given(entry, &[], limits)
}

/// As [`check`], with inputs that may win. If they do, running out of time cannot lose the verdict.
pub fn check_given(entry: &Entry, known: &[Direction], limits: &Limits) -> Review {
    let mut solver = Solver::new(&entry.level).knowing(known);
    let mut proof = solver.decide(limits);
    if proof.verdict(entry.level.budget()) != Verdict::Unknown {
        proof = solver.refine(&limits.all_but_one_of(KEPT_FOR_RULES), |_| {});
    }
    // Its memory is wanted for the rules' searches.
    drop(solver);
    check_proved(entry, proof, limits)
}

/// As [`check`], with the level's proof already made. What needs the shortest solution is skipped if
/// the proof does not have it.
pub fn check_proved(entry: &Entry, proof: Proof, limits: &Limits) -> Review {
    let level = &entry.level;
    let diagnosis = Diagnosis::of(level, &proof, limits);
    let difficulty = rate_push(level, &proof);
    let (mut findings, mut skipped) = (Vec::new(), Vec::new());
    let verdict = PushVerdict::of(entry, &proof);
    let certainty = if doubts_of_all_play(entry).is_empty() { Ok(()) } else { Err(Stop::Doubt) };

    for (rule, severity) in active_rules(&PUSH_RULES, &entry.game.severities) {
        if let Some(run) = rule.push {
            let limits = limits.share(2);
            let mut lint = Lint {
                entry,
                level,
                proof: &proof,
                diagnosis: diagnosis.as_ref(),
                verdict: verdict.verdict,
                certainty,
                limits,
                rule: rule.name,
                severity,
                findings: &mut findings,
            };
            skipped.extend(run(&mut lint).err().map(|stop| Skipped::rule(rule, severity, stop)));
        }
    }
    let mut note = |what, outcome: Result<(), Stop>| {
        skipped.extend(outcome.err().map(|stop| Skipped::measurement(what, stop)))
    };
    let mut needs = Vec::new();
    note("needs", certainty.and_then(|()| find_needs(level, &proof, &limits.share(2), &mut needs)));
    let mut solutions = None;
    let counted = certainty.and_then(|()| count(level, &proof, limits));
    note("solutions", counted.map(|count| solutions = count));
    Review { proof, verdict, diagnosis, solutions, difficulty, needs, findings, skipped }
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
    pub(crate) diagnosis: Option<&'a Diagnosis>,
    pub(crate) verdict: Verdict,
    /// An error if something unknown is in the player's reach, so that no search proves anything.
    pub(crate) certainty: Result<(), Stop>,
    /// For any further searches.
    pub(crate) limits: Limits,
    pub(crate) rule: &'static str,
    pub(crate) severity: Severity,
    pub(crate) findings: &'a mut Vec<Finding>,
}

impl<'a> Lint<'a> {
    pub(crate) fn report(
        &mut self,
        at: Cell,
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
        self.certainty?;
        match (self.proof, self.proof.verdict(self.level.budget())) {
            (_, Verdict::Unbeatable) => Ok(None),
            (Proof::Partial { stop, .. }, _) => Err(*stop),
            (proof, _) => Ok(proof.solution()),
        }
    }
}
