use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// Distinct lists of words, numbered in the order in which they came, each with a value.
pub(super) struct Store<V> {
    /// A list's number and its hash, which spares reading every list again when the table grows.
    table: HashTable<(u32, u32)>,
    words: Vec<u32>,
    /// Where a list ends in `words`, and its value.
    entries: Vec<(u32, V)>,
}

/// Spreads a 32-bit hash over the 64 bits that the table reads.
fn widen(hash: u32) -> u64 {
    u64::from(hash).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

fn span<V>(entries: &[(u32, V)], id: u32) -> std::ops::Range<usize> {
    let id = id as usize;
    let start = if id == 0 { 0 } else { entries[id - 1].0 };
    start as usize..entries[id].0 as usize
}

impl<V> Store<V> {
    pub(super) fn new() -> Self {
        Self { table: HashTable::new(), words: Vec::new(), entries: Vec::new() }
    }

    /// The number of a list and its value, which is `blank` if the list is new.
    #[inline]
    pub(super) fn entry(&mut self, key: &[u32], blank: V) -> (u32, &mut V) {
        let hash = FxBuildHasher.hash_one(key) as u32;
        let same = |&(id, other): &(u32, u32)| {
            other == hash && self.words[span(&self.entries, id)].iter().eq(key)
        };
        let id = match self.table.entry(widen(hash), same, |&(_, hash)| widen(hash)) {
            Entry::Occupied(entry) => entry.get().0,
            Entry::Vacant(entry) => {
                let id = self.entries.len() as u32;
                entry.insert((id, hash));
                self.words.extend_from_slice(key);
                self.entries.push((self.words.len() as u32, blank));
                id
            }
        };
        (id, &mut self.entries[id as usize].1)
    }

    pub(super) fn key(&self, id: u32) -> &[u32] {
        &self.words[span(&self.entries, id)]
    }

    pub(super) fn value(&self, id: u32) -> &V {
        &self.entries[id as usize].1
    }

    pub(super) fn value_mut(&mut self, id: u32) -> &mut V {
        &mut self.entries[id as usize].1
    }

    pub(super) fn len(&self) -> u32 {
        self.entries.len() as u32
    }

    pub(super) fn clear(&mut self) {
        self.table.clear();
        self.words.clear();
        self.entries.clear();
    }

    /// The bytes held, and those that the table needs when it is about to double.
    pub(super) fn bytes(&self) -> usize {
        let nearly_full = self.table.len() > self.table.capacity() / 8 * 7;
        let table = self.table.allocation_size() * if nearly_full { 3 } else { 1 };
        table + size_of_val(&self.words[..]) + size_of_val(&self.entries[..])
    }
}
