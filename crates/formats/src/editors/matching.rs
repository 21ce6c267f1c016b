//! Which entry of a legend decides each tile and object, and which entries decide nothing.

use super::model::{Map, Sort};
use crate::legend::Named;
use crate::selection::{Rank, Selection, key_of};
use crate::{Problem, suggest};
use std::collections::{BTreeSet, HashMap};

/// What an entry stands for, or while a legend is being guessed, the name of that.
pub(crate) trait Meaning: PartialEq {
    fn word(&self) -> &str;
}

impl<T: Named + PartialEq> Meaning for T {
    fn word(&self) -> &str {
        self.name()
    }
}

impl Meaning for &str {
    fn word(&self) -> &str {
        self
    }
}

pub(crate) struct Matcher<'a, T> {
    entries: &'a [Selection<T>],
    by_key: HashMap<&'a str, usize>,
}

impl<'a, T: Meaning> Matcher<'a, T> {
    /// `entries` are in the order in which they are written.
    pub(crate) fn new(entries: &'a [Selection<T>]) -> Self {
        let keys = entries.iter().enumerate().map(|(index, entry)| (entry.key.as_str(), index));
        Self { entries, by_key: keys.collect() }
    }

    fn entry_for(&self, label: &str) -> Option<usize> {
        self.by_key.get(key_of(label).as_str()).copied()
    }

    /// An ignored layer decides for all that it holds. Otherwise the closest entry does, and of
    /// two as close, the later.
    fn winner(&self, sort: &Sort) -> Option<usize> {
        let mut layers =
            sort.layers.iter().filter_map(|name| self.entry_for(&format!("layer:{name}")));
        layers.find(|&index| self.entries[index].things.is_empty()).or_else(|| {
            let labels = sort.labels.iter();
            let matches =
                labels.filter_map(|label| Some((label.rank, self.entry_for(&label.text)?)));
            let (rank, closest) = matches.clone().max()?;
            // Collision shapes say where a tile is, and a layer of spikes says what it is.
            let of_layer = matches.filter(|&(rank, _)| rank < Rank::Collision).max();
            let telling = of_layer.filter(|&(_, index)| self.is_special(index));
            Some(telling.filter(|_| rank == Rank::Collision).map_or(closest, |(_, index)| index))
        })
    }

    /// Whether an entry stands for more than plain wall or empty space.
    fn is_special(&self, index: usize) -> bool {
        let mut things = self.entries[index].things.iter();
        things.any(|thing| !matches!(thing.word(), "wall" | "floor" | "shadow"))
    }

    /// The entry that decides each of a map's sorts, if any does.
    pub(crate) fn choices(&self, map: &Map) -> Vec<Option<&'a Selection<T>>> {
        map.sorts.iter().map(|sort| self.winner(sort).map(|index| &self.entries[index])).collect()
    }

    /// A warning for each entry that has no effect on any of the maps.
    pub(crate) fn unused(&self, maps: &[&Map]) -> Vec<Problem> {
        let mut is_used = vec![false; self.entries.len()];
        let mut beaten_by = vec![None; self.entries.len()];
        for sort in maps.iter().flat_map(|map| &map.sorts) {
            let Some(winner) = self.winner(sort) else { continue };
            is_used[winner] = true;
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
