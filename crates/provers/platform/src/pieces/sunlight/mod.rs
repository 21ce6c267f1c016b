//! The pieces of the sunlight game: light and charge, Watchers, and ciphers.

mod cipher;
mod light;
mod watcher;

pub use cipher::{Clue, Terminal};
pub(crate) use cipher::{ClueRule, TerminalRule, lessons};
pub(super) use cipher::{flag_count, terminal_flags};
pub(crate) use light::{LitPlatform, RelayRule, Sunlight, switches};
pub use watcher::Watcher;
pub(crate) use watcher::WatcherRule;

use super::Site;

/// Light comes first, since Watchers see only a lit player.
pub(super) fn lay_out_ambient(site: &mut Site) {
    light::lay_out_sunlight(site);
    watcher::lay_out(site);
}

pub(super) fn lay_out(site: &mut Site) {
    cipher::lay_out_clues(site);
    light::lay_out(site);
    cipher::lay_out_terminals(site);
}
