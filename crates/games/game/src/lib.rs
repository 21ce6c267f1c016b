//! The games with no window: inputs in, frames and sound cues out.
//!
//! A window, or a test, makes a [`Shell`], hands it each [`Input`], and shows its [`Panel`]s. Times
//! are milliseconds on the caller's clock.
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | `phrases`, `cue`, `controls`, `display`, `devices` | Words, sounds, commands, sizes and gamepads |
//! | `campaign` | Levels and story, and which kinds of level can be played |
//! | `pack`, `saves` | An exported game, and a player's settings and progress |
//! | `search`, `recorder` | Hints and routes on another thread, and recordings for the designer |
//! | `ui` | The toolkit: `Screen`, buttons, layout, and the `Context` that screens share |
//! | `screens` | Every screen |
//! | `shell` | The stack of screens, with input and time going in and frames coming out |

mod campaign;
mod controls;
mod cue;
pub mod devices;
mod display;
mod pack;
mod phrases;
mod recorder;
mod saves;
mod screens;
mod search;
mod shell;
mod ui;

pub use campaign::{BUILT_IN, BuiltIn, Campaign};
pub use controls::PadButton;
pub use cue::{Ambience, Cue, Music};
pub use levelproof_recording::RecordingFolder;
pub use pack::Pack;
pub use saves::{ExportedGame, Folders, Settings, WebStorage};
pub use search::{SEARCH_TIME, Searcher, answer_request};
pub use shell::{ButtonView, ControlView, DialogWords, Input, Panel, Shell, View};
pub use ui::{Browser, Request, RunView, window_size_for};
