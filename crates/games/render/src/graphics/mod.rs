//! Drawing that knows of no kind of level: shapes, text, widgets, blending, masks and heatmaps.

pub(crate) mod blend;
pub(crate) mod close_up;
mod font;
mod heat;
pub(crate) mod mask;
pub(crate) mod noise;
pub(crate) mod region;
pub(crate) mod shapes;
mod widget;

pub use font::{Align, LINE_HEIGHT, text_width, wrap};
pub use heat::Heat;
pub use widget::{BoxStyle, Icon};
