//! The games with no window: inputs in, frames and sound cues out.
//!
//! A window, or a test, makes a [`Shell`], hands it each [`Input`], and shows its [`Panel`]s.
//! Times are milliseconds on the caller's clock.

mod built_in;
mod campaign;
mod controls;
mod cue;
pub mod devices;
mod endless;
mod features;
mod flow;
mod menus;
mod pack;
mod pad;
mod phrases;
mod platformer;
mod puzzle;
mod recording;
mod saves;
mod shell;
mod task;

pub use built_in::{BUILT_IN, BuiltIn};
pub use campaign::Campaign;
pub use cue::{Ambience, Cue, Music};
pub use levelproof_playtest::Outbox;
pub use pack::Pack;
pub use pad::PadButton;
pub use saves::{Exported, Folders, Settings, Site};
pub use shell::{
    Browser, ButtonView, ControlView, DialogWords, Input, Panel, Request, RunView, Shell, View,
    window_size_for,
};
pub use task::{SEARCH_TIME, Searcher, answer_request};
