//! Small reasons why a level with targets cannot be won, each of which is a proof.
//!
//! They are all found in an easier level: plain Sokoban with no budget and no enemy, with every
//! lock open if a key is in reach, and with only some of the crates. A win of the real level is a
//! win of that one. An action that moves the player or one of those crates can be copied, since
//! whatever was free is still free, and any other action can be left out. Spikes only cost moves. A
//! player who does not follow a crate is one step from where following ends, so that rule makes no
//! difference either.

mod evidence;
mod floor;
mod freeze;
mod matching;
mod minimise;
mod search;
mod single_crate;
mod work;

use super::Limits;
use super::motion::Motion;
use crate::{Cell, Direction, Goal, Level};
use evidence::Evidence;
use floor::Floor;
use single_crate::SingleCrate;
use work::WorkLimit;

/// The work of looking for a cause, and again of minimising it: each about a fifth of a second.
const WORK: usize = 48_000_000;

/// The part of a level that makes it impossible. Each list is in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cause {
    /// What is wrong, and so what the lists mean.
    pub kind: CauseKind,
    /// The crates that it is about.
    pub crates: Vec<Cell>,
    /// The targets that it is about.
    pub targets: Vec<Cell>,
    /// The floor that it is about.
    pub room: Vec<Cell>,
    /// Other crates, on targets, that can never move and are in the way.
    pub obstacles: Vec<Cell>,
}

/// The kinds of [`Cause`].
///
/// From `Cornered` to `Deadlock`, the `crates` lose even with every other crate taken away. None of
/// them can be left out, unless the search that would show it is too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CauseKind {
    /// The map has more crates than targets.
    TooFewTargets,
    /// The player cannot get to the `crates`, which are not on targets.
    CutOffCrates,
    /// The player cannot get to the `targets`, and the others are too few.
    CutOffTargets,
    /// The one crate is in a corner.
    Cornered,
    /// The one crate can never leave the `room`, which has no target.
    DeadSquare,
    /// The `crates` keep each other from any push that is of use.
    Frozen,
    /// The `crates` close off the `room`.
    Corral,
    /// The `crates` shut the player in the `room`.
    ShutIn,
    /// The `crates` get in each other's way.
    Deadlock,
    /// The `crates` can never leave the `room`, and can reach only the `targets`, which are one too
    /// few.
    Crowded,
    /// Every target is needed, and only the `crates`, which are one too few, can reach the
    /// `targets`.
    Unfillable,
    /// Every target is needed, and there is no order in which the `targets` can all be filled.
    NoPackingOrder,
}

impl Cause {
    fn new(kind: CauseKind) -> Self {
        let none = Vec::new;
        Self { kind, crates: none(), targets: none(), room: none(), obstacles: none() }
    }

    /// The crates or targets that are at fault. There are none if the map has too few targets.
    pub fn subjects(&self) -> &[Cell] {
        if self.is_of_targets() { &self.targets } else { &self.crates }
    }

    /// The other crates and targets that have a part in it.
    pub fn related(&self) -> impl Iterator<Item = Cell> + '_ {
        let others = if self.is_of_targets() { &self.crates } else { &self.targets };
        others.iter().chain(&self.obstacles).copied()
    }

    fn is_of_targets(&self) -> bool {
        use CauseKind::*;
        matches!(self.kind, CutOffTargets | Unfillable | NoPackingOrder)
    }
}

impl CauseKind {
    /// The word for it in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::TooFewTargets => "too-few-targets",
            Self::CutOffCrates => "cut-off-crates",
            Self::CutOffTargets => "cut-off-targets",
            Self::Cornered => "cornered",
            Self::DeadSquare => "dead-square",
            Self::Frozen => "frozen",
            Self::Corral => "corral",
            Self::ShutIn => "shut-in",
            Self::Deadlock => "deadlock",
            Self::Crowded => "crowded",
            Self::Unfillable => "unfillable",
            Self::NoPackingOrder => "no-packing-order",
        }
    }
}

/// A small reason why no number of moves wins a level with targets. `None` proves nothing.
///
/// It does a fixed amount of work, in under half a second, so unless the limits end it sooner the
/// answer is the same on every machine.
pub fn find_cause(level: &Level, limits: &Limits) -> Option<Cause> {
    let floor = floor_of(level)?;
    let evidence = find_evidence(&floor, limits)?;
    minimise::cause_of(&floor, evidence, &mut WorkLimit::new(WORK, limits))
}

/// Whether [`find_cause`] would find a cause.
pub(super) fn is_lost(level: &Level, limits: &Limits) -> bool {
    floor_of(level).is_some_and(|floor| find_evidence(&floor, limits).is_some())
}

/// Whether [`find_cause`] would find a cause with no search.
pub(super) fn is_plainly_lost(level: &Level, limits: &Limits) -> bool {
    let mut work_limit = WorkLimit::new(WORK, limits);
    floor_of(level).is_some_and(|floor| evidence::without_search(&floor, &mut work_limit).is_some())
}

fn floor_of(level: &Level) -> Option<Floor> {
    (level.rules.goal == Goal::Targets && !level.is_won(&level.start)).then(|| Floor::new(level))
}

fn find_evidence(floor: &Floor, limits: &Limits) -> Option<Evidence> {
    let mut work_limit = WorkLimit::new(WORK, limits);
    evidence::without_search(floor, &mut work_limit)
        .or_else(|| evidence::by_search(floor, WORK, &mut work_limit))
}

/// The floor in the player's reach from which a crate could get to no target, even were it the only
/// one. A level whose goal is an NPC has none.
pub fn dead_squares(level: &Level) -> Vec<Cell> {
    if level.rules.goal != Goal::Targets {
        return Vec::new();
    }
    let floor = Floor::new(level);
    let live = single_crate::live_sides(&floor, Motion::Push);
    let is_target = floor.membership(&floor.targets);
    let dead = (0..floor.len()).filter(|&square| live[square] == 0 && !is_target[square]);
    dead.map(|square| floor.positions[square]).collect()
}

/// The pushes that more pushes of the same crate can take back, so that the player also gets back
/// to the start. Only crates are seen as in the way.
pub(super) fn undoable(level: &Level, limits: &Limits) -> Vec<(Cell, Direction)> {
    let floor = Floor::new(level);
    let mut is_blocked = floor.blocked_by(&floor.crates);
    let mut single_crate = SingleCrate::new(&floor);
    let mut pushes = Vec::new();
    for &square in floor.crates.iter().take_while(|_| !limits.is_over()) {
        is_blocked[square] = false;
        single_crate.analyse_floor(&is_blocked, floor.player);
        is_blocked[square] = true;
        // Pulls from a position lead to exactly those from which pushes lead back to it.
        single_crate.explore(Motion::Pull, square, single_crate.near_sides(square));
        for direction in Direction::ALL {
            let behind = direction.opposite() as usize;
            if single_crate.reached[floor.next(square, direction as usize)] & 1 << behind != 0 {
                pushes.push((floor.positions[square], direction));
            }
        }
    }
    pushes
}
