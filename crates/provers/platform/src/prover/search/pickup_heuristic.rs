//! Guides a search that has to collect every pickup.

use crate::prover::distance_field::{DistanceField, OpenCells};
use crate::sim::kernel::Pickups;
use crate::{Level, Point};
use rustc_hash::FxHashMap;

/// The most cells in all the fields that are kept.
const MAX_CELLS: usize = 8_000_000;

#[derive(Default)]
pub(super) struct PickupHeuristic {
    /// For some pickups in hand, the way to the nearest of the others.
    fields: FxHashMap<Pickups, DistanceField>,
    /// For each place, the largest sets with which the player has been there.
    collections: FxHashMap<u64, Vec<Pickups>>,
}

impl PickupHeuristic {
    /// The cells from a point to the nearest pickup that is left, or with none to an exit.
    pub(super) fn distance(
        &mut self,
        level: &Level,
        grid: &OpenCells,
        held: Pickups,
        from: Point,
    ) -> u32 {
        let blueprint = &level.blueprint;
        if self.fields.len() * blueprint.columns * blueprint.rows > MAX_CELLS {
            self.fields.clear();
        }
        let field = self.fields.entry(held).or_insert_with(|| {
            let left = blueprint.pickups.iter().enumerate().filter(|&(index, _)| !held.has(index));
            let left: Vec<_> = left.map(|(_, &area)| area).collect();
            let places = if left.is_empty() { &blueprint.exits } else { &left };
            grid.field(&Vec::from_iter(places.iter().map(|&area| level.approach(area))))
        });
        grid.distance(field, from)
    }

    /// Whether the player has been at a place with all of these and more. A pickup does no harm, so
    /// backing out of a dead end need not try every smaller set on the way.
    pub(super) fn is_outdone(&self, place: u64, held: &Pickups) -> bool {
        let collections = self.collections.get(&place);
        collections.is_some_and(|collections| {
            collections.iter().any(|collected| collected != held && collected.includes(held))
        })
    }

    pub(super) fn note(&mut self, place: u64, held: Pickups) {
        let collections = self.collections.entry(place).or_default();
        collections.retain(|collected| !held.includes(collected));
        collections.push(held);
    }
}
