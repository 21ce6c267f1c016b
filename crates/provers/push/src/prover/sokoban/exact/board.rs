//! A level's floor, numbered for the exact search, with its dead squares and its lower bounds.

use super::symmetry::Symmetry;
use crate::prover::general::lower_bound::pushes_to_target;
use crate::prover::sokoban::rectangle::Rectangle;
use crate::prover::square::Square;
use crate::state::StateRepr;
use crate::walk::{UNREACHED, distances};
use crate::{Cell, Direction, Level, Thing};

/// A level cut down to the floor that the player can reach, and renumbered so that the squares
/// where a crate can be of use come first. A layout of crates is then a word or two of bits.
#[derive(Clone)]
pub(super) struct Board {
    /// The four neighbours of each square, and then of the square that stands for every wall.
    neighbours: Vec<[u16; 4]>,
    /// The number of live squares, which come first. A live square can get a crate from the start
    /// and pass it on to a target.
    pub(super) live: usize,
    /// The size of the smallest rectangle around the floor.
    pub(super) width: usize,
    pub(super) height: usize,
    /// Each square's place in that rectangle.
    pub(super) positions: Vec<Cell>,
    pub(super) player: Square,
    /// The squares of the crates, in rising order, as are `targets`.
    pub(super) crates: Vec<Square>,
    pub(super) targets: Vec<Square>,
    /// For each [`Motion`](crate::prover::motion::Motion) and each live square, the fewest shifts
    /// that take a lone crate to that motion's end: the nearest target, or the nearest start.
    pub(super) pushes: [Vec<u32>; 2],
    /// The symmetries that searches make use of: none, or all that the board has.
    pub(super) symmetries: Vec<Symmetry>,
}

impl Board {
    /// `None` if the crates plainly cannot all reach targets.
    pub(super) fn new(level: &Level) -> Option<Self> {
        let steps = distances(level, [level.start.player()], |_, _| true);
        let is_target = |cell: usize| level.tiles[cell].has(Thing::Target);
        let (crates, walled_off): (Vec<_>, Vec<_>) =
            level.start.crates().partition(|&cell| steps[cell] != UNREACHED);

        let to_target = pushes_to_target(level);
        let from_start = distances(level, crates.iter().copied(), |to, way| {
            let back = way.opposite();
            !level.tiles[level.next(level.next(to, back), back)].is_solid()
        });
        let (mut cells, dead): (Vec<_>, Vec<_>) = (0..level.outside())
            .filter(|&cell| steps[cell] != UNREACHED)
            .partition(|&cell| to_target[cell] != UNREACHED && from_start[cell] != UNREACHED);
        let live = cells.len();
        let targets: Vec<Square> = (0..live).filter(|&square| is_target(cells[square])).collect();
        if targets.len() < crates.len()
            || crates.iter().any(|&cell| to_target[cell] == UNREACHED)
            || !walled_off.into_iter().all(is_target)
        {
            return None;
        }
        let pushes =
            [&to_target, &from_start].map(|table| cells.iter().map(|&cell| table[cell]).collect());

        cells.extend(dead);

        let wall = cells.len() as u16;
        let mut square_of = vec![wall; level.tiles.len()];
        for (square, &cell) in cells.iter().enumerate() {
            square_of[cell] = square as u16;
        }
        let around = |&cell| Direction::ALL.map(|direction| square_of[level.next(cell, direction)]);
        let positions: Vec<_> = cells.iter().map(|&cell| level.position(cell)).collect();
        let Rectangle { columns, rows } = Rectangle::around(positions.iter().copied())?;
        let inside =
            |at: Cell| Cell { column: at.column - columns.start, row: at.row - rows.start };
        Some(Self {
            width: columns.len(),
            height: rows.len(),
            positions: positions.into_iter().map(inside).collect(),
            neighbours: cells.iter().map(around).chain([[wall; 4]]).collect(),
            live,
            player: square_of[level.start.player()].into(),
            crates: crates.iter().map(|&cell| square_of[cell].into()).collect(),
            targets,
            pushes,
            symmetries: Vec::new(),
        })
    }

    /// The same board with its symmetries, if it has any but the identity.
    pub(super) fn with_symmetries(&self) -> Option<Self> {
        let symmetries =
            Symmetry::all(self.width, self.height, &self.positions, [&self.crates, &self.targets]);
        (symmetries.len() > 1).then(|| Self { symmetries, ..self.clone() })
    }

    /// The player's square and its images.
    pub(super) fn starts(&self) -> impl Iterator<Item = Square> {
        let images = self.symmetries.iter().skip(1).map(|symmetry| symmetry.square(self.player));
        std::iter::once(self.player).chain(images)
    }

    /// The square that stands for every wall. It is also the number of squares of floor.
    pub(super) fn wall(&self) -> Square {
        self.neighbours.len() - 1
    }

    pub(super) fn around(&self, square: Square) -> [Square; 4] {
        self.neighbours[square].map(Square::from)
    }

    pub(super) fn next(&self, square: Square, direction: Direction) -> Square {
        self.neighbours[square][direction as usize].into()
    }

    pub(super) fn is_target(&self, square: Square) -> bool {
        self.pushes[0].get(square) == Some(&0)
    }

    /// For each motion, a lower bound on the shifts that take these crates to its end.
    pub(super) fn bounds(&self, crates: &[Square]) -> [u32; 2] {
        self.pushes.each_ref().map(|pushes| crates.iter().map(|&square| pushes[square]).sum())
    }

    /// The floor next to these crates, on which the last push of a solution must end.
    pub(super) fn floor_beside<'a>(
        &'a self,
        crates: &'a [Square],
    ) -> impl Iterator<Item = Square> + 'a {
        let around = crates.iter().flat_map(|&square| self.around(square));
        around.filter(|square| *square != self.wall() && crates.binary_search(square).is_err())
    }
}
