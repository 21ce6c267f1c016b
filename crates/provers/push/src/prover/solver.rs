//! The verdict first, and then the shortest solution.

use super::best_known::{Aim, BestKnown};
use super::general::astar;
use super::general::astar::Stopped;
use super::{Limits, Proof, Stop, Verdict, cause, sokoban};
use crate::{Direction, Goal, Level, Solution};
use std::time::Duration;

/// A search that gives a level's verdict as soon as it can, and can then go on from there.
///
/// ```
/// use levelproof_push::{Level, Limits, Rules, Solver, Thing, Verdict};
/// use std::time::Duration;
///
/// let row = [Thing::Start, Thing::Crate, Thing::Floor, Thing::Target];
/// let level = Level::new(4, row.map(|thing| [thing]), Rules::SOKOBAN)?;
/// let limits = Limits::new(Duration::from_secs(5)).with_threads(4);
/// let mut solver = Solver::new(&level);
/// assert_eq!(solver.decide(&limits).verdict(level.budget()), Verdict::Beatable);
/// let proof = solver.refine(&limits, |shorter| println!("{shorter:?}"));
/// assert_eq!(proof.shortest(), Some(2));
/// # Ok::<(), levelproof_push::LevelError>(())
/// ```
pub struct Solver<'a> {
    known: BestKnown<'a>,
    /// Only plain Sokoban has searches that can be paused.
    sokoban: Option<sokoban::Scheduler<'a>>,
}

impl<'a> Solver<'a> {
    /// A solver that has not begun to search.
    pub fn new(level: &'a Level) -> Self {
        let mut known = BestKnown::new(level);
        if level.is_won(&level.start) {
            known.learn(Proof::from_shortest(level, &[]));
        }
        let sokoban = sokoban::applies_to(level).then(|| sokoban::Scheduler::new(level));
        Self { known, sokoban }
    }

    /// Gives the solver some inputs, which it keeps as a solution if they win.
    #[must_use]
    pub fn knowing(mut self, inputs: &[Direction]) -> Self {
        self.known.offer(inputs);
        self
    }

    /// Searches until the verdict for the level's budget is known. If the shortest solution is not
    /// known by then, the proof is partial and gives [`Stop::Verdict`] as the reason.
    pub fn decide(&mut self, limits: &Limits) -> Proof {
        self.search(Aim::Verdict, limits, &mut |_| {})
    }

    /// Searches for the verdict, for shorter solutions and for the shortest, even if that is over
    /// the level's budget. `on_shorter` is given the proof so far whenever it has a shorter
    /// solution.
    pub fn refine(&mut self, limits: &Limits, mut on_shorter: impl FnMut(Proof)) -> Proof {
        self.search(Aim::Shortest, limits, &mut on_shorter)
    }

    fn search(&mut self, aim: Aim, limits: &Limits, on_shorter: &mut dyn FnMut(Proof)) -> Proof {
        let known = &mut self.known;
        let outcome = match &mut self.sokoban {
            _ if known.is_enough_for(aim) => Ok(()),
            Some(scheduler) => scheduler.run(known, aim, limits, on_shorter),
            None => search_by_actions(known, aim, limits),
        };
        known.proof(outcome.err().unwrap_or(Stop::Verdict))
    }
}

/// Solves a level that is not plain Sokoban.
fn search_by_actions(known: &mut BestKnown, aim: Aim, limits: &Limits) -> Result<(), Stop> {
    /// Most searches are over before a search for a cause would be.
    const FIRST_TRY: Duration = Duration::from_millis(30);
    let level = known.level;
    if level.rules.goal == Goal::Targets && known.best().is_none() {
        match raise_ceilings(known, aim, &limits.at_most(FIRST_TRY)) {
            Err(Stop::Time | Stop::Memory) => {}
            outcome => return outcome,
        }
        if cause::is_lost(level, &limits.share(4)) {
            return known.learn(Proof::Impossible).map_or(Ok(()), Err);
        }
    }
    raise_ceilings(known, aim, limits)
}

/// Runs A* up to the budget, then a little over it, and then with no limit on the moves.
fn raise_ceilings(known: &mut BestKnown, aim: Aim, limits: &Limits) -> Result<(), Stop> {
    /// How far past the budget each search looks, since most budgets that fail are near misses.
    const OVER_BUDGET: [u32; 4] = [0, 4, 6, 8];
    let level = known.level;
    // A search under a ceiling can forget pieces, so it is far smaller than one with none.
    let ceilings = OVER_BUDGET.into_iter().filter_map(|over| level.budget()?.checked_add(over));
    for ceiling in ceilings.map(Some).chain([None]) {
        if ceiling.is_some_and(|ceiling| ceiling < known.at_least()) {
            continue;
        }
        let partial = |stop, at_least| Proof::Partial { stop, at_least, best: None };
        let stop = known.learn(match (astar::search(level, ceiling, |_| true, limits), ceiling) {
            (Ok(Some(inputs)), _) => Proof::from_shortest(level, &inputs),
            (Ok(None), None) => Proof::Impossible,
            (Ok(None), Some(ceiling)) => partial(Stop::Verdict, ceiling.saturating_add(1)),
            (Err(Stopped { stop, at_least }), _) => partial(stop, at_least),
        });
        match stop {
            Some(Stop::Verdict) if aim == Aim::Shortest => {}
            Some(stop) => return Err(stop),
            None => break,
        }
    }
    Ok(())
}

/// Searches for the least budget that wins, even if that is more than the level's own. Where that
/// is out of reach it gives the shortest solution that it found.
pub fn solve(level: &Level, limits: &Limits) -> Proof {
    Solver::new(level).refine(limits, |_| {})
}

/// As [`solve`], but stops as soon as the verdict for the level's budget is known.
pub fn decide(level: &Level, limits: &Limits) -> Proof {
    Solver::new(level).decide(limits)
}

/// As [`solve`], but spends no time on a solution that it cannot prove to be the shortest.
pub fn find_shortest(level: &Level, limits: &Limits) -> Proof {
    if sokoban::applies_to(level) && !level.is_won(&level.start) {
        sokoban::find_shortest(level, limits)
    } else {
        solve(level, limits)
    }
}

/// The first win within the level's budget that [`decide`] finds, which need not be the shortest.
/// `Ok(None)` is a proof that there is none.
pub fn find_win(level: &Level, limits: &Limits) -> Result<Option<Solution>, Stop> {
    let proof = decide(level, limits);
    match (&proof, proof.verdict(level.budget())) {
        (Proof::Partial { stop, .. }, Verdict::Unknown) => Err(*stop),
        (_, verdict) => Ok(proof.solution().filter(|_| verdict == Verdict::Beatable).cloned()),
    }
}
