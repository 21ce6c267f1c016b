//! The pieces of the sunlight game: light and charge, Watchers, and ciphers.

mod cipher;
mod light;
mod watcher;

pub(crate) use cipher::{ClueRule, TerminalRule, flag_count, letter_sources, terminal_flags};
pub(crate) use light::{LitPlatform, RelayRule, Sunlight, light_relays};
pub(crate) use watcher::WatcherRule;

use super::builder::LevelBuilder;

/// Light comes first, since Watchers see only a lit player.
pub(super) fn lay_out_ambient(builder: &mut LevelBuilder) {
    light::lay_out_sunlight(builder);
    watcher::lay_out(builder);
}

pub(super) fn lay_out(builder: &mut LevelBuilder) {
    cipher::lay_out_clues(builder);
    light::lay_out(builder);
    cipher::lay_out_terminals(builder);
}
