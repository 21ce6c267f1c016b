//! Each platform rule, on a level that trips it and on a near twin that does not.

mod example;
mod fairness;
mod layout;
mod movement;
mod obstacles;
mod pieces;
mod route;
mod support;
mod traps;
mod watchers;
