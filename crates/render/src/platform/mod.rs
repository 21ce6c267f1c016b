//! Platformer levels: a [`Stage`] that shows play, a GIF of it, and a [`picture`] of a whole level
//! with what is known of it.

mod air;
mod arcs;
mod backdrop;
mod camera;
mod caption;
mod chance;
mod cone;
mod courier;
mod cues;
mod ending;
mod film;
mod finale;
mod glyph;
mod inks;
mod landmarks;
mod light;
mod mask;
mod meter;
mod motion;
mod overlay;
mod particles;
mod pen;
mod picture;
mod pieces;
mod platforms;
mod raster;
mod region;
mod route;
mod scene;
mod set;
mod sheets;
mod sight;
mod stage;
mod stamp;
mod switched;
mod unmodelled;
mod view;
mod walls;

pub use arcs::arc_chart;
pub use film::write_gif;
pub use glyph::{GLYPH_SIZE, draw_glyph};
pub use overlay::{Mark, Overlay};
pub use picture::{heatmap, picture};
pub use stage::{Extras, Stage};
