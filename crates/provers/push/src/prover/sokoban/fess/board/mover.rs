//! Macro moves: everywhere that one crate can be pushed or pulled while the others stay.

use super::grid::Grid;
use super::obstacles::{Cut, Obstacles};
use crate::prover::motion::Motion;
use crate::prover::square::{Side, Sides, Square, each_side, opposite};

/// A state of one crate: its square, and the sides of it that the player can walk between.
#[derive(Clone, Copy)]
pub(crate) struct CrateState {
    pub(crate) square: u16,
    /// Where the player is after the last push or pull.
    pub(crate) side: u8,
    pub(crate) sides: Sides,
    /// The regions that the crate adds there and the loops that it closes, as in [`Cut`].
    pub(crate) regions: u8,
    pub(crate) loops: u8,
    /// The fewest pushes or pulls that lead here.
    pub(crate) distance: u16,
    /// The index of the state before this one.
    pub(crate) previous: u16,
}

impl CrateState {
    pub(crate) fn square(&self) -> Square {
        self.square.into()
    }

    pub(crate) fn side(&self) -> Side {
        self.side.into()
    }
}

/// A macro move: one crate goes any distance, and the player ends on this side of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Move {
    pub(crate) from: u16,
    pub(crate) to: u16,
    pub(crate) side: u8,
}

impl Move {
    pub(crate) fn new(from: Square, to: &CrateState) -> Self {
        Self { from: from as u16, to: to.square, side: to.side }
    }

    pub(crate) fn from(self) -> Square {
        self.from.into()
    }

    pub(crate) fn to(self) -> Square {
        self.to.into()
    }

    pub(crate) fn side(self) -> Side {
        self.side.into()
    }
}

/// A breadth-first search over the states of one crate.
pub(crate) struct Mover {
    pub(crate) obstacles: Obstacles,
    offsets: [isize; 4],
    visited: Vec<Sides>,
    crate_states: Vec<CrateState>,
}

impl Mover {
    pub(crate) fn new(grid: &Grid) -> Self {
        Self {
            obstacles: Obstacles::new(grid),
            offsets: std::array::from_fn(|side| grid.offset(side)),
            visited: vec![0; grid.len],
            crate_states: Vec::new(),
        }
    }

    /// Every state that a crate can come to from any of `origins`, nearest first, and so beginning
    /// with those. An origin is a free square and the sides where the player may be. The crate goes
    /// only where `allowed` has the player's side for its square.
    pub(crate) fn spread(
        &mut self,
        motion: Motion,
        origins: impl IntoIterator<Item = (Square, Sides)>,
        allowed: &[Sides],
    ) -> &[CrateState] {
        self.crate_states.drain(..).for_each(|state| self.visited[state.square()] = 0);
        for (square, sides) in origins {
            for side in each_side(sides & self.obstacles.free_sides(square)) {
                self.visit(square, side, 0, 0);
            }
        }
        self.spread_from_origins(motion, allowed);
        &self.crate_states
    }

    /// As [`Self::spread`], for a crate that is among the obstacles. It also gives what that crate
    /// does to the floor where it is now.
    pub(crate) fn moves_of(
        &mut self,
        motion: Motion,
        square: Square,
        sides: Sides,
        allowed: &[Sides],
    ) -> (Cut, &[CrateState]) {
        let id = self.obstacles.lift(square);
        let cut = self.obstacles.cut(square);
        self.spread(motion, [(square, sides)], allowed);
        self.obstacles.put_back(square, id);
        (cut, &self.crate_states)
    }

    fn spread_from_origins(&mut self, motion: Motion, allowed: &[Sides]) {
        let mut index = 0;
        while let Some(&state) = self.crate_states.get(index) {
            let square = state.square();
            let free = self.obstacles.free_sides(square);
            let sides = match motion {
                // Swapping the two halves of the bits gives the opposite sides.
                Motion::Push => state.sides & ((free >> 2) | (free << 2)),
                Motion::Pull => state.sides,
            };
            for side in each_side(sides) {
                let heading = if motion == Motion::Push { opposite(side) } else { side };
                let to = square.wrapping_add_signed(self.offsets[heading]);
                if ((allowed[to] & self.obstacles.free_sides(to)) >> side) & 1 != 0 {
                    self.visit(to, side, state.distance + 1, index as u16);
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
        self.crate_states.push(CrateState {
            square,
            side,
            sides,
            regions,
            loops,
            distance,
            previous,
        });
    }
}
