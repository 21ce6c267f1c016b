//! Decodes the sound files.

use std::collections::HashMap;
use std::hash::Hash;
use std::io::Cursor;

use kira::sound::static_sound::StaticSoundData;
pub(super) use levelproof_devices::recordings::{AMBIENCES, CUES, PIECES};

/// Decodes files whole, so that music loops without seeking. One that fails is left out.
pub(super) fn decode<Sound: Copy + Eq + Hash>(
    files: &[(Sound, &'static [u8])],
) -> HashMap<Sound, StaticSoundData> {
    files
        .iter()
        .filter_map(|&(sound, file)| {
            Some((sound, StaticSoundData::from_cursor(Cursor::new(file)).ok()?))
        })
        .collect()
}
