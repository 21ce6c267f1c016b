//! Gamepads, as the browser reports them at each frame.

use levelproof_devices::gamepad::{Controls, Gamepads, Outbox, Tilt};
use levelproof_game::PadButton;
use std::collections::BTreeMap;

/// Each button's number in the Gamepad API's standard layout.
const BUTTONS: [(usize, PadButton); 12] = [
    (0, PadButton::South),
    (1, PadButton::East),
    (2, PadButton::West),
    (3, PadButton::North),
    (4, PadButton::LeftShoulder),
    (5, PadButton::RightShoulder),
    (8, PadButton::Select),
    (9, PadButton::Start),
    (12, PadButton::Up),
    (13, PadButton::Down),
    (14, PadButton::Left),
    (15, PadButton::Right),
];

pub(crate) struct Pads {
    gamepads: Gamepads,
    outbox: Outbox,
    /// Those that were set before the last poll, and those that have been set since.
    old: BTreeMap<u32, Controls>,
    fresh: BTreeMap<u32, Controls>,
}

impl Pads {
    pub(crate) fn new() -> Self {
        let (gamepads, outbox) = Gamepads::with_outbox(|| ());
        Self { gamepads, outbox, old: BTreeMap::new(), fresh: BTreeMap::new() }
    }

    pub(crate) fn set(&mut self, index: u32, buttons: &[u8], (x, y): (f32, f32)) {
        let mut controls = self.old.remove(&index).unwrap_or_default();
        controls.stick = Tilt { x, y };
        for (number, button) in BUTTONS {
            controls.set_button(button, buttons.get(number) == Some(&1));
        }
        self.outbox.send(controls.changes());
        self.fresh.insert(index, controls);
    }

    /// The presses and releases since the last call. A pad that was not set is unplugged.
    pub(crate) fn poll(&mut self, allows_diagonals: bool) -> Vec<(PadButton, bool)> {
        let gone = std::mem::replace(&mut self.old, std::mem::take(&mut self.fresh));
        gone.into_values().for_each(|controls| self.outbox.send(controls.unplug()));
        self.gamepads.allow_diagonals(allows_diagonals);
        self.gamepads.poll()
    }
}
