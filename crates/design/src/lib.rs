//! Proves a level, measures it, and runs the lint [`RULES`] on it.

mod check;
mod lint;
mod rules;

pub use check::{Review, Skipped, check};
pub use lint::{Finding, Rule};
pub use rules::{RULE_NAMES, RULES};

/// "1 move", "2 moves".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
