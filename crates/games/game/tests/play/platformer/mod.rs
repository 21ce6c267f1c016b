//! The platformer, played through its real screens.

mod assists;
mod banners;
mod camera;
mod campaigns;
mod controls;
mod designers;
mod feedback;
mod pieces;
mod published;
mod recording;
mod saves;
mod secrets;
mod teaching;
mod terminal;
mod trial;

use crate::player::Player;
use levelproof_design::RULE_NAMES;
use levelproof_formats::{Disk, Loaded, PlatformEntry, Reader, Target};
use levelproof_game::{BUILT_IN, BuiltIn, Campaign, Input as Press};
use levelproof_platform::{Buttons, Input, Inputs, Level, Limits, solve};
use std::sync::LazyLock;
use std::time::Duration;

const KEYS: [(Buttons, &str); 6] = [
    (Buttons::LEFT, "Left"),
    (Buttons::RIGHT, "Right"),
    (Buttons::JUMP, "Space"),
    (Buttons::DASH, "X"),
    (Buttons::UP, "Up"),
    (Buttons::DOWN, "Down"),
];

/// A flat hall with a clue in a shaft, a checkpoint, a terminal, a pit and the exit.
pub const HALL: &str = "game = 'sunlight'
title = 'Hall'
map = '''
......LLL.....................
......LLL.....................
......LLL.....................
.@....LCL..P..T.............X.
###################..#########
'''
clues = [{ glyph = 'solar_disc', letter = 'S' }]
terminals = [{ word = 'SO', glyphs = ['solar_disc', 'eye'], guesses = ['O'], hint = { en = 'Thus.', es = 'Así.' } }]
prompts = [{ area = [0, 0, 4, 4], text = '{move} Run, {jump} Jump' }]
";
pub const TO_TERMINAL: &str = "R*128";
const FROM_TERMINAL: &str = "R*36 RJ*46 R*60";

fn level_of(text: &str) -> Level {
    let player = Player::new();
    player.write("level.toml", text);
    let target = Target::new(player.file("level.toml"), None);
    match Reader::new(&Disk, &RULE_NAMES).read(&target).levels.remove(0) {
        Ok(Loaded::Platform(entry)) => entry.level,
        other => panic!("not a platform level: {other:?}"),
    }
}

fn solution(level: &Level) -> Inputs {
    let proof = solve(level, &Limits::new(Duration::from_secs(3_600)));
    proof.solution().expect("the level is beatable").clone()
}

struct Solved {
    /// Such as `signal#1`.
    target: String,
    entry: PlatformEntry,
    inputs: Inputs,
}

/// Every built-in platform level.
static SOLVED: LazyLock<Vec<Solved>> = LazyLock::new(|| {
    let of_campaign = |name: &'static str| {
        let levels = (1..).zip(BuiltIn::named(name).unwrap().read().levels);
        levels.filter_map(move |(number, level)| {
            let Loaded::Platform(entry) = level.unwrap() else { return None };
            let inputs = solution(&entry.level);
            Some(Solved { target: format!("{name}#{number}"), entry: *entry, inputs })
        })
    };
    BUILT_IN.into_iter().flat_map(of_campaign).collect()
});

impl Player {
    /// In a window where a pixel is one of the platformer's screen.
    pub fn wide() -> Self {
        let mut player = Self::new();
        player.shell.resize(640, 384);
        player
    }

    pub fn in_level(text: &str) -> Self {
        let mut player = Self::wide();
        player.write("level.toml", text);
        player.open("level.toml");
        player
    }

    /// Straight in a built-in level, such as `signal#1`.
    fn open_built_in(&mut self, target: &str) {
        let collection = BuiltIn::named(target).unwrap().read();
        self.shell.open(Campaign::new(target, target, collection).unwrap());
    }

    /// Whether the level waits for its opening note to be read.
    fn is_invited(&self) -> bool {
        self.screen() == "level" && !self.words(8).is_empty()
    }

    /// Reads the opening note, if there is one, and starts the level with no move.
    pub fn dismiss_note(&mut self) {
        if self.is_invited() {
            self.wait(500);
            self.keys(&["Enter"]);
            let began = self.now;
            while self.is_invited() {
                assert!(self.now < began + 1_000, "the note stays");
                self.now += 3;
                self.shell.advance(self.now);
            }
        }
    }

    /// Another run of the program, back in the same level.
    fn back_in_level(&self) -> Self {
        let mut player = self.relaunch();
        player.shell.resize(640, 384);
        player.open("level.toml");
        player
    }

    fn clock(&self) -> String {
        self.words(1)
    }

    /// Waits for the level's next tick, through any death that is being shown.
    fn tick(&mut self) {
        let (before, began) = (self.clock(), self.now);
        while self.screen() == "level" && self.clock() == before {
            assert!(self.now < began + 1_000, "the level stands still: {:#?}", self.shell.view());
            self.now += 3;
            self.shell.advance(self.now);
        }
    }

    fn hold(&mut self, buttons: Buttons) {
        KEYS.into_iter().for_each(|(button, key)| self.input(Press::Key(key, buttons.has(button))));
    }

    fn spell(&mut self, word: &str) {
        word.chars().for_each(|letter| self.keys(&[&letter.to_string()]));
        self.keys(&["Enter"]);
    }

    /// Makes inputs with the keyboard, showing `watch` the player after each tick.
    fn perform(&mut self, inputs: &Inputs, mut watch: impl FnMut(&mut Self)) {
        self.dismiss_note();
        let mut rest = inputs.iter().peekable();
        while let Some(input) = rest.next() {
            let opens_terminal = matches!(rest.peek(), Some(Input::Submit(_)));
            match input {
                Input::Submit(word) => self.spell(word),
                Input::Hold(buttons, ticks) => {
                    for left in (0..*ticks).rev() {
                        if self.clock().is_empty() {
                            break;
                        }
                        let uses = opens_terminal && left == 0;
                        self.hold(if uses { *buttons | Buttons::UP } else { *buttons });
                        self.tick();
                        watch(self);
                    }
                }
            }
        }
        self.hold(Buttons::NONE);
    }

    pub fn run(&mut self, inputs: &str) {
        self.perform(&inputs.parse().unwrap(), |_| {});
    }

    fn await_win(&mut self) {
        let began = self.now;
        while self.screen() == "level" && self.now < began + 6_000 {
            self.wait(50);
        }
        assert_eq!(self.screen(), "win");
    }

    pub fn win_hall(&mut self, delay: u32) {
        self.run(&format!("-*{delay} {TO_TERMINAL} !SO {FROM_TERMINAL}"));
        self.await_win();
    }

    /// What the game has saved of the attempt, once it is paused.
    pub fn saved_replay(&mut self) -> String {
        self.shell.save();
        let progress = std::fs::read_to_string(self.file("progress.toml")).unwrap();
        let line = progress.lines().find_map(|line| line.strip_prefix("inputs = "));
        line.unwrap_or_default().trim_matches('"').to_owned()
    }

    fn flip_assist(&mut self, label: &str) {
        self.keys(&["Escape"]);
        self.click("Assists");
        self.click(label);
        self.keys(&["Escape", "Escape"]);
    }
}
