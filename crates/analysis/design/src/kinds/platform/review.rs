//! Proves a platform level, finds its route and the player's reach, and lints it.

use super::Margin;
use super::lint::{Context, Lint};
use super::needs::NeededMechanics;
use crate::kinds::linter::{Pass, Passes, findings_and_skips};
use crate::measure::route::Route;
use crate::{Finding, Skipped};
use levelproof_formats::{PlatformEntry, Severity};
use levelproof_platform::{
    Area, Inputs, Jump, Level, Mechanic, Proof, Reach, has_slow_bounds, reach, solve_given,
};
use levelproof_proof::{Limits, Stop};

/// Before a slow bound, the search for each needed mechanic gets one of this many shares of the time.
const QUICK_NEEDS_SHARES: u32 = 12;

/// Everything that [`check_platform`](crate::check_platform) learned.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlatformReview {
    /// The verdict.
    pub proof: Proof,
    /// The most forgiving win that was found.
    pub route: Option<Inputs>,
    /// The jumps and drops of that route.
    pub jumps: Vec<Jump>,
    /// The surfaces that the player may reach, as flat boxes.
    pub ground: Vec<Area>,
    /// The surfaces from which the level is proved not to be winnable.
    pub traps: Vec<Area>,
    /// The mechanics without which the level is proved unbeatable.
    pub needs: Vec<Mechanic>,
    /// The verdicts for other characters, if they were asked for.
    pub margin: Option<Margin>,
    /// What the rules found, in the order of [`RULES`](crate::RULES).
    pub findings: Vec<Finding>,
    /// What was left unfinished.
    pub skipped: Vec<Skipped>,
}

/// Inputs that won an earlier version of a level.
#[derive(Clone, Debug, Default)]
pub struct KnownWins {
    /// If it still wins, there is no search for a verdict.
    pub solution: Option<Inputs>,
    /// If it still wins, it stays the route unless a more forgiving one is found. So a window
    /// changes when the level does, and not when a search happens on another way.
    pub route: Option<Inputs>,
}

/// Proves, lints and measures a level. The proof may take all the time, and the rest share what it
/// leaves. Given `margin_percent`, it also proves the level for a weaker and a stronger character.
pub(crate) fn review(
    entry: &PlatformEntry,
    margin_percent: Option<u8>,
    known: Option<&KnownWins>,
    passes: &Passes<PlatformEntry>,
    limits: &Limits,
) -> PlatformReview {
    let (level, severities) = (&entry.level, &entry.game.severities);
    let wins: Vec<_> = known.iter().flat_map(|it| it.solution.iter().chain(&it.route)).collect();
    let proof = solve_given(level, &wins, limits);
    let margin = margin_percent.map(|percent| Margin::find(level, percent, limits));

    // A level has not passed until the rules for errors have finished. Where the bound alone could
    // take all the time, those rules go first, without its reach. One that then cannot decide runs
    // again with the rest.
    let is_bound_slow = proof.solution().is_some() && has_slow_bounds(level);
    let is_early = |pass: &&Pass<_>| is_bound_slow && pass.default_severity == Severity::Error;
    let early_passes = &mut passes.iter().flatten().filter(is_early);
    let context = Context::new(entry, &proof, margin.as_ref());
    let (context, mut results) = Lint::run(entry, context, early_passes, severities, &|| *limits);
    results.retain(|it| it.unfinished != Some(Stop::Undecided) || !it.findings.is_empty());

    let early_reach = (!is_bound_slow).then(|| reach(level, &limits.share(2)));
    let route = find_route(level, &proof, known, &limits.share(2));
    let forgiving = route.iter().flatten().map(|route| &route.inputs);
    let mut needs =
        NeededMechanics::new(level, forgiving.chain(proof.solution()).cloned().collect());
    if is_bound_slow {
        // Most are settled at once, since the bound ends at the first place that needs the mechanic.
        needs.settle(limits, QUICK_NEEDS_SHARES);
    }
    let reach = early_reach.unwrap_or_else(|| reach(level, &limits.share(2)));

    let is_due = |pass: &&Pass<_>| results.iter().all(|result| result.rule != pass.rule);
    let due_passes = &mut passes.iter().flatten().filter(is_due);
    let context = context.knowing(&reach, &route);
    let (Context { traps, .. }, later_results) =
        Lint::run(entry, context, due_passes, severities, &|| limits.share(2));
    results.extend(later_results);
    results.sort_by_key(|result| passes.iter().flatten().position(|it| it.rule == result.rule));
    let (findings, skipped_rules) = findings_and_skips(results);

    needs.settle(limits, 2);
    let skipped_jumps = route.as_ref().err().map(|&stop| Skipped::measurement("jumps", stop));
    let skipped_needs = needs.stop().map(|stop| Skipped::measurement("needs", stop));
    let skipped = skipped_jumps.into_iter().chain(skipped_rules).chain(skipped_needs).collect();

    // Where it took a tighter bound to rule out a win, this one would show a way to the exit.
    let is_misleading = |reach: &Reach| reach.may_win && matches!(proof, Proof::Unbeatable(_));
    let reach = reach.ok().filter(|reach| !is_misleading(reach));
    let ground = reach.map(|reach| reach.ground(level)).unwrap_or_default();
    let (route, jumps) = route.ok().flatten().map(|route| (route.inputs, route.jumps)).unzip();
    PlatformReview {
        proof,
        route,
        jumps: jumps.unwrap_or_default(),
        ground,
        traps,
        needs: needs.proved(),
        margin,
        findings,
        skipped,
    }
}

/// The route to judge, or `None` if the level is unbeatable.
fn find_route(
    level: &Level,
    proof: &Proof,
    known: Option<&KnownWins>,
    limits: &Limits,
) -> Result<Option<Route>, Stop> {
    match (proof, known) {
        (Proof::Beatable(solution), Some(known)) => {
            Route::find_steady(level, solution, known.route.as_ref(), limits).map(Some)
        }
        (Proof::Beatable(solution), None) => Route::find(level, solution, limits).map(Some),
        (Proof::Unbeatable(_), _) => Ok(None),
        (Proof::Unknown(unsettled), _) => Err(unsettled.stop),
    }
}
