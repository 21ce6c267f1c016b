//! The small GUI toolkit that every screen is written against.
//!
//! A [`Screen`] lists its buttons, draws the rest, and answers each input with a [`Transition`].
//! What screens share is in the [`Context`]. Nothing here knows of any particular screen.

mod arrangement;
mod button;
mod context;
mod host;
mod input_buffer;
mod layout;
mod screen;
mod stretch;
mod touch;
mod widgets;

pub(crate) use arrangement::Arrangement;
pub(crate) use button::{Button, ButtonStyle, neighbour};
pub(crate) use context::{Context, Device};
pub use host::{Browser, Request};
pub(crate) use layout::Layout;
pub use layout::window_size_for;
pub use screen::RunView;
pub(crate) use screen::{Gesture, Menu, Screen, Transition};
pub(crate) use stretch::drawn_part;
pub(crate) use touch::{ControlFace, Thumb, TouchControl};
pub(crate) use widgets::{backdrop, column, draw_centred, exit_button, mean_colour, panel, row};
