//! What `maudio` leaves undone for ALSA.

use std::ffi::{c_char, c_int};

use libloading::Library;

/// Stops ALSA from printing dozens of lines to stderr when there is no card.
#[expect(unsafe_code, reason = "ALSA's error handler can be set only through its C interface")]
pub(super) fn silence_errors() {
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
