//! The layers of a level that are not pieces: sky, light, stone, platforms and fixtures.

mod air;
mod backdrop;
mod chunks;
mod fixtures;
mod landmarks;
mod light;
mod outlines;
mod platforms;
mod secrets;
mod switched_lights;
mod unmodelled;
mod walls;

pub(crate) use backdrop::Sun;
pub(crate) use outlines::{draw_hazard_swatch, draw_kill_plane, has_shaped_hazard};
pub(crate) use unmodelled::{draw_unmodelled, draw_unnamed, unnamed};
