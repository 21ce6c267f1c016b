//! Plays the game's cues, music and ambience, or nothing while there is no sound card.

mod ambience;
mod fade;
#[cfg(target_os = "linux")]
mod linux;
mod mixer;
mod playback;
mod recordings;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

#[cfg(not(target_os = "linux"))]
use kira::backend::cpal::CpalBackend as SoundCard;
use levelproof_game::{Ambience, Cue, Music};

#[cfg(target_os = "linux")]
use linux::SoundCard;
use mixer::{Mixer, Volumes};
use playback::{CHECK_INTERVAL, Playback};

/// The machine's sound output. No method waits for the sound card, and dropping it ends all sound.
pub struct Speaker {
    requests: Sender<Request>,
    music: Option<Music>,
    ambience: Option<Ambience>,
    volumes: Volumes,
}

#[derive(Clone, Copy)]
enum Request {
    Play(Cue),
    SetMusic(Option<Music>),
    SetAmbience(Option<Ambience>),
    SetVolumes(Volumes),
}

impl Speaker {
    /// Opens the default sound card in the background, at full volume and with no music.
    ///
    /// While there is no card the speaker is silent, prints nothing, and keeps looking for one.
    pub fn open() -> Self {
        let (requests, inbox) = mpsc::channel();
        // A game without sound is still a game, so no failure here or below is reported.
        let _ = thread::Builder::new().name("sound".into()).spawn(move || serve(&inbox));
        Self { requests, music: None, ambience: None, volumes: Volumes::FULL }
    }

    /// Plays a cue once, over whatever else is sounding.
    pub fn play(&mut self, cue: Cue) {
        self.send(Request::Play(cue));
    }

    /// Cross-fades to a looping piece, or to none. Does nothing if that is already so.
    pub fn set_music(&mut self, music: Option<Music>) {
        if self.music != music {
            self.music = music;
            self.send(Request::SetMusic(music));
        }
    }

    /// Cross-fades quickly to an ambience, or to none, under the effects volume.
    /// Cheap enough to call every frame.
    pub fn set_ambience(&mut self, ambience: Option<Ambience>) {
        if self.ambience != ambience {
            self.ambience = ambience;
            self.send(Request::SetAmbience(ambience));
        }
    }

    /// Sets both volumes, from 0 (silence) to 10. Cheap enough to call every frame.
    pub fn set_volumes(&mut self, effects: u8, music: u8) {
        let volumes = Volumes { effects, music };
        if self.volumes != volumes {
            self.volumes = volumes;
            self.send(Request::SetVolumes(volumes));
        }
    }

    fn send(&self, request: Request) {
        let _ = self.requests.send(request);
    }
}

/// Carries out requests, and looks after the output, until the speaker is dropped.
fn serve(inbox: &Receiver<Request>) {
    let mut playback = Playback::<SoundCard>::new();
    loop {
        playback.check(|| Mixer::open(Default::default()), inbox.try_iter());
        let next_check = Instant::now() + CHECK_INTERVAL;
        while let Some(wait) = next_check.checked_duration_since(Instant::now()) {
            match inbox.recv_timeout(wait) {
                Ok(request) => playback.carry_out(request),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}
