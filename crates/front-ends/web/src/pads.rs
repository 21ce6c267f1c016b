//! Gamepads, as the browser reports them at each frame.

use crate::Game;
use levelproof_game::devices::gamepad::{BrowserPad, Gamepads, PadReport, PadSender};
use levelproof_game::{Input, PadButton};
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Game {
    /// How one gamepad stands. See `PadReport` in `levelproof_game::devices`.
    pub fn pad(
        &mut self,
        index: u32,
        id: &str,
        is_standard: bool,
        user_agent: &str,
        buttons: &[u8],
        axes: &[f32],
    ) {
        self.pads.set(index, &PadReport { id, is_standard, user_agent, buttons, axes });
    }

    /// Acts on the gamepads, once [`Game::pad`] has been told of each. While the page has a dialog
    /// open the game gets only releases, and a press that answers it is given: `confirm` or `back`.
    #[wasm_bindgen(js_name = pollPads)]
    pub fn poll_pads(&mut self, now: f64, has_dialog: bool) -> Option<String> {
        self.now = self.now.max(now as u64);
        let mut answer = None;
        for (button, pressed) in self.pads.poll(self.shell.is_real_time()) {
            match button {
                _ if !(has_dialog && pressed) => self.input(Input::Pad(button, pressed)),
                PadButton::South => answer = Some("confirm"),
                PadButton::East | PadButton::Start => answer = Some("back"),
                _ => {}
            }
        }
        answer.map(str::to_owned)
    }
}

/// Every gamepad that the browser reports, acting as one.
pub(crate) struct Pads {
    gamepads: Gamepads,
    sender: PadSender,
    /// The pads of the last poll that have not been reported since.
    unreported: BTreeMap<u32, BrowserPad>,
    /// The pads that have been reported since the last poll.
    reported: BTreeMap<u32, BrowserPad>,
}

impl Pads {
    pub(crate) fn new() -> Self {
        let (gamepads, sender) = Gamepads::with_sender(|| ());
        Self { gamepads, sender, unreported: BTreeMap::new(), reported: BTreeMap::new() }
    }

    fn set(&mut self, index: u32, report: &PadReport) {
        let mut pad = self.unreported.remove(&index).unwrap_or_else(|| BrowserPad::new(report));
        self.sender.send(pad.read(report));
        self.reported.insert(index, pad);
    }

    /// The presses and releases since the last call. A pad that was not set is unplugged.
    fn poll(&mut self, allows_diagonals: bool) -> Vec<(PadButton, bool)> {
        let gone = std::mem::replace(&mut self.unreported, std::mem::take(&mut self.reported));
        gone.into_values().for_each(|pad| self.sender.send(pad.unplug()));
        self.gamepads.allow_diagonals(allows_diagonals);
        self.gamepads.poll()
    }
}
