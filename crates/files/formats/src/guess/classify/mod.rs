//! What each tile and object of a game's maps is.
//!
//! A `Catalog` lists them all. Three passes then assign roles: `naming` by what things are called,
//! `markers` for starts and exits, and `ground` by how layers lie around those and each other.

pub(super) mod catalog;
pub(super) mod ground;
pub(super) mod markers;
pub(super) mod naming;
pub(super) mod raster;

pub(crate) use catalog::{Assignment, Batch, Catalog, MAX_SPRITE_SIZE};
pub(crate) use markers::Markers;
pub(crate) use naming::hint;
pub(crate) use raster::{Block, filled, flood};
