//! The files that a reader sees: an input's, and behind them the repository's. Never the disk.

use levelproof_design::RULE_NAMES;
use levelproof_formats::{Collection, Files, Problem, Reader, Target};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// In an input, this and a name on one line begin a further file.
pub const NEXT_FILE: &str = "\n%%% ";

const FOLDERS: [&str; 8] = [
    "tests",
    "examples",
    "docs",
    "src/starter",
    "crates/provers/script/controllers",
    "crates/games/game/campaigns",
    "crates/games/game/tests/play/samples",
    "crates/analysis/playtest/tests/recordings/samples",
];

/// Each file under [`FOLDERS`], in order.
pub static OURS: LazyLock<Vec<(PathBuf, Vec<u8>)>> = LazyLock::new(|| {
    let mut paths = FOLDERS.map(|folder| Path::new(crate::REPOSITORY).join(folder)).to_vec();
    let mut files = Vec::new();
    while let Some(path) = paths.pop() {
        match path.read_dir() {
            Ok(folder) => paths.extend(folder.map(|entry| entry.unwrap().path())),
            Err(_) => files.push((path.clone(), std::fs::read(path).unwrap())),
        }
    }
    files.sort();
    files
});

/// Files that are found by their names, in whatever folder.
pub struct Folder<'a>(pub Vec<(&'a str, &'a [u8])>);

impl<'a> Folder<'a> {
    /// The files of an input, the first of which is called `name`.
    pub fn of(name: &'a str, input: &'a [u8]) -> Self {
        let Ok(text) = str::from_utf8(input) else { return Self(vec![(name, input)]) };
        let mut parts = text.split(NEXT_FILE);
        let first = parts.next().map(|text| (name, text));
        let all = first.into_iter().chain(parts.filter_map(|part| part.split_once('\n')));
        Self(all.map(|(name, text)| (name, text.as_bytes())).collect())
    }

    pub fn reader(&self) -> Reader<'_> {
        Reader::new(self, &RULE_NAMES)
    }

    pub fn read(&self, name: &str) -> Collection {
        self.reader().read(&Target::new(name, None))
    }
}

impl Files for Folder<'_> {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        let given = self.0.iter().map(|&(name, bytes)| (Path::new(name), bytes));
        let mut all = given.chain(OURS.iter().map(|(name, bytes)| (&**name, &**bytes)));
        let found = all.find(|(name, _)| name.file_name() == path.file_name());
        Ok(found.ok_or_else(|| Problem::new(path.display(), "no such file"))?.1.to_vec())
    }

    fn names_in(&self, path: &Path) -> Vec<String> {
        let names = self.0.iter().map(|(name, _)| name.to_string());
        // As on a disk, nothing is inside a file. Otherwise a walk would never end.
        let is_file = names.clone().any(|name| Path::new(&name).file_name() == path.file_name());
        if is_file { Vec::new() } else { names.collect() }
    }
}

/// A problem must have a cause, and any place that it names must be in its file.
pub fn check_problem(problem: &Problem, files: &dyn Files) {
    assert!(!problem.cause.is_empty(), "{problem}");
    let Some(place) = &problem.place else { return };
    let source = files.source(Path::new(&place.file)).unwrap();
    let line = source.text().split('\n').nth(place.line - 1).unwrap();
    assert!((1..=line.chars().count() + 1).contains(&place.column), "{problem}");
    assert!(line.contains(&place.excerpt), "{problem}");
    assert!(place.caret <= place.excerpt.chars().count(), "{problem}");
}
