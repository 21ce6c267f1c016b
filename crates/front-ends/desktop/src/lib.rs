//! The window, sound and gamepad that the games and the editor are used through.

mod game_view;
mod gamepad;
#[cfg(unix)]
mod interrupt;
mod keyboard;
mod launch;
mod sound;
mod window;

pub use launch::{WindowError, open_editor, open_window};
pub use levelproof_editor_ui::Editor;
pub use window::{Window, editor_options};
