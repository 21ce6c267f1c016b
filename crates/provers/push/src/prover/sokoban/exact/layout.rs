//! The two ways to store where the crates are.

use crate::prover::collections::hash::GOLDEN_RATIO;
use crate::prover::square::Square;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// The set of squares that hold crates.
pub(super) trait Layout: Clone + Default + Ord {
    fn of(squares: impl Iterator<Item = Square>) -> Self;
    fn has(&self, square: Square) -> bool;
    fn moved(&self, from: Square, to: Square) -> Self;
    /// Replaces `squares` with this layout's, in rising order.
    fn list(&self, squares: &mut Vec<Square>);
    /// A hash whose high bits are well mixed.
    fn hash(&self) -> u64;
    /// The memory that a layout holds besides its own size.
    fn heap_bytes(&self) -> usize;
}

/// A bit for each live square, for boards that have at most `64 * WORDS` of them.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BitLayout<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Default for BitLayout<WORDS> {
    fn default() -> Self {
        Self([0; WORDS])
    }
}

impl<const WORDS: usize> BitLayout<WORDS> {
    fn flipped(mut self, square: Square) -> Self {
        self.0[square / 64 % WORDS] ^= 1 << (square % 64);
        self
    }
}

impl<const WORDS: usize> Layout for BitLayout<WORDS> {
    fn of(squares: impl Iterator<Item = Square>) -> Self {
        squares.fold(Self::default(), Self::flipped)
    }

    fn has(&self, square: Square) -> bool {
        (square < 64 * WORDS) & ((self.0[square / 64 % WORDS] >> (square % 64)) & 1 != 0)
    }

    fn moved(&self, from: Square, to: Square) -> Self {
        self.clone().flipped(from).flipped(to)
    }

    fn list(&self, squares: &mut Vec<Square>) {
        squares.clear();
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                squares.push(index * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    fn hash(&self) -> u64 {
        self.0.iter().fold(0, |hash: u64, word| {
            let flood_from = (hash ^ word).wrapping_mul(GOLDEN_RATIO);
            (flood_from ^ (flood_from >> 32)).wrapping_mul(0xD6E8_FEB8_6659_FD93)
        })
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}

/// A sorted list, for boards of any size.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ListLayout(Box<[u16]>);

impl Layout for ListLayout {
    fn of(squares: impl Iterator<Item = Square>) -> Self {
        let mut list: Box<[u16]> = squares.map(|square| square as u16).collect();
        list.sort_unstable();
        Self(list)
    }

    fn has(&self, square: Square) -> bool {
        self.0.binary_search(&(square as u16)).is_ok()
    }

    fn moved(&self, from: Square, to: Square) -> Self {
        Self::of(
            self.0
                .iter()
                .map(|&square| if Square::from(square) == from { to } else { square.into() }),
        )
    }

    fn list(&self, squares: &mut Vec<Square>) {
        squares.clear();
        squares.extend(self.0.iter().map(|&square| Square::from(square)));
    }

    fn hash(&self) -> u64 {
        BitLayout([FxBuildHasher.hash_one(&self.0)]).hash()
    }

    fn heap_bytes(&self) -> usize {
        const ALLOCATOR_OVERHEAD: usize = 32;
        size_of_val(&self.0[..]) + ALLOCATOR_OVERHEAD
    }
}
