//! All that is in a game's levels, and what each sort of thing is so far taken for.

use super::role::Role;
use crate::geometry::{Rect, Xy};
use crate::legend::{Label, Rank, key_of};
use crate::map::{PhysicsRole, Prototype, Space};
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

/// In tiles: the width and height of the largest thing that is taken for one door, flag or figure.
pub(super) const MAX_FIGURE_SIZE: Xy = (6.0, 8.0);

/// One map, or several that are joined.
pub(super) struct Site {
    pub(super) bounds: Rect,
    /// The side of a cell, in pixels.
    pub(super) tile: f64,
    /// Its part of the survey's batches.
    pub(super) batches: Range<usize>,
}

/// Every copy of one sort in one map.
pub(super) struct Batch<'a> {
    pub(super) prototype: &'a Prototype,
    /// The index of its site.
    pub(super) site: usize,
    /// The name of its map.
    pub(super) map: &'a str,
    places: Vec<Xy>,
    pub(super) choice: Option<Choice<'a>>,
}

/// What something is taken for, and the label that the legend is to call it by.
#[derive(Clone, Copy)]
pub(super) struct Choice<'a> {
    pub(super) role: Role,
    pub(super) label: &'a Label,
}

/// Where a label occurs.
#[derive(Default)]
pub(super) struct Usage {
    /// The indices of the batches that have it.
    pub(super) batches: Vec<usize>,
    /// How many things have it in each site. Tiles that lie together count as one.
    counts: BTreeMap<usize, usize>,
    /// In how many sites there is just one.
    single_sites: usize,
}

pub(super) struct Survey<'a> {
    pub(super) sites: Vec<Site>,
    pub(super) batches: Vec<Batch<'a>>,
    /// By each label's key.
    usage: HashMap<String, Usage>,
}

/// A label without its kind.
pub(super) fn name_of(label: &Label) -> &str {
    label.text.split_once(':').map_or("", |(_, name)| name)
}

impl<'a> Batch<'a> {
    pub(super) fn count(&self) -> usize {
        self.places.len()
    }

    /// The box of each copy, in its site's pixels.
    pub(super) fn boxes(&self) -> impl Iterator<Item = Rect> {
        self.places.iter().map(|&at| self.prototype.home().shifted(at))
    }

    pub(super) fn is_tiles(&self) -> bool {
        self.prototype.cell.is_some()
    }

    pub(super) fn role(&self) -> Option<Role> {
        self.choice.map(|choice| choice.role).or(self.stated_role())
    }

    /// What its file says that it is, which takes no line of the legend.
    pub(super) fn stated_role(&self) -> Option<Role> {
        self.prototype.physics.role.map(|role| match role {
            PhysicsRole::Solid => Role::Wall,
            PhysicsRole::OneWay => Role::OneWay,
            PhysicsRole::Start => Role::Start,
        })
    }

    /// Gives it a choice, unless its file says what it is. Only a hazard or a mover is worth a line then.
    pub(super) fn choose(&mut self, choice: Option<Choice<'a>>) {
        let says_more = |role| matches!(role, Role::Spikes | Role::Enemy | Role::Unmodelled);
        let is_open = |it: &Choice| {
            self.stated_role().is_none_or(|stated| stated.is_ground() && says_more(it.role))
        };
        self.choice = choice.filter(is_open);
    }

    /// Its labels of one rank, but for those of single collision shapes.
    pub(super) fn labels(&self, rank: Rank) -> impl Iterator<Item = &'a Label> + use<'a> {
        self.prototype
            .labels
            .iter()
            .filter(move |label| label.rank == rank && label.shape.is_none())
    }

    pub(super) fn label(&self, rank: Rank) -> Option<&'a Label> {
        // A tile's last label is its ID in its tileset, which is the same in every map.
        if rank == Rank::Tile { self.labels(rank).last() } else { self.labels(rank).next() }
    }

    /// The label that a designer would know it by.
    pub(super) fn plain_label(&self) -> Option<&'a Label> {
        // The tiles that dress an IntGrid, and text, are in no layer's line and need none.
        let layer = self.label(Rank::Layer)?;
        let own = [Rank::Class, Rank::Name, Rank::Value];
        Some(own.into_iter().find_map(|rank| self.label(rank)).unwrap_or(layer))
    }
}

impl Site {
    /// Whether a box is small enough to be one door, flag or figure.
    pub(super) fn is_figure(&self, area: Rect) -> bool {
        let (width, height) = area.size();
        width <= MAX_FIGURE_SIZE.0 * self.tile && height <= MAX_FIGURE_SIZE.1 * self.tile
    }
}

impl<'a> Survey<'a> {
    pub(super) fn new(spaces: &[Space<'a>]) -> Self {
        let mut survey = Self { sites: Vec::new(), batches: Vec::new(), usage: HashMap::new() };
        spaces.iter().for_each(|space| survey.add_site(space));
        for (index, batch) in survey.batches.iter().enumerate() {
            for label in &batch.prototype.labels {
                let batches = &mut survey.usage.entry(key_of(&label.text)).or_default().batches;
                if batches.last() != Some(&index) {
                    batches.push(index);
                }
            }
        }
        for usage in survey.usage.values_mut() {
            let site_of = |index: &usize| survey.batches[*index].site;
            for indices in usage.batches.chunk_by(|one, other| site_of(one) == site_of(other)) {
                let site = site_of(&indices[0]);
                let batches = indices.iter().map(|&index| &survey.batches[index]);
                usage.counts.insert(site, count_things(&survey.sites[site], batches));
            }
            usage.single_sites = usage.counts.values().filter(|&&count| count == 1).count();
        }
        survey
    }

    fn add_site(&mut self, space: &Space<'a>) {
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
                site: self.sites.len(),
                map: &part.map.name,
                places,
                choice: None,
            }));
        }
        let bounds = space.parts.iter().map(|part| part.bounds()).reduce(Rect::hull);
        self.sites.push(Site {
            bounds: bounds.unwrap_or_default(),
            tile: super::tile_pixels(space),
            batches: first..self.batches.len(),
        });
    }

    /// `label` is that of one of the batches.
    pub(super) fn usage(&self, label: &Label) -> &Usage {
        &self.usage[&key_of(&label.text)]
    }

    /// How many things in a site have a label.
    pub(super) fn count_in(&self, label: &Label, site: usize) -> usize {
        self.usage(label).counts.get(&site).copied().unwrap_or(0)
    }

    /// The share of all sites in which just one thing has a label.
    pub(super) fn single_share(&self, label: &Label) -> f64 {
        self.usage(label).single_sites as f64 / self.sites.len() as f64
    }

    pub(super) fn batches_in(&self, site: usize) -> &[Batch<'a>] {
        &self.batches[self.sites[site].batches.clone()]
    }
}

fn count_things<'a>(site: &Site, batches: impl Iterator<Item = &'a Batch<'a>> + Clone) -> usize {
    let count = batches.clone().map(Batch::count).sum();
    let could_be_one = count as f64 <= MAX_FIGURE_SIZE.0 * MAX_FIGURE_SIZE.1
        && batches.clone().all(Batch::is_tiles);
    let fills = |hull: Rect| {
        let (width, height) = hull.size();
        site.is_figure(hull) && width * height <= count as f64 * site.tile * site.tile
    };
    let is_one =
        could_be_one && batches.flat_map(Batch::boxes).reduce(Rect::hull).is_some_and(fills);
    if is_one { 1 } else { count }
}
