//! From what a user names to the files that it means.

use super::format::FileFormat;
use super::sniff::may_be_damaged_level;
use crate::campaign::CampaignKeys;
use crate::import::{godot, is_backup};
use crate::{maps_listed, toml_file};
use levelproof_source::{Disk, Files, MAX_FILE_BYTES, Problem};
use std::collections::HashSet;
use std::ffi::OsStr;
use std::io::Read;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// One file to read, and perhaps which of its levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    path: PathBuf,
    alias: Option<String>,
    choice: Option<String>,
    is_found_in_folder: bool,
}

impl Target {
    /// A file, or with `choice` the level of it that has that number or title.
    pub fn new(path: impl Into<PathBuf>, choice: Option<&str>) -> Self {
        Self {
            path: path.into(),
            alias: None,
            choice: choice.map(str::to_owned),
            is_found_in_folder: false,
        }
    }

    /// Whether a file's name has the ending of a kind that may hold levels.
    pub fn may_hold_levels(path: &Path) -> bool {
        FileFormat::by_extension(path).is_some()
    }

    /// Whether a file's name has the ending of a Godot scene.
    pub fn is_scene(path: &Path) -> bool {
        godot::is_scene(path)
    }

    /// The same target, under another name in results.
    #[must_use]
    pub fn called(self, name: &str) -> Self {
        Self { alias: Some(name.to_owned()), ..self }
    }

    /// What an argument means on disk: `FILE`, `FILE#3`, `FILE#Title`, or each file under a folder
    /// that may hold levels, in the order of their names.
    pub fn expand(argument: &OsStr) -> Vec<Result<Self, Problem>> {
        let whole = Self::new(argument, None);
        let target = match argument.to_str() {
            Some(text) if !whole.path.exists() => {
                Self::split(text, |path| Path::new(path).exists())
            }
            _ => whole,
        };
        if !target.path.is_dir() {
            return vec![Ok(target)];
        }
        let found = walk(&target.path);
        match (&target.choice, &found[..]) {
            (None, _) => found,
            (Some(_), [Ok(only)]) => vec![Ok(Self { choice: target.choice, ..only.clone() })],
            (Some(_), _) => {
                let problem = Problem::new(
                    target.name(),
                    "`#` picks a level of a file, and this is a folder of several",
                );
                vec![Err(problem.help("name the level's file"))]
            }
        }
    }

    /// Splits at the first `#` that follows a file, since file names and titles may hold one too.
    fn split(text: &str, exists: impl Fn(&str) -> bool) -> Self {
        let mut splits =
            text.match_indices('#').map(|(index, _)| (&text[..index], &text[index + 1..]));
        let named_like_a_file = |path: &str| FileFormat::by_extension(Path::new(path)).is_some();
        match splits.find(|(path, _)| exists(path) || named_like_a_file(path)) {
            Some((path, choice)) => Self::new(path, Some(choice)),
            None => Self::new(text, None),
        }
    }

    /// What a campaign in `folder` means by a level's `file`.
    pub(super) fn in_campaign(file: &str, folder: &Path) -> Self {
        let target = Self::split(&file.replace('\\', "/"), |_| false);
        Self { path: folder.join(&target.path), ..target }
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn name(&self) -> String {
        self.alias.clone().unwrap_or_else(|| self.path.display().to_string())
    }

    /// The number or title of the one level that is wanted.
    pub fn choice(&self) -> Option<&str> {
        self.choice.as_deref()
    }

    /// Whether it was found in a folder, and so may have nothing to do with levels.
    pub(crate) fn is_found_in_folder(&self) -> bool {
        self.is_found_in_folder
    }
}

/// A file past the size limit is worth an error only if it begins like levels, as no log does.
fn may_hold_levels(path: &Path) -> bool {
    const SAMPLE_BYTES: u64 = 64 << 10;
    let is_too_large = || path.metadata().is_ok_and(|file| file.len() > MAX_FILE_BYTES as u64);
    let begins_with_levels = || {
        let mut sample = Vec::new();
        let read = std::fs::File::open(path)
            .and_then(|file| file.take(SAMPLE_BYTES).read_to_end(&mut sample));
        read.is_err() || may_be_damaged_level(path, &sample)
    };
    FileFormat::by_extension(path)
        .is_some_and(|format| !format.is_shared_ending() || !is_too_large() || begins_with_levels())
}

/// All that is under a folder and is not hidden, cached or backed up, in the order of their names.
fn entries(folder: &Path) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> {
    let name = |entry: &DirEntry| entry.file_name().to_string_lossy().into_owned();
    let is_private = move |entry: &DirEntry| {
        name(entry).starts_with('.')
            || entry.path().join("CACHEDIR.TAG").exists()
            || entry.file_type().is_dir() && is_backup(entry.path())
    };
    WalkDir::new(folder)
        .follow_links(true)
        .sort_by(move |one, other| {
            natord::compare_ignore_case(&name(one), &name(other)).then(one.path().cmp(other.path()))
        })
        .into_iter()
        .filter_entry(move |entry| entry.depth() == 0 || !is_private(entry))
}

/// The files among the first `max_names` names under a folder.
pub(crate) fn files_under(folder: &Path, max_names: usize) -> impl Iterator<Item = PathBuf> {
    let files =
        entries(folder).take(max_names).flatten().filter(|entry| entry.file_type().is_file());
    files.map(DirEntry::into_path)
}

/// A target for each file under a folder that may hold levels, but for those that another lists.
fn walk(folder: &Path) -> Vec<Result<Target, Problem>> {
    let mut found = Vec::new();
    for entry in entries(folder) {
        match entry {
            Ok(file) if file.file_type().is_file() && may_hold_levels(file.path()) => {
                found.push(Ok(Target {
                    is_found_in_folder: true,
                    ..Target::new(file.path(), None)
                }));
            }
            Err(error) if error.loop_ancestor().is_none() => {
                let path = error.path().unwrap_or(folder);
                if path.is_dir() || FileFormat::by_extension(path).is_some() {
                    let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
                    found.push(Err(Problem::new(
                        path.display(),
                        format!("cannot read it: {cause}"),
                    )));
                }
            }
            _ => {}
        }
    }

    // A campaign or a world brings its own levels, in its own order.
    let brought = |target: &Target| [files_listed(&target.path), maps_listed(&target.path, &Disk)];
    let listed = found.iter().flatten().flat_map(brought).flatten();
    let listed: HashSet<_> = listed.filter_map(|path| path.canonicalize().ok()).collect();
    let is_listed = |target: &Target| {
        !listed.is_empty() && target.path.canonicalize().is_ok_and(|path| listed.contains(&path))
    };
    found.retain(|target| {
        !target
            .as_ref()
            .is_ok_and(|target| is_listed(target) && files_listed(&target.path).is_empty())
    });
    found
}

/// The files that a campaign on disk plays whole. Any other file lists none.
fn files_listed(path: &Path) -> Vec<PathBuf> {
    let source = (FileFormat::by_extension(path) == Some(FileFormat::Toml))
        .then(|| Disk.source(path).ok())
        .flatten();
    let keys = source.and_then(|source| toml_file::body::<CampaignKeys>(&source).ok());
    let folder = path.parent().unwrap_or(Path::new(""));
    let targets = keys
        .iter()
        .flat_map(|keys| &keys.levels)
        .map(|level| Target::in_campaign(level.file.get_ref(), folder));
    targets
        .filter(|target| target.choice().is_none())
        .map(|target| target.path().to_owned())
        .collect()
}
