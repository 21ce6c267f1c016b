//! Sound output on Linux, through libraries that are loaded at run time and need no headers.

mod alsa;
mod pulse;

use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, Once};

use kira::backend::{Backend, Renderer};
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend as SoundSystem;
use maudio::context::{Context, ContextBuilder, ContextOps};
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

const CHANNELS: u16 = 2;
const SAMPLE_RATE: SampleRate = SampleRate::Sr48000;

/// What earlier tries have shown of the sound server, which is PulseAudio or PipeWire.
static SERVER: Mutex<Server> = Mutex::new(Server { has_run: false, backoff: Backoff::NONE });

struct Server {
    has_run: bool,
    /// miniaudio leaks its connection when a server refuses it a stream.
    backoff: Backoff,
}

/// Skips twice as many tries after each failure in a row, so that failures stay few.
struct Backoff {
    failures: u32,
    tries_to_skip: u64,
}

impl Backoff {
    const NONE: Self = Self { failures: 0, tries_to_skip: 0 };

    fn attempt<T>(&mut self, action: impl FnOnce() -> Option<T>) -> Option<T> {
        if self.tries_to_skip > 0 {
            self.tries_to_skip -= 1;
            return None;
        }
        let outcome = action();
        self.failures = if outcome.is_some() { 0 } else { self.failures + 1 };
        self.tries_to_skip = 2_u64.saturating_pow(self.failures) - 1;
        outcome
    }
}

/// The default output device.
pub(super) struct SoundCard {
    device: Device<f32>,
    /// To the device's thread.
    renderer: Sender<Renderer>,
}

impl SoundCard {
    /// JACK is left out, since it complains on stderr when it is not running.
    fn find() -> Option<Self> {
        let connect = |system| ContextBuilder::new().preferred_backends([system]).build().ok();
        let mut server = SERVER.lock().ok()?;
        if pulse::is_server_running() {
            server.has_run = true;
            let context = connect(SoundSystem::PulseAudio)?;
            context.get_devices().ok().filter(|devices| !devices.playback.is_empty())?;
            server.backoff.attempt(|| Self::open(&context))
        } else if server.has_run {
            // It is restarting. ALSA could take the card from it, and leave all other programs silent.
            None
        } else {
            static SILENCED: Once = Once::new();
            SILENCED.call_once(alsa::silence_errors);
            Self::open(&connect(SoundSystem::Alsa)?)
        }
    }

    fn open(context: &Context) -> Option<Self> {
        let (sender, receiver) = mpsc::channel::<Renderer>();
        let mut renderer = None;
        let device = DeviceBuilder::playback()
            .f32()
            .context(context)
            .playback_channels(CHANNELS.into())
            .sample_rate(SAMPLE_RATE)
            .with_callback(move |_, samples| {
                if renderer.is_none() {
                    renderer = receiver.try_recv().ok();
                }
                if let Some(renderer) = &mut renderer {
                    renderer.on_start_processing();
                    renderer.process(samples, CHANNELS);
                }
            });
        Some(Self { device: device.ok()?, renderer: sender })
    }
}

pub(super) struct NoOutput;

impl Backend for SoundCard {
    type Settings = ();
    type Error = NoOutput;

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), NoOutput> {
        Ok((Self::find().ok_or(NoOutput)?, SAMPLE_RATE.into()))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), NoOutput> {
        self.renderer.send(renderer).map_err(|_| NoOutput)?;
        self.device.device_start().map_err(|_| NoOutput)
    }
}

impl Drop for SoundCard {
    fn drop(&mut self) {
        // Closing a device waits for its thread, which on a dead stream only stopping can wake.
        let _ = self.device.device_stop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn failures_are_tried_ever_less_often_until_one_try_succeeds() {
        let mut backoff = Backoff::NONE;
        let mut tried = Vec::new();
        for turn in 0..17 {
            backoff.attempt(|| {
                tried.push(turn);
                (turn >= 10).then_some(())
            });
        }
        assert_eq!(tried, [0, 2, 6, 14, 15, 16]);
    }
}
