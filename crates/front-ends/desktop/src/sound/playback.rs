//! Keeps the mixer on an output that works, as outputs come and go.
//!
//! No backend recovers by itself. When the last output goes, kira's cpal backend drops its stream
//! and stops looking for another, and miniaudio waits for ever on its dead PulseAudio stream or
//! ALSA card, and reports nothing. What they share is that they stop asking for samples, so that
//! is what is watched.

use std::time::Duration;

use kira::backend::Backend;
use kira::clock::ClockTime;

use super::mixer::{Mixer, Volumes};
use super::{Ambience, Music, Request};

pub(super) const CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// An output that is idle for this many checks is lost. Bluetooth can take two seconds to begin.
pub(super) const MAX_IDLE_CHECKS: u32 = 3;

struct Output<B: Backend> {
    mixer: Mixer<B>,
    last_time: ClockTime,
    idle_checks: u32,
}

impl<B: Backend> Output<B> {
    fn check_is_lost(&mut self) -> bool {
        let time = self.mixer.time();
        self.idle_checks = if time == self.last_time { self.idle_checks + 1 } else { 0 };
        self.last_time = time;
        self.idle_checks >= MAX_IDLE_CHECKS
    }
}

/// What should be heard, and the output if there is one.
pub(super) struct Playback<B: Backend> {
    output: Option<Output<B>>,
    music: Option<Music>,
    ambience: Option<Ambience>,
    volumes: Volumes,
}

impl<B: Backend> Playback<B> {
    pub fn new() -> Self {
        Self { output: None, music: None, ambience: None, volumes: Volumes::FULL }
    }

    /// Closes an output that is lost, and tries to `open` one if there is none.
    ///
    /// `waiting` has the requests that came meanwhile.
    pub fn check(
        &mut self,
        open: impl FnOnce() -> Option<Mixer<B>>,
        waiting: impl Iterator<Item = Request>,
    ) {
        self.output.take_if(Output::check_is_lost);
        if self.output.is_some() {
            return;
        }
        let mixer = open();
        // Before there is an output, since cues would sound late, and all at once.
        waiting.for_each(|request| self.carry_out(request));
        self.output = mixer.map(|mut mixer| {
            mixer.set_volumes(self.volumes);
            mixer.set_music(self.music);
            mixer.set_ambience(self.ambience);
            Output { last_time: mixer.time(), idle_checks: 0, mixer }
        });
    }

    pub fn carry_out(&mut self, request: Request) {
        match request {
            Request::Play(_) => {}
            Request::SetMusic(music) => self.music = music,
            Request::SetAmbience(ambience) => self.ambience = ambience,
            Request::SetVolumes(volumes) => self.volumes = volumes,
        }
        let Some(Output { mixer, idle_checks, last_time }) = &mut self.output else { return };
        match request {
            // If an idle output came back, it would sound all the cues that it had missed.
            Request::Play(_) if *idle_checks > 0 && mixer.time() == *last_time => {}
            Request::Play(cue) => mixer.play(cue),
            Request::SetMusic(music) => mixer.set_music(music),
            Request::SetAmbience(ambience) => mixer.set_ambience(ambience),
            Request::SetVolumes(volumes) => mixer.set_volumes(volumes),
        }
    }
}
