//! The sets of keys that open links.

/// Some copies of one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Copies {
    pub key: usize,
    pub count: u32,
}

/// Keys that together open a link. Each is in it once.
pub type KeySet = Vec<Copies>;

impl Copies {
    /// The keys of a list in the order in which it first names them, each with how often it does.
    pub fn tally(keys: &[usize]) -> KeySet {
        let mut set = KeySet::new();
        for &key in keys {
            merge(&mut set, Self { key, count: 1 }, u32::saturating_add);
        }
        set
    }
}

/// Adds copies to a set. If it has that key already, `combine` gives the new count.
pub(crate) fn merge(set: &mut KeySet, copies: Copies, combine: fn(u32, u32) -> u32) {
    match set.iter_mut().find(|it| it.key == copies.key) {
        Some(same) => same.count = combine(same.count, copies.count),
        None => set.push(copies),
    }
}
