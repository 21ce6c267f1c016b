//! The games with no window: inputs in, frames and sound cues out.
//!
//! A window, or a test, makes a [`Shell`], hands it each [`Input`], and shows its [`Panel`]s.
//! Times are milliseconds on the caller's clock.

mod built_in;
mod campaign;
mod controls;
mod cue;
mod endless;
mod flow;
mod menus;
mod pad;
mod phrases;
mod platformer;
mod puzzle;
mod recording;
mod saves;
mod shell;

pub use built_in::{BUILT_IN, BuiltIn};
pub use campaign::Campaign;
pub use cue::{Ambience, Cue, Music};
pub use levelproof_playtest::Outbox;
pub use pad::PadButton;
pub use saves::{Folders, Settings};
pub use shell::{ButtonView, Input, Panel, Shell, View, window_size_for};
