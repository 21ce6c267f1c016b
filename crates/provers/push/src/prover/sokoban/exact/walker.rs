//! Measures the walk from one square to all others, among crates that stay put.

use super::board::Board;
use crate::Direction;
use crate::prover::motion::Motion;
use crate::prover::square::{Square, opposite};
use std::hint::select_unpredictable;

/// A breadth-first search of the floor.
pub(super) trait Walker {
    fn new(board: &Board) -> Self;
    /// Finds the walks from a square. The other methods tell of the last flood.
    fn flood_from(&mut self, board: &Board, from: Square, crates: &[Square]);
    fn reaches(&self, square: Square) -> bool;
    /// The length of the walk to a square that was reached.
    fn steps_to(&self, square: Square) -> u32;
    /// The pushes or pulls that the player can walk to and make, of up to 16 of the crates. Bit
    /// `4 * n + d` stands for the `n`th of them and the `d`th direction.
    fn shifts(&self, board: &Board, motion: Motion, crates: &[Square]) -> u64;
}

const OPEN: u16 = u16::MAX;
const BLOCKED: u16 = u16::MAX - 1;

/// A [`Walker`] that visits one square at a time, on a board of any size.
pub(super) struct QueueFlood {
    steps: Vec<u16>,
    queue: Vec<u16>,
}

impl Walker for QueueFlood {
    fn new(board: &Board) -> Self {
        Self { steps: vec![OPEN; board.wall() + 1], queue: vec![0; board.wall() + 1] }
    }

    fn flood_from(&mut self, board: &Board, from: Square, crates: &[Square]) {
        let (steps, queue) = (&mut self.steps[..], &mut self.queue[..]);
        steps.fill(OPEN);
        steps[board.wall()] = BLOCKED;
        crates.iter().for_each(|&square| steps[square] = BLOCKED);
        steps[from] = 0;
        queue[0] = from as u16;
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let square = usize::from(queue[head]);
            head += 1;
            let further = steps[square] + 1;
            let around = board.around(square);
            // No branches here, and all reads before any write: otherwise the processor stalls.
            let known = around.map(|next| steps[next]);
            for (next, known) in around.into_iter().zip(known) {
                steps[next] = select_unpredictable(known == OPEN, further, known);
                queue[tail] = next as u16;
                tail += usize::from(known == OPEN);
            }
        }
    }

    fn reaches(&self, square: Square) -> bool {
        self.steps[square] < BLOCKED
    }

    fn steps_to(&self, square: Square) -> u32 {
        self.steps[square].into()
    }

    fn shifts(&self, board: &Board, motion: Motion, crates: &[Square]) -> u64 {
        let mut shifts = 0;
        for (nth, &from) in crates.iter().enumerate() {
            let around = board.around(from);
            for (side, &to) in around.iter().enumerate() {
                let possible = match motion {
                    Motion::Push => !self.is_blocked(to) & self.reaches(around[opposite(side)]),
                    Motion::Pull => self.reaches(to) & !self.is_blocked(board.around(to)[side]),
                };
                shifts |= u64::from(possible & (to < board.live)) << (4 * nth + side);
            }
        }
        shifts
    }
}

impl QueueFlood {
    fn is_blocked(&self, square: Square) -> bool {
        self.steps[square] == BLOCKED
    }

    /// A shortest walk to a square that was reached.
    pub(super) fn path_to(&self, board: &Board, mut square: Square) -> Vec<Direction> {
        let mut path = Vec::new();
        while let Some(back) = Direction::ALL
            .into_iter()
            .find(|&side| self.steps[board.next(square, side)] < self.steps[square])
        {
            path.push(back.opposite());
            square = board.next(square, back);
        }
        path.reverse();
        path
    }
}
