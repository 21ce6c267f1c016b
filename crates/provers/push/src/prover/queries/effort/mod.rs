//! Measures how hard a level is for a player who sees which way the goal is, but does not plan.
//!
//! Such a player picks each of their `choices` at random, and favours those that their `heuristic`
//! likes. That is a Markov chain on a `graph` of positions, whose `probability` of a win is worked
//! out and not sampled. Work is counted in steps, so the figures depend on neither a seed nor the
//! clock.

mod choices;
mod graph;
mod heuristic;
mod probability;
mod route;

use crate::{Level, Solution};
use graph::PositionGraph;

/// The choices that count as a try's opening.
const OPENING_CHOICES: usize = 8;

/// What it takes to win a level without planning.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Effort {
    /// The bits of luck that one try needs: it wins once in 2 to this power.
    pub luck: f64,
    /// The bits of luck that it takes not to ruin the level in the first eight choices.
    pub early_traps: f64,
    /// The fewest times that a shortest solution turns to a crate that is on a target.
    pub unparkings: u32,
    /// The positions that were expanded.
    pub positions: usize,
}

/// Measures a level from a solution within its budget. `None` if the level is so large that even
/// the positions along the solution are too much work.
pub fn measure_effort(level: &Level, solution: &Solution) -> Option<Effort> {
    let graph = PositionGraph::around(level, solution)?;
    let best = route::best_route(level, &graph)?;
    // A try is given up after about twice the choices that a win takes.
    let mut chance = probability::of_winning(&graph, 2 * best.choices + 10, |_| 1)?;
    // A budget looser than this is never what ends a try.
    if let Some(budget) = level.budget().filter(|&budget| budget <= 3 * best.moves + 20) {
        chance = chance.min(probability::of_winning(&graph, budget, |edge| edge.moves)?);
    }
    Some(Effort {
        luck: bits(chance),
        early_traps: bits(probability::of_surviving(&graph, OPENING_CHOICES)),
        unparkings: best.unparkings,
        positions: graph.positions.len(),
    })
}

/// The information in an event of this chance: −log₂. `libm` makes it the same on every machine.
fn bits(chance: f64) -> f64 {
    libm::log2(chance.clamp(f64::MIN_POSITIVE, 1.0).recip())
}
