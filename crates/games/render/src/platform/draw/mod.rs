//! Draws one frame of a level, from back to front.
//!
//! `renderer.rs` has the [`Renderer`] and the order of its layers. Each other file adds the methods
//! that draw one thing:
//!
//! | Folder | What it draws |
//! |---|---|
//! | `world/` | Sky, light, stone and all else that stands still |
//! | `props/` | The pieces of a blueprint's list |
//! | `watchers/` | Watchers, and what they see |
//! | `player/` | The player, their deaths, and particles |
//! | `endings/` | The great beam and the eclipse |
//! | `hud/` | The charge meter and the inventory |

mod cache;
mod endings;
mod hud;
mod level_art;
mod player;
mod props;
mod renderer;
mod watchers;
mod world;

pub(crate) use cache::RenderCache;
pub(crate) use player::{Burst, Effect, LONGEST, dash_pose, death_ticks, is_running};
pub(crate) use props::{draw_swatch, is_moth};
pub use renderer::DrawOptions;
pub(crate) use renderer::{EditorLayers, Renderer, with_still};
pub(crate) use world::{
    draw_hazard_swatch, draw_kill_plane, draw_unmodelled, draw_unnamed, has_shaped_hazard, unnamed,
};
