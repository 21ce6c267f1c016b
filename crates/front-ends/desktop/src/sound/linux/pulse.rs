//! Asks whether a PulseAudio or PipeWire server is running.

use std::ffi::{c_char, c_int, c_void};
use std::ptr::{null, null_mut};
use std::sync::LazyLock;

use libloading::Library;

type Handle = *mut c_void;
type Connect = unsafe extern "C" fn(Handle, *const c_char, c_int, *const c_void) -> c_int;
type Iterate = unsafe extern "C" fn(Handle, c_int, *mut c_int) -> c_int;

const NO_AUTOSPAWN: c_int = 1;
const BLOCK: c_int = 1;
/// The state of a context. Lower ones are steps of connecting, and higher ones are failures.
const READY: c_int = 4;

/// Connects and hangs up. miniaudio could tell as well, but leaks a file descriptor each time that
/// the answer is no, and a game that kept asking would soon have none left to save with.
pub(super) fn is_server_running() -> bool {
    try_connecting() == Some(true)
}

#[expect(unsafe_code, reason = "libpulse is loaded at run time, so that it needs no headers")]
fn try_connecting() -> Option<bool> {
    // SAFETY: this is the system's libpulse, which `maudio` loads too.
    static PULSE: LazyLock<Option<Library>> =
        LazyLock::new(|| unsafe { Library::new("libpulse.so.0") }.ok());
    let pulse = PULSE.as_ref()?;

    // SAFETY: the signatures are those of `pulse/mainloop.h` and `pulse/context.h`. Each handle is
    // checked for null, stays on this thread, and is freed once, the context before its loop.
    unsafe {
        let new_loop = pulse.get::<unsafe extern "C" fn() -> Handle>("pa_mainloop_new").ok()?;
        let api =
            pulse.get::<unsafe extern "C" fn(Handle) -> Handle>("pa_mainloop_get_api").ok()?;
        let iterate = pulse.get::<Iterate>("pa_mainloop_iterate").ok()?;
        let free_loop = pulse.get::<unsafe extern "C" fn(Handle)>("pa_mainloop_free").ok()?;
        let new_context = pulse
            .get::<unsafe extern "C" fn(Handle, *const c_char) -> Handle>("pa_context_new")
            .ok()?;
        let connect = pulse.get::<Connect>("pa_context_connect").ok()?;
        let state =
            pulse.get::<unsafe extern "C" fn(Handle) -> c_int>("pa_context_get_state").ok()?;
        let disconnect = pulse.get::<unsafe extern "C" fn(Handle)>("pa_context_disconnect").ok()?;
        let free_context = pulse.get::<unsafe extern "C" fn(Handle)>("pa_context_unref").ok()?;

        let main_loop = Some(new_loop()).filter(|it| !it.is_null())?;
        let context = new_context(api(main_loop), c"levelproof".as_ptr());
        let mut is_ready = false;
        if !context.is_null() {
            if connect(context, null(), NO_AUTOSPAWN, null()) >= 0 {
                while state(context) < READY && iterate(main_loop, BLOCK, null_mut()) >= 0 {}
                is_ready = state(context) == READY;
            }
            disconnect(context);
            free_context(context);
        }
        free_loop(main_loop);
        Some(is_ready)
    }
}
