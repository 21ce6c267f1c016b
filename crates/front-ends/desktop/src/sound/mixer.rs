//! Mixes cues, music and ambience into any backend.

use kira::backend::Backend;
use kira::clock::{ClockHandle, ClockSpeed, ClockTime};
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};
use levelproof_game::devices::mix::{self, MAX_VOLUME};
use levelproof_game::{Ambience, Cue, Music};

use super::ambience::AmbienceLoops;
use super::fade::{FADE_IN, FADE_OUT};
use super::recordings::DECODED;

/// The player's two volume settings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Volumes {
    pub effects: u8,
    pub music: u8,
}

impl Volumes {
    pub const FULL: Self = Self { effects: MAX_VOLUME, music: MAX_VOLUME };
}

pub(super) struct Mixer<B: Backend> {
    clock: ClockHandle,
    ambience: AmbienceLoops,
    effects_track: TrackHandle,
    effects_muted: bool,
    music_track: TrackHandle,
    playing: Option<StaticSoundHandle>,
    _output: AudioManager<B>,
}

impl<B: Backend> Mixer<B> {
    /// Starts the backend, and only if that works spends the time to decode the recordings.
    pub fn open(settings: AudioManagerSettings<B>) -> Option<Self> {
        let mut output = AudioManager::new(settings).ok()?;
        let mut effects_track = output.add_sub_track(TrackBuilder::new()).ok()?;
        let mut clock = output.add_clock(ClockSpeed::TicksPerSecond(1.0)).ok()?;
        clock.start();
        Some(Self {
            clock,
            ambience: AmbienceLoops::start(&mut effects_track),
            effects_track,
            music_track: output.add_sub_track(TrackBuilder::new()).ok()?,
            effects_muted: false,
            playing: None,
            _output: output,
        })
    }

    /// How much sound the output has taken, silence included.
    pub fn time(&self) -> ClockTime {
        self.clock.time()
    }

    pub fn play(&mut self, cue: Cue) {
        // A volume takes a moment to fall, in which the cue's start would be heard as a click.
        if self.effects_muted {
            return;
        }
        let Some(sound) = DECODED.cues.get(&cue) else { return };
        let pitch = 1.0 + mix::pitch_spread(cue) * (2.0 * fastrand::f64() - 1.0);
        // This fails only when the track is full, and then one more cue is not missed.
        let _ = self.effects_track.play(sound.playback_rate(pitch));
    }

    pub fn set_music(&mut self, music: Option<Music>) {
        if let Some(mut old) = self.playing.take() {
            old.stop(FADE_OUT);
        }
        if let Some(piece) = music.and_then(|music| DECODED.pieces.get(&music)) {
            self.playing = self.music_track.play(piece.loop_region(..).fade_in_tween(FADE_IN)).ok();
        }
    }

    pub fn set_ambience(&mut self, ambience: Option<Ambience>) {
        self.ambience.fade_to(ambience);
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.effects_muted = volumes.effects == 0;
        self.effects_track.set_volume(decibels(volumes.effects), Tween::default());
        self.music_track.set_volume(decibels(volumes.music), Tween::default());
    }
}

pub(super) fn decibels(volume: u8) -> Decibels {
    mix::decibels(volume).map_or(Decibels::SILENCE, Decibels)
}
