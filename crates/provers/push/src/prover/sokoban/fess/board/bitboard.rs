//! Sets of squares as bitboards.

use crate::prover::square::Square;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A bit for each square of a board that has at most `64 * WORDS` of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bitboard<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bitboard<WORDS> {
    pub(crate) const NONE: Self = Self([0; WORDS]);

    pub(crate) const ALL: Self = Self([u64::MAX; WORDS]);

    pub(crate) fn one(square: Square) -> Self {
        Self::NONE.with(square)
    }

    #[inline]
    pub(crate) fn has(&self, square: Square) -> bool {
        self.0.get(square / 64).is_some_and(|word| (word >> (square % 64)) & 1 != 0)
    }

    #[inline]
    pub(crate) fn insert(&mut self, square: Square) {
        self.0[square / 64] |= 1 << (square % 64);
    }

    #[inline]
    pub(crate) fn remove(&mut self, square: Square) {
        self.0[square / 64] &= !(1 << (square % 64));
    }

    #[inline]
    pub(crate) fn with(mut self, square: Square) -> Self {
        self.insert(square);
        self
    }

    #[inline]
    pub(crate) fn without(mut self, square: Square) -> Self {
        self.remove(square);
        self
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.digest() == 0
    }

    /// Whether the two sets have a square in common.
    #[inline]
    pub(crate) fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    /// Whether this is a subset of `other`.
    #[inline]
    pub(crate) fn is_within(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(crate) fn first(&self) -> Option<Square> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(index * 64 + self.0[index].trailing_zeros() as usize)
    }

    /// The bitwise or of all the words. A subset's digest has no bit that this one lacks.
    #[inline]
    pub(crate) fn digest(&self) -> u64 {
        self.0.iter().fold(0, |any, word| any | word)
    }

    #[inline]
    pub(crate) fn has_at_most_one(&self) -> bool {
        let count =
            |word: &u64| u32::from(*word != 0) + u32::from(word & word.wrapping_sub(1) != 0);
        self.0.iter().map(count).sum::<u32>() <= 1
    }

    /// The squares, in rising order.
    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Square> {
        let mut index = 0;
        std::iter::from_fn(move || {
            while *self.0.get(index)? == 0 {
                index += 1;
            }
            let word = &mut self.0[index];
            let bit = word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(index * 64 + bit)
        })
    }

    /// Every square with `offset` added, which is not 0 and less than 64 either way.
    #[inline(always)]
    pub(crate) fn shifted(&self, offset: isize) -> Self {
        debug_assert!(
            (1..64).contains(&offset.unsigned_abs()),
            "bits carry only into the next word"
        );
        let bits = offset.unsigned_abs() as u32;
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        Self(std::array::from_fn(|index| {
            if offset > 0 {
                (word(index) << bits) | (word(index.wrapping_sub(1)) >> (64 - bits))
            } else {
                (word(index) >> bits) | (word(index + 1) << (64 - bits))
            }
        }))
    }

    /// The squares of this set that are joined to `seeds` by steps of 1 or `stride` within it.
    /// `seeds` must be in the set.
    pub(crate) fn flood(&self, seeds: Self, stride: usize) -> Self {
        let mut filled = seeds.0;
        // A bit for each word that has gained squares which it has not yet spread.
        let mut waiting =
            (0..WORDS).fold(0_u64, |bits, index| bits | (u64::from(filled[index] != 0) << index));
        while waiting != 0 {
            let index = waiting.trailing_zeros() as usize;
            waiting &= waiting - 1;
            let open = self.0[index];
            let open_pairs = open & (open >> 1);
            let open_fours = open_pairs & (open_pairs >> 2);
            let mut word = filled[index];
            loop {
                // Rightward: adding a seed to a run of ones in `open` carries to the end of the
                // run, and so flips every bit from the seed up.
                let mut grown = word | ((open.wrapping_add(word) ^ open) & open);
                // Leftward, by 1, 2 and 4 squares, where all the squares on the way are open.
                grown |= (grown >> 1) & open;
                grown |= (grown >> 2) & open_pairs;
                grown |= (grown >> 4) & open_fours;
                // Up and down, within the word.
                grown |= ((grown << stride) | (grown >> stride)) & open;
                if grown == word {
                    break;
                }
                word = grown;
            }
            filled[index] = word;
            // The steps of 1 and of `stride` that cross into the words on either side.
            let spills = [
                (index.wrapping_sub(1), (word << 63) | (word << (64 - stride))),
                (index + 1, (word >> 63) | (word >> (64 - stride))),
            ];
            for (neighbour, spill) in spills {
                if neighbour < WORDS {
                    let gained = spill & self.0[neighbour] & !filled[neighbour];
                    filled[neighbour] |= gained;
                    waiting |= u64::from(gained != 0) << neighbour;
                }
            }
        }
        Self(filled)
    }
}

impl<const WORDS: usize> FromIterator<Square> for Bitboard<WORDS> {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::NONE, Self::with)
    }
}

macro_rules! set_operator {
    ($Operator:ident $apply:ident, $Assign:ident $assign:ident, $combine:expr) => {
        impl<const WORDS: usize> $Operator for Bitboard<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $apply(self, other: Self) -> Self {
                let combine: fn(u64, u64) -> u64 = $combine;
                Self(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
            }
        }

        impl<const WORDS: usize> $Assign for Bitboard<WORDS> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = $Operator::$apply(*self, other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |one, other| one & other);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |one, other| one | other);
set_operator!(Sub sub, SubAssign sub_assign, |one, other| one & !other);
