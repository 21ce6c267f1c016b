//! The rules for plans. Those that give advice take their figures from the guide.

mod causes;
mod words;

pub(super) mod arena_chain;
pub(super) mod bare_arena;
pub(super) mod biome_checkpoint;
pub(super) mod biome_identity;
pub(super) mod boss_checkpoint;
pub(super) mod checkpoint_gap;
pub(super) mod dungeon_sequence;
pub(super) mod early_checkpoint;
pub(super) mod empty_room;
pub(super) mod far_from_hub;
pub(super) mod flat_run;
pub(super) mod intensity_ratio;
pub(super) mod level_size;
pub(super) mod mechanic_overload;
pub(super) mod missing_element;
pub(super) mod missing_key;
pub(super) mod no_way_back;
pub(super) mod poi_density;
pub(super) mod room_mix;
pub(super) mod skipped_stage;
pub(super) mod soft_lock;
pub(super) mod unbeatable;
pub(super) mod unequal_paths;
pub(super) mod unreachable_room;
pub(super) mod unsafe_checkpoint;

/// Sums of minutes and shares are inexact, so a figure this close to its limit counts as meeting it.
const EPSILON: f64 = 1e-6;
