//! Proves a plan, and lints it.

use super::lint::{Context, Lint, MAX_REPORTED, PlanFigure};
use super::precedence::defer_to_faults;
use crate::kinds::linter::{Passes, findings_and_skips};
use crate::{Finding, Skipped};
use levelproof_formats::PlanEntry;
use levelproof_plan::{Flow, Move, Obstacle, Proof, Route, Trap, solve};
use levelproof_proof::Limits;

/// Everything that [`check_plan`](crate::check_plan) learned.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlanReview {
    /// The verdict and the route.
    pub proof: Proof,
    /// The plan's shape.
    pub flow: Flow,
    /// The minutes of the route's rooms, each counted once, if they all give theirs.
    pub minutes: Option<f64>,
    /// The moves that strand a player.
    pub traps: Vec<Trap>,
    /// The rooms that no order of moves enters.
    pub unreachable: Vec<usize>,
    /// Why no exit can be reached, and why those rooms cannot be entered. Each has a cause of its own.
    pub obstacles: Vec<Obstacle>,
    /// What the rules measured, in the order of [`RULES`](crate::RULES).
    pub figures: Vec<PlanFigure>,
    /// The rules that had nothing to measure in this plan or its genre.
    pub unchecked: Vec<&'static str>,
    /// What the rules found, in the same order.
    pub findings: Vec<Finding>,
    /// What was left unfinished.
    pub skipped: Vec<Skipped>,
}

/// Proves and lints a plan. The proof may take all the time, and the rules share what it leaves.
/// If the `known` moves win, running out of time cannot lose the verdict.
pub(crate) fn review(
    entry: &PlanEntry,
    known: &[Move],
    passes: &Passes<PlanEntry>,
    limits: &Limits,
) -> PlanReview {
    let plan = &entry.level;
    let proof = match (plan.replay(known).0, solve(plan, limits)) {
        (route, Proof::Unknown(_)) if plan.is_exit(route.end().room()) => Proof::Beatable(route),
        (_, proof) => proof,
    };
    let visits = proof.route().map(Route::first_visits).unwrap_or_default();

    let context = Context::new(entry, &proof, &visits);
    let passes = &mut passes.iter().flatten();
    let (context, mut results) =
        Lint::run(entry, context, passes, &entry.game.severities, &|| limits.share(2));

    let has_figure = |rule| context.figures.iter().any(|figure| figure.rule == rule);
    let finished = results.iter().filter(|result| result.unfinished.is_none());
    let unchecked = finished.map(|result| result.rule).filter(|&rule| !has_figure(rule)).collect();
    results.iter_mut().for_each(|result| result.findings.truncate(MAX_REPORTED));
    let (mut findings, skipped) = findings_and_skips(results);
    defer_to_faults(&context, &mut findings);

    let minutes = context.minutes();
    let Context { traps, unreachable, obstacles, figures, .. } = context;
    PlanReview {
        flow: Flow::of(plan),
        proof,
        minutes,
        traps,
        unreachable,
        obstacles,
        figures,
        unchecked,
        findings,
        skipped,
    }
}
