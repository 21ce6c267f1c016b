//! Keeps signals from ending the program with a file half written.

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

struct SignalFlags {
    /// Whether a signal ends the program at once.
    is_fatal: Arc<AtomicBool>,
    /// The signal that came during a write, or 0.
    pending: Arc<AtomicUsize>,
}

static FLAGS: LazyLock<SignalFlags> = LazyLock::new(|| {
    let flags = SignalFlags { is_fatal: Arc::new(true.into()), pending: Arc::default() };
    for signal in [SIGINT, SIGTERM] {
        // The first signal sets `is_fatal`, so a second ends even a write that hangs.
        let _ = flag::register_conditional_default(signal, flags.is_fatal.clone())
            .and_then(|_| flag::register_usize(signal, flags.pending.clone(), signal as usize))
            .and_then(|_| flag::register(signal, flags.is_fatal.clone()));
    }
    flags
});

/// Makes Ctrl-C wait until `write` has finished.
pub fn uninterrupted<T>(write: impl FnOnce() -> T) -> T {
    static DEPTH: AtomicUsize = AtomicUsize::new(0);
    if DEPTH.fetch_add(1, SeqCst) == 0 {
        FLAGS.is_fatal.store(false, SeqCst);
    }
    let written = write();
    if DEPTH.fetch_sub(1, SeqCst) == 1 {
        FLAGS.is_fatal.store(true, SeqCst);
        if let signal @ 1.. = FLAGS.pending.load(SeqCst) {
            let _ = low_level::emulate_default_handler(signal as i32);
        }
    }
    written
}

/// Makes a write past `ulimit -f` an error, as on a full disk, rather than the program's end.
pub fn survive_size_limit() {
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}
