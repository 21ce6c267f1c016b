//! The rules for platformers.

mod exposure;
mod span;

pub(super) mod blind_jump;
pub(super) mod checkpoint_dead_end;
pub(super) mod checkpoint_in_light;
pub(super) mod checkpoint_in_sight;
pub(super) mod harmless_watcher;
pub(super) mod hidden_layer;
pub(super) mod long_retry;
pub(super) mod narrow_charge_bay;
pub(super) mod narrow_refuge;
pub(super) mod needs_death;
pub(super) mod off_grid;
pub(super) mod over_the_top;
pub(super) mod route_mismatch;
pub(super) mod soft_lock;
pub(super) mod terminal_in_light;
pub(super) mod thin_hazard;
pub(super) mod thin_margin;
pub(super) mod threat_budget;
pub(super) mod tight_jump;
pub(super) mod unbeatable;
pub(super) mod unreachable_exit;
pub(super) mod unreachable_pickup;
pub(super) mod unsolvable_cipher;
pub(super) mod unsupported;
pub(super) mod watcher_at_entrance;
