//! The table in which a search keeps the states that it has reached.

use super::hash::GOLDEN_RATIO;
use crate::state::State;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use std::marker::PhantomData;

/// Says whether a store's keys all have one length, which makes hashing and comparing them quicker.
pub(crate) trait KeyLength {
    /// That length, if they do.
    const WORDS: Option<usize>;
}

impl KeyLength for State {
    const WORDS: Option<usize> = None;
}

/// An interner: it numbers distinct keys in the order in which they came, and keeps a value for
/// each. A key is a list of words.
///
/// It has a hash table of its own, because [`seal`](Self::seal) must empty that in constant time.
pub(crate) struct Store<V, S = State> {
    /// An open-addressed table with linear probing. It is a power of two long, and at most half
    /// full.
    slots: Vec<Slot>,
    /// How many keys are sealed. A slot that holds one of them counts as vacant.
    sealed: u32,
    words: Vec<u32>,
    /// Where each list ends in `words`, unless they all have the same length.
    ends: Vec<u32>,
    values: Vec<V>,
    shape: PhantomData<S>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// One more than a key's number, so that 0 is a vacant slot.
    ordinal: u32,
    /// Spares reading every list again when the table grows.
    hash: u32,
}

#[inline(always)]
fn hash<S: KeyLength>(key: &[u32]) -> u32 {
    let Some(words) = S::WORDS else { return FxBuildHasher.hash_one(key) as u32 };
    // A sum of words times odd factors: no product waits for another, as it would in a chain.
    let (mut sum, mut factor) = (0_u64, GOLDEN_RATIO);
    for &word in &key[..words] {
        sum = sum.wrapping_add(u64::from(word).wrapping_mul(factor));
        factor = factor.wrapping_mul(GOLDEN_RATIO);
    }
    ((sum ^ (sum >> 32)).wrapping_mul(GOLDEN_RATIO) >> 32) as u32
}

/// Lists are short, so this is quicker than the call to `memcmp` that `==` makes.
#[inline(always)]
fn is_same<S: KeyLength>(one: &[u32], other: &[u32]) -> bool {
    let Some(words) = S::WORDS else { return one.iter().eq(other) };
    let pairs = one[..words].iter().zip(&other[..words]);
    pairs.fold(0, |differences, (one, other)| differences | (one ^ other)) == 0
}

impl<V> Store<V> {
    /// A store for lists of any length.
    pub(crate) fn new() -> Self {
        Self::for_keys()
    }
}

impl<V, S: KeyLength> Store<V, S> {
    /// A store for the words of an `S`.
    pub(crate) fn for_keys() -> Self {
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
    pub(crate) fn entry(&mut self, key: &[u32], blank: V) -> (u32, &mut V) {
        self.hashed_entry(hash::<S>(key), key, blank)
    }

    /// Reads where a list belongs, which brings that place into the cache, and gives its hash.
    #[inline(always)]
    pub(crate) fn prefetch(&self, key: &[u32]) -> u32 {
        let hash = hash::<S>(key);
        std::hint::black_box(self.slots[hash as usize & (self.slots.len() - 1)].ordinal);
        hash
    }

    /// As `entry`, with the hash that `prefetch` gave.
    #[inline(always)]
    pub(crate) fn hashed_entry(&mut self, hash: u32, key: &[u32], blank: V) -> (u32, &mut V) {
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
    pub(crate) fn seal(&mut self) {
        self.sealed = self.len();
    }

    fn unsealed(&self) -> usize {
        self.values.len() - self.sealed as usize
    }

    #[inline]
    pub(crate) fn key(&self, id: u32) -> &[u32] {
        let id = id as usize;
        if let Some(words) = S::WORDS {
            return &self.words[id * words..][..words];
        }
        let start = if id == 0 { 0 } else { self.ends[id - 1] };
        &self.words[start as usize..self.ends[id] as usize]
    }

    pub(crate) fn value(&self, id: u32) -> &V {
        &self.values[id as usize]
    }

    pub(crate) fn value_mut(&mut self, id: u32) -> &mut V {
        &mut self.values[id as usize]
    }

    pub(crate) fn len(&self) -> u32 {
        self.values.len() as u32
    }

    pub(crate) fn clear(&mut self) {
        self.slots.fill(Slot::default());
        self.sealed = 0;
        self.words.clear();
        self.ends.clear();
        self.values.clear();
    }

    /// The bytes held, and those that the table needs when it is about to double.
    pub(crate) fn bytes(&self) -> usize {
        let nearly_full = self.unsealed() > self.slots.len() / 16 * 7;
        size_of_val(&self.slots[..]) * if nearly_full { 3 } else { 1 }
            + size_of_val(&self.words[..])
            + size_of_val(&self.ends[..])
            + size_of_val(&self.values[..])
    }
}
