//! Names in a map that have bytes which are not UTF-8, and that a legend may be meant to select.

use super::model::EditorMap;
use super::space::Space;
use crate::legend::{SelectorEntry, key_of};
use levelproof_source::{Fix, Problem, UNDECODED};

/// Whether `damaged` could have been `key`: before it was saved in another encoding, or before
/// one byte of it was added or changed.
fn may_have_been(damaged: &str, key: &str) -> bool {
    let before = damaged.split(UNDECODED).next().unwrap_or_default();
    let mut after = damaged.rsplit(UNDECODED).next().unwrap_or_default();
    if !key.ends_with(after) {
        // In East Asian encodings a letter's second byte may be ASCII.
        after = after.get(1..).unwrap_or(after);
    }
    let lost = key.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
    let is_one_byte = damaged.matches(UNDECODED).count() == 1;
    lost.is_some_and(|lost| !lost.is_ascii() || is_one_byte && lost.len() <= 1)
}

/// Such a name matches no entry, so the level would be read without what it names.
pub(crate) fn refuse_selected<T>(
    space: &Space,
    entries: &[SelectorEntry<T>],
) -> Result<(), Problem> {
    space.parts.iter().try_for_each(|part| refuse_in(part.map, entries))
}

fn refuse_in<T>(map: &EditorMap, entries: &[SelectorEntry<T>]) -> Result<(), Problem> {
    let mut seen = std::collections::HashSet::new();
    for (index, prototype) in map.prototypes.iter().enumerate() {
        let damaged = prototype.labels.iter().filter(|label| label.text.contains(UNDECODED));
        for label in damaged.filter(|label| seen.insert(&label.text)) {
            let key = key_of(&label.text);
            // A property that is selected for being true may have lost its value.
            let name = key.split_once('=').filter(|(_, value)| may_have_been(value, "true"));
            let is_meant = |entry: &&SelectorEntry<T>| {
                let is_flag = name.is_some_and(|(name, _)| name == entry.key);
                entry.key != key && (is_flag || may_have_been(&key, &entry.key))
            };
            let Some(entry) = entries.iter().find(is_meant) else { continue };
            let item = map.items.iter().find(|item| item.prototype as usize == index);
            let offset = item.map_or(map.offset, |item| item.offset as usize);
            let cause = format!(
                "`{}` has bytes that are not UTF-8, so the legend's `{}` cannot select it",
                label.text, entry.selector
            );
            return Err(map
                .source
                .problem(written_at(map, &label.text).unwrap_or(offset), cause)
                .with_fix(Fix::SaveAsUtf8));
        }
    }
    Ok(())
}

/// Where a label's name is, unless it comes from another file, such as a tileset.
fn written_at(map: &EditorMap, label: &str) -> Option<usize> {
    let name = label.split([':', '=']).find(|part| part.contains(UNDECODED))?;
    map.source.text().find(name)
}
