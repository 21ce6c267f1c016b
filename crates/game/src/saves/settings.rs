use crate::controls::Bindings;
use crate::phrases::Language;
use serde::{Deserialize, Serialize};

/// What the player has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The loudness of sounds, from 0 to 10.
    pub sound: u8,
    /// The loudness of music, from 0 to 10.
    pub music: u8,
    /// Whether the window covers the display.
    pub fullscreen: bool,
    pub(crate) reduced_motion: bool,
    /// Until one is chosen, the system's is used.
    pub(crate) language: Option<Language>,
    pub(crate) keys: Bindings,
}

impl Settings {
    pub(crate) const LOUDEST: u8 = 10;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound: 8,
            music: 6,
            fullscreen: false,
            reduced_motion: false,
            language: None,
            keys: Bindings::default(),
        }
    }
}
