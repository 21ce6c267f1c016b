//! Tells the page what should be heard.

use crate::host::Audio;
use levelproof_game::Shell;
use levelproof_game::devices::mix::{self, AMBIENCE_FADE, MUSIC_FADE};
use levelproof_game::devices::recordings::{AMBIENCES, CUES, MUSIC_TRACKS};
use std::fmt::Debug;

/// The page's audio, kept in step with the shell.
pub(crate) struct Speaker(Audio);

/// The name by which the page knows a sound.
fn name(kind: &str, sound: impl Debug) -> String {
    format!("{kind}/{sound:?}")
}

/// A volume setting as a gain for Web Audio.
fn amplitude(volume: u8) -> f32 {
    mix::decibels(volume).map_or(0.0, |decibels| 10_f32.powf(decibels / 20.0))
}

impl Speaker {
    /// Hands over every file, for the browser to decode.
    pub(crate) fn new(audio: Audio) -> Self {
        CUES.iter().for_each(|(cue, file)| audio.load(&name("cue", cue), file));
        MUSIC_TRACKS.iter().for_each(|(music, file)| audio.load(&name("music", music), file));
        AMBIENCES.iter().for_each(|(it, file)| audio.load(&name("ambience", it), file));
        Self(audio)
    }

    pub(crate) fn follow(&self, shell: &mut Shell) {
        self.0.set_volumes(amplitude(shell.settings().sound), amplitude(shell.settings().music));
        self.0.set_music(&name("music", shell.music()), MUSIC_FADE.as_secs_f64());
        let ambience = shell.ambience().map(|it| name("ambience", it)).unwrap_or_default();
        self.0.set_ambience(&ambience, AMBIENCE_FADE.as_secs_f64());
        for cue in shell.take_cues() {
            self.0.play(&name("cue", cue), mix::pitch_spread(cue));
        }
    }
}
