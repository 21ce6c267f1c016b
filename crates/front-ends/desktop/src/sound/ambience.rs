//! Loops that never stop, of which at most one is turned up.

use kira::sound::static_sound::StaticSoundHandle;
use kira::track::TrackHandle;
use kira::{Decibels, Tween};
use levelproof_game::Ambience;
use levelproof_game::devices::mix::AMBIENCE_FADE;

use super::fade::{FADE_IN, FADE_OUT};
use super::recordings::DECODED;

/// The player crosses between light and shadow often, and would tire of hearing a loop's start.
pub(super) struct AmbienceLoops(Vec<(Ambience, StaticSoundHandle)>);

impl AmbienceLoops {
    /// Starts every loop, silent.
    pub fn start(track: &mut TrackHandle) -> Self {
        let loops = DECODED.ambiences.iter().filter_map(|(&ambience, sound)| {
            Some((ambience, track.play(sound.loop_region(..).volume(Decibels::SILENCE)).ok()?))
        });
        Self(loops.collect())
    }

    pub fn fade_to(&mut self, wanted: Option<Ambience>) {
        for (ambience, sound) in &mut self.0 {
            let (volume, fade) = if wanted == Some(*ambience) {
                (Decibels::IDENTITY, FADE_IN)
            } else {
                (Decibels::SILENCE, FADE_OUT)
            };
            sound.set_volume(volume, Tween { duration: AMBIENCE_FADE, ..fade });
        }
    }
}
