//! Where searches keep the states that they have reached.

pub(super) mod packed;

use crate::state::State;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use std::marker::PhantomData;

/// What a store's lists have in common.
pub(super) trait Shape {
    /// Their length, if they all have the same.
    const WORDS: Option<usize>;
}

impl Shape for State {
    const WORDS: Option<usize> = None;
}

/// Distinct lists of words, numbered in the order in which they came, each with a value.
///
/// It has a hash table of its own, which [`seal`](Self::seal) empties without touching it.
pub(super) struct Store<V, S = State> {
    /// Probed in order. A power of two long, and at most half full.
    slots: Vec<Slot>,
    /// How many lists are sealed. A slot that holds one of them counts as vacant.
    sealed: u32,
    words: Vec<u32>,
    /// Where each list ends in `words`, unless they all have the same length.
    ends: Vec<u32>,
    values: Vec<V>,
    shape: PhantomData<S>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// One more than a list's number.
    ordinal: u32,
    /// Spares reading every list again when the table grows.
    hash: u32,
}

#[inline(always)]
fn hash<S: Shape>(key: &[u32]) -> u32 {
    /// 2⁶⁴ over the golden ratio, whose multiples are spread evenly.
    const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
    let Some(words) = S::WORDS else { return FxBuildHasher.hash_one(key) as u32 };
    // A sum of words times odd factors: no product waits for another, as it would in a chain.
    let (mut sum, mut factor) = (0_u64, GOLDEN);
    for &word in &key[..words] {
        sum = sum.wrapping_add(u64::from(word).wrapping_mul(factor));
        factor = factor.wrapping_mul(GOLDEN);
    }
    ((sum ^ (sum >> 32)).wrapping_mul(GOLDEN) >> 32) as u32
}

/// Lists are short, so this is quicker than the call to `memcmp` that `==` makes.
#[inline(always)]
fn is_same<S: Shape>(one: &[u32], other: &[u32]) -> bool {
    let Some(words) = S::WORDS else { return one.iter().eq(other) };
    let pairs = one[..words].iter().zip(&other[..words]);
    pairs.fold(0, |differences, (one, other)| differences | (one ^ other)) == 0
}

impl<V> Store<V> {
    /// A store for lists of any length.
    pub(super) fn new() -> Self {
        Self::shaped()
    }
}

impl<V, S: Shape> Store<V, S> {
    pub(super) fn shaped() -> Self {
        Self {
            slots: vec![Slot::default(); 64],
            sealed: 0,
            words: Vec::new(),
            ends: Vec::new(),
            values: Vec::new(),
            shape: PhantomData,
        }
    }

    /// The number of a list and its value, which is `blank` if the list is new.
    #[inline(always)]
    pub(super) fn entry(&mut self, key: &[u32], blank: V) -> (u32, &mut V) {
        self.hashed_entry(hash::<S>(key), key, blank)
    }

    /// Reads where a list belongs, which brings that place into the cache, and gives its hash.
    #[inline(always)]
    pub(super) fn fetch(&self, key: &[u32]) -> u32 {
        let hash = hash::<S>(key);
        std::hint::black_box(self.slots[hash as usize & (self.slots.len() - 1)].ordinal);
        hash
    }

    /// As `entry`, with the hash that `fetch` gave.
    #[inline(always)]
    pub(super) fn hashed_entry(&mut self, hash: u32, key: &[u32], blank: V) -> (u32, &mut V) {
        let mask = self.slots.len() - 1;
        let mut index = hash as usize & mask;
        let id = loop {
            let slot = self.slots[index];
            if slot.ordinal <= self.sealed {
                self.words.extend_from_slice(key);
                self.ends.extend(S::WORDS.is_none().then_some(self.words.len() as u32));
                self.values.push(blank);
                self.slots[index] = Slot { ordinal: self.len(), hash };
                if self.unsealed() * 2 > self.slots.len() {
                    self.grow();
                }
                break self.len() - 1;
            }
            if slot.hash == hash && is_same::<S>(self.key(slot.ordinal - 1), key) {
                break slot.ordinal - 1;
            }
            index = (index + 1) & mask;
        };
        (id, &mut self.values[id as usize])
    }

    #[cold]
    fn grow(&mut self) {
        let mut doubled = vec![Slot::default(); self.slots.len() * 2];
        let mask = doubled.len() - 1;
        for &slot in self.slots.iter().filter(|slot| slot.ordinal > self.sealed) {
            let mut index = slot.hash as usize & mask;
            while doubled[index].ordinal != 0 {
                index = (index + 1) & mask;
            }
            doubled[index] = slot;
        }
        self.slots = doubled;
    }

    /// Keeps the lists so far under their numbers, but `entry` no longer finds them.
    pub(super) fn seal(&mut self) {
        self.sealed = self.len();
    }

    fn unsealed(&self) -> usize {
        self.values.len() - self.sealed as usize
    }

    #[inline]
    pub(super) fn key(&self, id: u32) -> &[u32] {
        let id = id as usize;
        if let Some(words) = S::WORDS {
            return &self.words[id * words..][..words];
        }
        let start = if id == 0 { 0 } else { self.ends[id - 1] };
        &self.words[start as usize..self.ends[id] as usize]
    }

    pub(super) fn value(&self, id: u32) -> &V {
        &self.values[id as usize]
    }

    pub(super) fn value_mut(&mut self, id: u32) -> &mut V {
        &mut self.values[id as usize]
    }

    pub(super) fn len(&self) -> u32 {
        self.values.len() as u32
    }

    pub(super) fn clear(&mut self) {
        self.slots.fill(Slot::default());
        self.sealed = 0;
        self.words.clear();
        self.ends.clear();
        self.values.clear();
    }

    /// The bytes held, and those that the table needs when it is about to double.
    pub(super) fn bytes(&self) -> usize {
        let nearly_full = self.unsealed() > self.slots.len() / 16 * 7;
        size_of_val(&self.slots[..]) * if nearly_full { 3 } else { 1 }
            + size_of_val(&self.words[..])
            + size_of_val(&self.ends[..])
            + size_of_val(&self.values[..])
    }
}
