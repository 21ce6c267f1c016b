//! Turns the controls of any number of pads into the presses of one.

mod browser;
mod controls;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use crate::PadButton;

pub use browser::{BrowserPad, PadReport};
pub use controls::{Controls, Tilt};

/// The Linux lines of SDL_GameControllerDB. Its credit and licence are in `mappings/`.
pub const LINUX_MAPPINGS: &str = include_str!("../../../mappings/linux.txt");

/// How a tilt becomes directions.
///
/// Pads are always read in both modes, since a reading thread sleeps until its pad moves and
/// would not notice a change of mode.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mode {
    /// At most one is held, since in a puzzle a stray second one would cost the player a move.
    OneDirection,
    /// The two axes are independent.
    Diagonals,
}

impl Mode {
    const ALL: [Self; 2] = [Self::OneDirection, Self::Diagonals];
}

/// A button as one mode reads it, and whether it was pressed or else released.
pub type Change = ((Mode, PadButton), bool);

/// Every gamepad that is plugged in, now or later, acting as one.
pub struct Gamepads {
    inbox: Arc<Inbox>,
    /// How many pads hold each button. Some software shows one pad twice.
    holders: HashMap<(Mode, PadButton), u32>,
    mode: Mode,
    /// The buttons that were last polled as pressed.
    pressed: Vec<PadButton>,
}

struct Inbox {
    changes: Mutex<Vec<Change>>,
    wake: Box<dyn Fn() + Send + Sync>,
}

impl Gamepads {
    /// With the way by which pads are heard from. `wake` is called, from whichever thread sends,
    /// when there is something to poll.
    pub fn with_sender(wake: impl Fn() + Send + Sync + 'static) -> (Self, PadSender) {
        let inbox = Arc::new(Inbox { changes: Mutex::default(), wake: Box::new(wake) });
        let sender = PadSender(Arc::downgrade(&inbox));
        (
            Self { inbox, holders: HashMap::new(), mode: Mode::OneDirection, pressed: Vec::new() },
            sender,
        )
    }

    /// The buttons pressed (`true`) and released (`false`) since the last call, in order.
    pub fn poll(&mut self) -> Vec<(PadButton, bool)> {
        let changes =
            self.inbox.changes.lock().map(|mut all| std::mem::take(&mut *all)).unwrap_or_default();
        let mut events = Vec::new();
        self.release_unheld(&mut events);
        for ((mode, button), pressed) in changes {
            let holders = self.holders.entry((mode, button)).or_default();
            *holders = if pressed { *holders + 1 } else { holders.saturating_sub(1) };
            self.release_unheld(&mut events);
            // A press in either mode shows that the stick moved, so a direction that was passed
            // over at a change of mode need not wait for the stick to return to its centre.
            if pressed && self.is_held(button) && !self.pressed.contains(&button) {
                self.pressed.push(button);
                events.push((button, true));
            }
        }
        events
    }

    /// Lets both axes be held together, as a platformer needs. At first only one direction is.
    ///
    /// A change presses nothing, and releases what the new mode would not hold.
    /// Cheap enough to call every frame.
    pub fn allow_diagonals(&mut self, allowed: bool) {
        self.mode = if allowed { Mode::Diagonals } else { Mode::OneDirection };
        if self.pressed.iter().any(|&button| !self.is_held(button)) {
            (self.inbox.wake)();
        }
    }

    fn is_held(&self, button: PadButton) -> bool {
        self.holders.get(&(self.mode, button)).is_some_and(|&holders| holders > 0)
    }

    fn release_unheld(&mut self, events: &mut Vec<(PadButton, bool)>) {
        while let Some(index) = self.pressed.iter().position(|&button| !self.is_held(button)) {
            events.push((self.pressed.remove(index), false));
        }
    }
}

/// A pad's way to the [`Gamepads`]. It closes when they are dropped.
#[derive(Clone)]
pub struct PadSender(Weak<Inbox>);

impl PadSender {
    /// Whether anyone still listens.
    pub fn is_open(&self) -> bool {
        self.0.strong_count() > 0
    }

    /// Passes on what [`Controls::changes`] gave.
    pub fn send(&self, changes: Vec<Change>) {
        let Some(inbox) = self.0.upgrade().filter(|_| !changes.is_empty()) else { return };
        if let Ok(mut all) = inbox.changes.lock() {
            all.extend(changes);
        }
        (inbox.wake)();
    }
}
