//! Deadlocks that have been proved, kept so as to know them in any position that contains them.

use crate::prover::sokoban::fess::board::bitboard::Bitboard;
use crate::prover::square::Square;

/// A position is lost if it has all of these crates, and the player and the empty goals are as
/// they are here. More crates only take moves away.
pub struct Pattern<const N: usize> {
    pub crates: Bitboard<N>,
    pub reach: Bitboard<N>,
    pub empty_goals: Bitboard<N>,
}

pub struct Patterns<const N: usize> {
    patterns: Vec<Pattern<N>>,
    /// For each square, the patterns with a crate on it: a digest of their crates, and their index.
    by_square: Vec<Vec<(u64, u32)>>,
    listings: usize,
}

impl<const N: usize> Patterns<N> {
    pub fn new(squares: usize) -> Self {
        Self { patterns: Vec::new(), by_square: vec![Vec::new(); squares], listings: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.patterns.capacity() * size_of::<Pattern<N>>()
            + 2 * self.listings * size_of::<(u64, u32)>()
    }

    pub fn add(&mut self, pattern: Pattern<N>) {
        let listing = (pattern.crates.digest(), self.patterns.len() as u32);
        for square in pattern.crates.iter() {
            self.by_square[square].push(listing);
            self.listings += 1;
        }
        self.patterns.push(pattern);
    }

    /// Whether a pattern that includes the crate on `moved` fits. `empty_goals` must yet be filled.
    #[inline]
    pub fn rule_out(
        &self,
        crates: &Bitboard<N>,
        moved: Square,
        player: Square,
        empty_goals: &Bitboard<N>,
    ) -> bool {
        let absent = !crates.digest();
        self.by_square[moved].iter().any(|&(digest, index)| {
            digest & absent == 0 && {
                let pattern = &self.patterns[index as usize];
                pattern.crates.is_within(crates)
                    && pattern.reach.has(player)
                    && pattern.empty_goals.is_within(empty_goals)
            }
        })
    }
}
