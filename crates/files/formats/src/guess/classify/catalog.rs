//! All that is in a game's levels, and what each sort of thing is so far taken for.

use crate::geometry::{Rect, Xy};
use crate::guess::scale::tile_pixels;
use crate::legend::{Label, Rank, key_of};
use crate::map::{PhysicsRole, Prototype, Space};
use crate::vocabulary::Role;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

/// In tiles: the width and height of the largest thing that is taken for one door, flag or figure.
pub(crate) const MAX_SPRITE_SIZE: Xy = (6.0, 8.0);

/// One level: a map, or several that are joined.
pub(crate) struct CatalogLevel {
    pub(crate) bounds: Rect,
    /// The side of a cell, in pixels.
    pub(crate) tile: f64,
    /// Its part of the catalog's batches.
    pub(crate) batches: Range<usize>,
}

/// Every copy of one sort of tile or object in one map.
pub(crate) struct Batch<'a> {
    pub(crate) prototype: &'a Prototype,
    /// The index of its level.
    pub(crate) level: usize,
    /// The name of its map.
    pub(crate) map: &'a str,
    places: Vec<Xy>,
    pub(crate) assignment: Option<Assignment<'a>>,
}

/// What something is taken for, and the label that the legend is to call it by.
#[derive(Clone, Copy)]
pub(crate) struct Assignment<'a> {
    pub(crate) role: Role,
    pub(crate) label: &'a Label,
}

/// Where a label occurs.
#[derive(Default)]
pub(crate) struct LabelUsage {
    /// The indices of the batches that have it.
    pub(crate) batches: Vec<usize>,
    /// How many things have it in each level. Tiles that lie together count as one.
    counts: BTreeMap<usize, usize>,
    /// In how many levels there is just one.
    single_levels: usize,
}

/// Every tile and object in a game's levels, in batches that are all alike.
pub(crate) struct Catalog<'a> {
    pub(crate) levels: Vec<CatalogLevel>,
    pub(crate) batches: Vec<Batch<'a>>,
    /// By each label's key.
    usage: HashMap<String, LabelUsage>,
}

impl<'a> Batch<'a> {
    pub(crate) fn count(&self) -> usize {
        self.places.len()
    }

    /// The box of each copy, in its level's pixels.
    pub(crate) fn boxes(&self) -> impl Iterator<Item = Rect> {
        self.places.iter().map(|&at| self.prototype.home().shifted(at))
    }

    pub(crate) fn is_tiles(&self) -> bool {
        self.prototype.cell.is_some()
    }

    pub(crate) fn role(&self) -> Option<Role> {
        self.assignment.map(|assignment| assignment.role).or(self.stated_role())
    }

    /// What its file says that it is, which takes no line of the legend.
    pub(crate) fn stated_role(&self) -> Option<Role> {
        self.prototype.physics.role.map(|role| match role {
            PhysicsRole::Solid => Role::Wall,
            PhysicsRole::OneWay => Role::OneWay,
            PhysicsRole::Start => Role::Start,
        })
    }

    /// Assigns it a role, unless its file says what it is. Only a hazard or a mover is worth a line then.
    pub(crate) fn assign(&mut self, assignment: Option<Assignment<'a>>) {
        let says_more = |role| matches!(role, Role::Spikes | Role::Enemy | Role::Unmodelled);
        let is_open = |it: &Assignment| {
            self.stated_role().is_none_or(|stated| stated.is_ground() && says_more(it.role))
        };
        self.assignment = assignment.filter(is_open);
    }

    /// Its labels of one rank, but for those of single collision shapes.
    pub(crate) fn labels(&self, rank: Rank) -> impl Iterator<Item = &'a Label> + use<'a> {
        self.prototype
            .labels
            .iter()
            .filter(move |label| label.rank == rank && label.shape.is_none())
    }

    pub(crate) fn label(&self, rank: Rank) -> Option<&'a Label> {
        // A tile's last label is its ID in its tileset, which is the same in every map.
        if rank == Rank::Tile { self.labels(rank).last() } else { self.labels(rank).next() }
    }

    /// The label that a designer would know it by.
    pub(crate) fn plain_label(&self) -> Option<&'a Label> {
        // The tiles that dress an IntGrid, and text, are in no layer's line and need none.
        let layer = self.label(Rank::Layer)?;
        let own = [Rank::Class, Rank::Name, Rank::Value];
        Some(own.into_iter().find_map(|rank| self.label(rank)).unwrap_or(layer))
    }
}

impl CatalogLevel {
    /// Whether a box is small enough to be one door, flag or figure.
    pub(crate) fn is_sprite_sized(&self, area: Rect) -> bool {
        let (width, height) = area.size();
        width <= MAX_SPRITE_SIZE.0 * self.tile && height <= MAX_SPRITE_SIZE.1 * self.tile
    }
}

impl<'a> Catalog<'a> {
    pub(crate) fn new(spaces: &[Space<'a>]) -> Self {
        let mut catalog = Self { levels: Vec::new(), batches: Vec::new(), usage: HashMap::new() };
        spaces.iter().for_each(|space| catalog.add_level(space));
        for (index, batch) in catalog.batches.iter().enumerate() {
            for label in &batch.prototype.labels {
                let batches = &mut catalog.usage.entry(key_of(&label.text)).or_default().batches;
                if batches.last() != Some(&index) {
                    batches.push(index);
                }
            }
        }
        for usage in catalog.usage.values_mut() {
            let level_of = |index: &usize| catalog.batches[*index].level;
            for indices in usage.batches.chunk_by(|one, other| level_of(one) == level_of(other)) {
                let level = level_of(&indices[0]);
                let batches = indices.iter().map(|&index| &catalog.batches[index]);
                usage.counts.insert(level, count_things(&catalog.levels[level], batches));
            }
            usage.single_levels = usage.counts.values().filter(|&&count| count == 1).count();
        }
        catalog
    }

    fn add_level(&mut self, space: &Space<'a>) {
        let first = self.batches.len();
        for part in &space.parts {
            let mut places = vec![Vec::new(); part.map.prototypes.len()];
            for item in &part.map.items {
                let at = (item.at.0 + part.shift.0, item.at.1 + part.shift.1);
                places[item.prototype as usize].push(at);
            }
            let all = part.map.prototypes.iter().zip(places);
            let used =
                all.filter(|(prototype, places)| !places.is_empty() && !prototype.is_picture());
            self.batches.extend(used.map(|(prototype, places)| Batch {
                prototype,
                level: self.levels.len(),
                map: &part.map.name,
                places,
                assignment: None,
            }));
        }
        let bounds = space.parts.iter().map(|part| part.bounds()).reduce(Rect::hull);
        self.levels.push(CatalogLevel {
            bounds: bounds.unwrap_or_default(),
            tile: tile_pixels(space),
            batches: first..self.batches.len(),
        });
    }

    /// Where a label of one of the batches occurs.
    pub(crate) fn usage(&self, label: &Label) -> &LabelUsage {
        &self.usage[&key_of(&label.text)]
    }

    /// How many things in a level have a label.
    pub(crate) fn count_in(&self, label: &Label, level: usize) -> usize {
        self.usage(label).counts.get(&level).copied().unwrap_or(0)
    }

    /// The share of all levels in which just one thing has a label.
    pub(crate) fn single_share(&self, label: &Label) -> f64 {
        self.usage(label).single_levels as f64 / self.levels.len() as f64
    }

    pub(crate) fn batches_in(&self, level: usize) -> &[Batch<'a>] {
        &self.batches[self.levels[level].batches.clone()]
    }
}

/// How many things some batches are. A small, full block of tiles is one, as a door is.
fn count_things<'a>(
    level: &CatalogLevel,
    batches: impl Iterator<Item = &'a Batch<'a>> + Clone,
) -> usize {
    let count = batches.clone().map(Batch::count).sum();
    let could_be_one = count as f64 <= MAX_SPRITE_SIZE.0 * MAX_SPRITE_SIZE.1
        && batches.clone().all(Batch::is_tiles);
    let fills = |hull: Rect| {
        let (width, height) = hull.size();
        level.is_sprite_sized(hull) && width * height <= count as f64 * level.tile * level.tile
    };
    let is_one =
        could_be_one && batches.flat_map(Batch::boxes).reduce(Rect::hull).is_some_and(fills);
    if is_one { 1 } else { count }
}
