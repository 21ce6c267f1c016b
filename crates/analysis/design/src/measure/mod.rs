//! Measurements of a level's design. They know nothing of the lint rules' code.

pub(crate) mod difficulty;
pub(crate) mod features;
pub(crate) mod figure;
pub(crate) mod route;
pub(crate) mod runs;
pub mod study;
