//! The window, sound and gamepad that a [`levelproof_game::Shell`] is played through.

mod gamepad;
mod keyboard;
mod sound;
mod window;

pub use window::open_window;
