//! One rule to a file. A new rule needs its file and a line in [`RULES`].

mod idle_piece;
mod loose_budget;
mod too_many_enemies;
mod trivial;
mod unbeatable;
mod unreachable_area;

use crate::Rule;

/// Every rule, in the order in which they run: those that search come last.
pub const RULES: [Rule; 6] = [
    unbeatable::RULE,
    loose_budget::RULE,
    too_many_enemies::RULE,
    unreachable_area::RULE,
    trivial::RULE,
    idle_piece::RULE,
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
