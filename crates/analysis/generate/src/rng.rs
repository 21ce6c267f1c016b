//! The random numbers behind every generated level.

use std::ops::RangeInclusive;

/// A seeded stream of random numbers: SplitMix64 (Steele, Lea and Flood, 2014).
///
/// Puzzle codes that players have shared depend on every number that it gives. `rand` may change
/// its ranges and shuffles from one release to the next, and the generator itself is four lines, so
/// all of it is kept here.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    /// Any seed will do, and near ones give unrelated streams.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// Any number, such as a seed for another generator.
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number under `count`, or 0 if that is 0. It is the high word of a 128-bit product, which
    /// scales the stream's 64 bits to the range whatever the machine's word size.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.next_u64()) * count as u128) >> 64) as usize
    }

    /// A number in a range, or its start if it is empty.
    pub fn between(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end().saturating_sub(*range.start()) + 1)
    }

    /// True so many `times` out `of` a number.
    pub fn chance(&mut self, times: usize, of: usize) -> bool {
        self.below(of) < times
    }

    /// One of the items.
    ///
    /// # Panics
    ///
    /// If there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// Shuffles the items, by Fisher and Yates's method.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_those_of_splitmix64() {
        let mut rng = Rng::new(0);
        assert_eq!(
            [rng.next_u64(), rng.next_u64()],
            [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]
        );
    }

    #[test]
    fn a_range_gives_all_its_numbers_and_no_others() {
        let mut rng = Rng::new(1);
        let seen: std::collections::BTreeSet<_> = (0..100).map(|_| rng.between(3..=6)).collect();
        assert_eq!(Vec::from_iter(seen), [3, 4, 5, 6]);
    }
}
