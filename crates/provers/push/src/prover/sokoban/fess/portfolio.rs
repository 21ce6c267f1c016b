//! Tries one [`Strategy`] after another, each time with more work allowed.
//!
//! No strategy suits every level, and one that suits a level mostly solves it soon or never. So
//! many short attempts do better than one long one. Those of a thread share the deadlocks that they
//! learn. Work is counted in units of some 20 ns, so that the clock only ever ends the search.

use super::board::{Board, Position};
use super::deadlock::Deadlocks;
use super::feature_space::tree::{NodeId, Tree};
use super::packing::order::PackingOrder;
use super::packing::planner::Planner;
use super::search::{Search, Step};
use super::strategy::Strategy;
use crate::prover::motion::Motion;
use crate::prover::sokoban::threads::on_each_thread;
use crate::prover::{Limits, Stop};
use std::sync::atomic::{AtomicBool, Ordering};

/// The work of the first attempt, for its plan and again for its search.
const FIRST_BUDGET: usize = 1_000_000;
/// Each attempt's budget is more than the last one's by one part in this many.
const GROWTH: usize = 10;
/// With no end to the time, this ends a search that can get no further.
const MAX_ATTEMPTS_OUT_OF_MEMORY: usize = 3 * Strategy::COUNT;

/// The positions from the start to a win, or `None` if there is no win.
type Outcome<const N: usize> = Result<Option<Vec<Position<N>>>, Stop>;

pub(super) fn solve<const N: usize>(board: &Board<N>, limits: &Limits) -> Outcome<N> {
    let settled = AtomicBool::new(false);
    let run = |thread, each| Portfolio::new(board, each, &settled).run(thread);
    // If none has the answer, the first says why.
    on_each_thread(limits, run).into_iter().reduce(Result::or).unwrap_or(Err(Stop::Undecided))
}

/// One thread's attempts.
pub(super) struct Portfolio<'a, const N: usize> {
    board: &'a Board<N>,
    limits: Limits,
    /// Some thread has the answer.
    settled: &'a AtomicBool,
    /// What has been learned for each motion.
    deadlocks: [Deadlocks<N>; 2],
    /// The tree of the last attempt of each motion.
    last_trees: [Option<Tree<N>>; 2],
}

/// How an attempt ended, if it was not stopped.
pub(super) enum AttemptOutcome<const N: usize> {
    Solved(Vec<Position<N>>),
    Unsolvable,
    GaveUp,
}

impl<'a, const N: usize> Portfolio<'a, N> {
    pub(super) fn new(board: &'a Board<N>, limits: Limits, settled: &'a AtomicBool) -> Self {
        let deadlocks = [Motion::Push, Motion::Pull].map(|motion| Deadlocks::new(board, motion));
        Self { board, limits, settled, deadlocks, last_trees: [None, None] }
    }

    fn run(mut self, thread: usize) -> Outcome<N> {
        let (mut attempt, mut out_of_memory) = (0, 0);
        let mut budget = FIRST_BUDGET;
        let positions = loop {
            match self.attempt(Strategy::new(thread, attempt), budget) {
                Ok(AttemptOutcome::Solved(positions)) => break Some(positions),
                Ok(AttemptOutcome::Unsolvable) => break None,
                Ok(AttemptOutcome::GaveUp) => budget = budget.saturating_add(budget / GROWTH),
                Err(Stop::Memory) if out_of_memory < MAX_ATTEMPTS_OUT_OF_MEMORY => {
                    out_of_memory += 1
                }
                Err(stop) => return Err(stop),
            }
            attempt += 1;
            if self.bytes() > self.limits.memory() / 4 {
                self = Self::new(self.board, self.limits, self.settled);
            }
        };
        self.settled.store(true, Ordering::Relaxed);
        Ok(positions)
    }

    fn bytes(&self) -> usize {
        let trees = self.last_trees.iter().flatten().map(Tree::bytes);
        self.deadlocks.iter().map(Deadlocks::bytes).chain(trees).sum()
    }

    fn check_limits(&self, attempt_bytes: usize) -> Result<(), Stop> {
        if self.limits.is_over() || self.settled.load(Ordering::Relaxed) {
            return Err(Stop::Time);
        }
        // The next step might double the largest table.
        if self.bytes() + attempt_bytes > self.limits.memory() / 2 {
            return Err(Stop::Memory);
        }
        Ok(())
    }

    pub(super) fn attempt(
        &mut self,
        strategy: Strategy,
        budget: usize,
    ) -> Result<AttemptOutcome<N>, Stop> {
        let motion = strategy.motion;
        let path_from_best = |motion: Motion| match &self.last_trees[motion as usize] {
            Some(tree) if strategy.continues_last => tree.path_from_best(self.board),
            _ => Vec::new(),
        };
        let (behind, ahead) = (path_from_best(motion), path_from_best(motion.reversed()));
        self.last_trees[motion as usize] = None;
        let plan = self.plan(strategy, ahead, budget)?;
        let mut search = Search::new(self.board, strategy, plan, behind);
        let ending = self.search(&mut search, motion, budget);
        self.last_trees[motion as usize] = Some(search.tree);
        ending
    }

    /// A plan that leads to the first of the positions `ahead` and on through the rest, or if there
    /// are none, to the goals.
    fn plan(
        &mut self,
        strategy: Strategy,
        ahead: Vec<Position<N>>,
        budget: usize,
    ) -> Result<PackingOrder<N>, Stop> {
        let Strategy { motion, exits, seed, .. } = strategy;
        let Some(exits) = exits else {
            let any_order = || {
                vec![Position { crates: self.board.goals(motion).squares, reach: self.board.floor }]
            };
            return Ok(PackingOrder::new(
                self.board,
                motion,
                if ahead.is_empty() { any_order() } else { ahead },
            ));
        };
        let ends =
            ahead.first().map_or_else(|| self.board.roots(motion.reversed()), |&end| vec![end]);
        let mut work = 0;
        let mut planner = Planner::new(self.board, motion, exits, &ends, seed, &mut work);
        while work < budget
            && planner.step(&mut self.deadlocks[motion.reversed() as usize], &mut work)
        {
            self.check_limits(planner.bytes())?;
        }
        let mut stages = planner.stages();
        stages.extend(ahead.into_iter().skip(1));
        Ok(PackingOrder::new(self.board, motion, stages))
    }

    fn search(
        &mut self,
        search: &mut Search<N>,
        motion: Motion,
        budget: usize,
    ) -> Result<AttemptOutcome<N>, Stop> {
        let (mut work, mut allowed) = (0, budget);
        while work < allowed {
            self.check_limits(search.bytes())?;
            match search.step(&mut self.deadlocks[motion as usize], &mut work) {
                Step::Nothing => {}
                // With spare targets a backward search begins from only one of the ways to win.
                Step::Exhausted if motion == Motion::Pull && self.board.has_spare_targets => break,
                Step::Exhausted => return Ok(AttemptOutcome::Unsolvable),
                Step::Added(id, position) => {
                    if let Some(positions) =
                        self.solution_through(&search.tree, motion, id, &position)
                    {
                        return Ok(AttemptOutcome::Solved(positions));
                    }
                    // A search that is still getting on is not cut short.
                    if id == search.tree.best {
                        allowed = allowed.max(work.saturating_add(budget / 2));
                    }
                }
            }
        }
        Ok(AttemptOutcome::GaveUp)
    }

    /// A solution, if this position is at the goal, or the last search the other way came to it.
    fn solution_through(
        &self,
        tree: &Tree<N>,
        motion: Motion,
        id: NodeId,
        position: &Position<N>,
    ) -> Option<Vec<Position<N>>> {
        let mut positions = if self.board.is_solved(motion, position) {
            vec![*position]
        } else {
            let other = self.last_trees[motion.reversed() as usize].as_ref()?;
            other.positions_back_from(self.board, other.find(position)?)
        };
        positions.reverse();
        positions.extend(&tree.positions_back_from(self.board, id)[1..]);
        if motion == Motion::Push {
            positions.reverse();
        }
        Some(positions)
    }
}
