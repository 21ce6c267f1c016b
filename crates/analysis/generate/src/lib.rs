//! Makes levels from a seed and a request, and keeps only those that are proved.
//!
//! Begin with [`push::puzzle`], [`platform::generate`] or [`plan::generate`]. Each gives a file's
//! text, or a [`GenerateError`] that says why there is none.
//!
//! The same seed and request give the same text on every machine, so no choice here may depend on
//! the clock, threads, hash order, word size or a float function. Work is bounded by counts. For
//! the same reason, a change to the order in which numbers are drawn from an [`Rng`] changes every
//! level.

mod base_game;
mod error;
pub mod plan;
pub mod platform;
mod progress;
pub mod push;
mod rng;
mod toml_text;

pub use base_game::BaseGame;
pub use error::GenerateError;
pub use progress::Progress;
pub use rng::Rng;
