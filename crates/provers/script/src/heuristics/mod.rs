//! Guesses from names what some code does, where the compiler cannot follow it.

pub(crate) mod effects;
pub(crate) mod words;
