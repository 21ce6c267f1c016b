//! A platformer run as one row for each tick, which is how it passes to and from a designer's engine.

mod write;

pub use write::write_trace;
