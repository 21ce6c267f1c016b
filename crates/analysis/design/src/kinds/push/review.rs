//! Proves a push level, lints it, and counts its wins.

use super::lint::{Context, Lint};
use super::{Diagnosis, PushVerdict};
use crate::kinds::linter::{Passes, findings_and_skips};
use crate::{Finding, PushDifficulty, Skipped, rate_push};
use levelproof_formats::Entry;
use levelproof_proof::{Limits, Stop, Verdict};
use levelproof_push::{Direction, Level, Mechanic, Proof, Solver, count_solutions, needs};

/// Everything that [`check`](crate::check()) learned.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// The solution and the least budget, of the level as it was read.
    pub proof: Proof,
    /// The verdict, with any doubts taken into account.
    pub verdict: PushVerdict,
    /// A small cause, if no number of moves wins and one was found.
    pub diagnosis: Option<Diagnosis>,
    /// The number of wins within the budget, if there is a budget and they could be counted.
    pub solutions: Option<u64>,
    /// How hard it is, unless it is unbeatable.
    pub difficulty: Option<PushDifficulty>,
    /// The mechanics that every win is proved to use.
    pub needs: Vec<Mechanic>,
    /// What the rules found, in the order of [`RULES`](crate::RULES).
    pub findings: Vec<Finding>,
    /// What was left unfinished.
    pub skipped: Vec<Skipped>,
}

/// The search for shorter solutions leaves one part in this many of the time for the rules.
const KEPT_FOR_RULES: u32 = 10;

/// Finds the verdict, which may take all the time, and then the shortest solution, which may take
/// most of what is left. If the `known` inputs win, running out of time cannot lose the verdict.
pub(crate) fn prove(level: &Level, known: &[Direction], limits: &Limits) -> Proof {
    let mut solver = Solver::new(level).knowing(known);
    let proof = solver.decide(limits);
    if proof.verdict(level.budget()) == Verdict::Unknown {
        return proof;
    }
    solver.refine(&limits.all_but_one_of(KEPT_FOR_RULES), |_| {})
}

/// Lints and measures a level that has its proof.
pub(crate) fn review(
    entry: &Entry,
    proof: Proof,
    passes: &Passes<Entry>,
    limits: &Limits,
) -> Review {
    let level = &entry.level;
    let diagnosis = Diagnosis::of(level, &proof, limits);
    let difficulty = rate_push(level, &proof);
    let verdict = PushVerdict::of(entry, &proof);
    let certainty = if PushVerdict::is_certain(entry) { Ok(()) } else { Err(Stop::Doubt) };

    let context = Context {
        level,
        proof: &proof,
        diagnosis: diagnosis.as_ref(),
        verdict: verdict.verdict,
        certainty,
    };
    let passes = &mut passes.iter().flatten();
    let (_, results) =
        Lint::run(entry, context, passes, &entry.game.severities, &|| limits.share(2));
    let (findings, mut skipped) = findings_and_skips(results);

    let mut needs = Vec::new();
    let searched = certainty.and_then(|()| find_needs(level, &proof, &limits.share(2), &mut needs));
    skipped.extend(searched.err().map(|stop| Skipped::measurement("needs", stop)));

    let counted = certainty.and_then(|()| count_wins(level, &proof, limits));
    skipped.extend(counted.err().map(|stop| Skipped::measurement("solutions", stop)));
    let solutions = counted.unwrap_or(None);

    Review { proof, verdict, diagnosis, solutions, difficulty, needs, findings, skipped }
}

/// The number of wins within the budget, or `None` if the level has no budget.
fn count_wins(level: &Level, proof: &Proof, limits: &Limits) -> Result<Option<u64>, Stop> {
    match level.budget() {
        None => Ok(None),
        budget if proof.verdict(budget) == Verdict::Unbeatable => Ok(Some(0)),
        Some(budget) => match proof {
            Proof::Partial { stop, .. } => Err(*stop),
            _ => Ok(Some(count_solutions(level, budget, limits)?.solutions)),
        },
    }
}

/// Adds to `found` each mechanic that every win uses. Those found stand even if another search stops.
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
