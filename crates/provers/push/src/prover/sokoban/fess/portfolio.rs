//! Tries one [`Strategy`] after another, each time with more work allowed.
//!
//! No strategy suits every level, and one that suits a level mostly solves it soon or never. So
//! many short attempts do better than one long one. Those of a thread share the deadlocks that they
//! learn. Work is counted in units of some 20 ns, so that the clock only ever ends the search.

use super::board::{Board, Position};
use super::deadlock::Deadlocks;
use super::mover::Way;
use super::plan::Plan;
use super::planner::Planner;
use super::search::{Search, Step};
use super::strategy::Strategy;
use super::tree::{NodeId, Tree};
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
    /// For each way, as is `last_trees`.
    deadlocks: [Deadlocks<N>; 2],
    last_trees: [Option<Tree<N>>; 2],
}

/// How an attempt ended, if it was not stopped.
pub(super) enum Ending<const N: usize> {
    Solved(Vec<Position<N>>),
    Unsolvable,
    GaveUp,
}

impl<'a, const N: usize> Portfolio<'a, N> {
    pub(super) fn new(board: &'a Board<N>, limits: Limits, settled: &'a AtomicBool) -> Self {
        let deadlocks = [Way::Push, Way::Pull].map(|way| Deadlocks::new(board, way));
        Self { board, limits, settled, deadlocks, last_trees: [None, None] }
    }

    fn run(mut self, thread: usize) -> Outcome<N> {
        let (mut attempt, mut out_of_memory) = (0, 0);
        let mut budget = FIRST_BUDGET;
        let positions = loop {
            match self.attempt(Strategy::new(thread, attempt), budget) {
                Ok(Ending::Solved(positions)) => break Some(positions),
                Ok(Ending::Unsolvable) => break None,
                Ok(Ending::GaveUp) => budget = budget.saturating_add(budget / GROWTH),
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

    pub(super) fn attempt(&mut self, strategy: Strategy, budget: usize) -> Result<Ending<N>, Stop> {
        let way = strategy.way;
        let way_from_best = |way: Way| match &self.last_trees[way as usize] {
            Some(tree) if strategy.bridges => tree.way_from_best(self.board),
            _ => Vec::new(),
        };
        let (behind, ahead) = (way_from_best(way), way_from_best(way.reversed()));
        self.last_trees[way as usize] = None;
        let plan = self.plan(strategy, ahead, budget)?;
        let mut search = Search::new(self.board, strategy, plan, behind);
        let ending = self.search(&mut search, way, budget);
        self.last_trees[way as usize] = Some(search.tree);
        ending
    }

    /// A plan that leads to the first of the positions `ahead` and on through the rest, or if there
    /// are none, to the goals.
    fn plan(
        &mut self,
        strategy: Strategy,
        ahead: Vec<Position<N>>,
        budget: usize,
    ) -> Result<Plan<N>, Stop> {
        let Strategy { way, exits, seed, .. } = strategy;
        let Some(exits) = exits else {
            let any_order = || {
                vec![Position { crates: self.board.goals(way).squares, reach: self.board.floor }]
            };
            return Ok(Plan::new(
                self.board,
                way,
                if ahead.is_empty() { any_order() } else { ahead },
            ));
        };
        let ends = ahead.first().map_or_else(|| self.board.roots(way.reversed()), |&end| vec![end]);
        let mut work = 0;
        let mut planner = Planner::new(self.board, way, exits, &ends, seed, &mut work);
        while work < budget && planner.step(&mut self.deadlocks[way.reversed() as usize], &mut work)
        {
            self.check_limits(planner.bytes())?;
        }
        let mut stages = planner.stages();
        stages.extend(ahead.into_iter().skip(1));
        Ok(Plan::new(self.board, way, stages))
    }

    fn search(
        &mut self,
        search: &mut Search<N>,
        way: Way,
        budget: usize,
    ) -> Result<Ending<N>, Stop> {
        let (mut work, mut allowed) = (0, budget);
        while work < allowed {
            self.check_limits(search.bytes())?;
            match search.step(&mut self.deadlocks[way as usize], &mut work) {
                Step::Nothing => {}
                // With spare targets a backward search begins from only one of the ways to win.
                Step::Exhausted if way == Way::Pull && self.board.has_spare_targets => break,
                Step::Exhausted => return Ok(Ending::Unsolvable),
                Step::Added(id, position) => {
                    if let Some(positions) = self.solution_through(&search.tree, way, id, &position)
                    {
                        return Ok(Ending::Solved(positions));
                    }
                    // A search that is still getting on is not cut short.
                    if id == search.tree.best {
                        allowed = allowed.max(work.saturating_add(budget / 2));
                    }
                }
            }
        }
        Ok(Ending::GaveUp)
    }

    /// A solution, if this position is at the goal, or the last search the other way came to it.
    fn solution_through(
        &self,
        tree: &Tree<N>,
        way: Way,
        id: NodeId,
        position: &Position<N>,
    ) -> Option<Vec<Position<N>>> {
        let mut positions = if self.board.is_solved(way, position) {
            vec![*position]
        } else {
            let other = self.last_trees[way.reversed() as usize].as_ref()?;
            other.positions_back_from(self.board, other.find(position)?)
        };
        positions.reverse();
        positions.extend(&tree.positions_back_from(self.board, id)[1..]);
        if way == Way::Push {
            positions.reverse();
        }
        Some(positions)
    }
}
