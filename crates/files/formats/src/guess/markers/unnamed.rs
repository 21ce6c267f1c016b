//! A start or an exit whose name says nothing: a thing that stands on the ground, once in each level.

use super::{Candidate, Markers, adopt, gap};
use crate::guess::naming::telling_name;
use crate::guess::raster::Raster;
use crate::guess::role::Role;
use crate::guess::survey::Survey;
use crate::guess::vocabulary::Sense;
use crate::legend::Rank;

/// The share of all levels that must have just one of it.
const MIN_SINGLE_SHARE: f64 = 0.7;
/// In cells: how far above the ground it may be.
const MAX_DROP: usize = 4;
/// In fewer levels than this, many a tile occurs once by chance.
const MIN_SITES_FOR_TILES: usize = 3;
/// The start and exit are at least this share of the level's longer side apart.
const MIN_JOURNEY_SHARE: f64 = 1.0 / 3.0;

fn candidates<'a>(survey: &Survey<'a>, site: usize, ground: &Raster) -> Vec<Candidate<'a>> {
    let candidate = |index: usize| {
        let batch = &survey.batches[index];
        let label = match batch.role() {
            // A game with one checkpoint in each level, and no exit, ends its levels there.
            Some(Role::Checkpoint) => batch.choice?.label,
            Some(_) => return None,
            None => {
                let own = [Rank::Class, Rank::Name, Rank::Value];
                let tile = batch.label(Rank::Tile).filter(|_| {
                    survey.sites.len() >= MIN_SITES_FOR_TILES && batch.label(Rank::Layer).is_some()
                });
                let label = own.into_iter().find_map(|rank| batch.label(rank)).or(tile)?;
                telling_name(label).is_none_or(|name| name.is_unknown()).then_some(label)?
            }
        };
        let area = batch.boxes().next()?;
        let score = survey.single_share(label);
        let is_likely = score >= MIN_SINGLE_SHARE
            && survey.count_in(label, site) == 1
            && survey.sites[site].is_figure(area)
            && ground.drop_from(area).is_some_and(|drop| drop <= MAX_DROP);
        is_likely.then_some(Candidate { batch: index, area, label, score, is_certain: false })
    };
    survey.sites[site].batches.clone().filter_map(candidate).collect()
}

/// Of each site's `best`, keeps those that have the commonest label, since a game has one kind of
/// marker. That is then taken in the other sites too.
fn agreed<'a>(
    best: Vec<Option<Candidate<'a>>>,
    all: &[Vec<Candidate<'a>>],
) -> Vec<Option<Candidate<'a>>> {
    let mut votes = std::collections::BTreeMap::new();
    best.iter().flatten().for_each(|it| *votes.entry(it.label).or_insert(0) += 1);
    let winner = votes.into_iter().max_by_key(|(_, count)| *count);
    let winner = winner.filter(|(_, count)| 2 * count >= best.len()).map(|(label, _)| label);
    let in_site =
        |all: &Vec<Candidate<'a>>| all.iter().find(|it| Some(it.label) == winner).copied();
    all.iter().map(in_site).collect()
}

/// Looks for what names did not give. `ground` has a raster for each site.
pub(crate) fn add_unnamed(survey: &mut Survey, ground: &[Raster], markers: &mut [Markers]) {
    for role in [Role::Start, Role::Exit] {
        let open = |site: usize| {
            let Markers { start, exit } = markers[site];
            let is_found = if role == Role::Start { start.is_some() } else { exit.is_some() };
            let mut all =
                if is_found { Vec::new() } else { candidates(survey, site, &ground[site]) };
            all.retain(|it| {
                let is_respawn =
                    telling_name(it.label).is_some_and(|name| name.has(Sense::Respawn));
                role == Role::Exit || is_respawn || survey.batches[it.batch].role().is_none()
            });
            all
        };
        let all: Vec<_> = (0..markers.len()).map(open).collect();
        let farthest = |(site, all): (usize, &Vec<Candidate<'_>>)| {
            let bounds = survey.sites[site].bounds;
            let (width, height) = bounds.size();
            // With the other end unknown, a level is taken to run from left to right.
            let distance = |it: &Candidate| match (role, markers[site].start, markers[site].exit) {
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
            all.iter().enumerate().map(|(site, it)| Some(it[farthest((site, it))?])).collect();
        adopt(survey, role, &agreed(best, &all), markers);
    }
}
