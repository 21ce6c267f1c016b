//! One rule to a file. A new rule needs its file and a line in [`RULES`].

mod platform;
mod push;
mod unbeatable;
mod unused_legend;

use crate::Rule;

/// Every rule, in the order in which they run: of each kind, those that search come last.
pub const RULES: [Rule; 27] = [
    unbeatable::RULE,
    unused_legend::RULE,
    push::loose_budget::RULE,
    push::too_many_enemies::RULE,
    push::unreachable_area::RULE,
    push::trivial::RULE,
    push::idle_piece::RULE,
    platform::unsupported::RULE,
    platform::unsolvable_cipher::RULE,
    platform::checkpoint_in_light::RULE,
    platform::checkpoint_in_sight::RULE,
    platform::terminal_in_light::RULE,
    platform::narrow_refuge::RULE,
    platform::narrow_charge_bay::RULE,
    platform::off_grid::RULE,
    platform::thin_margin::RULE,
    platform::threat_budget::RULE,
    platform::harmless_watcher::RULE,
    platform::watcher_at_entrance::RULE,
    platform::unreachable_pickup::RULE,
    platform::tight_jump::RULE,
    platform::blind_jump::RULE,
    platform::needs_death::RULE,
    platform::checkpoint_dead_end::RULE,
    platform::soft_lock::RULE,
    platform::long_retry::RULE,
    platform::route_mismatch::RULE,
];

/// The names of [`RULES`].
pub const RULE_NAMES: [&str; RULES.len()] = {
    let mut names = [""; RULES.len()];
    let mut index = 0;
    while index < names.len() {
        names[index] = RULES[index].name;
        index += 1;
    }
    names
};
