//! What is worked out about a level in order to show it. Nothing here draws.

mod corners;
mod eclipse;
mod events;
mod finale;
mod gain;
mod landmarks;
mod props;
mod timeline;

pub(crate) use eclipse::{BLAZING, CROSSING, DARKENING, Eclipse, FLARING, LENGTH, SHUTTING};
pub use events::PieceEvent;
pub(crate) use events::{carries, events, move_named, slide, teleport};
pub(crate) use finale::Finale;
pub use gain::AbilityGain;
pub use landmarks::landmark_words;
pub(crate) use landmarks::{BELL, MIRROR, MIRROR_HEIGHT, sheet_column};
pub(crate) use props::{Prop, PropKind, props};
pub(crate) use timeline::{Timeline, Trigger};
