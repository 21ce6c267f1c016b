//! What a platform game is known to have, so that no fix asks for something that it lacks.

use levelproof_formats::PlatformEntry;

/// A game has a thing if the level has one. `sunlight` is our own game, which has them all.
#[derive(Clone, Copy)]
pub(crate) struct Features {
    pub(crate) has_checkpoints: bool,
    pub(crate) has_pickups: bool,
    pub(crate) has_landmarks: bool,
    pub(crate) has_spikes: bool,
    /// Whether the level has light, and being in it or out of it is a matter of life and death.
    pub(crate) has_shadow: bool,
}

impl Features {
    pub(crate) fn of(entry: &PlatformEntry) -> Self {
        let plan = entry.level.blueprint();
        let is_sunlight = entry.game.name == "sunlight";
        Self {
            has_checkpoints: is_sunlight || !plan.checkpoints.is_empty(),
            has_pickups: is_sunlight || !plan.pickups.is_empty(),
            has_landmarks: is_sunlight || !plan.landmarks.is_empty(),
            has_spikes: is_sunlight || !plan.spikes.is_empty(),
            has_shadow: !plan.lights.is_empty()
                && (plan.movement.charge.is_some() || !plan.watchers.is_empty()),
        }
    }
}
