//! Which tile or object is each level's start, and which its exit.

mod exit;
mod start;
mod unnamed;

pub(crate) use unnamed::add_unnamed;

use super::catalog::{Assignment, Batch, Catalog};
use crate::geometry::Rect;
use crate::legend::{Label, Rank, key_of};
use crate::vocabulary::Role;
use std::collections::{BTreeMap, HashSet};

/// Failing a line that picks out the marker alone in every level where it matches, one is written
/// that does in this share of them.
const MIN_EXACT_SHARE: f64 = 2.0 / 3.0;

/// A level's start and exit.
#[derive(Clone, Copy, Default)]
pub(crate) struct Markers {
    pub(crate) start: Option<Marker>,
    pub(crate) exit: Option<Marker>,
}

#[derive(Clone, Copy)]
pub(crate) struct Marker {
    /// In the level's pixels.
    pub(crate) area: Rect,
    /// Whether the legend picks it out. If not, the level's own settings must give its cell.
    pub(crate) is_in_legend: bool,
}

/// Something that may be a marker.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    batch: usize,
    area: Rect,
    /// The label that speaks for it.
    label: &'a Label,
    score: f64,
    /// Whether its name leaves no doubt, so that all that share it are markers.
    is_certain: bool,
}

/// The labels that may say that a batch is a marker, the most descriptive first.
fn own_labels<'a>(batch: &Batch<'a>) -> impl Iterator<Item = &'a Label> {
    let ranks = [Rank::Class, Rank::Name, Rank::Tag, Rank::Value, Rank::Property];
    ranks.into_iter().flat_map(|rank| batch.labels(rank))
}

/// What a tile or object is by its own name, and not by its layer or its shapes.
fn own_role(batch: &Batch) -> Option<Role> {
    batch
        .assignment
        .filter(|assignment| assignment.label.rank > Rank::Collision)
        .map(|assignment| assignment.role)
}

/// The gap between two boxes, along the axis on which it is the wider.
fn gap(one: Rect, other: Rect) -> f64 {
    let (across, down) = one.overlap(other);
    -across.min(down)
}

/// Finds the starts and exits that names give away, and gives them their lines.
pub(crate) fn assign(catalog: &mut Catalog) -> Vec<Markers> {
    let mut markers = vec![Markers::default(); catalog.levels.len()];
    for batch in catalog.batches.iter().filter(|batch| batch.stated_role() == Some(Role::Start)) {
        markers[batch.level].start =
            batch.boxes().next().map(|area| Marker { area, is_in_legend: true });
    }
    let best =
        |level: usize| start::best(catalog, level).filter(|_| markers[level].start.is_none());
    let starts: Vec<_> = (0..markers.len()).map(best).collect();
    assign_markers(catalog, Role::Start, &starts, &mut markers);
    let finder = exit::ExitFinder::new(catalog);
    let exits: Vec<_> = (0..markers.len())
        .map(|level| finder.best(level, markers[level].start.map(|start| start.area)))
        .collect();
    assign_markers(catalog, Role::Exit, &exits, &mut markers);
    markers
}

/// Makes the best candidate of each level its marker, and names as many as it can in the legend.
fn assign_markers<'a>(
    catalog: &mut Catalog<'a>,
    role: Role,
    best: &[Option<Candidate<'a>>],
    markers: &mut [Markers],
) {
    let mut is_in_legend = vec![false; best.len()];
    // Where a line takes something else for a marker too, no further line can mend that.
    let mut is_overmatched = vec![false; best.len()];
    for min_share in [1.0, MIN_EXACT_SHARE] {
        let mut tried = HashSet::new();
        for (level, candidate) in best.iter().enumerate() {
            let Some(candidate) = candidate else { continue };
            let batch = &catalog.batches[candidate.batch];
            // A tile is no name, and is tried only once the names have failed.
            let tile = Some(Rank::Tile).filter(|_| min_share < 1.0);
            let plain = [Rank::Class, Rank::Name, Rank::Value, Rank::Layer].into_iter().chain(tile);
            let labels: Vec<_> = plain.filter_map(|rank| batch.label(rank)).collect();
            for label in [candidate.label].into_iter().chain(labels) {
                if is_in_legend[level]
                    || is_overmatched[level]
                    || !tried.insert(key_of(&label.text))
                {
                    continue;
                }
                let matched = matched_by(catalog, label);
                let is_exact = |level: usize| {
                    best[level].is_some_and(|it| picks_out(catalog, label, &matched[&level], &it))
                };
                let exact: Vec<_> =
                    matched.keys().copied().filter(|&level| is_exact(level)).collect();
                // A level's own `start` chooses among its markers, so the true one must be among them.
                let misses = |(level, batches): (&usize, &Vec<usize>)| {
                    best[*level].is_some_and(|it| !batches.contains(&it.batch))
                };
                if (exact.len() as f64) < min_share * matched.len() as f64
                    || role == Role::Start && matched.iter().any(misses)
                {
                    continue;
                }
                for &level in matched.keys() {
                    is_overmatched[level] |= !exact.contains(&level);
                    is_in_legend[level] = !is_overmatched[level];
                }
                for &index in matched.values().flatten() {
                    catalog.batches[index].assignment = Some(Assignment { role, label });
                }
            }
        }
    }
    for (level, candidate) in best.iter().enumerate() {
        let marker =
            candidate.map(|it| Marker { area: it.area, is_in_legend: is_in_legend[level] });
        let slot = match role {
            Role::Start => &mut markers[level].start,
            _ => &mut markers[level].exit,
        };
        *slot = marker.or(*slot);
    }
}

/// The batches of each level that a line for this label would decide.
fn matched_by(catalog: &Catalog, label: &Label) -> BTreeMap<usize, Vec<usize>> {
    let mut matched: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &index in &catalog.usage(label).batches {
        let batch = &catalog.batches[index];
        if batch.assignment.is_none_or(|assignment| assignment.label.rank <= label.rank) {
            matched.entry(batch.level).or_default().push(index);
        }
    }
    matched
}

/// Whether the batches that a label matches in a level are the marker and nothing else.
fn picks_out(catalog: &Catalog, label: &Label, matched: &[usize], marker: &Candidate) -> bool {
    let level = catalog.batches[marker.batch].level;
    let is_alone = catalog.count_in(label, level) == 1
        || matched.len() == 1 && catalog.batches[marker.batch].count() == 1;
    let is_own_name = marker.is_certain && key_of(&label.text) == key_of(&marker.label.text);
    matched.contains(&marker.batch) && (is_alone || is_own_name)
}
