//! Cuts evidence down to what it needs, and says it in cells of the level.

use super::effort::Effort;
use super::evidence::Evidence;
use super::floor::{Floor, Motion, Square};
use super::lone::LoneCrate;
use super::matching::{Shortage, shortage};
use super::search::{FreeCrates, Outcome, Search};
use super::{Cause, CauseKind};
use crate::Cell;

/// The work of one search for whether a crate can be left out.
const TRIAL_WORK: usize = 1_500_000;

pub(super) fn cause_of(floor: &Floor, evidence: Evidence, effort: &mut Effort) -> Option<Cause> {
    Some(match evidence {
        Evidence::CutOffCrate => {
            Cause { crates: floor.cut_off_crates.clone(), ..Cause::new(CauseKind::CutOffCrates) }
        }
        Evidence::TooFewTargets
            if floor.crates.len() <= floor.targets.len() + floor.cut_off_targets.len() =>
        {
            Cause { targets: floor.cut_off_targets.clone(), ..Cause::new(CauseKind::CutOffTargets) }
        }
        Evidence::TooFewTargets => Cause::new(CauseKind::TooFewTargets),
        Evidence::Dead(square) => {
            let is_wall = |side| floor.next(square, side) == floor.len();
            let is_cornered = (is_wall(0) || is_wall(2)) && (is_wall(1) || is_wall(3));
            let kind = if is_cornered { CauseKind::Cornered } else { CauseKind::DeadSquare };
            let room = if is_cornered { Vec::new() } else { range_of(floor, &[square], &[]) };
            Cause { crates: cells(floor, &[square]), room, ..Cause::new(kind) }
        }
        Evidence::Frozen(crates) => {
            let mut search = Search::new(floor, Motion::Push);
            let crates = pare(crates, &mut |fewer| {
                effort.spend(floor.len() + fewer.len()).is_ok() && search.is_frozen_astray(fewer)
            });
            deadlock(floor, Motion::Push, crates, effort)
        }
        Evidence::Shortage { fixed } => short_of(floor, fixed, effort)?,
        Evidence::Deadlock(motion, origins) => deadlock(floor, motion, origins, effort),
    })
}

/// Leaves out squares for as long as `holds` passes the rest: by halves at first, and at last singly.
fn pare(mut squares: Vec<Square>, holds: &mut dyn FnMut(&[Square]) -> bool) -> Vec<Square> {
    let mut run = squares.len();
    while run > 0 {
        let mut from = 0;
        while from < squares.len() {
            let mut fewer = squares.clone();
            fewer.drain(from..squares.len().min(from + run));
            if holds(&fewer) {
                squares = fewer;
            } else {
                from += run;
            }
        }
        run /= 2;
    }
    squares
}

fn deadlock(floor: &Floor, motion: Motion, mut origins: Vec<Square>, effort: &mut Effort) -> Cause {
    let mut search = Search::new(floor, motion);
    for free in [FreeCrates::Vanish, FreeCrates::Stay] {
        origins = pare(origins, &mut |fewer| {
            effort.allow(TRIAL_WORK);
            !effort.is_spent() && matches!(search.run(fewer, free, effort), Outcome::Lost(_))
        });
    }
    if motion == Motion::Pull {
        return Cause { targets: cells(floor, &origins), ..Cause::new(CauseKind::NoPackingOrder) };
    }
    let crates = cells(floor, &origins);
    if search.frozen(&origins).len() == origins.len() {
        return Cause { crates, ..Cause::new(CauseKind::Frozen) };
    }
    let mut is_flooded = floor.blocked_by(&origins);
    let mut region = Vec::new();
    floor.flood(floor.player, &mut is_flooded, &mut region);
    let corral: Vec<_> = (0..floor.len()).filter(|&square| !is_flooded[square]).collect();
    let (kind, room) = match corral.len() {
        0 => (CauseKind::Deadlock, corral),
        size if size > region.len() => (CauseKind::ShutIn, region),
        _ => (CauseKind::Corral, corral),
    };
    Cause { crates, room: cells(floor, &room), ..Cause::new(kind) }
}

fn short_of(floor: &Floor, fixed: Vec<Square>, effort: &mut Effort) -> Option<Cause> {
    let mut crowd = shortage(floor, Motion::Push, &fixed, effort).ok()??;
    let fixed = pare(fixed, &mut |fewer| {
        let found = shortage(floor, Motion::Push, fewer, effort).ok().flatten();
        found.map(|found| crowd = found).is_some()
    });
    let obstacles = cells(floor, &fixed);
    // With no target to spare, too many crates here means too few there. Name the smaller place.
    if floor.has_no_spare_target()
        && let Ok(Some(Shortage { origins, goals })) = shortage(floor, Motion::Pull, &fixed, effort)
        && origins.len() < crowd.origins.len()
    {
        let (crates, targets) = (cells(floor, &goals), cells(floor, &origins));
        return Some(Cause { crates, targets, obstacles, ..Cause::new(CauseKind::Unfillable) });
    }
    Some(Cause {
        kind: CauseKind::Crowded,
        crates: cells(floor, &crowd.origins),
        targets: cells(floor, &crowd.goals),
        room: range_of(floor, &crowd.origins, &fixed),
        obstacles,
    })
}

/// Every cell that one of these crates could be pushed to.
fn range_of(floor: &Floor, crates: &[Square], fixed: &[Square]) -> Vec<Cell> {
    let mut lone = LoneCrate::new(floor);
    lone.survey(&floor.blocked_by(fixed), floor.player);
    crates.iter().for_each(|&square| lone.place(square, lone.near_sides(square)));
    lone.spread(Motion::Push, &|_, _| false);
    let reached = (0..floor.len()).filter(|&square| lone.reached[square] != 0);
    cells(floor, &reached.chain(crates.iter().copied()).collect::<Vec<_>>())
}

/// In reading order, and each once.
fn cells(floor: &Floor, squares: &[Square]) -> Vec<Cell> {
    let is_named = floor.marks(squares);
    let named = floor.positions.iter().zip(is_named).filter(|&(_, is_named)| is_named);
    named.map(|(&at, _)| at).collect()
}
