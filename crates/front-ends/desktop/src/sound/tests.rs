use std::collections::HashMap;
use std::convert::Infallible;
use std::fmt::Debug;
use std::hash::Hash;

use kira::backend::{Backend, Renderer};
use kira::sound::static_sound::StaticSoundData;
use kira::{AudioManagerSettings, Frame};

use super::mixer::decibels;
use super::playback::MAX_IDLE_CHECKS;
use super::recordings::{AMBIENCES, CUES, MUSIC_TRACKS, decode};
use super::*;

const SAMPLE_RATE: u32 = 32_000;
const AUDIBLE: f32 = 0.02;

/// A backend that hands its renderer to the test.
struct Capture(Sender<Renderer>);

impl Backend for Capture {
    type Settings = Sender<Renderer>;
    type Error = Infallible;

    fn setup(sender: Sender<Renderer>, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(sender), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0.send(renderer).unwrap();
        Ok(())
    }
}

fn captured_mixer() -> (Mixer<Capture>, Renderer) {
    let (sender, renderer) = mpsc::channel();
    let settings = AudioManagerSettings {
        backend_settings: sender,
        capacities: Default::default(),
        main_track_builder: Default::default(),
        internal_buffer_size: 128,
    };
    (Mixer::open(settings).unwrap(), renderer.recv().unwrap())
}

/// The next seconds of output.
fn record(renderer: &mut Renderer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; (seconds * SAMPLE_RATE as f32) as usize];
    renderer.on_start_processing();
    renderer.process(&mut samples, 1);
    samples
}

/// The peak of the next seconds of output.
fn listen(renderer: &mut Renderer, seconds: f32) -> f32 {
    peak(record(renderer, seconds))
}

fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().map(f32::abs).fold(0.0, f32::max)
}

fn peak_of_frames(frames: &[Frame]) -> f32 {
    peak(frames.iter().flat_map(|frame| [frame.left, frame.right]))
}

fn peak_of_all<Sound>(sounds: HashMap<Sound, StaticSoundData>) -> f32 {
    peak(sounds.values().map(|sound| peak_of_frames(&sound.frames)))
}

#[test]
fn every_cue_is_audible_and_does_not_clip_even_over_music_and_ambience() {
    let background = peak_of_all(decode(MUSIC_TRACKS)) + peak_of_all(decode(AMBIENCES));
    let cues = decode(CUES);
    for (cue, _) in CUES {
        let peak = peak_of_frames(&cues[cue].frames);
        assert!((AUDIBLE..1.0 - background).contains(&peak), "{cue:?} peaks at {peak}");
    }
}

#[test]
fn every_cue_ends_without_a_click() {
    for (cue, sound) in decode(CUES) {
        assert!(sound.frames.last().unwrap().left.abs() < 0.002, "{cue:?}");
    }
}

#[test]
fn every_loop_is_audible_and_has_no_click_or_gap() {
    assert_seamless(MUSIC_TRACKS);
    assert_seamless(AMBIENCES);
}

fn assert_seamless<Sound: Copy + Debug + Eq + Hash>(files: &[(Sound, &'static [u8])]) {
    let loops = decode(files);
    for (name, _) in files {
        let frames = &loops[name].frames;
        assert!((AUDIBLE..0.5).contains(&peak_of_frames(frames)), "{name:?}");

        let (end, start) = (&frames[frames.len() - 64..], &frames[..64]);
        let jump = (end[63].left - start[0].left).abs();
        assert!(jump < 0.005, "{name:?} jumps by {jump}");
        assert!(peak_of_frames(end).min(peak_of_frames(start)) > 0.001, "{name:?} has a gap");
    }
}

#[test]
fn a_cue_sounds_once() {
    let (mut mixer, mut renderer) = captured_mixer();
    assert_eq!(listen(&mut renderer, 0.1), 0.0);
    mixer.play(Cue::Step);
    assert!(listen(&mut renderer, 1.0) > AUDIBLE);
    assert_eq!(listen(&mut renderer, 1.0), 0.0);
}

#[test]
fn volume_zero_silences_its_own_track_only() {
    let (mut mixer, mut renderer) = captured_mixer();
    let mut peak_at = |effects, music, cue: Option<Cue>, piece| {
        mixer.set_volumes(Volumes { effects, music });
        mixer.set_music(piece);
        listen(&mut renderer, 2.0);
        if let Some(cue) = cue {
            mixer.play(cue);
        }
        listen(&mut renderer, 2.0)
    };
    assert_eq!(peak_at(0, 10, Some(Cue::Key), None), 0.0);
    assert!(peak_at(10, 0, Some(Cue::Key), None) > AUDIBLE);
    assert_eq!(peak_at(10, 0, None, Some(Music::Story)), 0.0);
    assert!(peak_at(0, 10, None, Some(Music::Story)) > AUDIBLE);
}

#[test]
fn a_cue_played_just_after_muting_is_not_heard() {
    let (mut mixer, mut renderer) = captured_mixer();
    mixer.set_volumes(Volumes { effects: 0, music: 0 });
    mixer.play(Cue::Confirm);
    assert_eq!(listen(&mut renderer, 1.0), 0.0);
}

#[test]
fn music_loops_until_it_is_faded_out() {
    let (mut mixer, mut renderer) = captured_mixer();
    mixer.set_music(Some(Music::Puzzle));
    listen(&mut renderer, 1.0);
    mixer.set_music(Some(Music::Story));
    listen(&mut renderer, decode(MUSIC_TRACKS)[&Music::Story].duration().as_secs_f32() + 1.0);
    mixer.set_music(None);
    assert!(listen(&mut renderer, 2.0) > AUDIBLE);
    assert_eq!(listen(&mut renderer, 1.0), 0.0);
}

#[test]
fn ambience_loops_under_the_effects_volume_until_it_is_faded_out() {
    let (mut mixer, mut renderer) = captured_mixer();
    mixer.set_ambience(Some(Ambience::Shadow));
    listen(&mut renderer, decode(AMBIENCES)[&Ambience::Shadow].duration().as_secs_f32());
    let mut peak_at = |effects, music, ambience| {
        mixer.set_volumes(Volumes { effects, music });
        mixer.set_ambience(ambience);
        listen(&mut renderer, 0.3);
        listen(&mut renderer, 1.0)
    };
    assert_eq!(peak_at(0, 10, Some(Ambience::Shadow)), 0.0);
    assert!(peak_at(10, 0, Some(Ambience::Shadow)) > AUDIBLE);
    assert_eq!(peak_at(10, 10, None), 0.0);
}

#[test]
fn ambience_cross_fades_in_a_quarter_of_a_second_without_restarting() {
    let second_after = |before| {
        let (mut mixer, mut renderer) = captured_mixer();
        mixer.set_ambience(Some(before));
        listen(&mut renderer, 1.0);
        mixer.set_ambience(Some(Ambience::Light));
        record(&mut renderer, 1.0)
    };
    let (stayed, crossed) = (second_after(Ambience::Light), second_after(Ambience::Shadow));
    let difference = |from: f32, to: f32| {
        let sample = |seconds| (seconds * SAMPLE_RATE as f32) as usize;
        peak((sample(from)..sample(to)).map(|index| stayed[index] - crossed[index]))
    };
    assert!(difference(0.1, 0.15) > AUDIBLE / 4.0);
    assert_eq!(difference(0.27, 1.0), 0.0);
    // No hundredth of a second falls into a hole.
    assert!(crossed.chunks(320).all(|moment| peak(moment.iter().copied()) > AUDIBLE / 4.0));
}

#[test]
fn each_volume_step_is_louder_up_to_ten() {
    assert!((0..10).all(|volume| decibels(volume) < decibels(volume + 1)));
    assert_eq!(decibels(10).as_amplitude(), 1.0);
    assert_eq!(decibels(u8::MAX), decibels(10));
}

#[test]
fn unchanged_settings_are_not_sent_again() {
    let (requests, inbox) = mpsc::channel();
    let mut speaker = Speaker { requests, music: None, ambience: None, volumes: Volumes::FULL };
    for _ in 0..3 {
        speaker.set_music(Some(Music::Story));
        speaker.set_ambience(Some(Ambience::Light));
        speaker.set_volumes(7, 5);
    }
    assert_eq!(inbox.try_iter().count(), 3);
}

/// A game's sound, on a machine whose one output can be plugged and unplugged.
struct Machine {
    playback: Playback<Capture>,
    is_plugged_in: bool,
    /// Of the stream that is open and alive. Unplugging kills it for good, as with real backends.
    renderer: Option<Renderer>,
    openings: u32,
}

impl Machine {
    fn start(is_plugged_in: bool) -> Self {
        let mut machine =
            Self { playback: Playback::new(), is_plugged_in, renderer: None, openings: 0 };
        machine.check([]);
        machine
    }

    fn unplug(&mut self) {
        self.is_plugged_in = false;
        self.renderer = None;
    }

    fn check<const COUNT: usize>(&mut self, waiting: [Request; COUNT]) {
        let open = || {
            let (mixer, renderer) = self.is_plugged_in.then(captured_mixer)?;
            self.renderer = Some(renderer);
            self.openings += 1;
            Some(mixer)
        };
        self.playback.check(open, waiting.into_iter());
    }

    /// The peak of the next seconds, each of which ends in a check.
    fn listen(&mut self, seconds: u32) -> f32 {
        peak((0..seconds).map(|_| {
            let mut half = || self.renderer.as_mut().map_or(0.0, |it| listen(it, 0.5));
            let heard = half().max(half());
            self.check([]);
            heard
        }))
    }
}

#[test]
fn sound_returns_with_an_output_however_long_it_was_away() {
    let mut machine = Machine::start(true);
    machine.playback.carry_out(Request::SetMusic(Some(Music::Story)));
    assert!(machine.listen(2) > AUDIBLE);
    for seconds_away in [0, 1, 60] {
        machine.unplug();
        assert_eq!(machine.listen(seconds_away), 0.0);
        machine.is_plugged_in = true;
        machine.listen(MAX_IDLE_CHECKS);
        assert!(machine.listen(2) > AUDIBLE, "after {seconds_away} s");
    }
    assert_eq!(machine.openings, 4);
}

#[test]
fn a_game_that_starts_with_no_output_sounds_once_there_is_one() {
    let mut machine = Machine::start(false);
    machine.playback.carry_out(Request::SetAmbience(Some(Ambience::Shadow)));
    assert_eq!(machine.listen(10), 0.0);
    machine.is_plugged_in = true;
    assert!(machine.listen(2) > AUDIBLE);
}

#[test]
fn a_new_output_has_the_latest_volumes_and_none_of_the_cues_that_were_missed() {
    let mut machine = Machine::start(false);
    machine.playback.carry_out(Request::SetMusic(Some(Music::Story)));
    machine.playback.carry_out(Request::Play(Cue::Key));
    machine.is_plugged_in = true;
    machine
        .check([Request::Play(Cue::Key), Request::SetVolumes(Volumes { effects: 10, music: 0 })]);
    assert!(machine.listen(3) < AUDIBLE / 100.0);
    machine.playback.carry_out(Request::Play(Cue::Key));
    assert!(machine.listen(1) > AUDIBLE);
}

#[test]
fn an_output_that_is_silent_or_pauses_briefly_is_kept() {
    let mut machine = Machine::start(true);
    assert_eq!(machine.listen(10), 0.0);
    (1..MAX_IDLE_CHECKS).for_each(|_| machine.check([]));
    machine.playback.carry_out(Request::Play(Cue::Key));
    assert_eq!(machine.listen(10), 0.0);
    assert_eq!(machine.openings, 1);
}
