//! What a platform game is known to have, so that no fix asks for something that it lacks.

use levelproof_formats::PlatformEntry;

/// A game is taken to have a feature if the level uses it. `sunlight`, our own game, has them all.
#[derive(Clone, Copy)]
pub(crate) struct GameFeatures {
    pub(crate) has_checkpoints: bool,
    pub(crate) has_pickups: bool,
    pub(crate) has_landmarks: bool,
    pub(crate) has_spikes: bool,
    /// Whether the level has light, and being in it or out of it is a matter of life and death.
    pub(crate) has_shadow: bool,
}

impl GameFeatures {
    pub(crate) fn of(entry: &PlatformEntry) -> Self {
        let blueprint = entry.level.blueprint();
        let is_sunlight = entry.game.name == "sunlight";
        Self {
            has_checkpoints: is_sunlight || !blueprint.checkpoints.is_empty(),
            has_pickups: is_sunlight || !blueprint.pickups.is_empty(),
            has_landmarks: is_sunlight || !blueprint.landmarks.is_empty(),
            has_spikes: is_sunlight || !blueprint.spikes.is_empty(),
            has_shadow: !blueprint.lights.is_empty()
                && (blueprint.movement.charge.is_some() || !blueprint.watchers.is_empty()),
        }
    }
}
