//! The lint rules, one to a file. `docs/internals/adding-a-lint.md` tells how to add one.
//!
//! A rule for one kind of level is in that kind's folder, and `files/` has the rules that pass on
//! the readers' warnings. The other rules for several kinds are here.

mod campaign;
mod files;
mod plan;
mod platform;
mod push;
mod rule;
mod soft_lock;
mod trivial;
mod unbeatable;

pub use rule::Rule;

use crate::kinds::linter::Passes;
use rule::HasPasses;

/// Every rule, in the order in which they run and report. Within each kind of level, the
/// rules that search come last, so that the quick ones always have time.
pub const RULES: &[Rule] = &[
    unbeatable::RULE,
    files::not_utf8::RULE,
    files::missing_letters::RULE,
    files::unused_legend::RULE,
    files::unknown_tile::RULE,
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
    soft_lock::RULE,
    platform::long_retry::RULE,
    platform::route_mismatch::RULE,
    campaign::difficulty_spike::RULE,
    campaign::difficulty_plateau::RULE,
    campaign::untaught_mechanic::RULE,
];

/// The names of [`RULES`], which a [`Reader`](levelproof_formats::Reader) needs in order to check a
/// file's `[lints]` table.
///
/// ```
/// use levelproof_design::RULE_NAMES;
/// use levelproof_formats::{Disk, Reader, Target};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("level.toml");
/// std::fs::write(&path, "game = 'sokoban'\nmap = '@$.o'\nlints.trival = 'off'")?;
///
/// let read = Reader::new(&Disk, &RULE_NAMES).read(&Target::new(&path, None));
/// let problem = read.levels[0].as_ref().unwrap_err();
/// assert!(problem.to_string().contains("did you mean `trivial`?"));
/// # Ok::<(), std::io::Error>(())
/// ```
pub const RULE_NAMES: [&str; RULES.len()] = {
    let mut names = [""; RULES.len()];
    let mut index = 0;
    while index < names.len() {
        names[index] = RULES[index].name;
        index += 1;
    }
    names
};

/// The passes for one kind of level.
pub(crate) fn passes<T: HasPasses>() -> &'static Passes<T> {
    T::PASSES
}
