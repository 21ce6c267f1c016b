//! The games in a browser. The scripts in `web/` pass events in, and do what `host.rs` asks.

mod host;
mod pads;
mod search;
mod sound;
mod storage;

use host::{Audio, Display, Storage};
use levelproof_game::{Exported, Input, Pack, Panel, Shell, Site};
use pads::Pads;
use search::Searcher;
use serde_json::json;
use sound::Speaker;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// One running game. Places are in the display's own pixels, from the page's top left.
#[wasm_bindgen]
pub struct Game {
    shell: Shell,
    display: Display,
    speaker: Speaker,
    pads: Pads,
    /// The time of the last frame, which inputs share so that time never runs backward.
    now: u64,
}

#[wasm_bindgen]
impl Game {
    /// Opens the launcher, or the campaign of an exported pack.
    #[wasm_bindgen(constructor)]
    pub fn new(
        display: Display,
        audio: Audio,
        storage: Storage,
        searcher: Searcher,
        locale: &str,
        pack: Option<String>,
    ) -> Result<Game, String> {
        std::panic::set_hook(Box::new(|panic| host::log_error(&panic.to_string())));
        let opened = pack.map(|json| {
            let pack = Pack::from_json(&json)?;
            let campaign = pack.campaign();
            campaign.map(|campaign| Exported { campaign, id: pack.id, former_id: pack.former_id })
        });
        let game = opened.transpose().map_err(|problem| problem.to_string())?;
        let site: Rc<dyn Site> = Rc::new(storage);
        let mut shell = Shell::in_page(&site, locale, game);
        shell.search_with(searcher);
        // A page cannot open in full screen.
        shell.leave_fullscreen();
        shell.scale_smoothly();
        let (speaker, pads) = (Speaker::new(audio), Pads::new());
        Ok(Self { shell, display, speaker, pads, now: 0 })
    }

    /// Lets time pass, up to `now` in milliseconds, then shows and sounds what has changed.
    pub fn frame(&mut self, now: f64, width: i32, height: i32) {
        self.now = self.now.max(now as u64);
        for (button, pressed) in self.pads.poll(self.shell.is_real_time()) {
            self.input(Input::Pad(button, pressed));
        }
        self.shell.advance(self.now);
        self.shell.resize(width, height);
        let panels = self.shell.frame();
        (0..).zip(panels.iter().flatten()).for_each(|(index, panel)| self.show(index, panel));
        self.speaker.follow(&mut self.shell);
    }

    /// A key, by the shell's name for it, went down or up.
    pub fn key(&mut self, name: &str, pressed: bool) {
        self.input(Input::Key(name, pressed));
    }

    /// The mouse button or a finger went down or up.
    pub fn pointer(&mut self, x: f64, y: f64, pressed: bool) {
        self.input(Input::Pointer(self.pixel(x, y), pressed));
    }

    /// The mouse moved.
    pub fn hover(&mut self, x: f64, y: f64) {
        self.input(Input::Hover(self.pixel(x, y)));
    }

    /// A finger is at a place, or has lifted.
    pub fn touch(&mut self, finger: u32, x: f64, y: f64, is_down: bool) {
        self.input(Input::Touch(finger.into(), is_down.then(|| self.pixel(x, y))));
    }

    /// How one gamepad stands, with a byte for each button of the standard layout.
    pub fn pad(&mut self, index: u32, buttons: &[u8], x: f32, y: f32) {
        self.pads.set(index, buttons, (x, y));
    }

    /// The page has lost the keyboard or been hidden. This saves, and pauses a platformer.
    pub fn unfocus(&mut self) {
        self.input(Input::Unfocused);
    }

    /// Another tab may have saved progress.
    pub fn refresh(&mut self) {
        self.shell.refresh();
    }

    /// Whether the player wants full screen.
    #[wasm_bindgen(js_name = wantsFullscreen)]
    pub fn wants_fullscreen(&self) -> bool {
        self.shell.settings().fullscreen
    }

    /// The browser has ended or refused full screen.
    #[wasm_bindgen(js_name = leaveFullscreen)]
    pub fn leave_fullscreen(&mut self) {
        self.shell.leave_fullscreen();
    }

    /// The screen's words and buttons, and how any level stands, as JSON.
    pub fn view(&self) -> String {
        let view = self.shell.view();
        let buttons = view.buttons.iter().map(|button| {
            let (x, y) = button.area.centre();
            let centre = [x, y];
            json!({"label": button.label, "focused": button.focused, "centre": centre})
        });
        let run = self.shell.run().map(|run| {
            json!({"steps": run.steps, "won": run.is_won, "hash": format!("{:016x}", run.hash)})
        });
        let buttons: Vec<_> = buttons.collect();
        json!({"screen": view.screen, "words": view.words, "buttons": buttons, "run": run})
            .to_string()
    }
}

impl Game {
    fn input(&mut self, input: Input) {
        self.shell.input(input, self.now);
    }

    fn pixel(&self, x: f64, y: f64) -> (i32, i32) {
        (x.floor() as i32, y.floor() as i32)
    }

    fn show(&self, index: u32, Panel { canvas, area }: &Panel) {
        let place = [area.x, area.y, area.width, area.height].map(f64::from);
        // A browser's pixels are not premultiplied. Only the second picture has any that are clear.
        let straight = (index == 1).then(|| unmultiplied(canvas.rgba()));
        let pixels = straight.as_deref().unwrap_or(canvas.rgba());
        self.display.show(index, pixels, canvas.bounds().width, &place);
    }
}

fn unmultiplied(rgba: &[u8]) -> Vec<u8> {
    let mut rgba = rgba.to_vec();
    for [colour @ .., alpha] in rgba.as_chunks_mut::<4>().0 {
        if (1..255).contains(alpha) {
            let alpha = u32::from(*alpha);
            *colour = colour.map(|part| (u32::from(part) * 255 / alpha).min(255) as u8);
        }
    }
    rgba
}
