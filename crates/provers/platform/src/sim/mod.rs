//! The one simulation, which play and proof share.
//!
//! | Folder | Job |
//! |---|---|
//! | `level/` | A [`Level`](crate::Level): a blueprint with its terrain indexed and its rules ready |
//! | `kernel/` | The order of a tick, collisions, and the `Player` trait that rules act through |
//! | `moves/` | Rules for running, jumping and every other move |
//! | `pieces/` | Rules for springs, doors and every other piece |
//! | `engines/` | Rules for a controller's actions, which take the place of `moves/` |
//!
//! These import each other by nature: a level holds its rules, a tick calls them, and each rule
//! calls back into the tick to move the player or look at the level.

pub(crate) mod engines;
pub(crate) mod kernel;
pub(crate) mod level;
pub(crate) mod moves;
pub(crate) mod pieces;
mod run;

pub use run::Run;
