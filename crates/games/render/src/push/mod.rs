//! Push puzzles: a [`PushScene`] that shows play, and still pictures of a whole level.

mod board;
mod board_art;
mod close_up;
mod editor;
mod overlay;
mod picture;
mod scene;
mod sprites;
mod terrain;

pub use close_up::level_close_ups;
pub(crate) use editor::PushEditorView;
pub use overlay::{PushOverlay, push_arrow, push_picture};
pub use picture::{contact_sheet, level_heatmap, level_picture, write_solution_gif};
pub use scene::PushScene;
