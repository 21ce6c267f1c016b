//! The true shapes of things that the player touches.

use super::overlap::Overlap;
use crate::blueprint::{check_outlines, corner_cell, is_box, require};
use crate::geometry::Region;
use crate::{Area, Blueprint, Convex, LevelError, Movement};
use rustc_hash::FxHashMap;

/// The positions at which a thing is touched.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hitbox {
    /// The box around them.
    pub(crate) bounds: Region,
    /// Its index among the level's outlines, unless it fills that box.
    pub(crate) outline: Option<usize>,
}

/// A blueprint's outlines, ready to play.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outlines {
    overlaps: Vec<Vec<Overlap>>,
    indices: FxHashMap<Area, usize>,
}

impl Outlines {
    pub(crate) fn new(blueprint: &Blueprint) -> Result<Self, LevelError> {
        check_outlines(blueprint)?;
        let (mut all, mut firsts) = (Self::default(), Vec::new());
        let mut shared = rustc_hash::FxHashSet::default();
        for outline in &blueprint.outlines {
            let index = *all.indices.entry(outline.area).or_insert(firsts.len());
            if index == firsts.len() {
                firsts.push(outline);
                all.overlaps.push(Vec::new());
            } else if firsts[index] == outline {
                continue;
            } else {
                shared.insert(outline.area);
            }
            for shape in &outline.shapes {
                let with = |sensor| Overlap::new(shape, sensor, &blueprint.movement);
                all.overlaps[index].extend(outline.sensors.iter().filter_map(with));
            }
        }
        let pieces = blueprint.pieces.iter().map(|piece| &piece.area);
        let things = blueprint.exits.iter().chain(&blueprint.pickups).chain(pieces);
        if blueprint.corner_radius > 0 {
            all.round_off(things.clone().chain(&blueprint.spikes), blueprint);
        }
        for area in things {
            let at = corner_cell(blueprint, *area);
            require(!shared.contains(area), at, || {
                "things with different outlines have this one box: move or resize one of them"
                    .into()
            })?;
        }
        Ok(all)
    }

    /// Has the rounded collider itself touch the boxes that have no outline.
    fn round_off<'a>(&mut self, areas: impl Iterator<Item = &'a Area>, blueprint: &Blueprint) {
        let (movement, radius) = (&blueprint.movement, blueprint.corner_radius);
        let collider =
            Convex { radius, ..Convex::of_area(movement.collider().grown(-radius, -radius)) };
        for &area in areas.filter(|&&area| is_box(area)) {
            self.indices.entry(area).or_insert_with(|| {
                let overlap = Overlap::new(&Convex::of_area(area), &collider, movement);
                self.overlaps.push(overlap.into_iter().collect());
                self.overlaps.len() - 1
            });
        }
    }

    /// The parts of the outline of the things with a box, if they have one.
    pub(crate) fn of(&self, area: Area) -> Option<&[Overlap]> {
        self.indices.get(&area).map(|&index| &self.overlaps[index][..])
    }

    /// That of an exit, a pickup or a listed piece with a box. One that nothing can touch has none.
    pub(crate) fn hitbox(&self, area: Area, movement: &Movement) -> Option<Hitbox> {
        let Some(&index) = self.indices.get(&area) else {
            return Some(Hitbox { bounds: Region::overlapping(area, movement), outline: None });
        };
        let parts = &self.overlaps[index];
        let bounds = parts.iter().map(|part| part.bounds).reduce(Region::hull)?;
        let is_box = parts.iter().any(|part| part.is_box() && part.bounds == bounds);
        Some(Hitbox { bounds, outline: (!is_box).then_some(index) })
    }

    pub(crate) fn parts(&self, outline: usize) -> &[Overlap] {
        &self.overlaps[outline]
    }
}
