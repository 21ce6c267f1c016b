//! The games with no window: inputs in, frames and sound cues out.

mod cue;
mod pad;

pub use cue::{Cue, Music};
pub use pad::PadButton;
