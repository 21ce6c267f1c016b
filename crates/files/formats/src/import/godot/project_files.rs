//! The files of a Godot project, by their `res://` paths.

use crate::nearby::PROJECT_FILE;
use levelproof_source::{Files, Problem, fold_path};
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

pub(super) const ROOT: &str = "res://";
/// Other people's code, whose example scenes are not the designer's levels.
pub(super) const ADDONS: &str = "res://addons/";

/// How many files and folders a project may have.
const MAX_NAMES: usize = 200_000;
/// How deep folders are followed, since a link may lead back up.
const MAX_DEPTH: usize = 24;
const ENDINGS: [&str; 7] = ["tscn", "scn", "tres", "res", "gd", "cs", "uid"];

pub(super) fn absolute(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    fold_path(&std::path::absolute(&path).unwrap_or(path))
}

pub(super) fn ending(path: &str) -> String {
    path.rsplit_once('.').map_or(String::new(), |(_, ending)| ending.to_lowercase())
}

/// A file's name, without its folders.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Where a path leads that is written in the file `from`.
pub(super) fn beside(from: &str, written: &str) -> String {
    let folder = from.strip_prefix(ROOT).unwrap_or(from).rsplit_once('/').map_or("", |it| it.0);
    let whole = written.strip_prefix(ROOT).map_or(format!("{folder}/{written}"), str::to_owned);
    let mut steps = Vec::new();
    for step in whole.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => _ = steps.pop(),
            _ => steps.push(step),
        }
    }
    format!("{ROOT}{}", steps.join("/"))
}

/// A project's scenes, resources and scripts.
pub(super) struct ProjectFiles {
    /// Spelled as the user spelled it.
    pub(super) folder: PathBuf,
    pub(super) paths: BTreeSet<String>,
    by_lower_case: HashMap<String, String>,
}

impl ProjectFiles {
    pub(super) fn new(folder: &Path, files: &dyn Files) -> Result<Self, Problem> {
        let mut paths = BTreeSet::new();
        let mut waiting = vec![(String::new(), 0)];
        let mut count = 0;
        while let Some((inner, depth)) = waiting.pop() {
            let names = files.names_in(&folder.join(&inner));
            count += names.len();
            if count > MAX_NAMES {
                let cause = format!("the project is too large: the limit is {MAX_NAMES} files");
                let help = "put an empty `.gdignore` in each folder that Godot does not need";
                return Err(Problem::new(folder.join(PROJECT_FILE).display(), cause).help(help));
            }
            if depth > 0 && names.iter().any(|name| name == ".gdignore" || name == PROJECT_FILE) {
                continue;
            }
            for name in names.into_iter().filter(|name| !name.starts_with('.')) {
                if ENDINGS.contains(&&*ending(&name)) {
                    paths.insert(format!("{ROOT}{inner}{name}"));
                } else if depth < MAX_DEPTH && may_be_folder(&name) {
                    waiting.push((format!("{inner}{name}/"), depth + 1));
                }
            }
        }
        let by_lower_case = paths.iter().map(|path| (path.to_lowercase(), path.clone())).collect();
        Ok(Self { folder: folder.to_owned(), paths, by_lower_case })
    }

    /// A path as its file is really spelled. One with the wrong case works on Windows and macOS.
    pub(super) fn find(&self, path: &str) -> Option<&String> {
        self.paths.get(path).or_else(|| self.by_lower_case.get(&path.to_lowercase()))
    }

    pub(super) fn on_disk(&self, path: &str) -> PathBuf {
        self.folder.join(path.strip_prefix(ROOT).unwrap_or(path))
    }

    pub(super) fn path_of(&self, file: &Path) -> String {
        let (file, folder) = (absolute(file), absolute(&self.folder));
        beside(ROOT, &file.strip_prefix(folder).unwrap_or(&file).to_string_lossy())
    }
}

/// Most of a project is pictures and sounds, and `--watch` looks again at every folder that is asked for.
fn may_be_folder(name: &str) -> bool {
    const COMMON: [&str; 9] = ["import", "png", "svg", "jpg", "webp", "wav", "ogg", "mp3", "ttf"];
    !COMMON.contains(&&*ending(name))
}
