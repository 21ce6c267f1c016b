//! Cuts evidence down to the crates that it needs, and turns it into a [`Cause`].

use super::evidence::Evidence;
use super::floor::Floor;
use super::matching::{Shortage, shortage};
use super::search::{FreeCrates, Outcome, Search};
use super::single_crate::SingleCrate;
use super::work::WorkLimit;
use super::{Cause, CauseKind};
use crate::Cell;
use crate::prover::motion::Motion;
use crate::prover::square::{DOWN, LEFT, RIGHT, Square, UP};

/// The work of one search for whether a crate can be left out.
const WORK_PER_TRY: usize = 1_500_000;

pub(super) fn cause_of(
    floor: &Floor,
    evidence: Evidence,
    work_limit: &mut WorkLimit,
) -> Option<Cause> {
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
            let is_cornered = (is_wall(LEFT) || is_wall(RIGHT)) && (is_wall(UP) || is_wall(DOWN));
            let kind = if is_cornered { CauseKind::Cornered } else { CauseKind::DeadSquare };
            let room =
                if is_cornered { Vec::new() } else { reachable_cells(floor, &[square], &[]) };
            Cause { crates: cells(floor, &[square]), room, ..Cause::new(kind) }
        }
        Evidence::Frozen(crates) => {
            let mut search = Search::new(floor, Motion::Push);
            let crates = minimal_subset(crates, &mut |fewer| {
                work_limit.spend(floor.len() + fewer.len()).is_ok()
                    && search.is_frozen_off_target(fewer)
            });
            deadlock_cause(floor, Motion::Push, crates, work_limit)
        }
        Evidence::Shortage { fixed } => shortage_cause(floor, fixed, work_limit)?,
        Evidence::Deadlock(motion, origins) => deadlock_cause(floor, motion, origins, work_limit),
    })
}

/// Leaves out squares for as long as the rest still pass `holds`: by halves at first, and at last
/// singly, as in delta debugging.
fn minimal_subset(
    mut squares: Vec<Square>,
    holds: &mut dyn FnMut(&[Square]) -> bool,
) -> Vec<Square> {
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

fn deadlock_cause(
    floor: &Floor,
    motion: Motion,
    mut origins: Vec<Square>,
    work_limit: &mut WorkLimit,
) -> Cause {
    let mut search = Search::new(floor, motion);
    for free in [FreeCrates::Vanish, FreeCrates::Stay] {
        origins = minimal_subset(origins, &mut |fewer| {
            work_limit.allow(WORK_PER_TRY);
            !work_limit.is_exhausted()
                && matches!(search.run(fewer, free, work_limit), Outcome::Lost(_))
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

fn shortage_cause(floor: &Floor, fixed: Vec<Square>, work_limit: &mut WorkLimit) -> Option<Cause> {
    let mut crowd = shortage(floor, Motion::Push, &fixed, work_limit).ok()??;
    let fixed = minimal_subset(fixed, &mut |fewer| {
        let found = shortage(floor, Motion::Push, fewer, work_limit).ok().flatten();
        found.map(|found| crowd = found).is_some()
    });
    let obstacles = cells(floor, &fixed);
    // With no target to spare, too many crates here means too few there. Name the smaller place.
    if floor.has_no_spare_target()
        && let Ok(Some(Shortage { origins, goals })) =
            shortage(floor, Motion::Pull, &fixed, work_limit)
        && origins.len() < crowd.origins.len()
    {
        let (crates, targets) = (cells(floor, &goals), cells(floor, &origins));
        return Some(Cause { crates, targets, obstacles, ..Cause::new(CauseKind::Unfillable) });
    }
    Some(Cause {
        kind: CauseKind::Crowded,
        crates: cells(floor, &crowd.origins),
        targets: cells(floor, &crowd.goals),
        room: reachable_cells(floor, &crowd.origins, &fixed),
        obstacles,
    })
}

/// Every cell that one of these crates could be pushed to.
fn reachable_cells(floor: &Floor, crates: &[Square], fixed: &[Square]) -> Vec<Cell> {
    let mut single_crate = SingleCrate::new(floor);
    single_crate.analyse_floor(&floor.blocked_by(fixed), floor.player);
    crates.iter().for_each(|&square| single_crate.place(square, single_crate.near_sides(square)));
    single_crate.spread(Motion::Push, &|_, _| false);
    let reached = (0..floor.len()).filter(|&square| single_crate.reached[square] != 0);
    cells(floor, &reached.chain(crates.iter().copied()).collect::<Vec<_>>())
}

/// The cells of some squares, in reading order, and each once.
fn cells(floor: &Floor, squares: &[Square]) -> Vec<Cell> {
    let is_named = floor.membership(squares);
    let named = floor.positions.iter().zip(is_named).filter(|&(_, is_named)| is_named);
    named.map(|(&at, _)| at).collect()
}
