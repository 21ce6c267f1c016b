//! The window, sound and gamepad that the games and the editor are used through.

mod desktop;
mod gamepad;
#[cfg(unix)]
mod interrupt;
mod keyboard;
mod player;
mod sound;
mod window;

pub use desktop::{editor_options, open_editor, open_window};
pub use levelproof_editor_ui::Editor;
pub use window::Window;
