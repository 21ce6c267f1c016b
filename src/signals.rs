//! Keeps signals from ending the program with a file half written.

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

struct Gate {
    /// Whether a signal ends the program at once.
    is_open: Arc<AtomicBool>,
    /// The signal that came while it was shut, or 0.
    waiting: Arc<AtomicUsize>,
}

static GATE: LazyLock<Gate> = LazyLock::new(|| {
    let gate = Gate { is_open: Arc::new(true.into()), waiting: Arc::default() };
    for signal in [SIGINT, SIGTERM] {
        // The first signal opens the gate, so a second ends even a write that hangs.
        let _ = flag::register_conditional_default(signal, gate.is_open.clone())
            .and_then(|_| flag::register_usize(signal, gate.waiting.clone(), signal as usize))
            .and_then(|_| flag::register(signal, gate.is_open.clone()));
    }
    gate
});

/// Makes Ctrl-C wait until `write` has finished.
pub fn uninterrupted<T>(write: impl FnOnce() -> T) -> T {
    static DEPTH: AtomicUsize = AtomicUsize::new(0);
    if DEPTH.fetch_add(1, SeqCst) == 0 {
        GATE.is_open.store(false, SeqCst);
    }
    let written = write();
    if DEPTH.fetch_sub(1, SeqCst) == 1 {
        GATE.is_open.store(true, SeqCst);
        if let signal @ 1.. = GATE.waiting.load(SeqCst) {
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
