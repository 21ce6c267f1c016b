//! One rule to a file. A new rule needs its file and a line in [`RULES`].

pub(crate) mod campaign;
mod missing_letters;
mod not_utf8;
pub(crate) mod plan;
mod platform;
mod push;
mod trivial;
mod unbeatable;
mod unknown_tile;
mod unused_legend;

use crate::Rule;

/// Every rule, in the order in which they run: of each kind, those that search come last.
pub const RULES: [Rule; 60] = [
    unbeatable::RULE,
    not_utf8::RULE,
    missing_letters::RULE,
    unused_legend::RULE,
    unknown_tile::RULE,
    plan::missing_key::RULE,
    plan::unreachable_room::RULE,
    plan::no_way_back::RULE,
    plan::unequal_paths::RULE,
    plan::empty_room::RULE,
    plan::level_size::RULE,
    plan::checkpoint_gap::RULE,
    plan::early_checkpoint::RULE,
    plan::unsafe_checkpoint::RULE,
    plan::boss_checkpoint::RULE,
    plan::biome_checkpoint::RULE,
    plan::intensity_ratio::RULE,
    plan::flat_run::RULE,
    plan::biome_identity::RULE,
    plan::poi_density::RULE,
    plan::dungeon_sequence::RULE,
    plan::far_from_hub::RULE,
    plan::room_mix::RULE,
    plan::missing_element::RULE,
    plan::bare_arena::RULE,
    plan::arena_chain::RULE,
    plan::mechanic_overload::RULE,
    plan::skipped_stage::RULE,
    push::loose_budget::RULE,
    push::too_many_enemies::RULE,
    push::unreachable_area::RULE,
    trivial::RULE,
    push::idle_piece::RULE,
    platform::unsupported::RULE,
    platform::unsolvable_cipher::RULE,
    platform::checkpoint_in_light::RULE,
    platform::checkpoint_in_sight::RULE,
    platform::terminal_in_light::RULE,
    platform::narrow_refuge::RULE,
    platform::narrow_charge_bay::RULE,
    platform::off_grid::RULE,
    platform::thin_hazard::RULE,
    platform::thin_margin::RULE,
    platform::threat_budget::RULE,
    platform::harmless_watcher::RULE,
    platform::watcher_at_entrance::RULE,
    platform::unreachable_exit::RULE,
    platform::unreachable_pickup::RULE,
    platform::tight_jump::RULE,
    platform::blind_jump::RULE,
    platform::hidden_layer::RULE,
    platform::needs_death::RULE,
    platform::over_the_top::RULE,
    platform::checkpoint_dead_end::RULE,
    platform::soft_lock::RULE,
    platform::long_retry::RULE,
    platform::route_mismatch::RULE,
    campaign::difficulty_spike::RULE,
    campaign::difficulty_plateau::RULE,
    campaign::untaught_mechanic::RULE,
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

/// [`RULES`] with only what a push puzzle's check calls. The web player checks the puzzles that it
/// generates, and through the whole table it would link the other provers and every rule's page.
pub(crate) const PUSH_RULES: [Rule; RULES.len()] = {
    let mut rules = [Rule::BLANK; RULES.len()];
    let mut index = 0;
    while index < rules.len() {
        let Rule { name, severity, push, .. } = RULES[index];
        rules[index] = Rule { name, severity, push, ..Rule::BLANK };
        index += 1;
    }
    rules
};
