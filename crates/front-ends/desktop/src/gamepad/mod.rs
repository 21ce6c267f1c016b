//! Reads gamepads in the background, as they come and go.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;

use std::thread;

pub(crate) use levelproof_game::devices::gamepad::Gamepads;

#[cfg(target_os = "linux")]
use linux::watch;
#[cfg(not(target_os = "linux"))]
use portable::watch;

/// Starts watching. `wake` is called, from any thread, when there is something to poll.
///
/// With no pads, or no permission to read them, there are simply no events.
pub(crate) fn open(wake: impl Fn() + Send + Sync + 'static) -> Gamepads {
    let (gamepads, sender) = Gamepads::with_sender(wake);
    let _ = thread::Builder::new().name("gamepads".into()).spawn(move || watch(&sender));
    gamepads
}
