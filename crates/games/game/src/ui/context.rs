//! What every screen shares: the time, settings, progress, language and sounds to play.

use super::host::{Browser, Request};
use super::input_buffer::InputBuffer;
use super::layout::{Layout, whole_pixels};
use crate::campaign::Features;
use crate::controls::Command;
use crate::display::SCREEN;
use crate::phrases::{Language, Phrase};
use crate::recorder::Recorder;
use crate::saves::{Folders, Memory, Progress, SaveFile, SaveIssue, SavedGame, Settings, Store};
use crate::search::Tasks;
use crate::{Campaign, Cue};
use levelproof_generate::Rng;
use levelproof_render::Rect;
use std::fmt::Display;
use std::rc::Rc;
use std::sync::LazyLock;

/// What the player last touched, so that help can speak of it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Device {
    Keyboard,
    Pad,
    Pointer,
}

/// What every screen shares.
pub(crate) struct Context {
    pub(crate) now: u64,
    pub(crate) device: Device,
    /// Whether a finger has been used since the last key or gamepad button.
    pub(crate) has_touch: bool,
    pub(crate) input_buffer: InputBuffer,
    pub(crate) layout: Layout,
    /// The game's only source of chance, which the time of each input is stirred into.
    pub(crate) rng: Rng,
    pub(crate) recorder: Recorder,
    pub(crate) tasks: Rc<Tasks>,
    /// Whether the launcher has an Editor button.
    pub(crate) offers_editor: bool,
    pub(crate) wants_editor: bool,
    /// A web page cannot close itself.
    pub(crate) offers_quit: bool,
    /// What the game has, if there is only one. Otherwise the settings are those of every game.
    pub(crate) only_game: Option<Features>,
    /// Whether going back to the launcher quits, since a designer came from the editor.
    pub(crate) returns_to_editor: bool,
    /// The browser, if this is a web page.
    pub(crate) browser: Option<Browser>,
    /// The id that progress is carried out under, and then any earlier one. The launcher's is
    /// empty.
    pub(crate) game_ids: Vec<String>,
    pub(crate) requests: Vec<Request>,
    /// Whether what this screen last asked to copy is on the clipboard.
    pub(crate) has_copied: bool,
    pub(crate) cues: Vec<Cue>,
    pub(crate) is_screen_renewed: bool,
    system_language: Language,
    settings: SaveFile<Settings>,
    /// The saved progress. A trial has none.
    progress: Option<SaveFile<Progress>>,
    /// The campaign whose level is open, even under a menu.
    pub(crate) in_play: Option<Rc<Campaign>>,
    /// Whether another window has gone on with that campaign, so that this one is out of date.
    pub(crate) is_overtaken: bool,
    /// Whether another window has saved progress that the screens have yet to take up.
    pub(crate) has_new_progress: bool,
    issues: Vec<SaveIssue>,
    notices: Vec<Phrase>,
}

impl Context {
    pub(crate) fn new(
        store: Rc<dyn Store>,
        folders: Folders,
        locale: &str,
        is_trial: bool,
    ) -> Self {
        let mut issues = Vec::new();
        Self {
            now: 0,
            device: Device::Keyboard,
            has_touch: false,
            input_buffer: InputBuffer::default(),
            layout: Layout::new((SCREEN.width, 2 * SCREEN.height)),
            rng: Rng::new(0),
            recorder: Recorder::default(),
            tasks: Tasks::on_threads(),
            offers_editor: false,
            wants_editor: false,
            offers_quit: true,
            only_game: None,
            returns_to_editor: false,
            browser: None,
            game_ids: vec![String::new()],
            requests: Vec::new(),
            has_copied: false,
            cues: Vec::new(),
            is_screen_renewed: false,
            system_language: Language::of_locale(locale),
            settings: SaveFile::open(Rc::clone(&store), folders.settings, "settings", &mut issues),
            progress: (!is_trial)
                .then(|| SaveFile::open(store, folders.progress, "progress", &mut issues)),
            in_play: None,
            is_overtaken: false,
            has_new_progress: false,
            issues,
            notices: Vec::new(),
        }
    }

    /// Begins with no progress, and saves none beyond this run.
    pub(crate) fn keep_progress_in_memory(&mut self) {
        let store = Rc::new(Memory::default());
        self.progress = Some(SaveFile::open(store, "".into(), "progress", &mut self.issues));
    }

    /// Whether touch controls take the bottom corners of the platformer's picture.
    pub(crate) fn has_controls_over_picture(&self) -> bool {
        self.has_touch && !self.layout.is_upright()
    }

    /// Whether a platformer's menus lie under its picture, where a narrower one is shown larger.
    pub(crate) fn is_upright(&self) -> bool {
        self.layout.is_upright()
    }

    /// Where words can go between a platformer's picture and its controls, on an upright phone.
    pub(crate) fn caption(&self) -> Option<Rect> {
        self.layout.caption()
    }

    /// Whether buttons are made large, so that fewer fit.
    pub(crate) fn is_for_fingers(&self) -> bool {
        self.layout.is_for_fingers()
    }

    /// The most rows that a lower screen can have without being shown smaller.
    pub(crate) fn room_below(&self) -> i32 {
        let split = self.layout.split();
        whole_pixels(split.lower.height, split.lower_scale)
    }

    /// Treats the screen as new, so that a second press of what changed it does not answer it.
    pub(crate) fn renew_screen(&mut self) {
        self.is_screen_renewed = true;
    }

    pub(crate) fn sound(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    /// The time to animate by, unless the player wants things still.
    pub(crate) fn animation_time(&self) -> Option<u64> {
        (!self.settings().reduced_motion).then_some(self.now)
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.settings.get()
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.update(&mut self.issues, change);
    }

    /// A game that is played on its own has none to go back to.
    pub(crate) fn has_launcher(&self) -> bool {
        self.only_game.is_none()
    }

    pub(crate) fn has_use_for(&self, command: Command) -> bool {
        (command != Command::Fullscreen || self.has_fullscreen())
            && self.only_game.is_none_or(|features| features.has_use_for(command))
    }

    /// Whether a designer is trying a level.
    pub(crate) fn is_trial(&self) -> bool {
        self.progress.is_none()
    }

    pub(crate) fn progress(&self) -> &Progress {
        static NONE: LazyLock<Progress> = LazyLock::new(Progress::default);
        self.progress.as_ref().map_or(&NONE, SaveFile::get)
    }

    pub(crate) fn saved_game<'a>(&self, campaign: &'a Campaign) -> SavedGame<'a> {
        SavedGame::read(campaign, self.progress())
    }

    /// Takes up what another window has saved.
    pub(crate) fn refresh_progress(&mut self) {
        let Some(before) = self.progress.as_mut().and_then(SaveFile::refresh) else { return };
        let has_moved = |campaign: &Campaign| !before.agrees_on(self.progress(), campaign);
        self.is_overtaken |= self.in_play.as_deref().is_some_and(has_moved);
        self.has_new_progress = true;
    }

    /// Saves a best run, which is worth keeping whatever another window has done.
    pub(crate) fn change_records(&mut self, change: impl FnOnce(&mut Progress)) {
        self.refresh_progress();
        if let Some(progress) = &mut self.progress {
            progress.update(&mut self.issues, change);
        }
    }

    /// Saves how far the player has come, unless that would overwrite another window's newer play.
    pub(crate) fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        self.refresh_progress();
        if let Some(progress) = self.progress.as_mut().filter(|_| !self.is_overtaken) {
            progress.update(&mut self.issues, change);
        }
    }

    /// Adds progress from elsewhere. Gives the campaign in play, if that has moved on.
    pub(crate) fn bring_in(&mut self, theirs: Progress) -> Option<Rc<Campaign>> {
        let before = self.progress().clone();
        self.change_records(|progress| _ = progress.merge(theirs));
        self.has_new_progress = true;
        self.in_play.clone().filter(|campaign| !before.agrees_on(self.progress(), campaign))
    }

    pub(crate) fn change_game(&mut self, campaign: &Campaign, change: impl FnOnce(&mut SavedGame)) {
        self.change_progress(|progress| {
            let mut game = SavedGame::read(campaign, progress);
            change(&mut game);
            game.write(progress);
        });
    }

    /// Shows a notice over whichever screen comes next.
    pub(crate) fn notify(&mut self, notice: Phrase) {
        self.notices.push(notice);
    }

    pub(crate) fn language(&self) -> Language {
        self.settings().language.unwrap_or(self.system_language)
    }

    pub(crate) fn say(&self, phrase: Phrase) -> &'static str {
        phrase.words(self.language())
    }

    pub(crate) fn say_with(&self, phrase: Phrase, values: &[&dyn Display]) -> String {
        phrase.fill(self.language(), values)
    }

    /// The name of a command's first key.
    pub(crate) fn key_name(&self, command: Command) -> &str {
        self.language().key_name(self.settings().keys.keys(command)[0])
    }

    pub(crate) fn on_or_off(&self, is_on: bool) -> &'static str {
        self.say(if is_on { Phrase::ON } else { Phrase::OFF })
    }

    pub(crate) fn localised<'a>(&self, text: &'a levelproof_formats::Text) -> &'a str {
        text.get(self.language().code())
    }

    /// What the player is to be told since this was last asked, such as trouble with saved files.
    pub(crate) fn take_notice(&mut self) -> Option<String> {
        self.issues.extend(self.recorder.take_issue());
        let describe = |issue: &SaveIssue| match issue {
            SaveIssue::SetAside { file, now, is_newer } => {
                let phrase = match (is_newer, self.has_launcher()) {
                    (true, true) => Phrase::NEWER,
                    (true, false) => Phrase::NEWER_GAME,
                    (false, _) => Phrase::DAMAGED,
                };
                self.say_with(
                    phrase,
                    &[&file.file_name().unwrap_or_default().display(), &now.display()],
                )
            }
            SaveIssue::Restored => self.say(Phrase::RESTORED).to_owned(),
            SaveIssue::CannotSave { file, error } => {
                self.say_with(Phrase::CANNOT_SAVE, &[&file.display(), &error])
            }
        };
        let notices = self.notices.iter().map(|&notice| self.say(notice).to_owned());
        let lines: Vec<_> = self.issues.iter().map(describe).chain(notices).collect();
        self.notices.clear();
        self.issues.clear();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }
}

impl Context {
    pub(crate) fn request(&mut self, request: Request) {
        self.has_copied = false;
        self.requests.push(request);
    }

    pub(crate) fn has_fullscreen(&self) -> bool {
        self.browser.as_ref().is_none_or(|browser| browser.has_fullscreen)
    }

    pub(crate) fn may_forget(&self) -> bool {
        self.browser.as_ref().is_some_and(|browser| browser.may_forget)
    }
}
