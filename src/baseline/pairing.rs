//! Which record of a baseline is of which level, though levels are added, moved and renamed.

use super::names::{Folder, Scope, split};
use crate::kinds::kind_of;
use crate::results::record::{Identity, Record};
use levelproof_formats::Loaded;
use std::collections::{HashMap, HashSet, VecDeque};

impl Identity {
    pub fn of(level: &Loaded, folder: &Folder, margin: Option<u8>) -> Self {
        let (listed_in, _) = split(level.source());
        let is_on_disk = std::path::Path::new(listed_in).exists();
        let margin = margin.map(|percent| format!("-{percent}")).unwrap_or_default();
        Self {
            source: folder.name_of(level.source()),
            file: (is_on_disk && listed_in != level.file()).then(|| folder.name_of(level.file())),
            title: level.title().map(|title| title.english().to_owned()),
            fingerprint: level.check_fingerprint() + &margin,
        }
    }

    pub fn listed_in(&self) -> &str {
        split(&self.source).0
    }

    pub fn map_file(&self) -> &str {
        self.file.as_deref().unwrap_or(self.listed_in())
    }

    /// Its title, unless that is a number such as "Level 3", which a new level would shift.
    fn name(&self) -> Option<&String> {
        self.title.as_ref().filter(|title| !title.ends_with(|last: char| last.is_ascii_digit()))
    }

    /// The end of its source: so many parts of the path, and what picks it from the file.
    fn ending(&self, parts: usize) -> String {
        let (file, choice) = split(&self.source);
        let start = file.rmatch_indices('/').nth(parts - 1).map_or(0, |(at, _)| at + 1);
        format!("{}{choice}", &file[start..])
    }
}

/// A level's record, and what an update does with it.
#[derive(Clone, Copy)]
pub struct Pair {
    pub record: usize,
    pub claim: Claim,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    Replaces,
    /// A campaign's level is being checked by its own file. The record keeps the campaign's name for it.
    Renews,
    /// The level is a copy of one that the run does not cover, whose record stays.
    Borrows,
}

pub struct Pairs {
    /// For each level.
    pub earlier: Vec<Option<Pair>>,
    /// The records that the targets cover and no level has.
    pub gone: Vec<usize>,
}

struct Pairing<'a> {
    levels: &'a [Identity],
    records: Vec<Identity>,
    earlier: Vec<Option<Pair>>,
    is_taken: Vec<bool>,
}

/// Pairs by one sign after another, from the surest to the least.
pub fn pair(
    levels: &[Loaded],
    identities: &[Identity],
    records: &[Record],
    scope: &Scope,
) -> Pairs {
    let (earlier, is_taken) = (vec![None; identities.len()], vec![false; records.len()]);
    let mut all = Pairing {
        levels: identities,
        records: records.iter().map(Record::identity).collect(),
        earlier,
        is_taken,
    };
    let files: HashSet<_> = identities.iter().map(Identity::listed_in).collect();
    let is_covered: Vec<_> = records.iter().map(|it| scope.covers(&it.source)).collect();
    // `world.ldtk#Cave` covers no more than that level, which may be any of the file's.
    let is_open: Vec<_> = (0..records.len())
        .map(|it| is_covered[it] || files.contains(all.records[it].listed_in()))
        .collect();
    let is_elsewhere: Vec<_> = is_open.iter().map(|is_open| !is_open).collect();
    let own_file = |it: &Identity| {
        it.file.clone().or_else(|| Some(it.source.clone()).filter(|it| split(it).1.is_empty()))
    };
    let likeness = |level: usize| {
        let sketch = kind_of(&levels[level]).sketch(None);
        move |record: usize| records[record].sketch.as_ref().map_or(0.0, |old| sketch.likeness(old))
    };

    all.by_sign(&is_open, Claim::Replaces, |it| Some(format!("{} {}", it.source, it.fingerprint)));
    all.by_sign(&is_open, Claim::Replaces, |it| {
        Some(format!("{} {:?} {}", it.map_file(), it.name(), it.fingerprint))
    });
    all.by_sign(&is_open, Claim::Replaces, |it| Some(format!("{} {}", it.map_file(), it.name()?)));
    all.by_sign(&is_open, Claim::Replaces, |it| Some(it.fingerprint.clone()));
    all.by_sign(&is_open, Claim::Replaces, own_file);
    all.by_sign(&is_elsewhere, Claim::Renews, own_file);
    all.by_likeness(&is_open, Claim::Replaces, |_, _| true, likeness);
    all.by_sign(&is_open, Claim::Replaces, |it| Some(it.source.clone()));
    for parts in [3, 2, 1] {
        all.by_sign(&is_open, Claim::Replaces, |it| Some(it.ending(parts)));
    }
    all.by_sign(&is_open, Claim::Replaces, |it| it.name().cloned());
    let gone = (0..records.len()).filter(|&it| is_covered[it] && !all.is_taken[it]).collect();
    // The baseline may have been written for another checkout of the game.
    all.by_sign(&is_elsewhere, Claim::Borrows, |it| {
        Some(format!("{} {}", it.ending(1), it.fingerprint))
    });
    all.by_likeness(
        &is_elsewhere,
        Claim::Borrows,
        |level, record| level.ending(1) == record.ending(1),
        likeness,
    );
    Pairs { earlier: all.earlier, gone }
}

impl Pairing<'_> {
    fn unpaired(&self) -> Vec<usize> {
        (0..self.levels.len()).filter(|&it| self.earlier[it].is_none()).collect()
    }

    fn free(&self, is_allowed: &[bool]) -> Vec<usize> {
        (0..self.records.len()).filter(|&it| is_allowed[it] && !self.is_taken[it]).collect()
    }

    fn join(&mut self, level: usize, record: usize, claim: Claim) {
        if self.earlier[level].is_none() && !self.is_taken[record] {
            (self.earlier[level], self.is_taken[record]) = (Some(Pair { record, claim }), true);
        }
    }

    fn by_sign(
        &mut self,
        is_allowed: &[bool],
        claim: Claim,
        sign: impl Fn(&Identity) -> Option<String>,
    ) {
        let mut waiting = HashMap::<String, VecDeque<usize>>::new();
        for record in self.free(is_allowed) {
            sign(&self.records[record])
                .into_iter()
                .for_each(|it| waiting.entry(it).or_default().push_back(record));
        }
        for level in self.unpaired() {
            let record = sign(&self.levels[level]).and_then(|it| waiting.get_mut(&it)?.pop_front());
            record.into_iter().for_each(|record| self.join(level, record, claim));
        }
    }

    /// Pairs levels that have been both edited and moved, the most alike first.
    fn by_likeness<F: Fn(usize) -> f64>(
        &mut self,
        is_allowed: &[bool],
        claim: Claim,
        may_be: fn(&Identity, &Identity) -> bool,
        likeness: impl Fn(usize) -> F,
    ) {
        const MIN_LIKENESS: f64 = 0.8;
        /// Past this, a change to the game has touched every level, and most are where they were.
        const MAX_PAIRS: usize = 40_000;
        let (levels, records) = (self.unpaired(), self.free(is_allowed));
        if !(1..=MAX_PAIRS).contains(&(levels.len() * records.len())) {
            return;
        }
        let mut found = Vec::new();
        for level in levels {
            let (identity, like) = (&self.levels[level], likeness(level));
            for &record in records.iter().filter(|&&it| may_be(identity, &self.records[it])) {
                let share = like(record);
                // Of two that are as alike, the one that has not moved is the surer.
                let is_in_place = identity.source == self.records[record].source;
                found.extend((share >= MIN_LIKENESS).then_some((
                    (share, is_in_place),
                    level,
                    record,
                )));
            }
        }
        found.sort_by(|one, other| other.0.partial_cmp(&one.0).expect("a share is a number"));
        found.into_iter().for_each(|(_, level, record)| self.join(level, record, claim));
    }
}
