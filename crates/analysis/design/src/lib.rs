//! Proves a level, measures it, and runs the lint [`RULES`] on it.
//!
//! In a game's own tests, begin with [`assert_beatable`]. For the findings and figures themselves,
//! read a level with [`levelproof_formats::Reader`], and give it to [`check`], [`check_platform`] or
//! [`check_plan`]. [`study`] takes teaching and pacing from what they return.

mod diagnosis;
mod difficulty;
mod features;
mod lint;
mod lints;
mod margin;
mod needs;
mod plan_check;
mod platform_check;
mod push_check;
mod push_verdict;
mod route;
pub mod study;
mod testing;
pub mod tuning;

pub use diagnosis::Diagnosis;
pub use difficulty::{PushDifficulty, Term, rate_push};
pub use levelproof_plan::solve_without_key;
pub use levelproof_proof::{Doubt, Unknown, UnknownKind};
pub use lint::{Finding, Rule, Skipped};
pub use lints::{RULE_NAMES, RULES};
pub use margin::Margin;
pub use plan_check::{PlanFigure, PlanReview, check_plan, check_plan_given};
pub use platform_check::{
    KnownWins, PlatformReview, check_platform, check_platform_given, check_platform_with_margin,
};
pub use push_check::{Review, check, check_given, check_proved};
pub use push_verdict::PushVerdict;
pub use route::is_teleport;
pub use testing::assert_beatable;

/// "9 ticks (0.15 s)".
pub fn ticks_and_seconds(ticks: u32, seconds: f64) -> String {
    format!("{} ({seconds:.2} s)", counted(ticks, "tick"))
}

/// "1 move", "2 moves".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
