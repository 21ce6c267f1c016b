//! The entries of a legend that decide nothing.

use super::level_name::LevelName;
use super::matcher::{LegendMatcher, Meaning};
use super::model::EditorMap;
use super::tile_numbers::TileNumbers;
use super::unknown_tiles::unknown_in_legend;
use crate::legend::{SelectorEntry, key_of};
use levelproof_source::{Place, Problem, fold_path, nearest_name};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

const MAX_WARNINGS: usize = 50;

/// A warning about a game file that comes from reading a map with it.
#[derive(Clone, Debug)]
pub(crate) struct LegendWarning {
    pub(crate) problem: Problem,
    pub(crate) unused: Option<Unused>,
    /// Whether its advice is to remove the entry, since nothing in the maps is like it.
    pub(crate) advises_removal: bool,
}

impl LegendWarning {
    pub(crate) fn new(problem: Problem, unused: Option<Unused>) -> Self {
        Self { problem, unused, advises_removal: false }
    }

    pub(crate) fn is_about_tile(&self) -> bool {
        matches!(self.unused, Some(Unused::Tile(_)))
    }
}

/// What a warning is about, if another file's maps may show it to be of use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unused {
    /// An entry of the legend, by its selector.
    Entry(String),
    /// The same, if it is for tiles that no tileset has.
    Tile(String),
    /// A `[per_level]` table, by its name.
    Table(String),
}

impl Unused {
    pub(crate) fn is_about_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Entry(one) | Self::Tile(one), Self::Entry(other) | Self::Tile(other)) => {
                one == other
            }
            _ => self == other,
        }
    }
}

/// What a legend has been seen to do in some maps. Entries go by their keys.
#[derive(Default)]
pub(crate) struct LegendUsage {
    deciding: HashSet<String>,
    /// The selector of an entry that decides what each matches.
    beaten_by: HashMap<String, String>,
    /// The entries for layers that exist, though they may be empty so far.
    layers: HashSet<String>,
    labels: BTreeSet<String>,
    tilesets: BTreeSet<TileNumbers>,
    /// Each map's name and file, so that one that a world brings counts once.
    maps: BTreeSet<(String, String)>,
    files: usize,
}

impl LegendUsage {
    /// Adds the maps of one file.
    pub(crate) fn add<T: Meaning>(&mut self, matcher: &LegendMatcher<T>, maps: &[&EditorMap]) {
        let entries = matcher.entries;
        let mut deciding = HashSet::new();
        let mut beaten_by = HashMap::new();
        for prototype in maps.iter().flat_map(|map| &map.prototypes) {
            let Some(winner) = matcher.winner(prototype) else { continue };
            deciding.insert(winner);
            deciding.extend(matcher.shape_winners(prototype).into_iter().flatten());
            let single = prototype.labels.iter().flat_map(|label| matcher.entries_for(&label.text));
            let joined = matcher.joined_matches(prototype).into_iter().map(|(_, index)| index);
            for index in single.chain(joined) {
                if entries[index].things == entries[winner].things {
                    deciding.insert(index);
                }
                beaten_by.insert(index, winner);
            }
        }
        let key = |index: usize| entries[index].key.clone();
        self.deciding.extend(deciding.into_iter().map(key));
        for (index, winner) in beaten_by {
            self.beaten_by.insert(key(index), entries[winner].selector.clone());
        }
        for map in maps {
            let layers = map.layers.iter().map(|name| format!("layer:{name}"));
            self.layers
                .extend(layers.clone().filter_map(|label| matcher.entry_for(&label)).map(key));
            self.labels.extend(layers);
            for label in map.prototypes.iter().flat_map(|prototype| &prototype.labels) {
                if !self.labels.contains(&label.text) {
                    self.labels.insert(label.text.clone());
                }
            }
            self.tilesets.extend(map.tilesets.iter().cloned());
            self.maps.insert((
                map.name.clone(),
                fold_path(Path::new(map.source.name())).display().to_string(),
            ));
        }
        self.files += 1;
    }

    pub(crate) fn map_names(&self) -> impl Iterator<Item = LevelName<'_>> {
        self.maps.iter().map(|(name, file)| LevelName { name, file })
    }

    pub(crate) fn is_of_several_files(&self) -> bool {
        self.files > 1
    }

    pub(crate) fn uses(&self, selector: &str) -> bool {
        let key = key_of(selector);
        self.deciding.contains(&key)
            || self.layers.contains(&key) && !self.beaten_by.contains_key(&key)
    }

    /// A warning for each entry that has no effect on any of the maps.
    pub(crate) fn warnings<T>(&self, entries: &[SelectorEntry<T>]) -> Vec<LegendWarning> {
        let unused = entries.iter().filter(|entry| !self.uses(&entry.selector));
        unused.take(MAX_WARNINGS).map(|it| self.warning(&it.selector, it.place.as_ref())).collect()
    }

    pub(crate) fn warning(&self, selector: &str, place: Option<&Place>) -> LegendWarning {
        let key = key_of(selector);
        let (scope, within) = match self.is_of_several_files() {
            false => ("the file", String::new()),
            true => {
                ("those maps", format!(" in the {} maps that share this legend", self.maps.len()))
            }
        };
        let mut unused = Unused::Entry(selector.to_owned());
        let mut advises_removal = false;
        let (cause, help) = if let Some(winner) = self.beaten_by.get(&key) {
            let cause =
                format!("`{selector}` has no effect{within}: `{winner}` decides what it matches");
            (cause, "use a closer selector, or of two of one kind, write this one later".to_owned())
        } else if let Some(help) = unknown_in_legend(&key, &self.tilesets) {
            unused = Unused::Tile(selector.to_owned());
            (format!("`{selector}` names a tile that no tileset has{within}"), help)
        } else {
            let (kind, name) = selector.split_once(':').unwrap_or_default();
            let kind = kind.trim().to_lowercase();
            let advice = nearest(&kind, name.trim(), &self.labels, scope);
            advises_removal = advice.is_none();
            let remove = || format!("nothing in {scope} has a `{kind}:`; remove the entry");
            (format!("`{selector}` matches nothing{within}"), advice.unwrap_or_else(remove))
        };
        let problem = place.map_or_else(|| Problem::new("", &cause), |place| place.problem(&cause));
        LegendWarning { problem: problem.help(help), unused: Some(unused), advises_removal }
    }
}

/// The selector entries of a legend, whichever things they stand for.
pub(crate) trait MapLegend {
    /// The names of the files in which the entries are written.
    fn files(&self) -> HashSet<&str>;

    /// Notes what the entries decide in the maps of one file.
    fn note_usage(&self, maps: &[&EditorMap], usage: &mut LegendUsage);
}

impl<T: Meaning> MapLegend for Vec<SelectorEntry<T>> {
    fn files(&self) -> HashSet<&str> {
        self.iter().filter_map(|entry| Some(entry.place.as_ref()?.file.as_str())).collect()
    }

    fn note_usage(&self, maps: &[&EditorMap], usage: &mut LegendUsage) {
        usage.add(&LegendMatcher::new(self), maps);
    }
}

impl<T: Meaning> LegendMatcher<'_, T> {
    /// A warning for each entry that has no effect on any of the maps of one file.
    pub(crate) fn unused(&self, maps: &[&EditorMap]) -> Vec<LegendWarning> {
        let mut usage = LegendUsage::default();
        usage.add(self, maps);
        usage.warnings(self.entries)
    }
}

/// Advice for a selector that matches nothing: a near name of the same kind, or one of another kind,
/// or else the names of that kind, if there are any.
fn nearest(kind: &str, name: &str, known: &BTreeSet<String>, scope: &str) -> Option<String> {
    let parts = || known.iter().filter_map(|label| label.split_once(':'));
    let alike = || parts().filter(|(other, _)| *other == kind).map(|(_, name)| name);
    // One number is no misspelling of another.
    let is_number = |part: &str| part.trim().parse::<f64>().is_ok();
    let last = name.rsplit('=').next().unwrap_or_default();
    let is_word = !is_number(last) && !last.split('-').all(is_number);
    if is_word && let Some(near) = nearest_name(name, alike()) {
        return Some(format!("did you mean `{kind}:{near}`?"));
    }
    let near = nearest_name(name, parts().map(|(_, name)| name)).filter(|_| is_word);
    if let Some((kind, near)) = parts().find(|(_, name)| Some(*name) == near) {
        return Some(format!("did you mean `{kind}:{near}`?"));
    }
    let mut names: Vec<_> = alike().collect();
    let likeness = |other: &str| (strsim::jaro_winkler(name, other) * 1e6) as u32;
    names.retain(|name| name.len() <= 100);
    names.sort_by_cached_key(|other| std::cmp::Reverse(likeness(other)));
    let listed: Vec<_> = names.iter().take(5).map(|name| format!("`{kind}:{name}`")).collect();
    (!listed.is_empty()).then(|| format!("the nearest in {scope}: {}", listed.join(", ")))
}
