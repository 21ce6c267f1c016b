//! Traces that the simulation makes with known numbers, changed as engines and people change them.

mod aligning;
mod controllers;
mod fitting;
mod hints;
mod reading;
mod support;
