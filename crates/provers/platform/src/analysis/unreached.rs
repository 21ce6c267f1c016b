//! Sorts the pickups or exits that are out of reach by what they have in common.

use crate::prover::bound::{BoundQuery, Tier, explore};
use crate::{Area, Level, Reach, State};
use levelproof_proof::{Limits, Stop};
use std::collections::BTreeMap;

/// The most bounds that are run to sort them.
const MAX_BOUNDS: usize = 32;
/// In tiles. Things that are this close together are out of reach for one reason.
const CLOSE: i32 = 2;
/// The most things that are compared with each other. Any more join the last of those.
const MAX_SORTED: usize = 2_000;

/// What is out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// The pickup with this index.
    Pickup(usize),
    /// The exit with this index.
    Exit(usize),
}

impl Objective {
    /// Where it is.
    pub fn area(self, level: &Level) -> Area {
        match self {
            Self::Pickup(index) => level.blueprint.pickups[index],
            Self::Exit(index) => level.blueprint.exits[index],
        }
    }

    fn is_in(self, reach: &Reach) -> bool {
        match self {
            Self::Pickup(index) => reach.pickups[index],
            Self::Exit(index) => reach.exits[index],
        }
    }
}

/// Groups objectives that lie close together, or that one way in would lead to. The groups, and the
/// objectives in each, keep their order.
pub fn group_by_cause(
    level: &Level,
    objectives: &[Objective],
    limits: &Limits,
) -> Vec<Vec<Objective>> {
    let sorted = &objectives[..objectives.len().min(MAX_SORTED)];
    let mut groups = Groups((0..sorted.len()).collect());
    let margin = CLOSE * level.blueprint.tile + 1;
    for (index, objective) in sorted.iter().enumerate() {
        let near = objective.area(level).grown(margin, margin);
        let close = (0..index).filter(|&other| sorted[other].area(level).overlaps(near));
        close.for_each(|other| groups.join(index, other));
    }
    // With no time left the groups are only smaller than they could be.
    if sorted.len() > 1 {
        let _ = join_by_ground(level, sorted, &mut groups, limits);
    }
    let mut members = BTreeMap::<usize, Vec<Objective>>::new();
    for (index, &objective) in objectives.iter().enumerate() {
        members.entry(groups.first(index.min(sorted.len() - 1))).or_default().push(objective);
    }
    members.into_values().collect()
}

/// Joins all that a player could touch if they were put on the ground that is nearest to an objective.
fn join_by_ground(
    level: &Level,
    objectives: &[Objective],
    groups: &mut Groups,
    limits: &Limits,
) -> Result<(), Stop> {
    let tiers = Tier::all(level);
    let bound = |from| {
        let question = BoundQuery { is_enough: &|_| false, ..BoundQuery::win_from(from) };
        explore(level, tiers[tiers.len() - 1], &question, limits)
    };
    // Ground that some bound has covered would show nothing new.
    let mut is_covered: Vec<_> = bound(level.start())?.ledges.iter().map(Option::is_some).collect();
    let mut is_touched = vec![false; objectives.len()];
    let mut bounds = 0;
    for (index, objective) in objectives.iter().enumerate() {
        if is_touched[index] || bounds == MAX_BOUNDS {
            continue;
        }
        let Some((ledge, from)) = ground_near(level, objective.area(level), &is_covered) else {
            continue;
        };
        let reach = bound(from)?;
        bounds += 1;
        is_covered[ledge] = true;
        for (is_covered, span) in is_covered.iter_mut().zip(&reach.ledges) {
            *is_covered |= span.is_some();
        }
        let touched: Vec<_> =
            (0..objectives.len()).filter(|&it| objectives[it].is_in(&reach)).collect();
        for &other in &touched {
            is_touched[other] = true;
            groups.join(touched[0], other);
        }
    }
    Ok(())
}

/// The nearest ledge that is below the top of a box and not covered, and a player on it.
fn ground_near(level: &Level, area: Area, is_covered: &[bool]) -> Option<(usize, State)> {
    let (x, y) = (area.centre().0 - level.blueprint.movement.width / 2, area.bottom);
    let ledges = level.ledges.iter().enumerate();
    let below =
        ledges.filter(|(index, it)| !is_covered[*index] && it.is_walkable && it.y > area.top);
    let places = below.map(|(index, it)| (index, x.clamp(it.span.low, it.span.high), it.y));
    let (index, x, y) =
        places.min_by_key(|&(_, at, height)| at.abs_diff(x) + height.abs_diff(y))?;
    Some((index, State { x, y, ..level.start() }))
}

/// Disjoint sets. Each index names an earlier member of its group, or itself if it is the first.
struct Groups(Vec<usize>);

impl Groups {
    fn first(&self, mut index: usize) -> usize {
        while self.0[index] != index {
            index = self.0[index];
        }
        index
    }

    fn join(&mut self, one: usize, other: usize) {
        let firsts = [self.first(one), self.first(other)];
        for index in [one, other, firsts[0], firsts[1]] {
            self.0[index] = firsts[0].min(firsts[1]);
        }
    }
}
