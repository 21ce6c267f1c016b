//! What the marks of a map stand for, in any kind of game.

mod entry;

pub(crate) use entry::{BOX, Details, HEADING, Heading, INSET, PATROL, Patrol, SNAP, Table};

use crate::selection::Selection;
use crate::{Problem, Source};
use levelproof_source::Spanned;
use std::collections::{BTreeMap, HashSet};

/// What each mark of a map stands for.
pub(crate) type Legend<T = levelproof_push::Thing> = BTreeMap<char, Vec<T>>;

/// What the tables of some marks say besides their things.
pub(crate) type MarkDetails = BTreeMap<char, Details>;

/// A file's `[legend]`.
pub(crate) type LegendKeys = BTreeMap<Spanned<String>, Spanned<entry::Entry>>;

/// Something that a legend can name.
pub(crate) trait Named: Copy + PartialEq + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;

    /// The keys that it takes in a legend's table, besides `thing`.
    fn keys(self) -> Vec<&'static str> {
        Vec::new()
    }
}

impl Named for levelproof_push::Thing {
    const ALL: &[Self] = &Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }
}

/// The name that stands for no thing at all.
pub(crate) const IGNORE: &str = "ignore";

/// Adds a file's marks to `legend` and `mark_details`, and its other entries to `selections` in the
/// order written.
pub(crate) fn extend<T: Named>(
    legend: &mut Legend<T>,
    mark_details: &mut MarkDetails,
    selections: &mut Vec<Selection<T>>,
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
            let selection = Selection::<T>::read(key.get_ref(), source, key.span().start)?;
            let (things, details) = entry::read(written, source)?;
            selections.push(Selection { things, details, ..selection });
        }
    }
    let mut later = HashSet::new();
    selections.reverse();
    selections.retain(|entry| later.insert(entry.key.clone()));
    selections.reverse();
    Ok(())
}

/// Advice on how to put a thing in a map.
pub(crate) fn how_to_add<T: Named>(legend: &Legend<T>, thing: T) -> String {
    match legend.iter().find(|(mark, things)| **things == [thing] && mark.is_ascii_graphic()) {
        Some((mark, _)) => format!("mark a cell with `{mark}`"),
        None => format!("this kind of map has no mark for `{}`; is the game right?", thing.name()),
    }
}
