//! Checks a level: proves it, runs the lint [`RULES`] on it, and measures its design.
//!
//! In a game's own tests, begin with [`assert_beatable`]. For the findings and figures themselves,
//! read a level with [`levelproof_formats::Reader`], and give it to [`check`], [`check_platform`] or
//! [`check_plan`]. [`study`] measures teaching and pacing from what they return, and [`tuning`]
//! finds how far a platformer's movement can change.
//!
//! Each folder of the source uses only those below it in this table.
//!
//! | Folder | Job |
//! |---|---|
//! | `check/` | The entry points, which give each kind of level its rules |
//! | `lints/` | The rules, one to a file, and their list |
//! | `kinds/` | What is particular to checking a push level, a platform level or a plan |
//! | `measure/` | Measurements: a platform route's events, difficulty, and the study of a design |
//! | `tuning/` | Searches over a platformer's movement numbers |

mod check;
mod finding;
mod kinds;
mod lints;
mod measure;
pub mod tuning;
mod words;

pub use check::{
    assert_beatable, check, check_given, check_plan, check_plan_given, check_platform,
    check_platform_given, check_platform_with_margin, check_proved,
};
pub use finding::{Finding, Skipped};
pub use kinds::plan::{PlanFigure, PlanReview};
pub use kinds::platform::{KnownWins, Margin, PlatformReview};
pub use kinds::push::{Diagnosis, PushVerdict, Review};
pub use levelproof_plan::solve_without_key;
pub use levelproof_proof::{Doubt, Unknown, UnknownKind};
pub use lints::{RULE_NAMES, RULES, Rule};
pub use measure::difficulty::{PushDifficulty, Term, rate_push};
pub use measure::route::is_teleport;
pub use measure::study;
pub use words::{counted, ticks_and_seconds};
