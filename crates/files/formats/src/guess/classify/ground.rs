//! Which layers and values are the ground, by how they lie around the start and each other.

use super::catalog::{Assignment, Batch, Catalog};
use super::markers::Markers;
use super::raster::Raster;
use crate::legend::{Label, Rank, key_of};
use crate::vocabulary::{Name, Role, Sense, descriptive_name, name_of, says_solid};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// Each group is drawn over every level, so only the largest are weighed.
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
    /// Their indices, by level.
    batches: BTreeMap<usize, Vec<usize>>,
    count: usize,
}

/// How a group lies, summed over the levels that it is in.
#[derive(Default)]
struct GroupStats {
    /// The cells of those levels.
    area: usize,
    columns: usize,
    cells: usize,
    surfaces: usize,
    /// The levels that have a start.
    starts: usize,
    buried_starts: usize,
    /// Starts that stand on it.
    held_starts: usize,
    /// Starts that land on it after any fall.
    caught_starts: usize,
    /// Sites in which it leaves no way from the start to the exit.
    sealed_levels: usize,
}

impl GroupStats {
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
    catalog: &Catalog<'a>,
    label_of: impl Fn(&Batch<'a>) -> Option<&'a Label>,
) -> Vec<Group<'a>> {
    let mut groups = BTreeMap::new();
    for (index, batch) in catalog.batches.iter().enumerate() {
        let Some(label) = label_of(batch) else { continue };
        let new = Group { label, batches: BTreeMap::new(), count: 0 };
        let group = groups.entry(key_of(&label.text)).or_insert(new);
        group.batches.entry(batch.level).or_default().push(index);
        group.count += batch.count();
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|group| Reverse(group.count));
    groups.truncate(MAX_GROUPS);
    groups
}

/// A raster for each level, of the batches that are chosen.
fn rasters(catalog: &Catalog, is_chosen: impl Fn(&Batch) -> bool) -> Vec<Raster> {
    let of_level = |(index, level)| {
        Raster::new(level, catalog.batches_in(index).iter().filter(|batch| is_chosen(batch)))
    };
    catalog.levels.iter().enumerate().map(of_level).collect()
}

/// All that is so far taken for ground, in each level.
pub(crate) fn ground_rasters(catalog: &Catalog) -> Vec<Raster> {
    rasters(catalog, |batch| batch.role().is_some_and(Role::is_ground))
}

/// Whether it is drawn for the engine to collide with, and not for the player to see.
fn is_collision_data(batch: &Batch) -> bool {
    batch.stated_role().is_some_and(Role::is_ground)
        || batch.assignment.is_some_and(|Assignment { role, label }| {
            let is_layer = label.rank <= Rank::OfLayer;
            role.is_ground() && (label.rank == Rank::Value || is_layer && says_solid(label))
        })
}

impl<'a> Group<'a> {
    fn indices(&self) -> impl Iterator<Item = usize> {
        self.batches.values().flatten().copied()
    }

    fn is_tiles(&self, catalog: &Catalog) -> bool {
        self.indices().all(|index| catalog.batches[index].is_tiles())
    }

    fn has_word(&self, sense: Sense) -> bool {
        descriptive_name(self.label).is_some_and(|name| name.has(sense))
    }

    fn rasters(&self, catalog: &Catalog) -> impl Iterator<Item = (usize, Raster)> {
        self.batches.iter().map(|(&level, indices)| {
            let batches = indices.iter().map(|&index| &catalog.batches[index]);
            (level, Raster::new(&catalog.levels[level], batches))
        })
    }

    /// Whether at least a share of its cells are counted by `count`, which takes a level's raster.
    fn has_share(
        &self,
        catalog: &Catalog,
        share: f64,
        count: impl Fn(usize, &Raster) -> usize,
    ) -> bool {
        let mut counted = 0;
        let mut cells = 0;
        for (level, raster) in self.rasters(catalog) {
            counted += count(level, &raster);
            cells += raster.count();
        }
        is_share(counted, cells, share)
    }

    /// Weighs it in the levels that are `wanted`.
    fn stats(&self, catalog: &Catalog, markers: &[Markers], wanted: &[bool]) -> GroupStats {
        let mut sum = GroupStats::default();
        for (level, raster) in self.rasters(catalog).filter(|(level, _)| wanted[*level]) {
            sum.area += raster.area();
            sum.columns += raster.columns;
            sum.cells += raster.count();
            sum.surfaces += raster.surfaces();
            let Some(start) = markers[level].start else { continue };
            let drop = raster.drop_from(start.area);
            let is_sealed =
                markers[level].exit.is_some_and(|it| raster.separates(start.area, it.area));
            sum.starts += 1;
            sum.buried_starts += usize::from(raster.buries(start.area));
            sum.held_starts += usize::from(drop.is_some_and(|drop| drop <= MAX_STANDING_DROP));
            sum.caught_starts += usize::from(drop.is_some());
            sum.sealed_levels += usize::from(is_sealed);
        }
        sum
    }

    fn set(&self, catalog: &mut Catalog<'a>, role: Option<Role>) {
        for index in self.indices() {
            catalog.batches[index].assign(role.map(|role| Assignment { role, label: self.label }));
        }
    }
}

/// Corrects and completes what names say of the ground.
pub(crate) fn assign(catalog: &mut Catalog, markers: &[Markers]) {
    add_common_values(catalog);
    drop_false_walls(catalog, markers);
    for _ in 0..MAX_ADDED_LAYERS {
        if !add_missing_ground(catalog, markers) {
            break;
        }
    }
    find_one_way_platforms(catalog);
    ignore_pictures(catalog, markers);
}

/// Takes the commonest unnamed values of a collision layer for wall.
fn add_common_values(catalog: &mut Catalog) {
    let is_numbered = |label: &&Label| {
        name_of(label).rsplit('=').next().is_some_and(|value| value.parse::<u32>().is_ok())
    };
    let numbered = groups(catalog, |batch| {
        let is_in_walls =
            descriptive_name(batch.label(Rank::Layer)?)?.role_of_cells()? == Role::Wall;
        batch
            .label(Rank::Value)
            .filter(|_| is_in_walls && batch.assignment.is_none())
            .filter(is_numbered)
    });
    for group in numbered {
        let first = group.indices().next().map(|index| &catalog.batches[index]);
        let Some(layer) = first.and_then(|batch| batch.label(Rank::Layer)) else { continue };
        let in_layer = catalog.usage(layer).batches.iter().map(|&it| catalog.batches[it].count());
        if is_share(group.count, in_layer.sum(), COMMON_VALUE_SHARE) {
            group.set(catalog, Some(Role::Wall));
        }
    }
}

/// Unnames what is only called ground: the picture of a collision layer, and what the start is in.
fn drop_false_walls(catalog: &mut Catalog, markers: &[Markers]) {
    let collision = rasters(catalog, is_collision_data);
    let everywhere = vec![true; markers.len()];
    let named = groups(catalog, |batch| {
        let assignment = batch.assignment.filter(|assignment| assignment.role == Role::Wall)?;
        let is_stated = is_collision_data(batch) || assignment.label.rank == Rank::Collision;
        (!is_stated && !says_solid(assignment.label)).then_some(assignment.label)
    });
    for group in named {
        let shared = |level: usize, raster: &Raster| raster.shared_with(&collision[level]);
        let is_picture = group.is_tiles(catalog) && group.has_share(catalog, PICTURE_SHARE, shared);
        if is_picture || group.stats(catalog, markers, &everywhere).buries_starts() {
            group.set(catalog, None);
        }
    }
}

/// Takes one more group for ground, where there is none or the start has none under it. Says
/// whether it did.
pub(crate) fn add_missing_ground(catalog: &mut Catalog, markers: &[Markers]) -> bool {
    let ground = ground_rasters(catalog);
    let is_bare: Vec<_> = ground.iter().map(|raster| raster.count() == 0).collect();
    let lacks_footing = |level: usize| {
        let raster = &ground[level];
        let has_collision_data = catalog.batches_in(level).iter().any(is_collision_data);
        match markers[level]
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
        (0..ground.len()).map(|level| is_bare[level] || lacks_footing(level)).collect();
    if !is_lacking.contains(&true) {
        return false;
    }
    let open = groups(catalog, |batch| {
        let has_size = batch.prototype.home().size() != (0.0, 0.0);
        let is_open = has_size && matches!(batch.role(), None | Some(Role::Ignore));
        let label = if batch.is_tiles() && batch.label(Rank::Value).is_none() {
            batch.label(Rank::Layer)
        } else {
            batch.plain_label()
        };
        label.filter(|_| is_open)
    });
    let scored = open.iter().filter_map(|group| {
        let levels = || group.batches.keys();
        // A line is for every map, so a layer that most of them do without is not added for a few.
        if 2 * levels().filter(|&&level| is_lacking[level]).count() <= levels().count() {
            return None;
        }
        let stats = group.stats(catalog, markers, &is_lacking);
        let is_scenery = group.indices().any(|it| catalog.batches[it].role() == Some(Role::Ignore));
        let is_needed = if levels().any(|&level| is_bare[level]) {
            group.is_tiles(catalog) || stats.is_extensive() || stats.held_starts > 0
        } else {
            let holds_starts = stats.starts == 0 || 2 * stats.held_starts > stats.starts;
            !is_scenery && holds_starts && stats.is_extensive()
        };
        let likelihood = (
            !stats.buries_starts() && stats.surfaces > 0,
            !is_scenery,
            stats.is_extensive(),
            stats.held_starts,
            stats.caught_starts,
            Reverse(stats.sealed_levels),
            !group.has_word(Sense::Foreground),
            stats.surfaces,
        );
        is_needed.then_some((likelihood, group, stats))
    });
    let Some((_, group, stats)) = scored.max_by_key(|(likelihood, ..)| *likelihood) else {
        return false;
    };
    group.set(catalog, Some(Role::Wall));
    if stats.fills_map() && (stats.buries_starts() || stats.surfaces == 0) {
        ignore_sky_tiles(catalog, group, markers);
    }
    true
}

/// In a layer that has a tile in every cell, leaves out those that the starts are in, or else the
/// commonest.
fn ignore_sky_tiles<'a>(catalog: &mut Catalog<'a>, layer: &Group<'a>, markers: &[Markers]) {
    let mut sky = BTreeSet::new();
    for (&level, indices) in &layer.batches {
        let batches = || indices.iter().map(|&index| &catalog.batches[index]);
        let around_start = markers[level].start.and_then(|start| {
            batches().find(|batch| {
                Raster::new(&catalog.levels[level], [*batch].into_iter()).buries(start.area)
            })
        });
        let batch = around_start.or_else(|| batches().max_by_key(|batch| batch.count()));
        sky.extend(batch.and_then(|batch| batch.label(Rank::Tile)));
    }
    for index in layer.indices() {
        let batch = &mut catalog.batches[index];
        if let Some(label) = batch.label(Rank::Tile).filter(|label| sky.contains(label)) {
            batch.assignment = Some(Assignment { role: Role::Ignore, label });
        }
    }
}

/// Thin, floating ground is one-way if the designer keeps it apart from the rest: in a layer of
/// platforms, or as a tile of its own in a collision layer.
fn find_one_way_platforms(catalog: &mut Catalog) {
    let ground = ground_rasters(catalog);
    let is_wall = |batch: &Batch| batch.role() == Some(Role::Wall);
    let floats = |group: &Group, catalog: &Catalog| {
        let floating = |level: usize, raster: &Raster| raster.floating_among(&ground[level]);
        let is_minor = |level: usize, raster: &Raster| {
            if 2 * raster.count() < ground[level].count() { raster.count() } else { 0 }
        };
        group.has_share(catalog, FLOATING_SHARE, floating)
            && group.has_share(catalog, 0.5, is_minor)
    };
    let mut candidates = groups(catalog, |batch| {
        let label = batch.assignment.filter(|_| is_wall(batch))?.label;
        let name = descriptive_name(label).filter(|_| label.rank != Rank::Property)?;
        name.is_only(&[Sense::Platform]).then_some(label)
    });
    let kinds = groups(catalog, |batch| {
        batch.label(Rank::Tile).filter(|_| is_wall(batch) && is_collision_data(batch))
    });
    let are_few = kinds.len() <= MAX_COLLISION_KINDS;
    let is_of_collision_set = |group: &Group| Name::new(name_of(group.label)).has(Sense::Solid);
    candidates.extend(kinds.into_iter().filter(|group| are_few || is_of_collision_set(group)));
    for group in candidates {
        if floats(&group, catalog) {
            group.set(catalog, Some(Role::OneWay));
        }
    }
}

/// Ignores the unnamed layers that can only be pictures: those that lie in the walls, and backdrops.
fn ignore_pictures(catalog: &mut Catalog, markers: &[Markers]) {
    let walls = rasters(catalog, |batch| batch.role() == Some(Role::Wall));
    let collision = rasters(catalog, is_collision_data);
    let everywhere = vec![true; markers.len()];
    let unnamed = groups(catalog, |batch| {
        let is_picture = batch.is_tiles() && batch.label(Rank::Value).is_none();
        batch.label(Rank::Layer).filter(|_| is_picture && batch.role().is_none())
    });
    for group in unnamed {
        // It must also cover them, since a few tiles in a floor may be what makes it kill.
        let hidden = |level: usize, raster: &Raster| {
            let is_whole = is_share(raster.count(), collision[level].count(), PICTURE_SHARE);
            if is_whole { raster.shared_with(&walls[level]) } else { 0 }
        };
        let stats = group.stats(catalog, markers, &everywhere);
        let kinds: BTreeSet<_> =
            group.indices().map(|index| catalog.batches[index].label(Rank::Tile)).collect();
        // A layer that paints the whole level may have its hazards among its tiles.
        let is_backdrop = stats.fills_map() && stats.buries_starts() && kinds.len() <= 2;
        if is_backdrop || group.has_share(catalog, HIDDEN_SHARE, hidden) {
            group.set(catalog, Some(Role::Ignore));
        }
    }
}
