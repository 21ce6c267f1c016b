//! From what each tile and object is taken for, to lines of a legend that say so.

use super::classify::{Assignment, Batch, Catalog, hint};
use crate::kinds::platform::Thing;
use crate::legend::{Label, LegendThing, Rank, SelectorEntry, key_of, split_number};
use crate::map::{LegendMatcher, Meaning};
use crate::vocabulary::Role;
use std::collections::{BTreeMap, HashSet};

/// A line of the guessed legend. One with no role is written as a comment, for the designer to fill in.
#[derive(Clone)]
pub(super) struct GuessedLine {
    pub(super) selector: String,
    /// The key in the file, which for a text grid is a mark.
    pub(super) written: String,
    pub(super) role: Option<Role>,
    /// How many tiles and objects it is for.
    pub(super) count: usize,
}

impl GuessedLine {
    pub(super) fn new(selector: &str, role: Option<Role>, count: usize) -> Self {
        Self { selector: selector.to_owned(), written: selector.to_owned(), role, count }
    }
}

impl Meaning for Role {
    fn word(&self) -> &str {
        self.name()
    }
}

/// The lines as the legend of a platform game, so that maps can be read with them.
pub(super) fn platform_selections(lines: &[GuessedLine]) -> Vec<SelectorEntry<Thing>> {
    let selection = |line: &GuessedLine| {
        let name = line.role?.name();
        let things = Thing::ALL.iter().copied().filter(|thing| thing.name() == name);
        Some(SelectorEntry::new(&line.selector, things.collect()))
    };
    lines.iter().filter_map(selection).collect()
}

/// The assignment for each selector, by its key.
type Entries<'a> = BTreeMap<String, Assignment<'a>>;

/// A line for each label that a batch is to be called by, with the role that most of them have.
fn chosen<'a>(catalog: &Catalog<'a>) -> Entries<'a> {
    let mut votes = BTreeMap::new();
    for batch in &catalog.batches {
        let of_shapes = batch.prototype.labels.iter().filter(|label| label.shape.is_some());
        let of_shapes = of_shapes.filter_map(hint).filter(|_| batch.role() != Some(Role::Ignore));
        for assignment in batch.assignment.into_iter().chain(of_shapes) {
            let key = (key_of(&assignment.label.text), assignment.role);
            votes.entry(key).or_insert((assignment, 0)).1 += batch.count();
        }
    }
    let mut votes: Vec<_> = votes.into_iter().collect();
    votes.sort_by_key(|(_, (_, count))| *count);
    let mut entries: Entries =
        votes.into_iter().map(|((key, _), (assignment, _))| (key, assignment)).collect();
    // An ignored layer is left out whole, so one that holds anything of note has to stay unnamed.
    entries.retain(|_, assignment| {
        let mut batches =
            catalog.usage(assignment.label).batches.iter().map(|&it| &catalog.batches[it]);
        let is_ignored_layer =
            assignment.role == Role::Ignore && assignment.label.rank == Rank::Layer;
        !is_ignored_layer || batches.all(|batch| batch.role().is_none_or(|it| it == Role::Ignore))
    });
    entries
}

/// In the order in which they are written.
fn selector_entries(entries: &Entries) -> Vec<SelectorEntry<Role>> {
    let mut assignments: Vec<_> = entries.values().collect();
    assignments.sort_by(|one, other| {
        let by_name = natord::compare(&one.label.text, &other.label.text);
        one.role.cmp(&other.role).then(by_name)
    });
    let selection = |assignment: &Assignment| {
        let roles = Some(assignment.role).filter(|&role| role != Role::Ignore);
        SelectorEntry::new(&assignment.label.text, roles.into_iter().collect())
    };
    assignments.into_iter().map(selection).collect()
}

fn role_of(entry: &SelectorEntry<Role>) -> Role {
    entry.things.first().copied().unwrap_or(Role::Ignore)
}

/// Closer lines for the batches that a wider line would take for something else, as `property:solid`
/// would a solid tile in a layer of spikes.
fn exceptions<'a>(catalog: &Catalog<'a>, entries: &Entries<'a>) -> Entries<'a> {
    let selector_entries = selector_entries(entries);
    let matcher = LegendMatcher::new(&selector_entries);
    let mut added = Entries::new();
    let mut tried = HashSet::new();
    for batch in &catalog.batches {
        let Some((role, winner)) = batch.role().zip(matcher.deciding_entry(batch.prototype)) else {
            continue;
        };
        if role == role_of(winner)
            || batch.prototype.labels.iter().any(|label| label.shape.is_some())
        {
            continue;
        }
        let agrees = |other: &Batch| {
            matches!(other.role(), Some(Role::Ignore)) || other.role() == Some(role)
        };
        let closer = [Rank::Class, Rank::Name, Rank::Tile];
        for label in closer.into_iter().filter_map(|rank| batch.label(rank)) {
            let key = key_of(&label.text);
            let is_closer = entries.get(&winner.key).is_some_and(|it| it.label.rank < label.rank);
            if added.contains_key(&key) {
                break;
            }
            if is_closer
                && !entries.contains_key(&key)
                && tried.insert(key.clone())
                && catalog.usage(label).batches.iter().all(|&it| agrees(&catalog.batches[it]))
            {
                added.insert(key, Assignment { role, label });
                break;
            }
        }
    }
    added
}

/// The legend's lines, and after them one with no role for each thing that is left unnamed.
pub(super) fn lines(catalog: &Catalog) -> Vec<GuessedLine> {
    let mut entries = chosen(catalog);
    entries.extend(exceptions(catalog, &entries));
    let selector_entries = selector_entries(&entries);
    let matcher = LegendMatcher::new(&selector_entries);
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    let mut unnamed: BTreeMap<String, (&Label, usize)> = BTreeMap::new();
    for batch in &catalog.batches {
        let Some(winner) = matcher.deciding_entry(batch.prototype) else {
            if let Some(label) = batch.plain_label().filter(|_| batch.stated_role().is_none()) {
                unnamed.entry(key_of(&label.text)).or_insert((label, 0)).1 += batch.count();
            }
            continue;
        };
        let mut keys = vec![winner.key.clone()];
        let of_shapes = matcher.deciding_entries_by_shape(batch.prototype).into_iter().flatten();
        keys.extend(of_shapes.map(|entry| entry.key.clone()));
        // A layer's line is written even where a closer one decides, for the tiles to come.
        let own = batch.assignment.filter(|assignment| assignment.role == role_of(winner));
        keys.extend(own.map(|assignment| key_of(&assignment.label.text)));
        keys.sort();
        keys.dedup();
        keys.into_iter().for_each(|key| *counts.entry(key).or_default() += batch.count());
    }
    let named = selector_entries.iter().filter_map(|entry| {
        Some(GuessedLine::new(&entry.selector, Some(role_of(entry)), *counts.get(&entry.key)?))
    });
    let mut lines = with_ranges(named);
    lines.extend(
        unnamed.into_values().map(|(label, count)| GuessedLine::new(&label.text, None, count)),
    );
    lines
}

/// Makes one line of each run of tile numbers that have one role.
fn with_ranges(lines: impl Iterator<Item = GuessedLine>) -> Vec<GuessedLine> {
    let tile_of = |line: &GuessedLine| {
        let (prefix, number) =
            split_number(&line.selector).filter(|it| it.0.starts_with("tile:"))?;
        Some((prefix.to_owned(), number.parse::<u64>().ok()?))
    };
    let follows = |one: &GuessedLine, next: &GuessedLine| {
        let is_next = |((set, number), after)| (set, number + 1) == after;
        one.role == next.role && tile_of(one).zip(tile_of(next)).is_some_and(is_next)
    };
    let joined = |run: &[GuessedLine]| match (run, run.last().and_then(tile_of)) {
        ([first, _, ..], Some((_, last))) => {
            let count = run.iter().map(|line| line.count).sum();
            GuessedLine::new(&format!("{}-{last}", first.selector), first.role, count)
        }
        _ => run[0].clone(),
    };
    lines.collect::<Vec<_>>().chunk_by(follows).map(joined).collect()
}
