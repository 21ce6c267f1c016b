//! Reads gamepads in the background, as they come and go.

mod controls;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};
use std::thread;

use levelproof_game::PadButton;

#[cfg(target_os = "linux")]
use linux::watch;
#[cfg(not(target_os = "linux"))]
use portable::watch;

/// A button, and whether it was pressed or else released.
type Change = (PadButton, bool);

/// Every gamepad that is plugged in, now or later, acting as one.
pub struct Gamepads {
    inbox: Arc<Inbox>,
    /// How many pads hold each button. Some software shows one pad twice.
    holders: HashMap<PadButton, u32>,
}

struct Inbox {
    changes: Mutex<Vec<Change>>,
    wake: Box<dyn Fn() + Send + Sync>,
}

impl Gamepads {
    /// Starts watching. `wake` is called from another thread when there is something to poll.
    ///
    /// With no pads, or no permission to read them, there are simply no events.
    pub fn open(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (gamepads, outbox) = Self::with_outbox(wake);
        let _ = thread::Builder::new().name("gamepads".into()).spawn(move || watch(&outbox));
        gamepads
    }

    /// The buttons pressed (`true`) and released (`false`) since the last call, in order.
    pub fn poll(&mut self) -> Vec<(PadButton, bool)> {
        let mut changes =
            self.inbox.changes.lock().map(|mut all| std::mem::take(&mut *all)).unwrap_or_default();
        changes.retain(|&(button, pressed)| {
            let holders = self.holders.entry(button).or_default();
            *holders = if pressed { *holders + 1 } else { holders.saturating_sub(1) };
            *holders == u32::from(pressed)
        });
        changes
    }

    fn with_outbox(wake: impl Fn() + Send + Sync + 'static) -> (Self, Outbox) {
        let inbox = Arc::new(Inbox { changes: Mutex::default(), wake: Box::new(wake) });
        let outbox = Outbox(Arc::downgrade(&inbox));
        (Self { inbox, holders: HashMap::new() }, outbox)
    }
}

/// A reading thread's way to the [`Gamepads`]. It closes when they are dropped.
#[derive(Clone)]
struct Outbox(Weak<Inbox>);

impl Outbox {
    fn is_open(&self) -> bool {
        self.0.strong_count() > 0
    }

    fn send(&self, changes: Vec<Change>) {
        let Some(inbox) = self.0.upgrade().filter(|_| !changes.is_empty()) else { return };
        if let Ok(mut all) = inbox.changes.lock() {
            all.extend(changes);
        }
        (inbox.wake)();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use PadButton::{South, Up};

    #[test]
    fn only_changes_wake_the_window_and_they_arrive_once_in_order() {
        let (wake, wakes) = mpsc::channel();
        let (mut gamepads, outbox) = Gamepads::with_outbox(move || wake.send(()).unwrap());
        let changes = vec![(Up, true), (South, true), (Up, false)];
        outbox.send(Vec::new());
        outbox.send(changes.clone());
        assert_eq!(wakes.try_iter().count(), 1);
        assert_eq!(gamepads.poll(), changes);
        assert_eq!(gamepads.poll(), []);
        drop(gamepads);
        assert!(!outbox.is_open());
    }

    #[test]
    fn a_button_held_on_two_pads_is_one_press() {
        let (mut gamepads, outbox) = Gamepads::with_outbox(|| ());
        outbox.send(vec![(Up, true), (Up, true), (Up, false)]);
        assert_eq!(gamepads.poll(), [(Up, true)]);
        outbox.send(vec![(Up, false)]);
        assert_eq!(gamepads.poll(), [(Up, false)]);
    }
}
