//! Platform levels: a [`PlatformScene`] that shows play, a GIF of it, and a [`picture()`] of a
//! whole level with what is known of it.
//!
//! Each folder uses only those above it:
//!
//! | Folder | Job |
//! |---|---|
//! | `sprites/` | The sheets, and how one sprite is drawn |
//! | `model/` | What is worked out about a level and a tick in order to show them |
//! | `camera/` | Which part of a level is on the screen |
//! | `draw/` | One frame, from back to front |
//! | `scene/` | Follows a run, and keeps its camera and animations |
//! | `still/` | Whole levels on a page, with routes and findings |

mod camera;
mod draw;
mod editor;
mod gif;
mod interpolation;
mod model;
mod scale;
mod scene;
mod screen;
mod sprites;
mod still;
mod view;

pub use draw::DrawOptions;
pub(crate) use editor::PlatformEditorView;
pub use gif::write_gif;
pub use model::{AbilityGain, PieceEvent, landmark_words};
pub use scene::PlatformScene;
pub(crate) use screen::TILE;
pub use sprites::{GLYPH_SIZE, anonymous, draw_glyph, glyph_names};
pub use still::{
    Mark, Overlay, RouteLine, Trails, Waypoint, arc_chart, close_ups, heatmap, picture, route_lines,
};
