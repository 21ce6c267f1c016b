//! Checks a platform level.

use crate::features::Features;
use crate::lint::active_rules;
use crate::lints::RULES;
use crate::needs::Needs;
use crate::route::Events;
use crate::{Finding, Margin, Rule, Skipped};
use levelproof_formats::{PlatformEntry, Severity};
use levelproof_platform::{
    Area, Blueprint, Cell, Inputs, Jump, Level, Limits, Mechanic, Proof, Reach, Run, State, Stop,
    Trap, cautious_route, dashes_among_pieces, forgiving_route, held_win, jumps, reach,
    solve_given,
};
use std::collections::BTreeMap;

/// Everything that [`check_platform`] learned.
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
    /// Those from which the level is proved not to be winnable.
    pub traps: Vec<Area>,
    /// What the level is proved unbeatable without.
    pub needs: Vec<Mechanic>,
    /// The verdicts for other characters, if they were asked for.
    pub margin: Option<Margin>,
    /// In the order of [`RULES`].
    pub findings: Vec<Finding>,
    /// What was left unfinished.
    pub skipped: Vec<Skipped>,
}

/// What won an earlier version of a level.
#[derive(Clone, Debug, Default)]
pub struct KnownWins {
    /// If it still wins, there is no search for a verdict.
    pub solution: Option<Inputs>,
    /// If it still wins, it stays the route unless a more forgiving one is found. So a window
    /// changes when the level does, and not when a search happens on another way.
    pub route: Option<Inputs>,
}

/// The most forgiving win, played out.
pub(crate) struct Route {
    pub(crate) inputs: Inputs,
    /// At the start, and after each tick.
    pub(crate) states: Vec<State>,
    pub(crate) jumps: Vec<Jump>,
    pub(crate) events: Events,
}

impl Route {
    /// The route whose windows are fit to compare with those of another version of the level.
    fn find_steady(
        level: &Level,
        solution: &Inputs,
        known: Option<&Inputs>,
        limits: &Limits,
    ) -> Result<Self, Stop> {
        let known = known.filter(|it| level.is_surely_won_by(it) && held_win(level).is_none());
        let first = match known {
            Some(known) => Self::play(level, known.clone(), limits)?,
            None => Self::find(level, solution, limits)?,
        };
        if first.shortfalls(level).is_empty() {
            return Ok(first);
        }
        let cautious = cautious_route(level, &limits.share(2)).ok().flatten();
        let cautious = cautious
            .and_then(|it| Self::play(level, level.without_needless_hops(it, limits), limits).ok());
        Ok(cautious.filter(|it| it.shortfalls(level) < first.shortfalls(level)).unwrap_or(first))
    }

    /// By how many ticks each window that is not ample falls short, the worst first.
    fn shortfalls(&self, level: &Level) -> Vec<u32> {
        let ample = level.blueprint().movement.ticks(Jump::AMPLE);
        let windows = self.jumps.iter().filter_map(|jump| jump.window);
        let mut all: Vec<_> = windows.filter(|&it| it < ample).map(|it| ample - it).collect();
        all.sort_unstable_by(|one, other| other.cmp(one));
        all
    }

    fn find(level: &Level, solution: &Inputs, limits: &Limits) -> Result<Self, Stop> {
        let inputs = forgiving_route(level, limits)?.unwrap_or_else(|| solution.clone());
        let inputs = level.without_needless_hops(inputs, limits);
        let route = Self::play(level, inputs, limits)?;
        // The search may jump where it need not, and then the jump's window would say nothing.
        let has_timing = route.jumps.iter().any(|jump| jump.window.is_some());
        match has_timing.then(|| held_win(level)).flatten() {
            Some((_, inputs)) => Self::play(level, inputs, limits),
            None => Ok(route),
        }
    }

    fn play(level: &Level, inputs: Inputs, limits: &Limits) -> Result<Self, Stop> {
        let (mut run, mut states) = (Run::new(level), vec![level.start()]);
        run.play(&inputs, |run, _| states.push(*run.state()));
        if !run.is_won() {
            return Err(Stop::Replay);
        }
        let (events, mut jumps) = (Events::of(level, &states), jumps(level, &inputs, limits));
        jumps.iter_mut().for_each(|jump| events.launches.correct(level, &states, jump));
        Ok(Self { inputs, states, jumps, events })
    }

    /// Whether some Watcher's sweep passes over the player's place.
    pub(crate) fn is_watched(level: &Level, state: &State) -> bool {
        (0..level.blueprint().watchers.len())
            .any(|watcher| level.ever_sees(watcher, level.body(state).centre()))
    }
}

/// Proves and lints a level. The proof may take all the time; the rest share what it leaves.
pub fn check_platform(entry: &PlatformEntry, limits: &Limits) -> PlatformReview {
    check_platform_with_margin(entry, None, limits)
}

/// As [`check_platform`], and given a percentage, also proves the level for a character that much
/// weaker and stronger.
pub fn check_platform_with_margin(
    entry: &PlatformEntry,
    percent: Option<u8>,
    limits: &Limits,
) -> PlatformReview {
    review(entry, percent, None, limits)
}

/// As [`check_platform_with_margin`], for a result that will be held against another version's.
/// It first replays what has won before, and looks harder for a route with no narrow window.
pub fn check_platform_given(
    entry: &PlatformEntry,
    percent: Option<u8>,
    known: &KnownWins,
    limits: &Limits,
) -> PlatformReview {
    review(entry, percent, Some(known), limits)
}

fn review(
    entry: &PlatformEntry,
    percent: Option<u8>,
    known: Option<&KnownWins>,
    limits: &Limits,
) -> PlatformReview {
    let level = &entry.level;
    let wins: Vec<_> = known.iter().flat_map(|it| it.solution.iter().chain(&it.route)).collect();
    let proof = solve_given(level, &wins, limits);
    let margin = percent.map(|percent| Margin::find(level, percent, limits));
    let mut traps = Vec::new();
    let mut run_rule = |rule: &Rule, severity, reach: &_, route: &_, limits| {
        let mut findings = Vec::new();
        let mut lint = Lint {
            entry,
            level,
            plan: level.blueprint(),
            proof: &proof,
            margin: margin.as_ref(),
            reach,
            route,
            limits,
            rule: rule.name,
            severity,
            findings: &mut findings,
            traps: &mut traps,
        };
        let end = rule.platform.map_or(Ok(()), |run| run(&mut lint));
        (findings, end)
    };

    // A level has not passed until the rules for errors have finished. Where the bound alone could
    // take all the time, they go first and do without it.
    let mut found_early = BTreeMap::new();
    let is_bound_slow = proof.solution().is_some() && dashes_among_pieces(level);
    if is_bound_slow {
        let rules = active_rules(&RULES, &entry.game.severities);
        for (rule, severity) in rules.filter(|(rule, _)| rule.severity == Severity::Error) {
            let (found, end) =
                run_rule(rule, severity, &Err(Stop::Time), &Err(Stop::Time), *limits);
            if end != Err(Stop::Undecided) || !found.is_empty() {
                found_early.insert(rule.name, (found, end));
            }
        }
    }

    let early_reach = (!is_bound_slow).then(|| reach(level, &limits.share(2)));
    let route = match &proof {
        Proof::Beatable(solution) => match known {
            Some(known) => {
                Route::find_steady(level, solution, known.route.as_ref(), &limits.share(2))
                    .map(Some)
            }
            None => Route::find(level, solution, &limits.share(2)).map(Some),
        },
        Proof::Unbeatable(_) => Ok(None),
        Proof::Unknown(unsettled) => Err(unsettled.stop),
    };
    let forgiving = route.iter().flatten().map(|route| &route.inputs);
    let mut needs = Needs::new(level, forgiving.chain(proof.solution()).cloned().collect());
    if is_bound_slow {
        // Most are settled at once, since the bound ends at the first place that needs the mechanic.
        needs.settle(limits, 12);
    }
    let reach = early_reach.unwrap_or_else(|| reach(level, &limits.share(2)));

    let (mut findings, mut skipped) = (Vec::new(), Vec::new());
    skipped.extend(route.as_ref().err().map(|&stop| Skipped::measurement("jumps", stop)));
    for (rule, severity) in active_rules(&RULES, &entry.game.severities) {
        let (found, end) = found_early
            .remove(rule.name)
            .unwrap_or_else(|| run_rule(rule, severity, &reach, &route, limits.share(2)));
        findings.extend(found);
        skipped.extend(end.err().map(|stop| Skipped::rule(rule, severity, stop)));
    }
    let (route, jumps) = route.ok().flatten().map(|route| (route.inputs, route.jumps)).unzip();
    needs.settle(limits, 2);
    skipped.extend(needs.stop().map(|stop| Skipped::measurement("needs", stop)));

    // Where it took a tighter bound to rule out a win, this one would show a way to the exit.
    let is_misleading = |reach: &Reach| reach.may_win && matches!(proof, Proof::Unbeatable(_));
    let reach = reach.ok().filter(|reach| !is_misleading(reach));
    let ground = reach.map(|reach| reach.ground(level)).unwrap_or_default();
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

/// One rule's view of one level.
pub(crate) struct Lint<'a> {
    pub(crate) entry: &'a PlatformEntry,
    pub(crate) level: &'a Level,
    pub(crate) plan: &'a Blueprint,
    pub(crate) proof: &'a Proof,
    pub(crate) margin: Option<&'a Margin>,
    reach: &'a Result<Reach, Stop>,
    route: &'a Result<Option<Route>, Stop>,
    /// For any further searches.
    pub(crate) limits: Limits,
    rule: &'static str,
    severity: Severity,
    findings: &'a mut Vec<Finding>,
    traps: &'a mut Vec<Area>,
}

impl<'a> Lint<'a> {
    pub(crate) fn report(
        &mut self,
        cell: Cell,
        message: String,
        fix: impl Into<String>,
    ) -> &mut Finding {
        let (at, place) = (cell, self.entry.place(cell));
        // One line of a scene may put hundreds of tiles in a level, or a whole other scene.
        let node =
            self.entry.node_at(cell.column, cell.row).map(|path| format!(" (node `{path}`)"));
        self.findings.push_mut(Finding {
            rule: self.rule,
            severity: self.severity,
            message: message + &node.unwrap_or_default(),
            fix: fix.into(),
            at,
            place,
            inputs: None,
        })
    }

    /// Points at a box's top left cell.
    pub(crate) fn report_area(
        &mut self,
        area: Area,
        message: String,
        fix: impl Into<String>,
    ) -> &mut Finding {
        // A scene's hazard is a unit wider than it is drawn, which may reach into the cell before.
        self.report(self.level.cell_at((area.left + 1, area.top)), message, fix)
    }

    pub(crate) fn report_trap(&mut self, trap: Trap, message: &str, fix: &str) {
        self.report(trap.at, message.into(), fix).inputs = Some(trap.inputs.to_string());
        self.traps.extend(trap.ground);
    }

    pub(crate) fn features(&self) -> Features {
        Features::of(self.entry)
    }

    /// Whether a player stands on ground that an earlier rule has found to be a trap.
    pub(crate) fn is_on_trap(&self, state: &State) -> bool {
        let body = self.level.body(state);
        let holds = |ground: &Area| {
            ground.top == body.bottom && ground.left < body.right && body.left < ground.right
        };
        self.traps.iter().any(holds)
    }

    /// A win, or `None` if there is proved to be none.
    pub(crate) fn solution(&self) -> Result<Option<&'a Inputs>, Stop> {
        match self.proof {
            Proof::Unknown(unsettled) => Err(unsettled.stop),
            proof => Ok(proof.solution()),
        }
    }

    pub(crate) fn route(&self) -> Result<Option<&'a Route>, Stop> {
        self.route.as_ref().map(Option::as_ref).map_err(|stop| *stop)
    }

    pub(crate) fn reach(&self) -> Result<&'a Reach, Stop> {
        self.reach.as_ref().map_err(|stop| *stop)
    }

    /// If not, a rule that rests on such a proof has nothing to find, however long it is given.
    pub(crate) fn can_prove_impossible(&self) -> bool {
        self.level.unknown_against_every_bound().is_none()
    }

    pub(crate) fn keep_time(&self) -> Result<(), Stop> {
        if self.limits.is_over() { Err(Stop::Time) } else { Ok(()) }
    }

    pub(crate) fn watcher_name(&self, index: usize) -> String {
        let cell = self.level.cell_at(self.plan.watchers[index].eye);
        format!("the Watcher at column {}, row {}", cell.column, cell.row)
    }

    pub(crate) fn in_tiles(&self, length: i32) -> String {
        let tiles = (f64::from(length) / f64::from(self.plan.tile) * 100.0).round() / 100.0;
        format!("{tiles} tile{}", if length == self.plan.tile { "" } else { "s" })
    }
}
