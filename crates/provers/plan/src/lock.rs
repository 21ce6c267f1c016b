//! What a link takes to open.

use crate::{Key, Link, Plan};

/// So many copies of one key.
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

/// A link's `lock` together with each of its `any_of`. The same copies of a kept key serve both, and
/// a spent key is paid to each.
pub(crate) fn key_sets(link: &Link, keys: &[Key]) -> Vec<KeySet> {
    let lock = Copies::tally(&link.lock);
    if link.any_of.is_empty() {
        return vec![lock];
    }
    let with_lock = |alternative: &Vec<usize>| {
        let mut set = lock.clone();
        for copies in Copies::tally(alternative) {
            let is_spent = keys[copies.key].is_spent;
            merge(&mut set, copies, if is_spent { u32::saturating_add } else { u32::max });
        }
        set
    };
    link.any_of.iter().map(with_lock).collect()
}

impl Plan {
    /// Some keys' names, as `boots + 3× shard`.
    pub fn key_names(&self, set: &[Copies]) -> String {
        let name = |&Copies { key, count }: &Copies| match count {
            1 => self.keys[key].name.clone(),
            _ => format!("{count}× {}", self.keys[key].name),
        };
        set.iter().map(name).collect::<Vec<_>>().join(" + ")
    }

    /// For each key, whether it closes some link.
    pub fn which_keys_close(&self) -> Vec<bool> {
        let mut closes = vec![false; self.keys.len()];
        self.links.iter().flat_map(|link| &link.closed_by).for_each(|&key| closes[key] = true);
        closes
    }

    /// For each key, how many copies the rooms hold.
    pub fn copies_placed(&self) -> Vec<u32> {
        let mut counts = vec![0; self.keys.len()];
        self.rooms.iter().flat_map(|room| &room.keys).for_each(|&key| counts[key] += 1);
        counts
    }

    /// The most copies of each key that any of a link's sets takes.
    pub(crate) fn most_taken(&self, link: usize) -> KeySet {
        let mut most = KeySet::new();
        self.key_sets(link).iter().flatten().for_each(|&copies| merge(&mut most, copies, u32::max));
        most
    }
}
