//! A start or an exit whose name says nothing: a thing that stands on the ground, once in each level.

use super::{Candidate, Markers, assign_markers, gap};
use crate::guess::classify::catalog::Catalog;
use crate::guess::classify::raster::Raster;
use crate::legend::Rank;
use crate::vocabulary::{Role, Sense, descriptive_name};

/// The share of all levels that must have just one of it.
const MIN_SINGLE_SHARE: f64 = 0.7;
/// In cells: how far above the ground it may be.
const MAX_DROP: usize = 4;
/// In fewer levels than this, many a tile occurs once by chance.
const MIN_LEVELS_FOR_TILES: usize = 3;
/// The start and exit are at least this share of the level's longer side apart.
const MIN_JOURNEY_SHARE: f64 = 1.0 / 3.0;

fn candidates<'a>(catalog: &Catalog<'a>, level: usize, ground: &Raster) -> Vec<Candidate<'a>> {
    let candidate = |index: usize| {
        let batch = &catalog.batches[index];
        let label = match batch.role() {
            // A game with one checkpoint in each level, and no exit, ends its levels there.
            Some(Role::Checkpoint) => batch.assignment?.label,
            Some(_) => return None,
            None => {
                let own = [Rank::Class, Rank::Name, Rank::Value];
                let tile = batch.label(Rank::Tile).filter(|_| {
                    catalog.levels.len() >= MIN_LEVELS_FOR_TILES
                        && batch.label(Rank::Layer).is_some()
                });
                let label = own.into_iter().find_map(|rank| batch.label(rank)).or(tile)?;
                descriptive_name(label).is_none_or(|name| name.is_unknown()).then_some(label)?
            }
        };
        let area = batch.boxes().next()?;
        let score = catalog.single_share(label);
        let is_likely = score >= MIN_SINGLE_SHARE
            && catalog.count_in(label, level) == 1
            && catalog.levels[level].is_sprite_sized(area)
            && ground.drop_from(area).is_some_and(|drop| drop <= MAX_DROP);
        is_likely.then_some(Candidate { batch: index, area, label, score, is_certain: false })
    };
    catalog.levels[level].batches.clone().filter_map(candidate).collect()
}

/// Of each level's `best`, keeps those that have the commonest label, since a game has one kind of
/// marker. That is then taken in the other levels too.
fn with_commonest_label<'a>(
    best: Vec<Option<Candidate<'a>>>,
    all: &[Vec<Candidate<'a>>],
) -> Vec<Option<Candidate<'a>>> {
    let mut votes = std::collections::BTreeMap::new();
    best.iter().flatten().for_each(|it| *votes.entry(it.label).or_insert(0) += 1);
    let winner = votes.into_iter().max_by_key(|(_, count)| *count);
    let winner = winner.filter(|(_, count)| 2 * count >= best.len()).map(|(label, _)| label);
    let in_level =
        |all: &Vec<Candidate<'a>>| all.iter().find(|it| Some(it.label) == winner).copied();
    all.iter().map(in_level).collect()
}

/// Looks for what names did not give. `ground` has a raster for each level.
pub(crate) fn add_unnamed(catalog: &mut Catalog, ground: &[Raster], markers: &mut [Markers]) {
    for role in [Role::Start, Role::Exit] {
        let open = |level: usize| {
            let Markers { start, exit } = markers[level];
            let is_found = if role == Role::Start { start.is_some() } else { exit.is_some() };
            let mut all =
                if is_found { Vec::new() } else { candidates(catalog, level, &ground[level]) };
            all.retain(|it| {
                let is_respawn =
                    descriptive_name(it.label).is_some_and(|name| name.has(Sense::Respawn));
                role == Role::Exit || is_respawn || catalog.batches[it.batch].role().is_none()
            });
            all
        };
        let all: Vec<_> = (0..markers.len()).map(open).collect();
        let farthest = |(level, all): (usize, &Vec<Candidate<'_>>)| {
            let bounds = catalog.levels[level].bounds;
            let (width, height) = bounds.size();
            // With the other end unknown, a level is taken to run from left to right.
            let distance = |it: &Candidate| match (role, markers[level].start, markers[level].exit)
            {
                (Role::Start, _, Some(other)) | (Role::Exit, Some(other), _) => {
                    gap(it.area, other.area) / width.max(height)
                }
                (Role::Start, ..) => (bounds.centre().0 - it.area.left) / width + MIN_JOURNEY_SHARE,
                _ => (it.area.left - bounds.centre().0) / width + MIN_JOURNEY_SHARE,
            };
            let far = (0..all.len()).filter(|&index| distance(&all[index]) >= MIN_JOURNEY_SHARE);
            far.max_by(|&one, &other| distance(&all[one]).total_cmp(&distance(&all[other])))
        };
        let best =
            all.iter().enumerate().map(|(level, it)| Some(it[farthest((level, it))?])).collect();
        assign_markers(catalog, role, &with_commonest_label(best, &all), markers);
    }
}
