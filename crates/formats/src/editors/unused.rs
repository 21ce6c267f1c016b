//! The entries of a legend that decide nothing.

use super::matching::{Matcher, Meaning};
use super::model::Map;
use crate::selection::Selection;
use crate::{Problem, suggest};
use std::collections::BTreeSet;

impl<T: Meaning> Matcher<'_, T> {
    /// A warning for each entry that has no effect on any of the maps.
    pub(crate) fn unused(&self, maps: &[&Map]) -> Vec<Problem> {
        let mut is_used = vec![false; self.entries.len()];
        let mut beaten_by = vec![None; self.entries.len()];
        for sort in maps.iter().flat_map(|map| &map.sorts) {
            let Some(winner) = self.winner(sort) else { continue };
            is_used[winner] = true;
            self.shape_winners(sort).into_iter().flatten().for_each(|index| is_used[index] = true);
            for index in sort.labels.iter().filter_map(|label| self.entry_for(&label.text)) {
                is_used[index] |= self.entries[index].things == self.entries[winner].things;
                beaten_by[index] = Some(&self.entries[winner]);
            }
        }
        // A layer may be empty so far.
        let layers = maps.iter().flat_map(|map| &map.layers).map(|name| format!("layer:{name}"));
        let layers: Vec<_> = layers.collect();
        layers
            .iter()
            .filter_map(|label| self.entry_for(label))
            .for_each(|index| is_used[index] |= beaten_by[index].is_none());

        let labels = maps.iter().flat_map(|map| &map.sorts).flat_map(|sort| &sort.labels);
        let known: BTreeSet<_> =
            labels.map(|label| &label.text).chain(&layers).map(String::as_str).collect();
        let idle = self.entries.iter().zip(beaten_by).zip(is_used).filter(|(_, is_used)| !is_used);
        idle.take(MOST_WARNINGS)
            .map(|((entry, winner), _)| warning(entry, winner, &known))
            .collect()
    }
}

const MOST_WARNINGS: usize = 50;

/// How the advice ends for an entry that nothing in the file is like.
pub(super) const REMOVE: &str = "remove the entry";

fn warning<T>(
    entry: &Selection<T>,
    winner: Option<&Selection<T>>,
    known: &BTreeSet<&str>,
) -> Problem {
    let selector = &entry.selector;
    let (cause, help) = match winner {
        Some(winner) => (
            format!("`{selector}` has no effect: `{}` decides what it matches", winner.selector),
            "use a closer selector, or of two of one kind, write this one later".to_owned(),
        ),
        None => (format!("`{selector}` matches nothing"), nearest(selector, known)),
    };
    let file = entry.place.as_ref().map_or("", |place| &place.file);
    Problem { place: entry.place.clone().map(Box::new), ..Problem::new(file, cause).help(help) }
}

/// A near name of the same kind, or one of another kind, or else the names of that kind.
fn nearest(selector: &str, known: &BTreeSet<&str>) -> String {
    let (kind, name) = selector.split_once(':').unwrap_or_default();
    let (kind, name) = (kind.trim().to_lowercase(), name.trim());
    let parts = || known.iter().filter_map(|label| label.split_once(':'));
    let alike = || parts().filter(|(other, _)| *other == kind).map(|(_, name)| name);
    // One number is no misspelling of another.
    let is_word = name.rsplit('=').next().is_none_or(|last| last.parse::<f64>().is_err());
    if is_word && let Some(near) = suggest::nearest(name, alike()) {
        return format!("did you mean `{kind}:{near}`?");
    }
    let near = suggest::nearest(name, parts().map(|(_, name)| name)).filter(|_| is_word);
    if let Some((kind, near)) = parts().find(|(_, name)| Some(*name) == near) {
        return format!("did you mean `{kind}:{near}`?");
    }
    let mut names: Vec<_> = alike().collect();
    let likeness = |other: &str| (strsim::jaro_winkler(name, other) * 1e6) as u32;
    names.retain(|name| name.len() <= 100);
    names.sort_by_cached_key(|other| std::cmp::Reverse(likeness(other)));
    let listed: Vec<_> = names.iter().take(5).map(|name| format!("`{kind}:{name}`")).collect();
    match listed.is_empty() {
        true => format!("nothing in the file has a `{kind}:`; {REMOVE}"),
        false => format!("the nearest in the file: {}", listed.join(", ")),
    }
}
