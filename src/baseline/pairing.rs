//! Which record of a baseline is of which level, though levels are added, moved and renamed.

use super::names::{Folder, Scope, split};
use super::record::Record;
use levelproof_formats::Loaded;
use std::collections::{HashMap, HashSet, VecDeque};

/// What a level is known by.
#[derive(Clone)]
pub struct Head {
    pub source: String,
    /// The file of its map, if a campaign or a world lists that.
    pub file: Option<String>,
    pub title: Option<String>,
    pub fingerprint: String,
}

impl Head {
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

    fn listed_in(&self) -> &str {
        split(&self.source).0
    }

    /// The end of its name: so many parts of the path, and what picks it from the file.
    fn ending(&self, parts: usize) -> String {
        let (file, choice) = split(&self.source);
        let start = file.rmatch_indices('/').nth(parts - 1).map_or(0, |(at, _)| at + 1);
        format!("{}{choice}", &file[start..])
    }
}

pub struct Pairs {
    /// For each level, the index of its record.
    pub earlier: Vec<Option<usize>>,
    /// The records that the targets cover and no level has.
    pub gone: Vec<usize>,
}

/// What a level and its record may share, from the surest sign to the least. A number in a campaign
/// or a collection is a poor one, since a new level changes all after it.
const SIGNS: [fn(&Head) -> Option<String>; 9] = [
    |it| Some(format!("{} {}", it.source, it.fingerprint)),
    |it| Some(format!("{} {:?}", it.file.as_ref()?, it.title)),
    |it| Some(format!("{} {}", it.listed_in(), it.title.as_ref()?)),
    |it| Some(it.fingerprint.clone()),
    |it| it.file.clone(),
    |it| Some(it.source.clone()),
    |it| Some(it.ending(3)),
    |it| Some(it.ending(2)),
    |it| Some(it.ending(1)),
];

pub fn pair(levels: &[Head], records: &[Record], scope: &Scope) -> Pairs {
    let records: Vec<_> = records.iter().map(Record::head).collect();
    let files: HashSet<_> = levels.iter().map(Head::listed_in).collect();
    let is_all_covered = is_of_a_copy(levels, &records, &files);
    let is_covered: Vec<_> =
        records.iter().map(|it| is_all_covered || scope.covers(&it.source)).collect();
    // `world.ldtk#Cave` covers no more than that level, which may be any of the file's.
    let mut is_free: Vec<_> = records
        .iter()
        .zip(&is_covered)
        .map(|(it, &is)| is || files.contains(it.listed_in()))
        .collect();

    let mut earlier = vec![None; levels.len()];
    for sign in SIGNS {
        let mut waiting = HashMap::<String, VecDeque<usize>>::new();
        for (index, record) in records.iter().enumerate().filter(|&(index, _)| is_free[index]) {
            sign(record).into_iter().for_each(|it| waiting.entry(it).or_default().push_back(index));
        }
        for (level, own) in levels.iter().zip(&mut earlier).filter(|(_, own)| own.is_none()) {
            *own = sign(level).and_then(|it| waiting.get_mut(&it)?.pop_front());
            own.inspect(|&index| is_free[index] = false);
        }
    }
    let gone = (0..records.len()).filter(|&index| is_free[index] && is_covered[index]).collect();
    Pairs { earlier, gone }
}

/// Whether the baseline was written for the same game in another folder, such as a second checkout.
fn is_of_a_copy(levels: &[Head], records: &[Head], files: &HashSet<&str>) -> bool {
    let endings: HashSet<_> = levels.iter().map(|it| it.ending(1)).collect();
    let namesakes = records.iter().filter(|it| endings.contains(&it.ending(1))).count();
    records.iter().all(|it| !files.contains(it.listed_in())) && 2 * namesakes > records.len()
}
