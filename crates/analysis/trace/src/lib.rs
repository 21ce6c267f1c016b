//! A platformer run as one row for each tick, which is how it passes to and from a designer's engine.
//!
//! [`write_trace`] writes a run of ours. For one of theirs, [`Trace::read`] takes the rows from a
//! file, [`Recording::align`] works out how they lie on a level, [`Comparison::of`] plays their buttons
//! in the simulation, and [`Fit::of`] looks for the numbers with which the two agree.
//!
//! Lengths here are pixels, as `f64`. Nothing here has a part in a verdict.

mod align;
mod comparison;
mod fit;
mod hints;
mod pixels;
mod read;
mod write;

pub use align::{Anchor, Assumptions, Recording, Timing, YAxis};
pub use comparison::{Comparison, Difference};
pub use fit::{Bound, Fit, MAX_FITTED_TICKS, MovementNumber, MovementNumbers, Proposal};
pub use pixels::{Position, shown};
pub use read::{MAX_ROWS, Trace};
pub use write::write_trace;
