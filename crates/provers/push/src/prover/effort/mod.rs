//! Measures how a level treats a player who sees which way the goal is, but does not plan.
//!
//! Her odds are worked out over a map of positions, not sampled, and work is counted in steps, so
//! the figures depend on neither a seed nor the clock.

mod choices;
mod map;
mod odds;
mod progress;
mod route;

use super::Solution;
use crate::Level;
use map::Map;

/// The choices that count as a try's opening.
const OPENING: usize = 8;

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
    /// The positions that were mapped.
    pub positions: usize,
}

/// Measures a level from a solution within its budget. `None` if the level is so large that even
/// the positions along the solution are too much work.
pub fn measure_effort(level: &Level, solution: &Solution) -> Option<Effort> {
    let map = Map::around(level, solution)?;
    let best = route::best_route(level, &map)?;
    let mut chance = odds::of_winning(&map, 2 * best.choices + 10, |_| 1)?;
    // A budget looser than this outlasts her patience.
    if let Some(budget) = level.budget().filter(|&budget| budget <= 3 * best.moves + 20) {
        chance = chance.min(odds::of_winning(&map, budget, |link| link.moves)?);
    }
    Some(Effort {
        luck: bits(chance),
        early_traps: bits(odds::of_lasting(&map, OPENING)),
        unparkings: best.unparkings,
        positions: map.positions.len(),
    })
}

fn bits(chance: f64) -> f64 {
    libm::log2(chance.clamp(f64::MIN_POSITIVE, 1.0).recip())
}
