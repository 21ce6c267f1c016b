//! What the marks of a map stand for, in any kind of game.

mod entry;
mod selector;
mod written;

pub(crate) use entry::{
    BOX, EntryDetails, EntryTable, HEADING, Heading, INSET, PATROL, Patrol, SNAP,
};
pub(crate) use selector::{
    Label, Rank, SelectorEntry, UsualSelector, how_to_place, key_of, split_number,
};
pub(crate) use written::{OpenTable, Written, WrittenKeys};

use levelproof_source::{Problem, Source, Spanned};
use std::collections::{BTreeMap, HashSet};

/// What each mark of a map stands for.
pub(crate) type Legend<T> = BTreeMap<char, Vec<T>>;

/// What the tables of some marks say besides their things.
pub(crate) type MarkDetails = BTreeMap<char, EntryDetails>;

/// A file's `[legend]`.
pub(crate) type LegendKeys = BTreeMap<Spanned<String>, Spanned<entry::WrittenEntry>>;

/// Something that a legend can name.
pub(crate) trait LegendThing: Copy + PartialEq + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;

    /// The keys that it takes in a legend's table, besides `thing`.
    fn keys(self) -> Vec<&'static str> {
        Vec::new()
    }
}

/// The name that stands for no thing at all.
pub(crate) const IGNORE: &str = "ignore";

/// Adds a file's marks to `legend` and `mark_details`, and its other entries to `selections` in the
/// order written.
pub(crate) fn extend<T: LegendThing>(
    legend: &mut Legend<T>,
    mark_details: &mut MarkDetails,
    selector_entries: &mut Vec<SelectorEntry<T>>,
    keys: &LegendKeys,
    source: &Source,
) -> Result<(), Problem> {
    let mut keys: Vec<_> = keys.iter().collect();
    keys.sort_by_key(|(key, _)| key.span().start);
    for (key, written) in keys {
        if let Ok(mark) = key.get_ref().parse::<char>() {
            let (things, details) = entry::read(written, source)?;
            legend.insert(mark, things);
            mark_details.insert(mark, details);
        } else {
            let selection = SelectorEntry::<T>::read(key.get_ref(), source, key.span().start)?;
            let (things, details) = entry::read(written, source)?;
            selector_entries.push(SelectorEntry { things, details, ..selection });
        }
    }
    let mut later = HashSet::new();
    selector_entries.reverse();
    selector_entries.retain(|entry| later.insert(entry.key.clone()));
    selector_entries.reverse();
    Ok(())
}

/// Advice on how to put a thing in a map.
pub(crate) fn how_to_add<T: LegendThing>(legend: &Legend<T>, thing: T) -> String {
    match legend.iter().find(|(mark, things)| **things == [thing] && mark.is_ascii_graphic()) {
        Some((mark, _)) => format!("mark a cell with `{mark}`"),
        None => format!("this kind of map has no mark for `{}`; is the game right?", thing.name()),
    }
}

/// How many marks of a line a legend has, if it has all of them or all but one, as it would of a
/// map's row with a slip in it.
pub(crate) fn known_marks<T>(legend: &Legend<T>, line: &str) -> Option<usize> {
    let known = line.chars().filter(|mark| legend.contains_key(mark)).count();
    (known + 1 >= line.chars().count()).then_some(known)
}
