//! Which settings differ from a baseline's.

use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// By dotted key, with values as TOML.
pub type Settings = BTreeMap<String, String>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct SettingChange {
    pub key: String,
    /// `None` if no file set it.
    pub before: Option<String>,
    pub after: Option<String>,
    /// How many levels have this change.
    pub levels: usize,
}

impl SettingChange {
    /// What follows the key.
    pub fn words(&self) -> String {
        match (&self.before, &self.after) {
            (Some(before), Some(after)) => format!("was {before}, and is now {after}"),
            (None, Some(after)) => format!("was not set, and is now {after}"),
            (before, None) => {
                format!("was {}, and is no longer set", before.as_deref().unwrap_or_default())
            }
        }
    }
}

/// Levels share a game file, so each difference is counted and told once.
#[derive(Default)]
pub struct Differences(BTreeMap<SettingChange, usize>);

impl Differences {
    pub fn add(&mut self, before: Option<&Settings>, after: &Settings) {
        let Some(before) = before else { return };
        let keys: BTreeSet<_> = before.keys().chain(after.keys()).collect();
        for key in keys.into_iter().filter(|&key| before.get(key) != after.get(key)) {
            let [before, after] = [before, after].map(|it| it.get(key).cloned());
            *self
                .0
                .entry(SettingChange { key: key.clone(), before, after, levels: 0 })
                .or_default() += 1;
        }
    }

    /// Those that most levels have come first.
    pub fn listed(self) -> Vec<SettingChange> {
        let mut all: Vec<_> =
            self.0.into_iter().map(|(it, levels)| SettingChange { levels, ..it }).collect();
        all.sort_by_key(|change| std::cmp::Reverse(change.levels));
        all
    }
}
