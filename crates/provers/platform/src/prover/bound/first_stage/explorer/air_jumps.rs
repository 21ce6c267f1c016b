//! The places in the air from which a jump may begin.

use super::LedgeExplorer;
use super::flight::VerticalState;
use crate::Length;
use crate::geometry::Spans;
use crate::prover::bound::first_stage::cloud::{Cloud, Lattice, Patch};
use crate::prover::bound::first_stage::resources::ResourceBound;
use levelproof_proof::Stop;
use rustc_hash::FxHashMap;
use std::collections::BinaryHeap;

/// The air jumps that are left after this one, and its height.
type OriginKey = (u8, i32);

/// Both clouds are normalized.
struct AirJumpOrigin<S> {
    waiting: Cloud<S>,
    /// Kept only when there is no resource, which could make a second turn go further than the first.
    flown: Cloud<S>,
}

pub(crate) struct AirJumpOrigins<S> {
    all: FxHashMap<OriginKey, AirJumpOrigin<S>>,
    /// Those with the most left come first, since their flights add to the others.
    due: BinaryHeap<OriginKey>,
}

impl<S: ResourceBound> AirJumpOrigins<S> {
    pub(super) fn new() -> Self {
        Self { all: FxHashMap::default(), due: BinaryHeap::new() }
    }

    pub(super) fn are_due(&self) -> bool {
        !self.due.is_empty()
    }

    /// Roughly.
    pub(super) fn bytes(&self) -> usize {
        self.all.len() * (size_of::<AirJumpOrigin<S>>() + 16 * size_of::<Patch<S>>())
    }

    fn add(&mut self, key: OriginKey, cloud: &[Patch<S>], lattice: Lattice) {
        let origin = self
            .all
            .entry(key)
            .or_insert_with(|| AirJumpOrigin { waiting: Vec::new(), flown: Vec::new() });
        let was_due = !origin.waiting.is_empty();
        for &patch in cloud {
            if !holds(&origin.waiting, patch, lattice) && !holds(&origin.flown, patch, lattice) {
                origin.waiting.push(patch);
                S::normalize(&mut origin.waiting, lattice);
            }
        }
        if !was_due && !origin.waiting.is_empty() {
            self.due.push(key);
        }
    }

    /// The next that is due, less what has been flown from it before.
    fn take(&mut self, lattice: Lattice) -> Option<(OriginKey, Cloud<S>)> {
        let key = self.due.pop()?;
        let origin = self.all.get_mut(&key)?;
        let mut cloud = Vec::new();
        for &patch in &origin.waiting {
            let is_in_phase = |old: &&Patch<S>| lattice.phase(old.span.low - patch.span.low) == 0;
            let flown: Spans =
                origin.flown.iter().filter(is_in_phase).map(|old| old.span).collect();
            cloud.extend(flown.gaps(patch.span).filter_map(|part| lattice.part(patch, part)));
        }
        if size_of::<S>() == 0 {
            origin.flown.append(&mut origin.waiting);
            S::normalize(&mut origin.flown, lattice);
        }
        origin.waiting.clear();
        Some((key, cloud))
    }
}

/// Whether a patch would add nothing to a normalized cloud.
fn holds<S: ResourceBound>(cloud: &[Patch<S>], patch: Patch<S>, lattice: Lattice) -> bool {
    let order = |patch: &Patch<S>| (lattice.phase(patch.span.low), patch.span.low);
    let before = &cloud[..cloud.partition_point(|known| order(known) <= order(&patch))];
    before
        .last()
        .is_some_and(|known| order(known).0 == order(&patch).0 && known.join(patch) == *known)
}

impl<S: ResourceBound> LedgeExplorer<'_, S> {
    /// Raises a cloud to a launch height, and gives `arrive` each part with the height at which it stops.
    pub(super) fn lift(
        &mut self,
        cloud: &[Patch<S>],
        y: Length,
        mut arrive: impl FnMut(&mut Self, &[Patch<S>], i32),
    ) {
        let (level, to) = (self.level, self.level.launch_height_above(y));
        let (mut rising, mut stopped) = (self.copy_of(cloud), self.copy_of(&[]));
        for ceiling in level.terrain.ceilings_between(y, to) {
            self.lattice.extract(&mut rising, &ceiling.solid, &mut stopped);
            self.note_unmodelled(&stopped, y, ceiling.y);
            arrive(self, &stopped, ceiling.y);
            stopped.clear();
        }
        self.note_unmodelled(&rising, y, to);
        arrive(self, &rising, to);
        self.spare_clouds.extend([rising, stopped]);
    }

    pub(super) fn note_air_jump(&mut self, cloud: &[Patch<S>], y: Length, left: u8) {
        self.lift(cloud, y, |own, part, y| own.air_jump_origins.add((left, y), part, own.lattice));
    }

    /// Flies every air jump that is due, and those that they lead to.
    pub(super) fn launch_air_jumps(&mut self) -> Result<(), Stop> {
        let movement = &self.level.blueprint.movement;
        while let Some(((left, y), cloud)) = self.air_jump_origins.take(self.lattice) {
            self.launch(
                cloud,
                VerticalState::jumping(y, movement.effective_air_jump_speed(), left, movement),
            )?;
        }
        Ok(())
    }
}
