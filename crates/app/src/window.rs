use crate::gamepad::Gamepads;
use crate::keyboard::Keyboard;
use crate::sound::Speaker;
use eframe::egui::{
    self, Event, PointerButton, TextureHandle, TextureOptions, TouchPhase, ViewportCommand, pos2,
    vec2,
};
use levelproof_game::{Campaign, Folders, Input, Outbox, Panel, Shell, window_size_for};
use levelproof_render::{Rect, palette, window_icon};
use std::time::{Duration, Instant};

const NAME: &str = "levelproof";
/// Room for either game at twice its size, until the display's size is known.
const FIRST_SIZE: [f32; 2] = [1280.0, 720.0];

/// Runs the game until the player leaves: from the launcher, or in a campaign.
/// Runs are recorded if there is an outbox. Gives the reason if there can be no window.
pub fn open_window(campaign: Option<Campaign>, outbox: Option<Outbox>) -> Result<(), String> {
    let is_named = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_named)
    {
        return Err("there is no display".into());
    }
    let icon = window_icon().enlarged(4);
    let size = icon.bounds();
    let viewport = egui::ViewportBuilder::default()
        .with_app_id(NAME)
        .with_icon(egui::IconData {
            rgba: icon.rgba().to_vec(),
            width: size.width as u32,
            height: size.height as u32,
        })
        .with_inner_size(FIRST_SIZE)
        .with_min_inner_size([256.0, 384.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create: eframe::AppCreator =
        Box::new(|creation| Ok(Box::new(Window::new(&creation.egui_ctx, campaign, outbox))));
    eframe::run_native(NAME, options, create).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => "the display cannot be reached".into(),
        error => error.to_string(),
    })
}

struct Window {
    shell: Shell,
    speaker: Speaker,
    keyboard: Keyboard,
    gamepads: Gamepads,
    opened: Instant,
    panels: Vec<(TextureHandle, Rect)>,
    title: String,
    has_had_focus: bool,
    is_sized: bool,
    is_fullscreen: bool,
}

impl Window {
    fn new(egui: &egui::Context, campaign: Option<Campaign>, outbox: Option<Outbox>) -> Self {
        egui.options_mut(|options| options.zoom_with_keyboard = false);
        let mut shell = Shell::new(Folders::usual(), &sys_locale::get_locale().unwrap_or_default());
        outbox.into_iter().for_each(|outbox| shell.record(outbox));
        campaign.into_iter().for_each(|campaign| shell.open(campaign));
        let waker = egui.clone();
        Self {
            shell,
            speaker: Speaker::open(),
            keyboard: Keyboard::default(),
            gamepads: Gamepads::open(move || waker.request_repaint()),
            opened: Instant::now(),
            panels: Vec::new(),
            title: String::new(),
            has_had_focus: false,
            is_sized: false,
            is_fullscreen: false,
        }
    }

    fn now(&self) -> u64 {
        self.opened.elapsed().as_millis() as u64
    }

    /// Reads events and not key states, since a press and its release can arrive in one frame.
    fn pass_inputs(&mut self, egui: &egui::Context, now: u64) {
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
                    let is_down = matches!(phase, TouchPhase::Start | TouchPhase::Move);
                    Input::Touch(id.0, is_down.then(|| pixel(pos)))
                }
                Event::PointerMoved(at) => Input::Hover(pixel(at)),
                Event::WindowFocused(true) => {
                    self.has_had_focus = true;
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
        self.gamepads.allow_diagonals(self.shell.is_real_time());
        // A gamepad is read whichever window has the keyboard, and may be meant for another game.
        for (button, pressed) in
            self.gamepads.poll().into_iter().filter(|&(_, pressed)| is_focused || !pressed)
        {
            self.shell.input(Input::Pad(button, pressed), now);
        }
    }

    fn play_sounds(&mut self) {
        let settings = self.shell.settings();
        self.speaker.set_volumes(settings.sound, settings.music);
        self.speaker.set_music(Some(self.shell.music()));
        self.speaker.set_ambience(self.shell.ambience());
        self.shell.take_cues().into_iter().for_each(|cue| self.speaker.play(cue));
    }

    fn dress_window(&mut self, egui: &egui::Context) {
        if let Some(display) =
            egui.input(|input| input.viewport().monitor_size).filter(|_| !self.is_sized)
        {
            let density = egui.pixels_per_point();
            let (width, height) =
                window_size_for(((display.x * density) as i32, (display.y * density) as i32));
            let size = vec2(width as f32, height as f32) / density;
            egui.send_viewport_cmd(ViewportCommand::InnerSize(size));
            egui.send_viewport_cmd(ViewportCommand::OuterPosition(
                ((display - size) / 2.0).to_pos2(),
            ));
            self.is_sized = true;
        }
        if self.shell.settings().fullscreen != self.is_fullscreen {
            self.is_fullscreen ^= true;
            egui.send_viewport_cmd(ViewportCommand::Fullscreen(self.is_fullscreen));
        }
        if self.shell.has_quit() {
            egui.send_viewport_cmd(ViewportCommand::Close);
        }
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
        let heading: String =
            heading.chars().filter(|letter| !letter.is_control()).take(80).collect();
        let title =
            if heading.is_empty() { NAME.to_owned() } else { format!("{heading} - {NAME}") };
        if title != self.title {
            egui.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    /// With nothing due the window sleeps until the next input.
    fn schedule(&self, egui: &egui::Context) {
        let Some(due) = self.shell.next_wake() else { return };
        let wait = Duration::from_millis(due.saturating_sub(self.now()));
        // egui wakes a frame early, which is right only when every frame is wanted.
        let frame = Duration::from_secs_f32(egui.input(|input| input.predicted_dt));
        egui.request_repaint_after(if wait > Duration::from_millis(1) {
            wait + frame
        } else {
            Duration::ZERO
        });
    }
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let (egui, now) = (ui.ctx().clone(), self.now());
        let density = egui.pixels_per_point();
        let size = (egui.content_rect().size() * density).round();
        self.pass_inputs(&egui, now);
        self.shell.resize(size.x as i32, size.y as i32);
        self.shell.advance(now);
        self.play_sounds();
        self.dress_window(&egui);
        if let Some(panels) = self.shell.frame() {
            self.upload(&egui, panels);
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
        self.schedule(&egui);
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        let [red, green, blue, _] = palette::INK.map(|channel| f32::from(channel) / 255.0 * 0.6);
        [red, green, blue, 1.0]
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.shell.save();
    }
}
