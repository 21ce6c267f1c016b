//! A level of any rules, seen as plain Sokoban.
//!
//! The solvers' boards would not serve here. They refuse a level that is plainly lost and keep only
//! what a win could use, and a cause is about just what they leave out.

use crate::prover::motion::Motion;
use crate::prover::square::{Side, Square, opposite};
use crate::{Cell, Direction, Level, Thing, reachable};

/// The cells that the player could get to were no crate or enemy in the way, in reading order.
pub(super) struct Floor {
    pub(super) positions: Vec<Cell>,
    /// The four neighbours of each square, and then of the square that stands for every wall.
    neighbours: Vec<[u16; 4]>,
    pub(super) player: Square,
    /// The squares of the crates, in rising order, as are `targets`.
    pub(super) crates: Vec<Square>,
    pub(super) targets: Vec<Square>,
    /// The crates off this floor that are not on a target.
    pub(super) cut_off_crates: Vec<Cell>,
    /// The targets off this floor that have no crate.
    pub(super) cut_off_targets: Vec<Cell>,
}

impl Floor {
    pub(super) fn new(level: &Level) -> Self {
        let is_open = reachable(level);
        let wall = is_open.iter().filter(|&&is_open| is_open).count();
        let mut square_of = vec![wall as u16; level.tiles.len()];
        let mut floor = Self {
            positions: Vec::new(),
            neighbours: Vec::new(),
            player: 0,
            crates: Vec::new(),
            targets: Vec::new(),
            cut_off_crates: Vec::new(),
            cut_off_targets: Vec::new(),
        };
        for (cell, at) in level.positions().enumerate() {
            let has_crate = level.holds(at, Thing::Crate);
            let has_target = level.holds(at, Thing::Target);
            if is_open[cell] {
                let square = floor.positions.len();
                square_of[cell] = square as u16;
                floor.positions.push(at);
                floor.crates.extend(has_crate.then_some(square));
                floor.targets.extend(has_target.then_some(square));
            } else if has_crate && !has_target {
                floor.cut_off_crates.push(at);
            } else if has_target && !has_crate {
                floor.cut_off_targets.push(at);
            }
        }
        for &at in &floor.positions {
            let around = Direction::ALL.map(|way| square_of[level.next(level.cell(at), way)]);
            floor.neighbours.push(around);
        }
        floor.neighbours.push([wall as u16; 4]);
        floor.player = square_of[level.start.player()].into();
        floor
    }

    /// The number of squares, which is also the square that stands for every wall.
    pub(super) fn len(&self) -> usize {
        self.positions.len()
    }

    pub(super) fn next(&self, square: Square, side: Side) -> Square {
        self.neighbours[square][side].into()
    }

    /// For each square, whether it is one of these.
    pub(super) fn membership(&self, squares: &[Square]) -> Vec<bool> {
        let mut marks = vec![false; self.len() + 1];
        squares.iter().for_each(|&square| marks[square] = true);
        marks
    }

    /// For each square, whether it is wall or one of these.
    pub(super) fn blocked_by(&self, squares: &[Square]) -> Vec<bool> {
        let mut is_blocked = self.membership(squares);
        is_blocked[self.len()] = true;
        is_blocked
    }

    /// Whether a win fills every target.
    pub(super) fn has_no_spare_target(&self) -> bool {
        self.crates.len() == self.targets.len()
    }

    /// Adds to `found` the squares that can be walked to from `from`, the nearest first, and blocks
    /// them.
    pub(super) fn flood(&self, from: Square, is_blocked: &mut [bool], found: &mut Vec<Square>) {
        let mut done = found.len();
        is_blocked[from] = true;
        found.push(from);
        while let Some(&square) = found.get(done) {
            done += 1;
            for next in self.neighbours[square].map(Square::from) {
                if !std::mem::replace(&mut is_blocked[next], true) {
                    found.push(next);
                }
            }
        }
    }
}

/// Where one push or pull ends. The player is still on the same side of the crate.
pub(super) struct Shift {
    pub(super) to: Square,
    pub(super) player: Square,
    /// The one of those two that must be free beforehand.
    pub(super) entered: Square,
}

impl Motion {
    /// Where the crates are when a search of this motion begins.
    pub(super) fn origins(self, floor: &Floor) -> &[Square] {
        match self {
            Self::Push => &floor.crates,
            Self::Pull => &floor.targets,
        }
    }

    /// Where they must end.
    pub(super) fn goals(self, floor: &Floor) -> &[Square] {
        self.reversed().origins(floor)
    }

    /// The push or pull that a player on `side` of a crate makes.
    pub(super) fn shift(self, floor: &Floor, from: Square, side: Side) -> Shift {
        match self {
            Self::Push => {
                let to = floor.next(from, opposite(side));
                Shift { to, player: from, entered: to }
            }
            Self::Pull => {
                let to = floor.next(from, side);
                let player = floor.next(to, side);
                Shift { to, player, entered: player }
            }
        }
    }
}
