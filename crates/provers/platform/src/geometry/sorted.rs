//! Rising lists in which a place is found by one look-up. A tick finds several, and binary searches
//! would take most of its time.

/// What a [`Sorted`] list rises by.
pub(crate) trait Keyed {
    fn key(&self) -> i32;
}

impl Keyed for i32 {
    fn key(&self) -> i32 {
        *self
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Sorted<T> {
    items: Vec<T>,
    /// The range of the keys is cut into slices that begin here, each `1 << shift` wide.
    least: i32,
    shift: u32,
    /// For each slice, how many items can be skipped. A list that is quicker to read has none.
    skips: Box<[u32]>,
}

impl<T: Keyed> Sorted<T> {
    /// The keys must not fall.
    pub(crate) fn new(items: Vec<T>) -> Self {
        // The ends may stand for infinity, which would leave all the rest in one slice.
        let [_, first, .., last, _] = &items[..] else { return Self { items, ..Self::default() } };
        let (least, range) = (first.key(), last.key().abs_diff(first.key()));
        let shift = (range / (2 * items.len() as u32)).max(1).ilog2();
        let mut count = 0;
        let before = |slice: u32| {
            let start = least.wrapping_add_unsigned(slice << shift);
            count += items[count..].iter().take_while(|item| item.key() < start).count();
            count as u32
        };
        let skips = [0].into_iter().chain((1..=range >> shift).map(before)).collect();
        Self { items, least, shift, skips }
    }

    /// How many keys are less than `bound`.
    #[inline(always)]
    pub(crate) fn count_below(&self, bound: i32) -> usize {
        let slice = (bound.max(self.least).wrapping_sub(self.least) as u32 >> self.shift) as usize;
        let mut count = self.skips.get(slice).or(self.skips.last()).map_or(0, |&it| it as usize);
        while self.items.get(count).is_some_and(|item| item.key() < bound) {
            count += 1;
        }
        count
    }

    /// The items whose keys are `bound` or more.
    #[inline(always)]
    pub(crate) fn from(&self, bound: i32) -> &[T] {
        if self.items.is_empty() { &[] } else { &self.items[self.count_below(bound)..] }
    }
}

impl<T> Default for Sorted<T> {
    fn default() -> Self {
        Self { items: Vec::new(), least: 0, shift: 0, skips: Box::default() }
    }
}

impl<T> std::ops::Deref for Sorted<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_look_up_agrees_with_a_binary_search() {
        for mut random in (0..500).map(fastrand::Rng::with_seed) {
            let most = i32::MAX >> random.u32(..31);
            let mut keys: Vec<_> =
                (0..random.usize(..40)).map(|_| random.i32(-most..=most)).collect();
            keys.extend([i32::MIN, i32::MAX].into_iter().filter(|_| random.bool()));
            keys.sort_unstable();
            let sorted = Sorted::new(keys.clone());
            let near = keys.iter().flat_map(|key| [-1, 0, 1].map(|by| key.saturating_add(by)));
            for bound in near.chain([i32::MIN, 0, i32::MAX]) {
                assert_eq!(sorted.count_below(bound), keys.partition_point(|&key| key < bound));
            }
        }
    }
}
