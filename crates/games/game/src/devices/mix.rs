//! How loud each sound is, and how it comes and goes.

use crate::Cue;
use std::time::Duration;

/// The highest setting of a volume.
pub const MAX_VOLUME: u8 = 10;
/// How long one piece of music takes to give way to the next.
pub const MUSIC_FADE: Duration = Duration::from_millis(1500);
/// How long one ambience takes to give way to the next.
pub const AMBIENCE_FADE: Duration = Duration::from_millis(250);

/// A volume setting in decibels, or `None` for silence. Half the setting sounds half as loud,
/// which to the ear is ten decibels less.
pub fn decibels(volume: u8) -> Option<f32> {
    (volume > 0).then(|| 10.0 * (f32::from(volume.min(MAX_VOLUME)) / f32::from(MAX_VOLUME)).log2())
}

/// How far a cue's pitch may stray either way, so that walking does not sound like a machine.
pub fn pitch_spread(cue: Cue) -> f64 {
    if matches!(cue, Cue::Step | Cue::Footfall | Cue::Scrape | Cue::Rattle | Cue::Crack) {
        0.06
    } else {
        0.0
    }
}
