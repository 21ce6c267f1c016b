//! A breadth-first search on a bitboard, for small boards.

use super::board::Board;
use super::walker::Walker;
use crate::Direction;
use crate::prover::motion::Motion;
use crate::prover::square::Square;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

/// A whole number with a bit for each square of a board.
pub(super) trait BitPlane:
    Copy
    + Eq
    + From<u8>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
}

impl BitPlane for u64 {}
impl BitPlane for u128 {}

/// Gives each square a bit, such that a step right adds 1 to it and a step down adds `stride`.
pub(super) struct Projection {
    stride: usize,
    bits: Vec<usize>,
}

impl Projection {
    /// Rows overlap where the floor of one falls on the walls of another, which lets a ragged board
    /// fit a smaller plane than its rectangle would.
    pub(super) fn new(board: &Board) -> Self {
        let Board { width, height, .. } = *board;
        let with_stride = |stride: usize| {
            let bits = board.positions.iter().map(|at| at.row * stride + at.column);
            let first = bits.clone().min().unwrap_or(0);
            Self { stride, bits: bits.map(|bit| bit - first).collect() }
        };
        // A board of one row has nowhere to step down to, and its width may be too long a shift.
        let widest = if height > 1 { width } else { 0 };
        let could_gain = width * height > u64::BITS as usize && board.wall() <= u128::BITS as usize;
        let narrower = (1..if could_gain { widest } else { 0 }).map(with_stride);
        narrower.into_iter().find(Self::is_one_to_one).unwrap_or_else(|| with_stride(widest))
    }

    fn is_one_to_one(&self) -> bool {
        let mut is_taken = vec![false; self.size()];
        self.bits.iter().all(|&bit| !std::mem::replace(&mut is_taken[bit], true))
    }

    /// The bits that a plane needs.
    pub(super) fn size(&self) -> usize {
        self.bits.iter().max().map_or(0, |last| last + 1)
    }
}

/// A [`Walker`] that takes a whole step in every direction at once, on a board whose [`Projection`]
/// fits in `P`.
pub(super) struct BitFlood<P> {
    /// Each square's bit. The wall has none.
    bits: Vec<P>,
    floor: P,
    /// For each direction, the squares that have floor on that side.
    beside_floor: [P; 4],
    /// For each direction, the squares that have a live square on that side.
    beside_live: [P; 4],
    stride: usize,
    free: P,
    reached: P,
    /// The squares that are reached within no steps, one step, and so on. The first `rings` are in
    /// use.
    within: Vec<P>,
    rings: usize,
}

impl<P: BitPlane> BitFlood<P> {
    /// The squares whose neighbour in a direction is one of `squares`.
    #[inline(always)]
    fn beside(&self, squares: P, direction: Direction) -> P {
        let shifted = match direction {
            Direction::Left => squares << 1,
            Direction::Up => squares << self.stride,
            Direction::Right => squares >> 1,
            Direction::Down => squares >> self.stride,
        };
        shifted & self.beside_floor[direction as usize]
    }
}

impl<P: BitPlane> Walker for BitFlood<P> {
    fn new(board: &Board) -> Self {
        let (none, Projection { stride, bits }) = (P::from(0), Projection::new(board));
        let bits: Vec<P> = bits.into_iter().map(|bit| P::from(1) << bit).chain([none]).collect();
        let beside_squares_below = |end: Square| {
            Direction::ALL.map(|direction| {
                (0..board.wall())
                    .filter(|&square| board.next(square, direction) < end)
                    .fold(none, |all, square| all | bits[square])
            })
        };
        Self {
            floor: bits.iter().fold(none, |all, &bit| all | bit),
            beside_floor: beside_squares_below(board.wall()),
            beside_live: beside_squares_below(board.live),
            bits,
            stride,
            free: none,
            reached: none,
            within: vec![none; board.wall()],
            rings: 0,
        }
    }

    #[inline(always)]
    fn flood_from(&mut self, _: &Board, from: Square, crates: &[Square]) {
        let free = crates.iter().fold(self.floor, |free, &square| free & !self.bits[square]);
        let [left, up, right, down] = self.beside_floor.map(|squares| squares & free);
        let (mut reached, stride) = (self.bits[from], self.stride);
        let mut rings = 0;
        for ring in &mut self.within {
            *ring = reached;
            rings += 1;
            let across = ((reached << 1) & left) | ((reached >> 1) & right);
            let wider =
                reached | across | ((reached << stride) & up) | ((reached >> stride) & down);
            if wider == reached {
                break;
            }
            reached = wider;
        }
        (self.free, self.reached, self.rings) = (free, reached, rings);
    }

    #[inline]
    fn reaches(&self, square: Square) -> bool {
        self.reached & self.bits[square] != P::from(0)
    }

    #[inline]
    fn steps_to(&self, square: Square) -> u32 {
        let bit = self.bits[square];
        self.within[..self.rings].partition_point(|&ring| ring & bit == P::from(0)) as u32
    }

    #[inline(always)]
    fn shifts(&self, _: &Board, motion: Motion, crates: &[Square]) -> u64 {
        let movable = |direction: Direction| {
            let onto_free = self.beside(self.free, direction);
            self.beside_live[direction as usize]
                & match motion {
                    Motion::Push => onto_free & self.beside(self.reached, direction.opposite()),
                    Motion::Pull => self.beside(self.reached & onto_free, direction),
                }
        };
        let [left, up, right, down] = Direction::ALL;
        let movable = [movable(left), movable(up), movable(right), movable(down)];
        crates.iter().rev().fold(0, |shifts, &square| {
            let is_movable = movable.map(|squares| squares & self.bits[square] != P::from(0));
            is_movable.into_iter().rev().fold(shifts, |shifts, it| 2 * shifts + u64::from(it))
        })
    }
}
