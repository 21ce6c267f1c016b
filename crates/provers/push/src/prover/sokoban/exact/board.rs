use super::symmetry::Symmetry;
use super::walker::Walker;
use crate::direction::extent;
use crate::prover::bound::pushes_to_target;
use crate::walk::{UNREACHED, distances};
use crate::{Cell, Direction, Level, Thing};

/// A cell of a [`Board`].
pub(super) type Square = usize;

/// A level cut down to the floor that the player can reach, and renumbered so that the squares where
/// a crate can be of use come first. A layout of crates is then a word or two of bits.
#[derive(Clone)]
pub(super) struct Board {
    /// For each square, then for the one that stands for every wall.
    neighbours: Vec<[u16; 4]>,
    /// Squares below this can get a crate from the start and pass it on to a target.
    pub(super) live: usize,
    /// The columns and rows of the smallest rectangle around the floor.
    pub(super) extent: (usize, usize),
    /// Each square's place in that rectangle.
    pub(super) positions: Vec<Cell>,
    pub(super) player: Square,
    /// In rising order, as are `targets`.
    pub(super) crates: Vec<Square>,
    pub(super) targets: Vec<Square>,
    /// For each live square, the pushes to the nearest target and those from the nearest start.
    pub(super) pushes: [Vec<u32>; 2],
    /// Those that searches make use of: none, or all that the board has.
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
        let (columns, rows) = extent(positions.iter().copied())?;
        let inside =
            |at: Cell| Cell { column: at.column - columns.start, row: at.row - rows.start };
        Some(Self {
            extent: (columns.len(), rows.len()),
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
    pub(super) fn folded(&self) -> Option<Self> {
        let symmetries = Symmetry::all(self);
        (symmetries.len() > 1).then(|| Self { symmetries, ..self.clone() })
    }

    /// The player's square and its images.
    pub(super) fn starts(&self) -> impl Iterator<Item = Square> {
        let images = self.symmetries.iter().skip(1).map(|symmetry| symmetry.square(self.player));
        std::iter::once(self.player).chain(images)
    }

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

    /// The pushes that these crates are from the goal and from the start, at the least.
    pub(super) fn bounds(&self, crates: &[Square]) -> [u32; 2] {
        self.pushes.each_ref().map(|pushes| crates.iter().map(|&square| pushes[square]).sum())
    }

    /// The floor next to these crates, on which the last push of a solution must end.
    pub(super) fn stands_beside<'a>(
        &'a self,
        crates: &'a [Square],
    ) -> impl Iterator<Item = Square> + 'a {
        let around = crates.iter().flat_map(|&square| self.around(square));
        around.filter(|square| *square != self.wall() && crates.binary_search(square).is_err())
    }

    /// Each push or pull of crates on `crates` that the player can walk to and make, if it is
    /// `allowed`. They are sifted as bits first, since a branch for each test would be mispredicted.
    #[inline(always)]
    pub(super) fn for_each_shift(
        &self,
        side: Side,
        crates: &[Square],
        walker: &impl Walker,
        allowed: impl Fn(Shift) -> bool,
        mut visit: impl FnMut(Shift),
    ) {
        const CRATES_IN_A_WORD: usize = 16;
        for (word, some) in crates.chunks(CRATES_IN_A_WORD).enumerate() {
            let shift = |bit: usize| {
                let (index, direction) =
                    (word * CRATES_IN_A_WORD + bit / 4, Direction::ALL[bit % 4]);
                let from = crates[index];
                let flank = if side == Side::Forward { direction.opposite() } else { direction };
                Shift {
                    index,
                    from,
                    to: self.next(from, direction),
                    stand: self.next(from, flank),
                    flank,
                }
            };
            let mut kept = 0;
            for bit in ones(walker.shifts(self, side, some)) {
                kept |= u64::from(allowed(shift(bit))) << bit;
            }
            for bit in ones(kept) {
                visit(shift(bit));
            }
        }
    }
}

/// The bits that are set, lowest first.
#[inline(always)]
fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// Which way through time a search runs.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Side {
    /// Pushing, from the start.
    #[default]
    Forward,
    /// Pulling, from the goal.
    Backward,
}

/// One push or pull.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    /// Which of the crates moves.
    pub(super) index: usize,
    pub(super) from: Square,
    pub(super) to: Square,
    /// Where the player must first walk to.
    pub(super) stand: Square,
    /// The side of the crate on which the player ends.
    pub(super) flank: Direction,
}
