//! Checks a plan.

use crate::lint::active_rules;
use crate::lints::RULES;
use crate::lints::plan::precedence::defer_to_faults;
use crate::study::Basis;
use crate::{Finding, Skipped};
use levelproof_formats::{Guide, Part, PlanEntry, Severity};
use levelproof_plan::{Flow, Limits, Move, Obstacle, Plan, Proof, Room, Route, Trap, solve};
use levelproof_push::Cell;

/// Past this many findings of one rule, more would tell a designer nothing new.
pub(crate) const MAX_REPORTED: usize = 20;

/// What a rule went by. A rule that had nothing to go by has none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlanFigure {
    /// The rule's name.
    pub rule: &'static str,
    /// What was looked at.
    pub what: String,
    /// What was found.
    pub value: String,
    /// What was hoped for.
    pub target: String,
    /// Proved by search, measured on the graph, or summed from what the rooms declare.
    pub basis: Basis,
    /// Whether the value is as hoped.
    pub is_met: bool,
}

/// Everything that [`check_plan`] learned.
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
    /// In the order of [`RULES`].
    pub figures: Vec<PlanFigure>,
    /// The rules that the plan or its genre gave nothing to go by.
    pub unchecked: Vec<&'static str>,
    /// In the order of [`RULES`].
    pub findings: Vec<Finding>,
    /// What was left unfinished.
    pub skipped: Vec<Skipped>,
}

/// Proves and lints a plan. The proof may take all the time; the rest share what it leaves.
pub fn check_plan(entry: &PlanEntry, limits: &Limits) -> PlanReview {
    check_plan_given(entry, &[], limits)
}

/// As [`check_plan`], with moves that may win. If they do, running out of time cannot lose the verdict.
pub fn check_plan_given(entry: &PlanEntry, known: &[Move], limits: &Limits) -> PlanReview {
    let (plan, guide) = (&entry.level, &entry.game.guide);
    let proof = match (plan.replay(known).0, solve(plan, limits)) {
        (route, Proof::Unknown(_)) if plan.is_exit(route.end().room()) => Proof::Beatable(route),
        (_, proof) => proof,
    };
    let visits = proof.route().map(Route::first_visits).unwrap_or_default();
    let (mut findings, mut figures, mut traps) = (Vec::new(), Vec::new(), Vec::new());
    let (mut skipped, mut unchecked, mut unreachable) = (Vec::new(), Vec::new(), Vec::new());
    let mut obstacles = Vec::new();
    for (rule, severity) in active_rules(&RULES, &entry.game.severities) {
        let Some(run) = rule.plan else { continue };
        let mut lint = Lint {
            entry,
            plan,
            guide,
            proof: &proof,
            visits: &visits,
            limits: limits.share(2),
            traps: &mut traps,
            unreachable: &mut unreachable,
            obstacles: &mut obstacles,
            rule: rule.name,
            severity,
            findings: Vec::new(),
            figures: Vec::new(),
        };
        match run(&mut lint) {
            Err(stop) => skipped.push(Skipped::rule(rule, severity, stop)),
            Ok(()) => unchecked.extend(lint.figures.is_empty().then_some(rule.name)),
        }
        findings.extend(lint.findings.into_iter().take(MAX_REPORTED));
        figures.extend(lint.figures);
    }
    defer_to_faults(plan, &visits, &traps, &unreachable, &obstacles, &mut findings);
    let minutes = proof.route().and_then(|_| minutes_of(plan, &visits));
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

/// The minutes of some rooms, if they all give theirs. An exit need not.
pub(crate) fn minutes_of(plan: &Plan, rooms: &[usize]) -> Option<f64> {
    let minutes = |&room: &usize| plan.rooms[room].minutes.or(plan.is_exit(room).then_some(0.0));
    rooms.iter().map(minutes).sum::<Option<f64>>().map(f64::abs)
}

/// One rule's view of one plan.
pub(crate) struct Lint<'a> {
    pub(crate) entry: &'a PlanEntry,
    pub(crate) plan: &'a Plan,
    pub(crate) guide: &'a Guide,
    pub(crate) proof: &'a Proof,
    /// The rooms of the route, in the order in which they are first entered. None without a route.
    pub(crate) visits: &'a [usize],
    /// For any further searches.
    pub(crate) limits: Limits,
    pub(crate) traps: &'a mut Vec<Trap>,
    /// The rooms that no order of moves enters.
    pub(crate) unreachable: &'a mut Vec<usize>,
    /// Those that findings have told of so far.
    pub(crate) obstacles: &'a mut Vec<Obstacle>,
    rule: &'static str,
    severity: Severity,
    findings: Vec<Finding>,
    figures: Vec<PlanFigure>,
}

impl<'a> Lint<'a> {
    pub(crate) fn report(
        &mut self,
        part: Part,
        message: String,
        fix: impl Into<String>,
    ) -> &mut Finding {
        let (column, row) = part.cell();
        self.findings.push_mut(Finding {
            rule: self.rule,
            severity: self.severity,
            message,
            fix: fix.into(),
            at: Cell { column, row },
            place: self.entry.place_of(part),
            inputs: None,
        })
    }

    /// Records a figure that comes from what the rooms declare.
    pub(crate) fn figure(
        &mut self,
        what: impl Into<String>,
        value: impl ToString,
        target: impl ToString,
        is_met: bool,
    ) -> &mut PlanFigure {
        let (what, value, target) = (what.into(), value.to_string(), target.to_string());
        let (rule, basis) = (self.rule, Basis::Declared);
        self.figures.push_mut(PlanFigure { rule, what, value, target, basis, is_met })
    }

    /// Records how many faults the rule has reported, where the hope is for none.
    pub(crate) fn tally(&mut self, what: &str) -> &mut PlanFigure {
        let count = self.findings.len();
        self.figure(what, count, 0, count == 0)
    }

    /// The route's rooms, with their indices, in the order in which they are first entered.
    pub(crate) fn route(&self) -> impl Iterator<Item = (usize, &'a Room)> + Clone + use<'a> {
        let plan = self.plan;
        self.visits.iter().map(move |&room| (room, &plan.rooms[room]))
    }

    /// The route's minutes, if there is a route and its rooms all give theirs.
    pub(crate) fn minutes(&self) -> Option<f64> {
        self.proof.route().and_then(|_| minutes_of(self.plan, self.visits))
    }

    /// Whether any room says that it has a checkpoint.
    pub(crate) fn has_checkpoints(&self) -> bool {
        self.plan.rooms.iter().any(|room| room.has_checkpoint)
    }
}
