//! The games in a browser. The scripts in `web/` pass events in, and do what `host.rs` asks.

mod host;
mod pads;
mod search;
mod sound;
mod storage;

use host::{Audio, Display, Storage};
use levelproof_game::{Browser, ExportedGame, Input, Pack, Panel, Request, Shell, WebStorage};
use levelproof_render::Rect;
use pads::Pads;
use search::Searcher;
use serde_json::{Value, json};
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
    /// The latest time of any frame or input. A frame's own may be earlier than an input's before
    /// it.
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
            campaign.map(|campaign| ExportedGame {
                campaign,
                id: pack.id,
                former_id: pack.former_id,
            })
        });
        let game = opened.transpose().map_err(|problem| problem.to_string())?;
        let storage: Rc<dyn WebStorage> = Rc::new(storage);
        let mut shell = Shell::in_page(&storage, locale, game);
        shell.search_with(searcher);
        // A page cannot open in full screen.
        shell.leave_fullscreen();
        shell.scale_smoothly();
        let (speaker, pads) = (Speaker::new(audio), Pads::new());
        Ok(Self { shell, display, speaker, pads, now: 0 })
    }

    /// Lets time pass, up to `now` in milliseconds, then shows and sounds what has changed.
    /// `finger_density` is as for [`Shell::fit_fingers`].
    pub fn frame(&mut self, now: f64, width: i32, height: i32, finger_density: f64) {
        self.now = self.now.max(now as u64);
        self.shell.advance(self.now);
        self.shell.resize(width, height);
        self.shell.fit_fingers(finger_density);
        let panels = self.shell.frame();
        (0..).zip(panels.iter().flatten()).for_each(|(index, panel)| self.show(index, panel));
        self.speaker.follow(&mut self.shell);
    }

    /// Tells what the browser can do. See [`Browser`].
    #[wasm_bindgen(js_name = runIn)]
    pub fn run_in(&mut self, address: String, has_fullscreen: bool, may_forget: bool) {
        self.shell.run_in(Browser { address, has_fullscreen, may_forget });
    }

    /// Shows touch controls before the first touch.
    #[wasm_bindgen(js_name = expectTouch)]
    pub fn expect_touch(&mut self) {
        self.shell.expect_touch();
    }

    /// Opens the Endless puzzle of a link. An exported game has none, and gives false.
    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&mut self, link: &str) -> bool {
        self.shell.follow_link(link)
    }

    /// Text has been pasted, or read from a file.
    pub fn paste(&mut self, text: &str) {
        self.input(Input::Paste(text));
    }

    /// The keys that copy have been pressed.
    pub fn copy(&mut self) {
        self.input(Input::Copy);
    }

    /// What the game asked to copy is on the clipboard.
    pub fn copied(&mut self) {
        self.input(Input::Copied);
    }

    /// What the game asks of the page, as JSON. See `web/transfer.js`.
    #[wasm_bindgen(js_name = takeRequests)]
    pub fn take_requests(&mut self) -> String {
        let requests = self.shell.take_requests().into_iter().map(|request| match request {
            Request::Copy(text) => json!({"kind": "copy", "text": text}),
            Request::Paste { accepts_file } => {
                json!({"kind": "paste", "acceptsFile": accepts_file})
            }
            Request::Download { name, text } => {
                json!({"kind": "download", "name": name, "text": text})
            }
        });
        Value::from_iter(requests).to_string()
    }

    /// The words of the page's dialog, as JSON.
    #[wasm_bindgen(js_name = dialogWords)]
    pub fn dialog_words(&self) -> String {
        json!(self.shell.dialog_words()).to_string()
    }

    /// A key, by the shell's name for it, went down or up.
    pub fn key(&mut self, name: &str, pressed: bool) {
        self.input(Input::Key(name, pressed));
    }

    /// The mouse button or a finger went down or up.
    pub fn pointer(&mut self, x: f64, y: f64, pressed: bool) {
        self.input(Input::Pointer(pixel(x, y), pressed));
    }

    /// The mouse moved.
    pub fn hover(&mut self, x: f64, y: f64) {
        self.input(Input::Hover(pixel(x, y)));
    }

    /// A finger is at a place, or has lifted.
    pub fn touch(&mut self, finger: u32, x: f64, y: f64, is_down: bool) {
        self.input(Input::Touch(finger.into(), is_down.then(|| pixel(x, y))));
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
            let (label, area) = (&button.label, sides(button.area));
            json!({"label": label, "focused": button.focused, "centre": centre, "area": area})
        });
        let controls = view
            .controls
            .iter()
            .map(|control| json!({"label": control.label, "area": sides(control.area)}));
        let run = self.shell.run().map(|run| {
            json!({"steps": run.steps, "won": run.is_won, "hash": format!("{:016x}", run.hash)})
        });
        json!({
            "screen": view.screen, "words": view.words, "run": run,
            "buttons": Value::from_iter(buttons), "controls": Value::from_iter(controls),
            "guarded": self.shell.guarded_until().is_some(),
        })
        .to_string()
    }
}

impl Game {
    fn input(&mut self, input: Input) {
        self.now = self.now.max(host::now() as u64);
        self.shell.input(input, self.now);
    }

    fn show(&self, index: u32, Panel { canvas, area }: &Panel) {
        let place = sides(*area).map(f64::from);
        // A browser's pixels are not premultiplied. Only the second picture has any that are clear.
        let straight = (index == 1).then(|| unmultiplied(canvas.rgba()));
        let pixels = straight.as_deref().unwrap_or(canvas.rgba());
        self.display.show(index, pixels, canvas.bounds().width, &place);
    }
}

/// The pixel that a place on the page lies in.
fn pixel(x: f64, y: f64) -> (i32, i32) {
    (x.floor() as i32, y.floor() as i32)
}

/// A rectangle as the scripts take it.
fn sides(area: Rect) -> [i32; 4] {
    [area.x, area.y, area.width, area.height]
}

/// Turns premultiplied alpha into the straight alpha of `ImageData`.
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
