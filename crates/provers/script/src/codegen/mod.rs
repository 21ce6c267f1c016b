//! The instructions of a tick: writing them down, and then making them few.

mod code;
pub(crate) mod optimise;

pub(crate) use code::{Code, Label};
