//! The verdicts, limits and map cells that every prover shares.

mod cancel;
mod cell;
mod doubt;
mod limits;
mod verdict;

pub use cancel::Canceller;
pub use cell::Cell;
pub use doubt::{Doubt, Unknown, UnknownKind};
pub use limits::{Limits, Meter, Stop};
pub use verdict::Verdict;
