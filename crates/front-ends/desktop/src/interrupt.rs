//! Ctrl-C in the terminal, or `kill`: progress and unsaved work are kept before the program ends.

use eframe::egui;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// How long a window that has hung may keep the program from ending.
const GRACE_PERIOD: Duration = Duration::from_secs(5);

/// The signals that have come. Each wakes the window.
pub(crate) struct Interrupts(Receiver<i32>);

impl Interrupts {
    pub(crate) fn watch(egui: &egui::Context) -> Option<Self> {
        let mut signals = Signals::new([SIGINT, SIGTERM]).ok()?;
        let ((sender, receiver), egui) = (mpsc::channel(), egui.clone());
        std::thread::spawn(move || {
            for signal in signals.forever() {
                if sender.send(signal).is_ok() {
                    egui.request_repaint();
                    std::thread::sleep(GRACE_PERIOD);
                }
                let _ = emulate_default_handler(signal);
            }
        });
        Some(Self(receiver))
    }

    /// A signal that has come and has not been taken yet.
    pub(crate) fn take(&self) -> Option<i32> {
        self.0.try_recv().ok()
    }
}
