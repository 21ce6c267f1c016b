//! A map that is cheap to change. Its outermost cells are always wall.

use levelproof_push::{Level, Rules, Thing};

/// What lies on a cell, and what stands on it. `Floor` is nothing.
pub(super) type Layers = [Thing; 2];

pub(super) const WALL: Layers = [Thing::Wall, Thing::Floor];
pub(super) const BARE: Layers = [Thing::Floor; 2];
pub(super) const UNREACHED: u32 = u32::MAX;

/// The index in [`Layers`] of what lies on the ground, such as a target.
pub(super) const GROUND: usize = 0;
/// The index of what stands on the cell, such as a crate.
const OCCUPANT: usize = 1;

/// Where in [`Layers`] a thing goes.
pub(super) fn layer(thing: Thing) -> usize {
    use Thing::*;
    if matches!(thing, Start | Crate | Enemy | Npc | Lock) { OCCUPANT } else { GROUND }
}

/// A rectangle of cells.
pub(super) struct Extent {
    pub(super) left: usize,
    pub(super) top: usize,
    pub(super) columns: usize,
    pub(super) rows: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    pub(super) width: usize,
    pub(super) squares: Vec<Layers>,
}

impl Board {
    pub(super) fn solid(width: usize, height: usize) -> Self {
        Self { width, squares: vec![WALL; width * height] }
    }

    pub(super) fn height(&self) -> usize {
        self.squares.len() / self.width
    }

    pub(super) fn level(&self, rules: Rules, budget: Option<u32>) -> Option<Level> {
        Some(Level::new(self.width, &self.squares, rules).ok()?.with_budget(budget))
    }

    /// The cells that are not on the border.
    pub(super) fn inside(&self) -> impl Iterator<Item = usize> + use<> {
        let width = self.width;
        (1..self.height() - 1).flat_map(move |row| row * width + 1..(row + 1) * width - 1)
    }

    /// The neighbours of a cell inside, in turn around it.
    pub(super) fn around(&self, cell: usize) -> [usize; 4] {
        [cell - 1, cell - self.width, cell + 1, cell + self.width]
    }

    pub(super) fn find(&self, thing: Thing) -> impl Iterator<Item = usize> + '_ {
        (0..self.squares.len()).filter(move |&cell| self.squares[cell][layer(thing)] == thing)
    }

    pub(super) fn put(&mut self, cell: usize, thing: Thing) {
        self.squares[cell][layer(thing)] = thing;
    }

    /// Every thing but walls, with its cell.
    pub(super) fn things(&self) -> impl Iterator<Item = (usize, Thing)> + '_ {
        let all = self.inside().flat_map(|cell| self.squares[cell].map(|thing| (cell, thing)));
        all.filter(|(_, thing)| !matches!(thing, Thing::Floor | Thing::Wall))
    }

    /// Takes a thing away. A key and its lock go together.
    pub(super) fn remove(&mut self, cell: usize, thing: Thing) {
        self.squares[cell][layer(thing)] = Thing::Floor;
        if matches!(thing, Thing::Key | Thing::Lock) {
            let pair = self.squares.as_flattened_mut().iter_mut();
            pair.filter(|it| matches!(it, Thing::Key | Thing::Lock))
                .for_each(|it| *it = Thing::Floor);
        }
    }

    /// Whether the player could stand on a cell, were it cleared.
    pub(super) fn is_open(&self, cell: usize) -> bool {
        self.squares[cell] != WALL && self.squares[cell][OCCUPANT] != Thing::Npc
    }

    pub(super) fn open_neighbours(&self, cell: usize) -> usize {
        self.around(cell).into_iter().filter(|&next| self.is_open(next)).count()
    }

    /// Whether a cell is an empty dead end.
    pub(super) fn is_dead_end(&self, cell: usize) -> bool {
        self.squares[cell] == BARE && self.open_neighbours(cell) == 1
    }

    /// Whether an open cell is part of an open block of 2×2 cells.
    pub(super) fn is_in_open_block(&self, cell: usize) -> bool {
        let around = self.around(cell);
        (0..4).any(|side| {
            let (one, other) = (around[side], around[(side + 1) % 4]);
            [one, other, one + other - cell].into_iter().all(|cell| self.is_open(cell))
        })
    }

    /// The steps from a cell to each other, through any piece.
    pub(super) fn steps_from(&self, from: usize) -> Vec<u32> {
        let mut steps = vec![UNREACHED; self.squares.len()];
        let (mut queue, mut done) = (Vec::with_capacity(steps.len()), 0);
        steps[from] = 0;
        queue.push(from);
        while let Some(&cell) = queue.get(done) {
            done += 1;
            for next in self.around(cell) {
                if self.is_open(next) && steps[next] == UNREACHED {
                    steps[next] = steps[cell] + 1;
                    queue.push(next);
                }
            }
        }
        steps
    }

    /// The smallest rectangle around all that is not wall.
    pub(super) fn extent(&self) -> Extent {
        let (mut least, mut most) = ([self.width, self.height()], [0; 2]);
        for cell in self.inside().filter(|&cell| self.squares[cell] != WALL) {
            for (axis, at) in [cell % self.width, cell / self.width].into_iter().enumerate() {
                (least[axis], most[axis]) = (least[axis].min(at), most[axis].max(at));
            }
        }
        let ([left, top], [right, bottom]) = (least, most);
        Extent { left, top, columns: right + 1 - left, rows: bottom + 1 - top }
    }

    /// The same room in the middle of a map of some size, or else with one cell of wall around it.
    pub(super) fn framed(&self, size: Option<(usize, usize)>) -> Self {
        let Extent { left, top, columns, rows } = self.extent();
        let (width, height) = size.unwrap_or((columns + 2, rows + 2));
        debug_assert!(columns + 2 <= width && rows + 2 <= height, "the border must stay wall");
        let mut framed = Self::solid(width, height);
        for row in 0..rows {
            let from = (top + row) * self.width + left;
            let to = ((height - rows) / 2 + row) * width + (width - columns) / 2;
            framed.squares[to..to + columns].copy_from_slice(&self.squares[from..from + columns]);
        }
        framed
    }
}
