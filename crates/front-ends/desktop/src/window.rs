//! What fills the window: the games, the editor, or a level that is played from the editor.

use crate::game_view::GameView;
use crate::gamepad::{self, Gamepads};
use crate::sound::Speaker;
use eframe::egui::{self, Event, Key, ViewportCommand, vec2};
use levelproof_editor_ui::{Editor, Options, Request};
use levelproof_game::{Campaign, Folders, Shell, window_size_for};
use levelproof_render::palette;

pub(crate) const NAME: &str = "levelproof";

/// What an editor is given when nothing is chosen.
pub fn editor_options(folders: &Folders) -> Options {
    Options { backups: folders.unsaved_work(), ..Options::default() }
}

/// The sound card and the gamepads, which only a real window has.
struct Devices {
    speaker: Speaker,
    gamepads: Gamepads,
}

/// The whole program, as an egui application. The editor covers the games, and its play mode covers it.
pub struct Window {
    games: Option<GameView>,
    editor: Option<Editor>,
    play_mode: Option<GameView>,
    folders: Folders,
    locale: String,
    devices: Option<Devices>,
    title: String,
    /// Whether the window was last sized for the editor, once it has been sized.
    sized_for_editor: Option<bool>,
    is_fullscreen: bool,
    #[cfg(unix)]
    interrupts: Option<crate::interrupt::Interrupts>,
}

impl Window {
    fn new(folders: Folders, locale: &str) -> Self {
        Self {
            games: None,
            editor: None,
            play_mode: None,
            folders,
            locale: locale.to_owned(),
            devices: None,
            title: String::new(),
            sized_for_editor: None,
            is_fullscreen: false,
            #[cfg(unix)]
            interrupts: None,
        }
    }

    /// Begins in the games, whose launcher leads to the editor. It has no sound and no gamepad.
    pub fn playing(mut shell: Shell, folders: Folders, locale: &str) -> Self {
        shell.offer_editor();
        Self { games: Some(GameView::new(shell)), ..Self::new(folders, locale) }
    }

    /// Begins in the editor. It has no sound and no gamepad.
    pub fn editing(editor: Editor, folders: Folders, locale: &str) -> Self {
        Self { editor: Some(editor), ..Self::new(folders, locale) }
    }

    pub(crate) fn with_devices(self, egui: &egui::Context) -> Self {
        let waker = egui.clone();
        let gamepads = gamepad::open(move || waker.request_repaint());
        Self {
            devices: Some(Devices { speaker: Speaker::open(), gamepads }),
            #[cfg(unix)]
            interrupts: crate::interrupt::Interrupts::watch(egui),
            ..self
        }
    }

    /// The game that is being played, unless the editor is showing.
    pub fn shell(&self) -> Option<&Shell> {
        let games = self.games.as_ref().filter(|_| self.editor.is_none());
        self.play_mode.as_ref().or(games).map(|view| &view.shell)
    }

    /// Takes this frame's input, and fills the window.
    pub fn show(&mut self, ui: &mut egui::Ui) {
        let egui = ui.ctx().clone();
        egui.options_mut(|options| options.zoom_with_keyboard = false);
        let is_closing = egui.input(|input| input.viewport().close_requested());
        if is_closing && self.editor.as_mut().is_some_and(|editor| !editor.may_quit()) {
            egui.send_viewport_cmd(ViewportCommand::CancelClose);
            self.play_mode = None;
        }
        let heading = match (&self.editor, &self.play_mode) {
            (Some(_), None) => self.edit(ui),
            _ => self.play(&egui),
        };
        self.name_window(&egui, &heading);
        self.size_window(&egui);
    }

    fn edit(&mut self, ui: &mut egui::Ui) -> String {
        if let Some(Devices { speaker, gamepads }) = &mut self.devices {
            speaker.set_music(None);
            speaker.set_ambience(None);
            // Presses made now must not reach the next game.
            gamepads.poll();
        }
        let request = self.editor.as_mut().and_then(|editor| editor.show(ui));
        let title = self.editor.as_ref().map(Editor::title).unwrap_or_default();
        match request {
            None => {}
            Some(Request::Play(level)) => {
                self.play_mode =
                    Some(GameView::new(Shell::trial(self.folders.clone(), &self.locale, *level)));
            }
            Some(Request::PlayCampaign(name, levels)) => match Campaign::new("", &name, *levels) {
                Ok(campaign) => {
                    let folders = self.folders.clone();
                    let shell = Shell::trial_of_campaign(folders, &self.locale, campaign);
                    self.play_mode = Some(GameView::new(shell));
                }
                Err(problem) => self.editor.iter_mut().for_each(|it| it.cannot_play(&problem)),
            },
            Some(Request::Leave) if self.games.is_some() => self.editor = None,
            Some(Request::Leave | Request::Quit) => {
                ui.ctx().send_viewport_cmd(ViewportCommand::Close)
            }
        }
        title
    }

    fn play(&mut self, egui: &egui::Context) -> String {
        let is_play_mode = self.play_mode.is_some();
        let Some(view) = self.play_mode.as_mut().or(self.games.as_mut()) else {
            return String::new();
        };
        view.show(egui, self.devices.as_mut().map(|devices| &mut devices.gamepads));
        match &mut self.devices {
            Some(Devices { speaker, .. }) => view.play_sounds(speaker),
            None => drop(view.shell.take_cues()),
        }
        let heading = view.heading.clone();
        if is_play_mode {
            let returns = |event: &Event| {
                matches!(
                    event,
                    Event::Key {
                        key: Key::F5 | Key::F6 | Key::F7,
                        pressed: true,
                        repeat: false,
                        ..
                    }
                )
            };
            if view.shell.has_quit() || egui.input(|input| input.events.iter().any(returns)) {
                self.play_mode = None;
                egui.request_repaint();
            }
            return format!("{heading} (F5 returns to the editor)");
        }
        if view.shell.settings().fullscreen != self.is_fullscreen {
            self.is_fullscreen ^= true;
            egui.send_viewport_cmd(ViewportCommand::Fullscreen(self.is_fullscreen));
        }
        if view.shell.has_quit() {
            egui.send_viewport_cmd(ViewportCommand::Close);
        } else if view.shell.take_editor_request() {
            view.release_keys(egui);
            self.editor = Some(Editor::new(editor_options(&self.folders)));
            egui.request_repaint();
        }
        heading
    }

    fn name_window(&mut self, egui: &egui::Context, heading: &str) {
        let heading: String =
            heading.chars().filter(|letter| !letter.is_control()).take(80).collect();
        let title =
            if heading.is_empty() { NAME.to_owned() } else { format!("{heading} - {NAME}") };
        if title != self.title {
            egui.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    /// Suits the window to the display once, and enlarges it once for the editor's panels.
    fn size_window(&mut self, egui: &egui::Context) {
        let Some(display) = egui.input(|input| input.viewport().monitor_size) else { return };
        let is_editing = self.editor.is_some();
        if self.sized_for_editor.is_some_and(|was_editing| was_editing || !is_editing) {
            return;
        }
        self.sized_for_editor = Some(is_editing);
        let size = if is_editing {
            (display * 0.92).min(vec2(1600.0, 900.0)).max(egui.content_rect().size().min(display))
        } else {
            let density = egui.pixels_per_point();
            let (width, height) =
                window_size_for(((display.x * density) as i32, (display.y * density) as i32));
            vec2(width as f32, height as f32) / density
        };
        if !self.is_fullscreen {
            egui.send_viewport_cmd(ViewportCommand::InnerSize(size));
            egui.send_viewport_cmd(ViewportCommand::OuterPosition(
                ((display - size) / 2.0).to_pos2(),
            ));
        }
    }
}

impl eframe::App for Window {
    #[cfg(unix)]
    fn logic(&mut self, _: &egui::Context, _: &mut eframe::Frame) {
        if let Some(signal) = self.interrupts.as_ref().and_then(|it| it.take()) {
            self.on_exit(None);
            // An editor backs up its unsaved work as it is dropped.
            self.editor = None;
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        let [red, green, blue, _] = palette::INK.map(|channel| f32::from(channel) / 255.0 * 0.6);
        [red, green, blue, 1.0]
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.games.iter_mut().for_each(|games| games.shell.save());
    }
}
