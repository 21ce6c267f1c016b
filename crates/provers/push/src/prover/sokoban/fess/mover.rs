//! Macro moves: everywhere that one crate can be pushed or pulled while the others stay.

use super::grid::{Grid, Side, Sides, each_side, opposite};
use super::obstacles::{Cut, Obstacles};
use super::squares::Square;

/// Which way through time a search runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    /// Forward, from the start to the targets.
    Push,
    /// Backward, from the targets to the start.
    Pull,
}

impl Way {
    pub(super) fn reversed(self) -> Self {
        match self {
            Self::Push => Self::Pull,
            Self::Pull => Self::Push,
        }
    }
}

/// A crate's square, and the sides of it that the player can walk between.
#[derive(Clone, Copy)]
pub(super) struct Stand {
    pub(super) square: u16,
    /// Where the player is after the last push or pull.
    pub(super) side: u8,
    pub(super) sides: Sides,
    /// As in [`Cut`].
    pub(super) regions: u8,
    pub(super) loops: u8,
    /// The fewest pushes or pulls that lead here.
    pub(super) distance: u16,
    /// The index of the stand before this one.
    pub(super) previous: u16,
}

impl Stand {
    pub(super) fn square(&self) -> Square {
        self.square.into()
    }

    pub(super) fn side(&self) -> Side {
        self.side.into()
    }
}

/// A breadth-first search over the stands of one crate.
pub(super) struct Mover {
    pub(super) obstacles: Obstacles,
    offsets: [isize; 4],
    visited: Vec<Sides>,
    stands: Vec<Stand>,
}

impl Mover {
    pub(super) fn new(grid: &Grid) -> Self {
        Self {
            obstacles: Obstacles::new(grid),
            offsets: std::array::from_fn(|side| grid.offset(side)),
            visited: vec![0; grid.len],
            stands: Vec::new(),
        }
    }

    /// Every stand that a crate can come to from any of `origins`, nearest first, and so beginning
    /// with those. An origin is a free square and the sides where the player may be. The crate goes
    /// only where `allowed` has the player's side for its square.
    pub(super) fn spread(
        &mut self,
        way: Way,
        origins: impl IntoIterator<Item = (Square, Sides)>,
        allowed: &[Sides],
    ) -> &[Stand] {
        self.stands.drain(..).for_each(|stand| self.visited[stand.square()] = 0);
        for (square, sides) in origins {
            for side in each_side(sides & self.obstacles.free_sides(square)) {
                self.visit(square, side, 0, 0);
            }
        }
        self.spread_from_origins(way, allowed);
        &self.stands
    }

    /// The same for a crate that is among the obstacles, and what it does to the floor where it is.
    pub(super) fn moves_of(
        &mut self,
        way: Way,
        square: Square,
        sides: Sides,
        allowed: &[Sides],
    ) -> (Cut, &[Stand]) {
        let id = self.obstacles.lift(square);
        let cut = self.obstacles.cut(square);
        self.spread(way, [(square, sides)], allowed);
        self.obstacles.put_back(square, id);
        (cut, &self.stands)
    }

    fn spread_from_origins(&mut self, way: Way, allowed: &[Sides]) {
        let mut index = 0;
        while let Some(&stand) = self.stands.get(index) {
            let square = stand.square();
            let free = self.obstacles.free_sides(square);
            let sides = match way {
                // Swapping the two halves of the bits gives the opposite sides.
                Way::Push => stand.sides & ((free >> 2) | (free << 2)),
                Way::Pull => stand.sides,
            };
            for side in each_side(sides) {
                let heading = if way == Way::Push { opposite(side) } else { side };
                let to = square.wrapping_add_signed(self.offsets[heading]);
                if ((allowed[to] & self.obstacles.free_sides(to)) >> side) & 1 != 0 {
                    self.visit(to, side, stand.distance + 1, index as u16);
                }
            }
            index += 1;
        }
    }

    #[inline(always)]
    fn visit(&mut self, square: Square, side: Side, distance: u16, previous: u16) {
        if (self.visited[square] >> side) & 1 != 0 {
            return;
        }
        let Cut { joined, regions, loops } = self.obstacles.cut(square);
        let sides = joined[side];
        self.visited[square] |= sides;
        let (square, side) = (square as u16, side as u8);
        self.stands.push(Stand { square, side, sides, regions, loops, distance, previous });
    }
}
