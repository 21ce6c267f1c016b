//! Plays the game's cues, music and ambience, or nothing where there is no sound card.

mod ambience;
#[cfg(target_os = "linux")]
mod linux;
mod mixer;
mod recordings;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

#[cfg(not(target_os = "linux"))]
use kira::backend::cpal::CpalBackend as SoundCard;
use levelproof_game::{Ambience, Cue, Music};

#[cfg(target_os = "linux")]
use linux::SoundCard;
use mixer::{Mixer, Volumes};

/// The machine's sound output. No method waits for the sound card, and dropping it ends all sound.
pub struct Speaker {
    requests: Sender<Request>,
    music: Option<Music>,
    ambience: Option<Ambience>,
    volumes: Volumes,
}

enum Request {
    Play(Cue),
    SetMusic(Option<Music>),
    SetAmbience(Option<Ambience>),
    SetVolumes(Volumes),
}

impl Speaker {
    /// Opens the default sound card in the background, at full volume and with no music.
    ///
    /// With no card the speaker is silent, and prints nothing.
    pub fn open() -> Self {
        let (requests, inbox) = mpsc::channel();
        // A game without sound is still a game, so no failure here or below is reported.
        let _ = thread::Builder::new().name("sound".into()).spawn(move || {
            if let Some(mixer) = Mixer::<SoundCard>::open(Default::default()) {
                serve(mixer, inbox);
            }
        });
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

/// Carries out requests until the speaker is dropped.
fn serve(mut mixer: Mixer<SoundCard>, inbox: Receiver<Request>) {
    // Cues sent while the card was opening would sound late, and all at once.
    let settings = inbox.try_iter().filter(|request| !matches!(request, Request::Play(_)));
    for request in settings.chain(&inbox) {
        match request {
            Request::Play(cue) => mixer.play(cue),
            Request::SetMusic(music) => mixer.set_music(music),
            Request::SetAmbience(ambience) => mixer.set_ambience(ambience),
            Request::SetVolumes(volumes) => mixer.set_volumes(volumes),
        }
    }
}
