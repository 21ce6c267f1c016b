//! Estimates of how hard a level is, from 0 to 10.

mod platform;
mod push;
mod rating;

pub(crate) use platform::{rate_knowledge, rate_platform};
pub use push::{PushDifficulty, Term, rate_push};
pub use rating::{Difficulty, Rating};
