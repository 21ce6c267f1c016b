//! The nearest folder, at or above the maps, whose files name an engine.

use crate::nearby::folders_above;
use levelproof_source::Files;
use std::path::{Path, PathBuf};

const MAX_FOLDERS_UP: usize = 7;
/// Of the files in one folder, so many are opened.
const MAX_OPENED: usize = 60;
/// Where a project keeps its code, if not at its top. Any other folder may be another project.
const CODE_FOLDERS: [&str; 7] = ["src", "source", "code", "scripts", "game", "public", "www"];

/// An engine that has a built-in controller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GameEngine {
    Godot4,
    Godot3,
    Phaser,
    Flixel,
    Melon,
    Love,
    Pygame,
}

impl GameEngine {
    pub(super) fn controller(self) -> &'static str {
        match self {
            Self::Godot4 => "godot4",
            Self::Godot3 => "godot3",
            Self::Phaser => "phaser",
            Self::Flixel => "flixel",
            Self::Melon => "melon",
            Self::Love => "bump",
            Self::Pygame => "pygame",
        }
    }

    pub(super) fn is_godot(self) -> bool {
        matches!(self, Self::Godot4 | Self::Godot3)
    }
}

/// A game's project: the folder of its code.
pub(super) struct EngineProject {
    pub(super) engine: GameEngine,
    pub(super) folder: PathBuf,
    /// The file that names the engine.
    pub(super) marker: String,
}

pub(super) fn around(maps: &Path, files: &dyn Files) -> Option<EngineProject> {
    for folder in folders_above(&maps.join("map")).take(MAX_FOLDERS_UP) {
        if is_shared(&folder) {
            break;
        }
        let names = sorted_names(&folder, files);
        let is_for_code =
            |name: &&String| CODE_FOLDERS.iter().any(|it| name.to_lowercase().starts_with(it));
        let inner = names.iter().filter(is_for_code).map(|name| format!("{name}/"));
        for prefix in [String::new()].into_iter().chain(inner) {
            if let Some((engine, name)) = marker_in(&folder.join(&prefix), files) {
                return Some(EngineProject { engine, folder, marker: prefix + &name });
            }
        }
        if names.iter().any(|name| name == ".git") {
            break;
        }
    }
    None
}

/// Whether a folder holds things that have nothing to do with each other.
fn is_shared(folder: &Path) -> bool {
    let Ok(folder) = Path::new(".").join(folder).canonicalize() else { return false };
    let others = [std::env::home_dir(), Some(std::env::temp_dir())].into_iter().flatten();
    folder.parent().is_none()
        || others.filter_map(|it| it.canonicalize().ok()).any(|it| it == folder)
}

pub(super) fn sorted_names(folder: &Path, files: &dyn Files) -> Vec<String> {
    let mut names = files.names_in(folder);
    names.sort();
    names
}

/// A project's own file counts for more than a page or a script that only uses an engine.
fn marker_in(folder: &Path, files: &dyn Files) -> Option<(GameEngine, String)> {
    type Test = fn(&str) -> Option<GameEngine>;
    let tests: [(&[&str], Test); 6] = [
        (&["project.godot"], godot),
        (&["package.json"], package),
        (&["project.xml", "haxelib.json", ".hxml"], |text| {
            text.contains("flixel").then_some(GameEngine::Flixel)
        }),
        (&["conf.lua", "main.lua"], |text| text.contains("love.").then_some(GameEngine::Love)),
        (&[".html"], page),
        (&[".py"], python),
    ];
    let names = sorted_names(folder, files);
    tests.into_iter().find_map(|(endings, test)| {
        let is_wanted = |name: &&String| endings.iter().any(|it| name.to_lowercase().ends_with(it));
        let plain_files =
            names.iter().filter(is_wanted).filter(|name| files.has(&folder.join(name)));
        plain_files.take(MAX_OPENED).find_map(|name| {
            Some((test(files.source(&folder.join(name)).ok()?.text())?, name.clone()))
        })
    })
}

fn godot(text: &str) -> Option<GameEngine> {
    let version = text.lines().find_map(|line| {
        line.strip_prefix("config_version")?
            .trim_start_matches([' ', '='])
            .trim()
            .parse::<u32>()
            .ok()
    });
    Some(if version? >= 5 { GameEngine::Godot4 } else { GameEngine::Godot3 })
}

fn package(text: &str) -> Option<GameEngine> {
    let json: serde_json::Value = serde_json::from_str(text).ok()?;
    let lists =
        ["dependencies", "devDependencies", "peerDependencies"].map(|key| json[key].as_object());
    lists.into_iter().flatten().flat_map(|list| list.keys()).find_map(|name| match name.as_str() {
        "phaser" | "phaser-ce" => Some(GameEngine::Phaser),
        "melonjs" => Some(GameEngine::Melon),
        _ => None,
    })
}

fn page(text: &str) -> Option<GameEngine> {
    let text = text.to_lowercase();
    let mut scripts =
        text.split("<script").skip(1).filter_map(|rest| rest.split("</script").next());
    scripts.find_map(|script| match script {
        _ if script.contains("phaser") => Some(GameEngine::Phaser),
        _ => script.contains("melonjs").then_some(GameEngine::Melon),
    })
}

fn python(text: &str) -> Option<GameEngine> {
    let imports = text
        .lines()
        .map(str::trim)
        .filter(|line| line.starts_with("import ") || line.starts_with("from "));
    let mut words = imports.flat_map(|line| line.split([' ', ',', '.']));
    words.any(|word| word == "pygame").then_some(GameEngine::Pygame)
}
