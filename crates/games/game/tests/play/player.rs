//! A stand-in for a window and the person at it.

use levelproof_design::RULE_NAMES;
use levelproof_formats::{Disk, Entry, Loaded, Reader, Target};
use levelproof_game::{BuiltIn, ButtonView, Campaign, Folders, Input, PadButton, Shell};
use levelproof_push::{Level, Limits, solve};
use levelproof_render::{Canvas, Rect, encode_png, palette};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;
use tempfile::TempDir;

pub const RIGHT_ANSWERS: [&[usize]; 5] = [&[1, 0, 0], &[0, 0], &[0, 0], &[0], &[0, 1]];

pub fn level(number: usize) -> Level {
    built_in_levels().remove(number - 1).level
}

pub fn built_in_levels() -> Vec<Entry> {
    let levels = BuiltIn::named("aventura").unwrap().read().levels;
    let entry = |level| match level {
        Ok(Loaded::Push(entry)) => entry,
        other => panic!("not a push level: {other:?}"),
    };
    levels.into_iter().map(entry).collect()
}

pub fn solution(number: usize) -> String {
    solve(&level(number), &Limits::new(Duration::from_secs(600)))
        .solution()
        .unwrap()
        .spelling()
        .to_owned()
}

pub struct Player {
    pub shell: Shell,
    pub now: u64,
    home: Rc<TempDir>,
}

impl Player {
    /// At the launcher, in a window of 256×384, where a pixel of the window is a pixel of a screen.
    pub fn new() -> Self {
        Self::in_home(Rc::new(TempDir::new().unwrap()))
    }

    fn in_home(home: Rc<TempDir>) -> Self {
        Self { shell: Shell::new(Folders::at(home.path()), "en-GB"), now: 0, home }
    }

    /// Another run of the program, with the same saves.
    pub fn relaunch(&self) -> Self {
        Self::in_home(Rc::clone(&self.home))
    }

    pub fn in_first_level() -> Self {
        let mut player = Self::new();
        player.keys(&["Enter", "Enter", "Escape"]);
        player.expect("level", "1. The Orchard");
        player
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.file(name), content).unwrap();
    }

    pub fn open(&mut self, name: &str) {
        self.open_at(name, &self.file(name));
    }

    pub fn open_at(&mut self, name: &str, file: &Path) {
        let collection = Reader::new(&Disk, &RULE_NAMES).read(&Target::new(file, None));
        self.shell.open(Campaign::new(name, name, collection).unwrap());
    }

    /// Tries a file's level, as the editor does.
    pub fn try_out(&mut self, name: &str) {
        let collection = Reader::new(&Disk, &RULE_NAMES).read(&Target::new(self.file(name), None));
        let level = collection.levels[0].clone().unwrap();
        self.shell = Shell::trial(Folders::at(self.home.path()), "en-GB", level);
        self.now = 0;
    }

    pub fn input(&mut self, input: Input) {
        self.shell.input(input, self.now);
    }

    /// Wakes the shell only when it asks, as a window does.
    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.now + milliseconds;
        while let Some(due) = self.shell.next_wake().filter(|&due| due <= end) {
            self.now = due.max(self.now + 10).min(end);
            self.shell.advance(self.now);
        }
        self.now = end;
    }

    /// Takes in a screen that has just opened, as a person does before they answer it.
    fn read_screen(&mut self) {
        if let Some(time) = self.shell.guarded_until() {
            self.now = self.now.max(time);
            self.shell.advance(self.now);
        }
    }

    fn press(&mut self, down: Input, up: Input) {
        if self.screen() != "level" {
            self.read_screen();
        }
        self.input(down);
        self.input(up);
    }

    pub fn keys(&mut self, keys: &[&str]) {
        keys.iter().for_each(|key| self.press(Input::Key(key, true), Input::Key(key, false)));
    }

    pub fn pad(&mut self, buttons: &[PadButton]) {
        for &button in buttons {
            self.press(Input::Pad(button, true), Input::Pad(button, false));
        }
    }

    pub fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        if !self.shell.is_real_time() {
            self.read_screen();
        }
        self.input(Input::Pointer(from, true));
        self.input(Input::Pointer(to, false));
    }

    pub fn tap(&mut self, at: (i32, i32)) {
        self.drag(at, at);
    }

    pub fn button(&self, label: &str) -> ButtonView {
        let view = self.shell.view();
        view.buttons
            .iter()
            .find(|button| button.label == label)
            .unwrap_or_else(|| panic!("no {label} in {view:#?}"))
            .clone()
    }

    pub fn click(&mut self, label: &str) {
        self.tap(self.button(label).area.centre());
    }

    /// Presses arrow keys, all in one instant.
    pub fn walk(&mut self, inputs: &str) {
        for letter in inputs.to_lowercase().chars() {
            self.keys(&[["Left", "Up", "Right", "Down"]["lurd".find(letter).unwrap()]]);
        }
    }

    pub fn win(&mut self, inputs: &str) {
        self.walk(inputs);
        self.wait(1_100);
    }

    pub fn answer(&mut self, answers: &[usize]) {
        for &answer in answers {
            assert_eq!(self.screen(), "question");
            self.keys(&[["Up", "Down"][answer], "Enter"]);
        }
    }

    pub fn hint(&mut self) -> String {
        self.keys(&["H"]);
        while self.words(2) == "Thinking…" {
            std::thread::sleep(Duration::from_millis(1));
            self.wait(30);
        }
        self.words(2)
    }

    pub fn screen(&self) -> &'static str {
        self.shell.view().screen
    }

    pub fn words(&self, index: usize) -> String {
        self.shell.view().words[index].clone()
    }

    #[track_caller]
    pub fn expect(&self, screen: &str, words: &str) {
        let view = self.shell.view();
        assert!(
            view.screen == screen && view.words.iter().any(|said| said.contains(words)),
            "no {screen} saying {words:?}: {view:#?}"
        );
    }

    /// Both screens, once any fade is over.
    pub fn look(&mut self, name: &str) -> Canvas {
        self.wait(200);
        self.picture(name)
    }

    /// Saves the screens as they are at this instant, if pictures are wanted.
    pub fn glance(&self, name: &str) {
        if std::env::var_os("LEVELPROOF_PICTURES").is_some() {
            self.picture(name);
        }
    }

    fn picture(&self, name: &str) -> Canvas {
        let panels = self.shell.draw();
        let [width, height] =
            [Rect::right, Rect::bottom].map(|edge| edge(panels[0].area).max(edge(panels[1].area)));
        let mut window = Canvas::new(width, height, palette::INK);
        for panel in panels {
            window.paste(
                &panel.canvas.resized(panel.area.width, panel.area.height),
                (panel.area.x, panel.area.y),
            );
        }
        if let Some(folder) = std::env::var_os("LEVELPROOF_PICTURES") {
            encode_png(
                &window,
                std::fs::File::create(Path::new(&folder).join(format!("{name}.png"))).unwrap(),
            )
            .unwrap();
        }
        window
    }
}
