//! Platformer levels: a [`picture`] of a whole level with what is known of it, and a run as a GIF.

mod backdrop;
mod caption;
mod courier;
mod film;
mod light;
mod mask;
mod overlay;
mod pen;
mod picture;
mod pieces;
mod route;
mod scene;
mod sheets;
mod sight;
mod stage;
mod view;
mod walls;

pub use film::write_gif;
pub use overlay::{Mark, Overlay};
pub use picture::picture;
pub use stage::{Extras, Stage};
