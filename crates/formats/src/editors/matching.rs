//! Which entry of a legend decides each tile and object, and which entries decide nothing.

use super::model::{Map, Sort};
use crate::legend::Named;
use crate::selection::{Label, Rank, Selection, key_of};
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

/// How closely an entry matches, and its index.
type Match = (Rank, usize);

fn of_layer(matches: impl Iterator<Item = Match>) -> Option<Match> {
    matches.filter(|&(rank, _)| rank < Rank::Collision).max()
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

    fn ignoring(&self, sort: &Sort) -> Option<usize> {
        let mut layers =
            sort.layers.iter().filter_map(|name| self.entry_for(&format!("layer:{name}")));
        layers.find(|&index| self.entries[index].things.is_empty())
    }

    fn matched(&self, label: &Label) -> Option<Match> {
        Some((label.rank, self.entry_for(&label.text)?))
    }

    /// The closest entry decides, and of two as close, the later.
    fn closest(&self, matches: impl Iterator<Item = Match> + Clone) -> Option<usize> {
        let (rank, closest) = matches.clone().max()?;
        // Collision shapes say where a tile is, and a layer of spikes says what it is.
        let telling = of_layer(matches).filter(|&(_, index)| self.is_special(index));
        Some(telling.filter(|_| rank == Rank::Collision).map_or(closest, |(_, index)| index))
    }

    /// An ignored layer decides for all that it holds.
    fn winner(&self, sort: &Sort) -> Option<usize> {
        let matches = sort.labels.iter().filter_map(|label| self.matched(label));
        self.ignoring(sort).or_else(|| self.closest(matches))
    }

    /// The winner for each of a tile's collision shapes, if they differ.
    fn shape_winners(&self, sort: &Sort) -> Vec<Option<usize>> {
        if sort.labels.iter().all(|label| label.shape.is_none()) || self.ignoring(sort).is_some() {
            return Vec::new();
        }
        let (mut shared, mut own) = (Vec::new(), vec![None; sort.figure.collision.len()]);
        for label in &sort.labels {
            match label.shape {
                Some(shape) => own[shape as usize] = own[shape as usize].max(self.matched(label)),
                None => shared.extend(self.matched(label)),
            }
        }
        let (best, of_layer) = (shared.iter().copied().max(), of_layer(shared.into_iter()));
        let winner = |own| self.closest([own, best, of_layer].into_iter().flatten());
        let winners: Vec<_> = own.into_iter().map(winner).collect();
        if winners.iter().all(|&it| it == winners[0]) { Vec::new() } else { winners }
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

    /// The entry that decides each of a tile's collision shapes. It is empty if one decides them all.
    pub(crate) fn shape_choices(&self, sort: &Sort) -> Vec<Option<&'a Selection<T>>> {
        let winners = self.shape_winners(sort).into_iter();
        winners.map(|winner| winner.map(|index| &self.entries[index])).collect()
    }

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
