//! Decodes the sound files.

use std::collections::HashMap;
use std::hash::Hash;
use std::io::Cursor;
use std::sync::LazyLock;

use kira::sound::static_sound::StaticSoundData;
pub(super) use levelproof_game::devices::recordings::{AMBIENCES, CUES, MUSIC_TRACKS};
use levelproof_game::{Ambience, Cue, Music};

/// Decoded when the first output opens, and kept for the next.
pub(super) static DECODED: LazyLock<Recordings> = LazyLock::new(|| Recordings {
    cues: decode(CUES),
    pieces: decode(MUSIC_TRACKS),
    ambiences: decode(AMBIENCES),
});

pub(super) struct Recordings {
    pub cues: HashMap<Cue, StaticSoundData>,
    pub pieces: HashMap<Music, StaticSoundData>,
    pub ambiences: HashMap<Ambience, StaticSoundData>,
}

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
