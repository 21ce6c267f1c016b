//! Shares time and memory among three searches: the exact one for the fewest moves, the one for any
//! solution, and the shortener. They take turns, and the last two use all threads in theirs.

use super::exact::Exact;
use super::shorten::Shortener;
use super::{exact, fess};
use crate::prover::best_known::{Aim, BestKnown};
use crate::prover::general::lower_bound::pushes_to_target;
use crate::prover::{Limits, Proof, Stop, cause};
use crate::state::StateRepr;
use crate::walk::UNREACHED;
use crate::{Level, Solution};
use std::time::Duration;

/// Enough for the exact search to finish most small levels.
const FIRST_TURN: Duration = Duration::from_millis(30);
/// Enough for it to finish a large level that is nearly won, and to give a lower bound.
const BRIEF_TURN: Duration = Duration::from_millis(3);
/// How much longer each turn is than the last. The search for any solution begins anew at each
/// turn, so its earlier turns waste a third of what its last one takes.
const GROWTH: u32 = 4;
/// After the verdict, how many times more time the more promising search gets than the other.
const FAVOURED_SHARE: u32 = 10;
/// The shortener is given up once it has saved nothing for one part in this many of the time left.
const PATIENCE: u32 = 5;

/// The number of ways to place the crates, which says how likely the exact search is to finish.
#[derive(Clone, Copy, PartialEq)]
enum StateSpace {
    /// The exact search can try them all in a moment.
    Tiny,
    /// It often finishes in seconds.
    Small,
    /// It finishes only if the crates have little room to move, or little way to go.
    Large,
}

impl StateSpace {
    /// Placements times squares, since each position costs a walk over the board.
    const MAX_TINY_WORK: f64 = 1e7;
    const MAX_SMALL_PLACEMENTS: f64 = 1e10;

    /// Counts the placements: `live` choose `crates`, as a product of the fewer factors.
    fn of(level: &Level) -> Self {
        let live = pushes_to_target(level).iter().filter(|&&pushes| pushes != UNREACHED).count();
        let crates = level.start.crates().count().min(live);
        let factors = (0..crates.min(live - crates)).map(|n| (live - n) as f64 / (n + 1) as f64);
        match factors.product::<f64>() {
            placements if placements * live as f64 <= Self::MAX_TINY_WORK => Self::Tiny,
            placements if placements <= Self::MAX_SMALL_PLACEMENTS => Self::Small,
            _ => Self::Large,
        }
    }
}

/// The three searches of one level, and the time that each has had.
pub(crate) struct Scheduler<'a> {
    level: &'a Level,
    size: StateSpace,
    /// The exact search. It is begun at its first turn, and dropped when another search needs its
    /// memory more.
    exact: Option<Exact<'a>>,
    /// Why the exact search can get no further.
    exact_stop: Option<Stop>,
    exact_time: Duration,
    shortener: Shortener,
    shortening_time: Duration,
    /// The part of `shortening_time` since a move was last saved.
    fruitless_time: Duration,
}

impl<'a> Scheduler<'a> {
    pub(crate) fn new(level: &'a Level) -> Self {
        Self {
            level,
            size: StateSpace::of(level),
            exact: None,
            exact_stop: None,
            exact_time: Duration::ZERO,
            shortener: Shortener::default(),
            shortening_time: Duration::ZERO,
            fruitless_time: Duration::ZERO,
        }
    }

    /// Searches until the aim is met, or says why it cannot.
    pub(crate) fn run(
        &mut self,
        known: &mut BestKnown,
        aim: Aim,
        limits: &Limits,
        on_shorter: &mut dyn FnMut(Proof),
    ) -> Result<(), Stop> {
        let mut reported = known.best().map(Solution::moves);
        // With no deadline there is no hurry, and so the result need not depend on the clock.
        if self.size == StateSpace::Tiny || aim == Aim::Shortest && limits.is_endless() {
            self.search_exactly(known, limits);
        }
        self.find_first(known, aim, limits)?;
        while !known.is_enough_for(aim) {
            if known.best().map(Solution::moves) != reported {
                reported = known.best().map(Solution::moves);
                on_shorter(known.proof(Stop::Verdict));
            }
            self.improve(known, limits)?;
        }
        Ok(())
    }

    /// Searches until there is a solution, or no need of one.
    fn find_first(&mut self, known: &mut BestKnown, aim: Aim, limits: &Limits) -> Result<(), Stop> {
        let is_done = |known: &BestKnown| known.best().is_some() || known.is_enough_for(aim);
        let mut fess_stop = None;
        let mut round = 0;
        while !is_done(known) {
            let (exact_turn, fess_turn) = self.turns(round, known, limits);
            self.search_exactly(known, &fess_stop.map_or(exact_turn, |_| *limits));
            if is_done(known) {
                break;
            }
            if limits.is_over() {
                return Err(Stop::Time);
            }
            // The slower test waits until the search for any solution has had a turn.
            let is_lost = match round {
                0 => cause::is_plainly_lost(self.level, limits),
                1 => cause::is_lost(self.level, &self.memory_left(&limits.share(16))),
                _ => false,
            };
            if is_lost {
                known.learn(Proof::Impossible);
            } else if fess_stop.is_none() {
                let turn = if self.exact_stop.is_some() { *limits } else { fess_turn.of(limits) };
                fess_stop = self.search_for_any(known, &turn);
            } else if let Some(stop) = fess_stop {
                return Err(stop);
            }
            round += 1;
        }
        Ok(())
    }

    /// The turns of the exact search and then of the search for any solution.
    fn turns(&self, round: u32, known: &BestKnown, limits: &Limits) -> (Limits, Turn) {
        let scale = GROWTH.saturating_pow(round);
        let size = if may_rule_out_budget(known) { StateSpace::Small } else { self.size };
        let (exact, any) = match (size, round) {
            (StateSpace::Tiny | StateSpace::Small, _) => (
                Turn { share: 2, at_most: FIRST_TURN.saturating_mul(scale) },
                Turn { share: 1, at_most: FIRST_TURN.saturating_mul(scale) },
            ),
            (StateSpace::Large, 0) => (
                Turn { share: 4, at_most: BRIEF_TURN },
                Turn { share: 16, at_most: Duration::from_millis(200) },
            ),
            (StateSpace::Large, _) => (
                Turn { share: 32, at_most: Duration::from_secs(2) },
                Turn { share: 1, at_most: Duration::MAX },
            ),
        };
        (exact.of(limits), any)
    }

    /// Gives one search a turn at a level that has a solution.
    fn improve(&mut self, known: &mut BestKnown, limits: &Limits) -> Result<(), Stop> {
        let Some(best) = known.best().cloned() else { return Ok(()) };
        let is_near = is_bound_near(known, best.moves());
        let is_hopeless = self.exact_stop.is_some()
            || !is_near && self.size == StateSpace::Large && !may_rule_out_budget(known);
        let has_stalled = self.shortener.is_finished()
            || self.shortener.is_stale() && self.fruitless_time * PATIENCE >= limits.time_left();
        if has_stalled
            && is_hopeless
            && !self.exact_time.is_zero()
            && known.is_enough_for(Aim::Verdict)
        {
            return Err(self.exact_stop.unwrap_or(Stop::Stalled));
        }
        let exact_due = match (is_near, is_hopeless) {
            (true, _) => self.shortening_time * FAVOURED_SHARE,
            (false, false) => self.shortening_time,
            (false, true) => self.shortening_time / FAVOURED_SHARE,
        };
        match self.exact_stop {
            Some(stop) if self.shortener.is_finished() => return Err(stop),
            None if has_stalled || self.exact_time <= exact_due => {
                let first = if self.size == StateSpace::Large { BRIEF_TURN } else { FIRST_TURN };
                self.search_exactly(known, &limits.at_most(self.exact_time.max(first)));
            }
            _ if is_hopeless => self.shorten(known, &best, limits),
            _ => self.shorten(known, &best, &limits.share(4)),
        }
        if limits.is_over() { Err(Stop::Time) } else { Ok(()) }
    }

    fn shorten(&mut self, known: &mut BestKnown, best: &Solution, turn: &Limits) {
        let before = turn.time_left();
        let inputs: Vec<_> = best.inputs().collect();
        let shorter = self.shortener.shorten(self.level, &inputs, &self.memory_left(turn));
        let wins = known.offer(&shorter);
        debug_assert!(wins, "a shortened solution must win");
        let time = before.saturating_sub(turn.time_left());
        self.shortening_time += time;
        let is_fruitless = shorter.len() == inputs.len();
        self.fruitless_time =
            if is_fruitless { self.fruitless_time + time } else { Duration::ZERO };
    }

    fn search_exactly(&mut self, known: &mut BestKnown, turn: &Limits) {
        if self.exact_stop.is_some() {
            return;
        }
        let before = turn.time_left();
        let exact = self.exact.get_or_insert_with(|| exact::begin(self.level));
        self.exact_stop = known.learn(exact.run(turn)).filter(|&stop| stop != Stop::Time);
        self.exact_time += before.saturating_sub(turn.time_left());
        if self.exact_stop.is_some() {
            self.exact = None;
            // Its passes may have saved nothing only for lack of the memory that is now free.
            self.shortener = Shortener::default();
        }
    }

    /// Gives the search for any solution a turn. Returns the reason if another turn would get no
    /// further.
    fn search_for_any(&mut self, known: &mut BestKnown, turn: &Limits) -> Option<Stop> {
        const MAX_SPARED: usize = 16;
        if self.size == StateSpace::Large && self.exact_bytes() > turn.memory() / MAX_SPARED {
            self.exact = None;
        }
        let had_all_memory = self.exact_bytes() <= turn.memory() / MAX_SPARED;
        let turn = self.memory_left(turn);
        let found = match fess::search(self.level, &turn) {
            Err(Stop::Undecided) => exact::any(self.level, &turn),
            found => found,
        };
        match found {
            Ok(Some(inputs)) => (!known.offer(&inputs)).then_some(Stop::Replay),
            Ok(None) => known.learn(Proof::Impossible),
            Err(Stop::Time) => None,
            Err(Stop::Memory) if !had_all_memory => None,
            Err(stop) => Some(stop),
        }
    }

    fn exact_bytes(&self) -> usize {
        self.exact.as_ref().map_or(0, Exact::bytes)
    }

    fn memory_left(&self, limits: &Limits) -> Limits {
        limits.with_memory(limits.memory().saturating_sub(self.exact_bytes()))
    }
}

/// Whether the exact search's lower bound could rise to `moves`. Each doubling of its work adds
/// only a few moves, so a bound that is far off will not get there.
fn is_bound_near(known: &BestKnown, moves: u32) -> bool {
    2 * known.at_least() >= moves
}

/// Whether the exact search could give the verdict without finishing, by raising its bound past the
/// budget.
fn may_rule_out_budget(known: &BestKnown) -> bool {
    !known.is_enough_for(Aim::Verdict)
        && known.level.budget().is_some_and(|budget| is_bound_near(known, budget))
}

/// How long a search may run.
#[derive(Clone, Copy)]
struct Turn {
    /// It gets one of this many parts of the time that is left.
    share: u32,
    at_most: Duration,
}

impl Turn {
    fn of(self, limits: &Limits) -> Limits {
        limits.share(self.share).at_most(self.at_most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rules, Thing};

    #[test]
    fn the_exact_search_keeps_its_turns_in_a_large_level_while_its_bound_is_near_the_budget() {
        let has_later_turns = |budget| {
            let row = [Thing::Start, Thing::Crate, Thing::Target].map(|thing| [thing]);
            let level = Level::new(3, row, Rules::SOKOBAN).unwrap().with_budget(budget);
            let scheduler = Scheduler { size: StateSpace::Large, ..Scheduler::new(&level) };
            let mut known = BestKnown::new(&level);
            known.learn(Proof::Partial { stop: Stop::Time, at_least: 100, best: None });
            let endless = Limits::new(Duration::MAX);
            let (_, fess_turn) = scheduler.turns(1, &known, &endless);
            !fess_turn.of(&endless).is_endless()
        };
        assert_eq!([Some(150), Some(500), None].map(has_later_turns), [true, false, false]);
    }
}
