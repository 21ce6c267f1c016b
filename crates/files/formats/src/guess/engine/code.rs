//! The few source files of a project that can hold the player's numbers.

use super::project::{EngineProject, GameEngine, sorted_names};
use super::statements::{Statement, statements};
use levelproof_source::Files;
use std::collections::VecDeque;

const MAX_FOLDERS: usize = 1_000;
const MAX_DEPTH: usize = 6;
const MAX_FILES: usize = 2_000;
/// A larger file is a bundle or a library.
const MAX_BYTES: usize = 200_000;
const MAX_SETTINGS_FILES: usize = 12;

/// Folders and files of other people's code, or of what is built.
const NOT_OWN_CODE: [&str; 19] = [
    "node_modules",
    "bower_components",
    "vendor",
    "vendors",
    "lib",
    "libs",
    "libraries",
    "dist",
    "build",
    "export",
    "addons",
    "venv",
    "env",
    "site-packages",
    "__pycache__",
    "test",
    "tests",
    "phaser",
    "melonjs",
];
/// The names of files that hold a game's settings.
const SETTINGS: [&str; 14] = [
    "const",
    "consts",
    "constants",
    "config",
    "conf",
    "settings",
    "globals",
    "tuning",
    "game",
    "main",
    "index",
    "app",
    "reg",
    "playstate",
];
const PLAYERS: [&str; 3] = ["player", "hero", "character"];
/// How each engine reads the keys.
const INPUT: [&str; 8] = [
    "isdown",
    "get_pressed",
    "is_action",
    "flxg.keys",
    "iskeypressed",
    "keypressed",
    "keydown",
    "get_axis",
];

/// A source file, and what it assigns, calls and compares.
pub(super) struct CodeFile {
    /// From the project's folder, with `/`.
    pub(super) name: String,
    pub(super) statements: Vec<Statement>,
}

/// The files that are searched for the player's numbers.
pub(super) struct Code {
    has_player: bool,
    /// The player's comes first.
    pub(super) files: Vec<CodeFile>,
}

impl Code {
    pub(super) fn of(project: &EngineProject, files: &dyn Files) -> Self {
        let read = |name: &str| {
            let path = project.folder.join(name);
            let source = files.has(&path).then(|| files.source(&path).ok())??;
            Some(source.text().to_owned()).filter(|text| text.len() <= MAX_BYTES)
        };
        let names = names(project, files);
        let scored =
            names.iter().filter_map(|name| Some((player_score(name, &read(name)?)?, name)));
        // Of equals, `max_by_key` takes the last, and the first is the nearest to the top.
        let player = scored.rev().max_by_key(|(score, _)| *score).map(|(_, name)| name);
        let is_settings =
            |name: &&String| Some(*name) != player && SETTINGS.contains(&stem(name).as_str());
        let settings = names.iter().filter(is_settings).take(MAX_SETTINGS_FILES);
        let own = project.engine.is_godot().then_some(&project.marker);
        let file = |name: &String| {
            Some(CodeFile {
                name: name.clone(),
                statements: statements(&read(name)?, project.engine),
            })
        };
        Self {
            has_player: player.is_some(),
            files: player.into_iter().chain(own).chain(settings).filter_map(file).collect(),
        }
    }

    pub(super) fn player(&self) -> Option<&CodeFile> {
        self.files.first().filter(|_| self.has_player)
    }
}

fn stem(name: &str) -> String {
    let file = name.rsplit('/').next().unwrap_or(name);
    file.split('.').next().unwrap_or(file).to_lowercase()
}

/// The engine's source files, from the top of the project downward.
fn names(project: &EngineProject, files: &dyn Files) -> Vec<String> {
    let endings: &[&str] = match project.engine {
        GameEngine::Godot4 | GameEngine::Godot3 => &["gd"],
        GameEngine::Phaser | GameEngine::Melon => &["js", "mjs", "ts", "html"],
        GameEngine::Flixel => &["hx"],
        GameEngine::Love => &["lua"],
        GameEngine::Pygame => &["py"],
    };
    let (mut found, mut folders) = (Vec::new(), VecDeque::from([String::new()]));
    for _ in 0..MAX_FOLDERS {
        let Some(folder) = folders.pop_front() else { break };
        for name in sorted_names(&project.folder.join(&folder), files) {
            match name.rsplit_once('.') {
                _ if name.starts_with('.') || NOT_OWN_CODE.contains(&stem(&name).as_str()) => {}
                Some((rest, ending)) if endings.contains(&ending) && !rest.ends_with(".min") => {
                    found.push(format!("{folder}{name}"));
                }
                None if folder.matches('/').count() < MAX_DEPTH => {
                    folders.push_back(format!("{folder}{name}/"))
                }
                _ => {}
            }
        }
    }
    found.truncate(MAX_FILES);
    found
}

/// A score for how likely a file is to be the player's. It has none unless it makes something
/// jump, and is named for the player or reads the keys.
fn player_score(name: &str, text: &str) -> Option<u32> {
    let (stem, text) = (stem(name), text.to_lowercase());
    let is_named = PLAYERS.iter().any(|word| stem.contains(word));
    let reads_keys = INPUT.iter().any(|word| text.contains(word));
    let jumps = ["jump", "velocityy(-", "velocity.y = -", "gravity"]
        .iter()
        .filter(|it| text.contains(**it))
        .count();
    let signs = [(is_named, 4), (PLAYERS.contains(&stem.as_str()), 2), (reads_keys, 3)];
    let score: u32 = signs.into_iter().filter(|sign| sign.0).map(|sign| sign.1).sum();
    (score > 0 && jumps > 0).then_some(score + jumps as u32)
}
