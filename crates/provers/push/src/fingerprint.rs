//! Hashes that are the same on every machine and in every release.

use crate::{Goal, Level, Thing};
use fnv::FnvHasher;
use std::hash::Hasher;

/// The 64-bit FNV-1a hash.
pub(crate) fn hash(bytes: impl Iterator<Item = u8>) -> u64 {
    let mut hasher = FnvHasher::default();
    bytes.for_each(|byte| hasher.write(&[byte]));
    hasher.finish()
}

impl Level {
    /// A short name for a level's map and rules: the 64-bit FNV-1a hash of a plain description.
    /// Saves hold fingerprints, so that description must never change.
    pub fn fingerprint(&self) -> String {
        const THINGS: [Thing; 11] = [
            Thing::Wall,
            Thing::Start,
            Thing::Crate,
            Thing::Enemy,
            Thing::Npc,
            Thing::Target,
            Thing::Spikes,
            Thing::TrapDown,
            Thing::TrapUp,
            Thing::Key,
            Thing::Lock,
        ];
        let rules = self.rules();
        let heading = format!(
            "push {} {} {} {};",
            self.width(),
            rules.goal == Goal::Npc,
            rules.follow,
            rules.blocked_push_counts
        );
        let names = |at| {
            THINGS
                .into_iter()
                .filter(move |&thing| self.holds(at, thing))
                .map(Thing::name)
                .chain([";"])
        };
        let bytes = heading.bytes().chain(self.positions().flat_map(names).flat_map(str::bytes));
        let hash = hash(bytes);
        format!("{hash:016x}")
    }
}
