//! Which entry of a legend decides each tile and object.

use super::model::{EditorMap, Prototype};
use crate::legend::{Label, LegendThing, Rank, SelectorEntry, key_of, split_number};
use std::collections::HashMap;
use std::ops::RangeInclusive;

/// What an entry stands for, or is guessed to.
pub(crate) trait Meaning: PartialEq {
    fn word(&self) -> &str;
}

impl<T: LegendThing + PartialEq> Meaning for T {
    fn word(&self) -> &str {
        self.name()
    }
}

/// How closely an entry matches, and its index.
type Match = (Rank, usize);

fn of_layer(matches: impl Iterator<Item = Match>) -> Option<Match> {
    matches.filter(|&(rank, _)| rank < Rank::Collision).max()
}

/// An index of a legend's selector entries, which finds the one that decides a prototype. As in
/// CSS, the most specific match wins, and then the latest.
pub(crate) struct LegendMatcher<'a, T> {
    pub(crate) entries: &'a [SelectorEntry<T>],
    by_key: HashMap<&'a str, usize>,
    /// The numbers and index of each entry that is a range, by its key's prefix.
    ranges: HashMap<&'a str, Vec<(RangeInclusive<u64>, usize)>>,
    /// The indices of the entries that join several selectors.
    joined: Vec<usize>,
}

impl<'a, T: Meaning> LegendMatcher<'a, T> {
    /// `entries` are in the order in which they are written.
    pub(crate) fn new(entries: &'a [SelectorEntry<T>]) -> Self {
        let keys = entries.iter().enumerate().map(|(index, entry)| (entry.key.as_str(), index));
        let mut ranges: HashMap<_, Vec<_>> = HashMap::new();
        for (index, entry) in entries.iter().enumerate() {
            if let Some(range) = &entry.range {
                ranges.entry(&*range.prefix).or_default().push((range.numbers.clone(), index));
            }
        }
        let joined = (0..entries.len()).filter(|&index| !entries[index].parts.is_empty()).collect();
        Self { entries, by_key: keys.collect(), ranges, joined }
    }

    /// Every entry that selects a label: its own, and each range that holds its number.
    pub(crate) fn entries_for(&self, label: &str) -> impl Iterator<Item = usize> {
        let key = key_of(label);
        let ranges = split_number(&key).and_then(|(prefix, number)| {
            let ranges = self.ranges.get(prefix)?;
            let number = number.parse::<u64>().ok()?;
            let holding = ranges.iter().filter(move |(numbers, _)| numbers.contains(&number));
            Some(holding.map(|(_, index)| *index))
        });
        self.by_key.get(key.as_str()).copied().into_iter().chain(ranges.into_iter().flatten())
    }

    pub(crate) fn entry_for(&self, label: &str) -> Option<usize> {
        self.entries_for(label).max()
    }

    /// The entries that join several selectors, each of which matches the whole of a prototype.
    pub(crate) fn joined_matches(&self, prototype: &Prototype) -> Vec<Match> {
        if self.joined.is_empty() {
            return Vec::new();
        }
        let whole = prototype.labels.iter().filter(|label| label.shape.is_none());
        let keys: Vec<_> = whole.map(|label| key_of(&label.text)).collect();
        let matched = |&index: &usize| {
            let parts = &self.entries[index].parts;
            let is_match = parts.iter().all(|part| keys.iter().any(|key| part.selects(key)));
            is_match.then_some((Rank::Joined(parts.len()), index))
        };
        self.joined.iter().filter_map(matched).collect()
    }

    fn ignoring(&self, prototype: &Prototype) -> Option<usize> {
        let mut layers =
            prototype.layers.iter().filter_map(|name| self.entry_for(&format!("layer:{name}")));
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
    pub(crate) fn winner(&self, prototype: &Prototype) -> Option<usize> {
        let matches = prototype.labels.iter().filter_map(|label| self.matched(label));
        self.ignoring(prototype)
            .or_else(|| self.closest(matches.chain(self.joined_matches(prototype))))
    }

    /// The winner for each of a tile's collision shapes, if they differ.
    pub(crate) fn shape_winners(&self, prototype: &Prototype) -> Vec<Option<usize>> {
        if prototype.labels.iter().all(|label| label.shape.is_none())
            || self.ignoring(prototype).is_some()
        {
            return Vec::new();
        }
        let mut shared = self.joined_matches(prototype);
        let mut own = vec![None; prototype.figure.collision.len()];
        for label in &prototype.labels {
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

    /// The entry that decides a prototype, if any does.
    pub(crate) fn deciding_entry(&self, prototype: &Prototype) -> Option<&'a SelectorEntry<T>> {
        self.winner(prototype).map(|index| &self.entries[index])
    }

    /// The entry that decides each of a map's prototypes, if any does.
    pub(crate) fn deciding_entries(&self, map: &EditorMap) -> Vec<Option<&'a SelectorEntry<T>>> {
        map.prototypes.iter().map(|prototype| self.deciding_entry(prototype)).collect()
    }

    /// The entry that decides each of a tile's collision shapes. It is empty if one decides them all.
    pub(crate) fn deciding_entries_by_shape(
        &self,
        prototype: &Prototype,
    ) -> Vec<Option<&'a SelectorEntry<T>>> {
        let winners = self.shape_winners(prototype).into_iter();
        winners.map(|winner| winner.map(|index| &self.entries[index])).collect()
    }
}
