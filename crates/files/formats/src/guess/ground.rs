//! Which layers and values are the ground, by how they lie around the start and each other.

use super::markers::Markers;
use super::naming::{says_solid, telling_name};
use super::raster::Raster;
use super::role::Role;
use super::survey::{Batch, Choice, Survey, name_of};
use super::vocabulary::{Name, Sense};
use crate::legend::{Label, Rank, key_of};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// Each group is drawn over every site, so only the largest are weighed.
const MAX_GROUPS: usize = 48;
/// How many layers may be added, for games whose maps each name their ground differently.
const MAX_ADDED_LAYERS: usize = 16;
/// In cells: a start that falls no further than this stands on what it lands on.
const MAX_STANDING_DROP: usize = 1;
/// A layer with this share of its cells in the collision layer is that layer's picture.
const PICTURE_SHARE: f64 = 0.7;
/// With this share of its cells in the ground, nothing of a layer can be touched.
const HIDDEN_SHARE: f64 = 0.98;
/// A layer that fills this share of the map, and the start too, is a backdrop.
const BACKDROP_SHARE: f64 = 0.9;
/// With this share of its cells free above and below, a platform is one to jump through.
const FLOATING_SHARE: f64 = 0.8;
/// A numbered value with this share of a collision layer's cells is wall. Hazards are rarer.
const COMMON_VALUE_SHARE: f64 = 0.15;
/// A collision layer with no more tiles than this has one for each kind of collision.
const MAX_COLLISION_KINDS: usize = 4;

/// The batches that one line of the legend would decide.
struct Group<'a> {
    label: &'a Label,
    /// Their indices, by site.
    batches: BTreeMap<usize, Vec<usize>>,
    count: usize,
}

/// How a group lies, summed over the sites that it is in.
#[derive(Default)]
struct Evidence {
    /// The cells of those sites.
    area: usize,
    columns: usize,
    cells: usize,
    surfaces: usize,
    /// The sites that have a start.
    starts: usize,
    buried_starts: usize,
    /// Starts that stand on it.
    held_starts: usize,
    /// Starts that land on it after any fall.
    caught_starts: usize,
    /// Sites in which it leaves no way from the start to the exit.
    sealed_sites: usize,
}

impl Evidence {
    fn buries_starts(&self) -> bool {
        2 * self.buried_starts > self.starts
    }

    fn fills_map(&self) -> bool {
        is_share(self.cells, self.area, BACKDROP_SHARE)
    }

    /// Whether it has as much to stand on as a level's main ground would.
    fn is_extensive(&self) -> bool {
        4 * self.surfaces >= self.columns
    }
}

fn is_share(part: usize, whole: usize, share: f64) -> bool {
    whole > 0 && part as f64 >= share * whole as f64
}

/// The largest first. `label_of` gives each batch's label, or `None` to leave it out.
fn groups<'a>(
    survey: &Survey<'a>,
    label_of: impl Fn(&Batch<'a>) -> Option<&'a Label>,
) -> Vec<Group<'a>> {
    let mut groups = BTreeMap::new();
    for (index, batch) in survey.batches.iter().enumerate() {
        let Some(label) = label_of(batch) else { continue };
        let new = Group { label, batches: BTreeMap::new(), count: 0 };
        let group = groups.entry(key_of(&label.text)).or_insert(new);
        group.batches.entry(batch.site).or_default().push(index);
        group.count += batch.count();
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|group| Reverse(group.count));
    groups.truncate(MAX_GROUPS);
    groups
}

/// A raster for each site, of the batches that are chosen.
fn rasters(survey: &Survey, is_chosen: impl Fn(&Batch) -> bool) -> Vec<Raster> {
    let of_site = |(index, site)| {
        Raster::new(site, survey.batches_in(index).iter().filter(|batch| is_chosen(batch)))
    };
    survey.sites.iter().enumerate().map(of_site).collect()
}

/// All that is so far taken for ground, in each site.
pub(super) fn ground_rasters(survey: &Survey) -> Vec<Raster> {
    rasters(survey, |batch| batch.role().is_some_and(Role::is_ground))
}

/// Whether it is drawn for the engine to collide with, and not for the player to see.
fn is_collision_data(batch: &Batch) -> bool {
    batch.stated_role().is_some_and(Role::is_ground)
        || batch.choice.is_some_and(|Choice { role, label }| {
            let is_layer = label.rank <= Rank::OfLayer;
            role.is_ground() && (label.rank == Rank::Value || is_layer && says_solid(label))
        })
}

impl<'a> Group<'a> {
    fn indices(&self) -> impl Iterator<Item = usize> {
        self.batches.values().flatten().copied()
    }

    fn is_tiles(&self, survey: &Survey) -> bool {
        self.indices().all(|index| survey.batches[index].is_tiles())
    }

    fn has_word(&self, sense: Sense) -> bool {
        telling_name(self.label).is_some_and(|name| name.has(sense))
    }

    fn rasters(&self, survey: &Survey) -> impl Iterator<Item = (usize, Raster)> {
        self.batches.iter().map(|(&site, indices)| {
            let batches = indices.iter().map(|&index| &survey.batches[index]);
            (site, Raster::new(&survey.sites[site], batches))
        })
    }

    /// Whether at least a share of its cells are counted by `count`, which takes a site's raster.
    fn has_share(
        &self,
        survey: &Survey,
        share: f64,
        count: impl Fn(usize, &Raster) -> usize,
    ) -> bool {
        let mut counted = 0;
        let mut cells = 0;
        for (site, raster) in self.rasters(survey) {
            counted += count(site, &raster);
            cells += raster.count();
        }
        is_share(counted, cells, share)
    }

    /// Weighs it in the sites that are `wanted`.
    fn evidence(&self, survey: &Survey, markers: &[Markers], wanted: &[bool]) -> Evidence {
        let mut sum = Evidence::default();
        for (site, raster) in self.rasters(survey).filter(|(site, _)| wanted[*site]) {
            sum.area += raster.area();
            sum.columns += raster.columns;
            sum.cells += raster.count();
            sum.surfaces += raster.surfaces();
            let Some(start) = markers[site].start else { continue };
            let drop = raster.drop_from(start.area);
            let is_sealed = markers[site].exit.is_some_and(|it| raster.parts(start.area, it.area));
            sum.starts += 1;
            sum.buried_starts += usize::from(raster.buries(start.area));
            sum.held_starts += usize::from(drop.is_some_and(|drop| drop <= MAX_STANDING_DROP));
            sum.caught_starts += usize::from(drop.is_some());
            sum.sealed_sites += usize::from(is_sealed);
        }
        sum
    }

    fn set(&self, survey: &mut Survey<'a>, role: Option<Role>) {
        for index in self.indices() {
            survey.batches[index].choose(role.map(|role| Choice { role, label: self.label }));
        }
    }
}

/// Corrects and completes what names say of the ground.
pub(super) fn choose(survey: &mut Survey, markers: &[Markers]) {
    add_common_values(survey);
    drop_false_walls(survey, markers);
    for _ in 0..MAX_ADDED_LAYERS {
        if !add_missing_ground(survey, markers) {
            break;
        }
    }
    find_one_way_platforms(survey);
    ignore_pictures(survey, markers);
}

/// Takes the commonest unnamed values of a collision layer for wall.
fn add_common_values(survey: &mut Survey) {
    let is_numbered = |label: &&Label| {
        name_of(label).rsplit('=').next().is_some_and(|value| value.parse::<u32>().is_ok())
    };
    let numbered = groups(survey, |batch| {
        let is_in_walls = telling_name(batch.label(Rank::Layer)?)?.role_of_cells()? == Role::Wall;
        batch
            .label(Rank::Value)
            .filter(|_| is_in_walls && batch.choice.is_none())
            .filter(is_numbered)
    });
    for group in numbered {
        let first = group.indices().next().map(|index| &survey.batches[index]);
        let Some(layer) = first.and_then(|batch| batch.label(Rank::Layer)) else { continue };
        let in_layer = survey.usage(layer).batches.iter().map(|&it| survey.batches[it].count());
        if is_share(group.count, in_layer.sum(), COMMON_VALUE_SHARE) {
            group.set(survey, Some(Role::Wall));
        }
    }
}

/// Unnames what is only called ground: the picture of a collision layer, and what the start is in.
fn drop_false_walls(survey: &mut Survey, markers: &[Markers]) {
    let collision = rasters(survey, is_collision_data);
    let everywhere = vec![true; markers.len()];
    let named = groups(survey, |batch| {
        let choice = batch.choice.filter(|choice| choice.role == Role::Wall)?;
        let is_stated = is_collision_data(batch) || choice.label.rank == Rank::Collision;
        (!is_stated && !says_solid(choice.label)).then_some(choice.label)
    });
    for group in named {
        let shared = |site: usize, raster: &Raster| raster.shared_with(&collision[site]);
        let is_picture = group.is_tiles(survey) && group.has_share(survey, PICTURE_SHARE, shared);
        if is_picture || group.evidence(survey, markers, &everywhere).buries_starts() {
            group.set(survey, None);
        }
    }
}

/// Takes one more group for ground, where there is none or the start has none under it. Says
/// whether it did.
pub(super) fn add_missing_ground(survey: &mut Survey, markers: &[Markers]) -> bool {
    let ground = ground_rasters(survey);
    let is_bare: Vec<_> = ground.iter().map(|raster| raster.count() == 0).collect();
    let lacks_footing = |site: usize| {
        let raster = &ground[site];
        let has_collision_data = survey.batches_in(site).iter().any(is_collision_data);
        match markers[site]
            .start
            .map(|start| (raster.buries(start.area), raster.drop_from(start.area)))
        {
            Some((true, _)) => false,
            Some((false, None)) => true,
            Some((false, Some(drop))) => drop > MAX_STANDING_DROP + 1 && !has_collision_data,
            None => 8 * raster.surfaces() < raster.columns,
        }
    };
    let is_lacking: Vec<_> =
        (0..ground.len()).map(|site| is_bare[site] || lacks_footing(site)).collect();
    if !is_lacking.contains(&true) {
        return false;
    }
    let open = groups(survey, |batch| {
        let has_size = batch.prototype.home().size() != (0.0, 0.0);
        let is_open = has_size && matches!(batch.role(), None | Some(Role::Ignore));
        let label = if batch.is_tiles() && batch.label(Rank::Value).is_none() {
            batch.label(Rank::Layer)
        } else {
            batch.plain_label()
        };
        label.filter(|_| is_open)
    });
    let weighed = open.iter().filter_map(|group| {
        let sites = || group.batches.keys();
        // A line is for every map, so a layer that most of them do without is not added for a few.
        if 2 * sites().filter(|&&site| is_lacking[site]).count() <= sites().count() {
            return None;
        }
        let evidence = group.evidence(survey, markers, &is_lacking);
        let is_scenery = group.indices().any(|it| survey.batches[it].role() == Some(Role::Ignore));
        let is_needed = if sites().any(|&site| is_bare[site]) {
            group.is_tiles(survey) || evidence.is_extensive() || evidence.held_starts > 0
        } else {
            let holds_starts = evidence.starts == 0 || 2 * evidence.held_starts > evidence.starts;
            !is_scenery && holds_starts && evidence.is_extensive()
        };
        let likelihood = (
            !evidence.buries_starts() && evidence.surfaces > 0,
            !is_scenery,
            evidence.is_extensive(),
            evidence.held_starts,
            evidence.caught_starts,
            Reverse(evidence.sealed_sites),
            !group.has_word(Sense::Foreground),
            evidence.surfaces,
        );
        is_needed.then_some((likelihood, group, evidence))
    });
    let Some((_, group, evidence)) = weighed.max_by_key(|(likelihood, ..)| *likelihood) else {
        return false;
    };
    group.set(survey, Some(Role::Wall));
    if evidence.fills_map() && (evidence.buries_starts() || evidence.surfaces == 0) {
        ignore_sky_tiles(survey, group, markers);
    }
    true
}

/// In a layer that has a tile in every cell, leaves out those that the starts are in, or else the
/// commonest.
fn ignore_sky_tiles<'a>(survey: &mut Survey<'a>, layer: &Group<'a>, markers: &[Markers]) {
    let mut sky = BTreeSet::new();
    for (&site, indices) in &layer.batches {
        let batches = || indices.iter().map(|&index| &survey.batches[index]);
        let around_start = markers[site].start.and_then(|start| {
            batches().find(|batch| {
                Raster::new(&survey.sites[site], [*batch].into_iter()).buries(start.area)
            })
        });
        let batch = around_start.or_else(|| batches().max_by_key(|batch| batch.count()));
        sky.extend(batch.and_then(|batch| batch.label(Rank::Tile)));
    }
    for index in layer.indices() {
        let batch = &mut survey.batches[index];
        if let Some(label) = batch.label(Rank::Tile).filter(|label| sky.contains(label)) {
            batch.choice = Some(Choice { role: Role::Ignore, label });
        }
    }
}

/// Thin, floating ground is one-way if the designer keeps it apart from the rest: in a layer of
/// platforms, or as a tile of its own in a collision layer.
fn find_one_way_platforms(survey: &mut Survey) {
    let ground = ground_rasters(survey);
    let is_wall = |batch: &Batch| batch.role() == Some(Role::Wall);
    let floats = |group: &Group, survey: &Survey| {
        let floating = |site: usize, raster: &Raster| raster.floating_among(&ground[site]);
        let is_minor = |site: usize, raster: &Raster| {
            if 2 * raster.count() < ground[site].count() { raster.count() } else { 0 }
        };
        group.has_share(survey, FLOATING_SHARE, floating) && group.has_share(survey, 0.5, is_minor)
    };
    let mut candidates = groups(survey, |batch| {
        let label = batch.choice.filter(|_| is_wall(batch))?.label;
        let name = telling_name(label).filter(|_| label.rank != Rank::Property)?;
        name.is_only(&[Sense::Platform]).then_some(label)
    });
    let kinds = groups(survey, |batch| {
        batch.label(Rank::Tile).filter(|_| is_wall(batch) && is_collision_data(batch))
    });
    let are_few = kinds.len() <= MAX_COLLISION_KINDS;
    let is_of_collision_set = |group: &Group| Name::new(name_of(group.label)).has(Sense::Solid);
    candidates.extend(kinds.into_iter().filter(|group| are_few || is_of_collision_set(group)));
    for group in candidates {
        if floats(&group, survey) {
            group.set(survey, Some(Role::OneWay));
        }
    }
}

/// Ignores the unnamed layers that can only be pictures: those that lie in the walls, and backdrops.
fn ignore_pictures(survey: &mut Survey, markers: &[Markers]) {
    let walls = rasters(survey, |batch| batch.role() == Some(Role::Wall));
    let collision = rasters(survey, is_collision_data);
    let everywhere = vec![true; markers.len()];
    let unnamed = groups(survey, |batch| {
        let is_picture = batch.is_tiles() && batch.label(Rank::Value).is_none();
        batch.label(Rank::Layer).filter(|_| is_picture && batch.role().is_none())
    });
    for group in unnamed {
        // It must also cover them, since a few tiles in a floor may be what makes it kill.
        let hidden = |site: usize, raster: &Raster| {
            let is_whole = is_share(raster.count(), collision[site].count(), PICTURE_SHARE);
            if is_whole { raster.shared_with(&walls[site]) } else { 0 }
        };
        let evidence = group.evidence(survey, markers, &everywhere);
        let kinds: BTreeSet<_> =
            group.indices().map(|index| survey.batches[index].label(Rank::Tile)).collect();
        // A layer that paints the whole level may have its hazards among its tiles.
        let is_backdrop = evidence.fills_map() && evidence.buries_starts() && kinds.len() <= 2;
        if is_backdrop || group.has_share(survey, HIDDEN_SHARE, hidden) {
            group.set(survey, Some(Role::Ignore));
        }
    }
}
