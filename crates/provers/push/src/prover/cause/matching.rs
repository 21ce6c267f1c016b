//! Whether each crate can have a target of its own, among those that it could reach alone.
//!
//! By Hall's theorem it cannot exactly when some crates together reach fewer targets than they
//! number. Unlike the matching of `sokoban::fess`, which only has to be quick, this one names those
//! crates.

use super::floor::Floor;
use super::single_crate::SingleCrate;
use super::work::{OutOfWork, WorkLimit};
use crate::prover::motion::Motion;
use crate::prover::square::{ALL_SIDES, Square};

/// Crates that between them reach one target too few, or for pulls, targets that one crate too few
/// can reach. Without any one of them the rest have enough.
pub(super) struct Shortage {
    pub(super) origins: Vec<Square>,
    pub(super) goals: Vec<Square>,
}

/// The smallest shortage that turns up. `fixed` are crates on targets that never move.
pub(super) fn shortage(
    floor: &Floor,
    motion: Motion,
    fixed: &[Square],
    work_limit: &mut WorkLimit,
) -> Result<Option<Shortage>, OutOfWork> {
    let is_fixed = floor.blocked_by(fixed);
    let mut single_crate = SingleCrate::new(floor);
    single_crate.analyse_floor(&is_fixed, floor.player);
    let mut reachable_goals = vec![Vec::new(); floor.len()];
    let mut matched = Matching { origin_of: vec![None; floor.len()] };
    let mut smallest: Option<Shortage> = None;
    for &origin in motion.origins(floor).iter().filter(|&&origin| !is_fixed[origin]) {
        work_limit.spend(2 * floor.len())?;
        let goals = motion.goals(floor).iter().copied();
        reachable_goals[origin] = match motion {
            Motion::Push => {
                single_crate.explore(motion, origin, single_crate.near_sides(origin));
                goals.filter(|&goal| goal == origin || single_crate.reached[goal] != 0).collect()
            }
            Motion::Pull => {
                single_crate.explore(motion, origin, ALL_SIDES);
                let is_reached =
                    |goal| single_crate.reached[goal] & single_crate.near_sides(goal) != 0;
                goals.filter(|&goal| goal == origin || is_reached(goal)).collect()
            }
        };
        if let Some(found) = matched.add(origin, &reachable_goals, work_limit)?
            && smallest.as_ref().is_none_or(|best| found.origins.len() < best.origins.len())
        {
            smallest = Some(found);
        }
    }
    Ok(smallest)
}

/// A bipartite matching of origins to goals, which grows by augmenting paths.
struct Matching {
    /// For each square that is a goal, the origin that has it.
    origin_of: Vec<Option<Square>>,
}

/// An origin that could give up its goal, and the earlier one in the list that could take it.
#[derive(Clone, Copy)]
struct Exchange {
    origin: Square,
    goal: Square,
    taker: usize,
}

impl Matching {
    /// Gives `origin` a goal, by a chain of exchanges if need be. If there is none, the origins
    /// that were asked hold all the goals that any of them can reach, and so are a shortage.
    fn add(
        &mut self,
        origin: Square,
        reachable_goals: &[Vec<Square>],
        work_limit: &mut WorkLimit,
    ) -> Result<Option<Shortage>, OutOfWork> {
        let mut is_asked_for = vec![false; self.origin_of.len()];
        let mut asked = vec![Exchange { origin, goal: origin, taker: 0 }];
        let mut index = 0;
        while let Some(&Exchange { origin, .. }) = asked.get(index) {
            work_limit.spend(reachable_goals[origin].len())?;
            for &goal in &reachable_goals[origin] {
                let Some(holder) = self.origin_of[goal] else {
                    self.origin_of[goal] = Some(origin);
                    while index != 0 {
                        let Exchange { goal, taker, .. } = asked[index];
                        self.origin_of[goal] = Some(asked[taker].origin);
                        index = taker;
                    }
                    return Ok(None);
                };
                if !std::mem::replace(&mut is_asked_for[goal], true) {
                    asked.push(Exchange { origin: holder, goal, taker: index });
                }
            }
            index += 1;
        }
        Ok(Some(Shortage {
            origins: asked.iter().map(|it| it.origin).collect(),
            goals: asked[1..].iter().map(|it| it.goal).collect(),
        }))
    }
}
