//! Which tile or object is each level's start, and which its exit.

mod exit;
mod start;
mod unnamed;

pub(super) use unnamed::add_unnamed;

use super::role::Role;
use super::survey::{Batch, Choice, Survey};
use crate::geometry::Rect;
use crate::legend::{Label, Rank, key_of};
use std::collections::{BTreeMap, HashSet};

/// Failing a line that picks out the marker alone in every site where it matches, one is written
/// that does in this share of them.
const MIN_EXACT_SHARE: f64 = 2.0 / 3.0;

/// A site's start and exit.
#[derive(Clone, Copy, Default)]
pub(super) struct Markers {
    pub(super) start: Option<Marker>,
    pub(super) exit: Option<Marker>,
}

#[derive(Clone, Copy)]
pub(super) struct Marker {
    /// In the site's pixels.
    pub(super) area: Rect,
    /// Whether the legend picks it out. If not, the level's own settings must give its cell.
    pub(super) is_in_legend: bool,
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

/// The labels that may say that a batch is a marker, the most telling first.
fn own_labels<'a>(batch: &Batch<'a>) -> impl Iterator<Item = &'a Label> {
    let ranks = [Rank::Class, Rank::Name, Rank::Tag, Rank::Value, Rank::Property];
    ranks.into_iter().flat_map(|rank| batch.labels(rank))
}

/// What a tile or object is by its own name, and not by its layer or its shapes.
fn own_role(batch: &Batch) -> Option<Role> {
    batch.choice.filter(|choice| choice.label.rank > Rank::Collision).map(|choice| choice.role)
}

/// The gap between two boxes, along the axis on which it is the wider.
fn gap(one: Rect, other: Rect) -> f64 {
    let (across, down) = one.overlap(other);
    -across.min(down)
}

/// Finds the starts and exits that names give away, and gives them their lines.
pub(super) fn choose(survey: &mut Survey) -> Vec<Markers> {
    let mut markers = vec![Markers::default(); survey.sites.len()];
    for batch in survey.batches.iter().filter(|batch| batch.stated_role() == Some(Role::Start)) {
        markers[batch.site].start =
            batch.boxes().next().map(|area| Marker { area, is_in_legend: true });
    }
    let best = |site: usize| start::best(survey, site).filter(|_| markers[site].start.is_none());
    let starts: Vec<_> = (0..markers.len()).map(best).collect();
    adopt(survey, Role::Start, &starts, &mut markers);
    let finder = exit::Finder::new(survey);
    let exits: Vec<_> = (0..markers.len())
        .map(|site| finder.best(site, markers[site].start.map(|start| start.area)))
        .collect();
    adopt(survey, Role::Exit, &exits, &mut markers);
    markers
}

/// Makes the best candidate of each site its marker, and names as many as it can in the legend.
fn adopt<'a>(
    survey: &mut Survey<'a>,
    role: Role,
    best: &[Option<Candidate<'a>>],
    markers: &mut [Markers],
) {
    let mut is_in_legend = vec![false; best.len()];
    // Where a line takes something else for a marker too, no further line can mend that.
    let mut is_overnamed = vec![false; best.len()];
    for least_share in [1.0, MIN_EXACT_SHARE] {
        let mut tried = HashSet::new();
        for (site, candidate) in best.iter().enumerate() {
            let Some(candidate) = candidate else { continue };
            let batch = &survey.batches[candidate.batch];
            // A tile is no name, and is tried only once the names have failed.
            let tile = Some(Rank::Tile).filter(|_| least_share < 1.0);
            let plain = [Rank::Class, Rank::Name, Rank::Value, Rank::Layer].into_iter().chain(tile);
            let labels: Vec<_> = plain.filter_map(|rank| batch.label(rank)).collect();
            for label in [candidate.label].into_iter().chain(labels) {
                if is_in_legend[site] || is_overnamed[site] || !tried.insert(key_of(&label.text)) {
                    continue;
                }
                let matched = matched_by(survey, label);
                let is_exact = |site: usize| {
                    best[site].is_some_and(|it| picks_out(survey, label, &matched[&site], &it))
                };
                let exact: Vec<_> =
                    matched.keys().copied().filter(|&site| is_exact(site)).collect();
                // A level's own `start` chooses among its markers, so the true one must be among them.
                let misses = |(site, batches): (&usize, &Vec<usize>)| {
                    best[*site].is_some_and(|it| !batches.contains(&it.batch))
                };
                if (exact.len() as f64) < least_share * matched.len() as f64
                    || role == Role::Start && matched.iter().any(misses)
                {
                    continue;
                }
                for &site in matched.keys() {
                    is_overnamed[site] |= !exact.contains(&site);
                    is_in_legend[site] = !is_overnamed[site];
                }
                for &index in matched.values().flatten() {
                    survey.batches[index].choice = Some(Choice { role, label });
                }
            }
        }
    }
    for (site, candidate) in best.iter().enumerate() {
        let marker = candidate.map(|it| Marker { area: it.area, is_in_legend: is_in_legend[site] });
        let slot = match role {
            Role::Start => &mut markers[site].start,
            _ => &mut markers[site].exit,
        };
        *slot = marker.or(*slot);
    }
}

/// The batches of each site that a line for this label would decide.
fn matched_by(survey: &Survey, label: &Label) -> BTreeMap<usize, Vec<usize>> {
    let mut matched: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &index in &survey.usage(label).batches {
        let batch = &survey.batches[index];
        if batch.choice.is_none_or(|choice| choice.label.rank <= label.rank) {
            matched.entry(batch.site).or_default().push(index);
        }
    }
    matched
}

/// Whether the batches that a label matches in a site are the marker and nothing else.
fn picks_out(survey: &Survey, label: &Label, matched: &[usize], marker: &Candidate) -> bool {
    let site = survey.batches[marker.batch].site;
    let is_alone = survey.count_in(label, site) == 1
        || matched.len() == 1 && survey.batches[marker.batch].count() == 1;
    let is_own_name = marker.is_certain && key_of(&label.text) == key_of(&marker.label.text);
    matched.contains(&marker.batch) && (is_alone || is_own_name)
}
