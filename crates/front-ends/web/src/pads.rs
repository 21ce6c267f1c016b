//! Gamepads, as the browser reports them at each frame.

use crate::Game;
use levelproof_game::devices::gamepad::{BrowserPad, Gamepads, Outbox, Report};
use levelproof_game::{Input, PadButton};
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Game {
    /// How one gamepad stands. See `Report` in `levelproof_game::devices`.
    pub fn pad(
        &mut self,
        index: u32,
        id: &str,
        is_standard: bool,
        user_agent: &str,
        buttons: &[u8],
        axes: &[f32],
    ) {
        self.pads.set(index, &Report { id, is_standard, user_agent, buttons, axes });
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

pub(crate) struct Pads {
    gamepads: Gamepads,
    outbox: Outbox,
    /// Those that were set before the last poll, and those that have been set since.
    old: BTreeMap<u32, BrowserPad>,
    fresh: BTreeMap<u32, BrowserPad>,
}

impl Pads {
    pub(crate) fn new() -> Self {
        let (gamepads, outbox) = Gamepads::with_outbox(|| ());
        Self { gamepads, outbox, old: BTreeMap::new(), fresh: BTreeMap::new() }
    }

    fn set(&mut self, index: u32, report: &Report) {
        let mut pad = self.old.remove(&index).unwrap_or_else(|| BrowserPad::new(report));
        self.outbox.send(pad.read(report));
        self.fresh.insert(index, pad);
    }

    /// The presses and releases since the last call. A pad that was not set is unplugged.
    fn poll(&mut self, allows_diagonals: bool) -> Vec<(PadButton, bool)> {
        let gone = std::mem::replace(&mut self.old, std::mem::take(&mut self.fresh));
        gone.into_values().for_each(|pad| self.outbox.send(pad.unplug()));
        self.gamepads.allow_diagonals(allows_diagonals);
        self.gamepads.poll()
    }
}
