//! The screens that open over a platform level, which waits beneath them.

mod assists;
mod codex;
mod pause;
mod terminal;
mod win;

pub(crate) use codex::CodexScreen;
pub(crate) use pause::PauseMenu;
pub(crate) use terminal::TerminalScreen;
pub(crate) use win::WinScreen;
