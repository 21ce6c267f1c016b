//! State to pixels, on the CPU. The art is in this crate's `art` folder.
//!
//! [`level_picture`], [`platform::picture()`] and [`plan::picture()`] draw a whole level on a [`Canvas`],
//! which [`encode_png`] writes. A [`Stage`] or a [`platform::Stage`] draws one as it is played.

mod art;
mod board;
mod board_art;
mod canvas;
mod close_up;
mod codec;
mod font;
mod heat;
mod painter;
mod picture;
pub mod plan;
pub mod platform;
mod push_overlay;
mod small_png;
mod stage;
mod terrain;
mod viewport;
mod widget;

pub use art::{hud_backdrop, window_icon};
pub use canvas::{Canvas, Colour, Rect, palette};
pub use close_up::level_close_ups;
pub use codec::{decode_png, encode_png};
pub use font::{Align, LINE_HEIGHT, text_width, wrap};
pub use heat::Heat;
pub use picture::{contact_sheet, level_heatmap, level_picture, write_solution_gif};
pub use push_overlay::{PushOverlay, push_arrow, push_picture};
pub use small_png::encode_small_png;
pub use stage::Stage;
pub use viewport::Viewport;
pub use widget::{BoxStyle, Icon};
