//! Levels from a seed and a wish, kept only when proved.
//!
//! Begin with [`push::puzzle`], [`platform::generate`] or [`plan::generate`]. Each gives a file's
//! text, or says why the wish is [`Unmet`].
//!
//! The same seed and wish give the same text on every machine, so no choice here may depend on the
//! clock, threads, hash order, word size or a float function. Effort is bounded by counts.

mod outcome;
pub mod plan;
pub mod platform;
pub mod push;
mod read_back;
mod rng;

pub use outcome::{Progress, Unmet};
pub use read_back::{Base, quoted};
pub use rng::Rng;
