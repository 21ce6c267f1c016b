//! One game in a window: events in, pictures and sounds out.

use crate::gamepad::Gamepads;
use crate::keyboard::Keyboard;
use crate::sound::Speaker;
use eframe::egui::{
    self, Event, PointerButton, TextureHandle, TextureOptions, TouchPhase, ViewportCommand, pos2,
};
use levelproof_game::{Input, Panel, Request, Shell};
use levelproof_render::Rect;
use std::time::Duration;

pub(crate) struct GameView {
    pub(crate) shell: Shell,
    /// The first words of the screen.
    pub(crate) heading: String,
    keyboard: Keyboard,
    panels: Vec<(TextureHandle, Rect)>,
    has_had_focus: bool,
    is_touched: bool,
    /// When its first frame was, in egui's seconds.
    began: Option<f64>,
}

impl GameView {
    pub(crate) fn new(shell: Shell) -> Self {
        let (heading, keyboard, panels) = Default::default();
        Self {
            shell,
            heading,
            keyboard,
            panels,
            has_had_focus: false,
            is_touched: false,
            began: None,
        }
    }

    /// Lets go of every key, before something else takes the keyboard.
    pub(crate) fn release_keys(&mut self, egui: &egui::Context) {
        self.keyboard = Keyboard::default();
        let now = self.now(egui);
        self.shell.input(Input::Unfocused, now);
    }

    fn now(&mut self, egui: &egui::Context) -> u64 {
        let time = egui.input(|input| input.time);
        ((time - *self.began.get_or_insert(time)) * 1_000.0) as u64
    }

    pub(crate) fn show(&mut self, egui: &egui::Context, gamepads: Option<&mut Gamepads>) {
        let (now, density) = (self.now(egui), egui.pixels_per_point());
        let size = (egui.content_rect().size() * density).round();
        self.pass_inputs(egui, gamepads, now);
        self.serve_requests(egui, now);
        if self.is_touched {
            self.shell.fit_fingers(density.into());
        }
        self.shell.resize(size.x as i32, size.y as i32);
        self.shell.advance(now);
        if let Some(panels) = self.shell.frame() {
            self.upload(egui, panels);
        }

        let point = |x: i32, y: i32| pos2(x as f32, y as f32) / density;
        let whole = egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        for (texture, area) in &self.panels {
            let place =
                egui::Rect::from_min_max(point(area.x, area.y), point(area.right(), area.bottom()));
            egui.layer_painter(egui::LayerId::background()).image(
                texture.id(),
                place,
                whole,
                egui::Color32::WHITE,
            );
        }
        self.schedule(egui, now);
    }

    /// Reads events and not key states, since a press and its release can arrive in one frame.
    fn pass_inputs(&mut self, egui: &egui::Context, gamepads: Option<&mut Gamepads>, now: u64) {
        let density = egui.pixels_per_point();
        let pixel =
            |at: &egui::Pos2| ((at.x * density).floor() as i32, (at.y * density).floor() as i32);
        let (events, is_focused) =
            egui.input(|input| (input.events.clone(), input.viewport().focused != Some(false)));
        for event in &events {
            let input = match event {
                // With Alt or the system key, a press is meant for the desktop.
                Event::Key { pressed: true, modifiers, .. }
                    if modifiers.alt || modifiers.mac_cmd =>
                {
                    continue;
                }
                Event::Key { key, physical_key, pressed, .. } => {
                    Input::Key(self.keyboard.name(*key, *physical_key, *pressed), *pressed)
                }
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    Input::Pointer(pixel(pos), *pressed)
                }
                Event::Touch { id, phase, pos, .. } => {
                    // Once the finger has lifted, so that nothing moves from under it.
                    self.is_touched |= *phase == TouchPhase::End;
                    let is_down = matches!(phase, TouchPhase::Start | TouchPhase::Move);
                    Input::Touch(id.0, is_down.then(|| pixel(pos)))
                }
                Event::Paste(text) => Input::Paste(text),
                Event::Copy => Input::Copy,
                Event::PointerMoved(at) => Input::Hover(pixel(at)),
                Event::WindowFocused(true) => {
                    self.has_had_focus = true;
                    self.shell.refresh();
                    continue;
                }
                // A new window may say this first, and a level must not open paused.
                Event::WindowFocused(false) if self.has_had_focus => {
                    self.keyboard = Keyboard::default();
                    Input::Unfocused
                }
                _ => continue,
            };
            self.shell.input(input, now);
        }
        let Some(gamepads) = gamepads else { return };
        gamepads.allow_diagonals(self.shell.is_real_time());
        // A gamepad is read whichever window has the keyboard, and may be meant for another game.
        for (button, pressed) in
            gamepads.poll().into_iter().filter(|&(_, pressed)| is_focused || !pressed)
        {
            self.shell.input(Input::Pad(button, pressed), now);
        }
    }

    fn serve_requests(&mut self, egui: &egui::Context, now: u64) {
        for request in self.shell.take_requests() {
            match request {
                Request::Copy(text) => {
                    egui.copy_text(text);
                    self.shell.input(Input::Copied, now);
                }
                Request::Paste { .. } => egui.send_viewport_cmd(ViewportCommand::RequestPaste),
                Request::Download { .. } => unreachable!("only a page is asked for one"),
            }
        }
    }

    pub(crate) fn play_sounds(&mut self, speaker: &mut Speaker) {
        let settings = self.shell.settings();
        speaker.set_volumes(settings.sound, settings.music);
        speaker.set_music(Some(self.shell.music()));
        speaker.set_ambience(self.shell.ambience());
        self.shell.take_cues().into_iter().for_each(|cue| speaker.play(cue));
    }

    fn upload(&mut self, egui: &egui::Context, panels: [Panel; 2]) {
        for (index, Panel { canvas, area }) in panels.into_iter().enumerate() {
            let size = [canvas.bounds().width as usize, canvas.bounds().height as usize];
            let image = egui::ColorImage::from_rgba_premultiplied(size, canvas.rgba());
            match self.panels.get_mut(index) {
                Some(panel) => {
                    panel.0.set(image, TextureOptions::NEAREST);
                    panel.1 = area;
                }
                None => self
                    .panels
                    .push((egui.load_texture("screen", image, TextureOptions::NEAREST), area)),
            }
        }
        let heading = self.shell.view().words.into_iter().next().unwrap_or_default();
        self.heading = heading;
    }

    /// With nothing due the window sleeps until the next input.
    fn schedule(&self, egui: &egui::Context, now: u64) {
        let Some(due) = self.shell.next_wake() else { return };
        let wait = Duration::from_millis(due.saturating_sub(now));
        // egui wakes a frame early, which is right only when every frame is wanted.
        let frame = Duration::from_secs_f32(egui.input(|input| input.predicted_dt));
        egui.request_repaint_after(if wait > Duration::from_millis(1) {
            wait + frame
        } else {
            Duration::ZERO
        });
    }
}
