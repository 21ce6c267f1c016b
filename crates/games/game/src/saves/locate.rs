//! Finding the levels of a save in a campaign that may have been edited since.

use super::campaign_save::SavedLevel;
use crate::campaign::LevelIdentity;
use std::collections::{HashMap, HashSet};

/// Where a saved level is now.
#[derive(Clone, Copy)]
pub(super) enum Location {
    At(usize),
    /// The campaign no longer has it. It would have had this index.
    Removed(usize),
}

/// What a saved level and one of the campaign's must have in common to be the same.
#[derive(Clone, Copy)]
enum MatchRule {
    Everything,
    Fingerprint,
    FileAndTitle,
    Title,
    File,
}

impl MatchRule {
    const SUREST_FIRST: [Self; 5] =
        [Self::Everything, Self::Fingerprint, Self::FileAndTitle, Self::Title, Self::File];

    fn key<'a>(self, file: &'a str, title: &'a str, fingerprint: &'a str) -> Option<[&'a str; 3]> {
        match self {
            Self::Everything => Some([file, title, fingerprint]),
            Self::Fingerprint => Some(["", "", fingerprint]),
            Self::FileAndTitle | Self::Title if title.is_empty() => None,
            Self::FileAndTitle => Some([file, title, ""]),
            Self::Title => Some(["", title, ""]),
            Self::File => Some([file, "", ""]),
        }
    }

    /// Levels with one fingerprint are copies, so any will do. A name that several levels share,
    /// such as a collection's file, settles nothing without the position.
    fn choose(self, alike: &[usize], expected: usize, taken: &HashSet<usize>) -> Option<usize> {
        let mut free = alike.iter().copied().filter(|index| !taken.contains(index));
        match self {
            Self::Everything | Self::Fingerprint => {
                free.min_by_key(|index| index.abs_diff(expected))
            }
            _ => free.find(|&index| alike.len() == 1 || index == expected),
        }
    }
}

/// The location of each saved level. No two are at the same level.
pub(super) fn locate(saved: &[SavedLevel], levels: &[LevelIdentity]) -> Vec<Location> {
    if let Some(locations) = unedited(saved, levels) {
        return locations;
    }
    let mut locations = vec![Location::Removed(0); saved.len()];
    let mut taken = HashSet::new();
    for rule in MatchRule::SUREST_FIRST {
        let mut by_key: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, level) in levels.iter().enumerate() {
            if let Some(key) = rule.key(&level.file, &level.title, &level.fingerprint) {
                by_key.entry(key).or_default().push(index);
            }
        }
        // A level is expected to have moved as far as the last one that was found before it.
        let mut shift = 0;
        for (level, location) in saved.iter().zip(&mut locations) {
            let former = level.number.saturating_sub(1);
            if let Location::Removed(_) = location {
                let expected = former.saturating_add_signed(shift);
                let key = rule.key(&level.file, &level.title, &level.fingerprint);
                let alike = key.and_then(|key| by_key.get(&key));
                let found = alike.and_then(|alike| rule.choose(alike, expected, &taken));
                taken.extend(found);
                *location = found.map_or(Location::Removed(expected), Location::At);
            }
            if let Location::At(index) = *location {
                shift = index.wrapping_sub(former).cast_signed();
            }
        }
    }
    locations
}

/// The usual case, which needs no look at the levels that the player has not reached.
fn unedited(saved: &[SavedLevel], levels: &[LevelIdentity]) -> Option<Vec<Location>> {
    let in_place = |level: &SavedLevel| {
        let index = level.number.checked_sub(1)?;
        let now = levels.get(index)?;
        let is_same = now.fingerprint == level.fingerprint
            && now.file == level.file
            && now.title == level.title;
        is_same.then_some(Location::At(index))
    };
    let is_in_order = saved.is_sorted_by(|one, next| one.number < next.number);
    is_in_order.then(|| saved.iter().map(in_place).collect())?
}
