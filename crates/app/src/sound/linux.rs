//! Sound output on Linux, through libraries that are loaded at run time and need no headers.

use std::ffi::{c_char, c_int};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use kira::backend::{Backend, Renderer};
use libloading::Library;
use maudio::MaudioError;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend as SoundSystem;
use maudio::context::{Context, ContextBuilder};
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

const CHANNELS: u16 = 2;
const SAMPLE_RATE: SampleRate = SampleRate::Sr48000;

/// Whether a sound server has ever answered. While it restarts, ALSA must not be tried: that could
/// take the card for this program alone, and leave every other one silent.
static HAS_SERVER: AtomicBool = AtomicBool::new(false);

/// PipeWire answers to both. JACK is left out, since it complains on stderr when it is not running.
fn connect() -> Result<Context, MaudioError> {
    let to = |system| ContextBuilder::new().preferred_backends([system]).build();
    let server = to(SoundSystem::PulseAudio);
    let had_server = HAS_SERVER.fetch_or(server.is_ok(), Ordering::Relaxed);
    if server.is_ok() || had_server { server } else { to(SoundSystem::Alsa) }
}

/// The default output device.
pub(super) struct SoundCard {
    device: Option<Device<f32>>,
    context: Context,
}

impl Backend for SoundCard {
    type Settings = ();
    type Error = MaudioError;

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), MaudioError> {
        static SILENCED: Once = Once::new();
        SILENCED.call_once(silence_alsa_errors);
        Ok((Self { device: None, context: connect()? }, SAMPLE_RATE.into()))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<(), MaudioError> {
        let device = DeviceBuilder::playback()
            .f32()
            .context(&self.context)
            .playback_channels(CHANNELS.into())
            .sample_rate(SAMPLE_RATE)
            .with_callback(move |_, samples| {
                renderer.on_start_processing();
                renderer.process(samples, CHANNELS);
            })?;
        self.device.insert(device).device_start()
    }
}

impl Drop for SoundCard {
    fn drop(&mut self) {
        // Closing a device waits for its thread, which on a dead stream only stopping can wake.
        if let Some(device) = &mut self.device {
            let _ = device.device_stop();
        }
    }
}

/// Stops ALSA from printing dozens of lines to stderr when there is no card.
#[expect(unsafe_code, reason = "ALSA's error handler can be set only through its C interface")]
fn silence_alsa_errors() {
    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
    type SetHandler = unsafe extern "C" fn(Handler) -> c_int;
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {
    }

    // SAFETY: this is the system's ALSA, which `maudio` loads too, and `SetHandler` is the
    // function's signature, except that ALSA passes a handler further, variadic arguments.
    // On Linux the caller cleans those up, so a handler that reads none may leave them out.
    unsafe {
        let Ok(alsa) = Library::new("libasound.so.2") else { return };
        if let Ok(set_handler) = alsa.get::<SetHandler>("snd_lib_error_set_handler") {
            set_handler(ignore);
        }
        // Unloading the library would forget the handler.
        std::mem::forget(alsa);
    }
}
