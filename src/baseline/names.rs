//! What a baseline calls a level, which must not depend on the folder that a command is run in.

use crate::destination::resolved;
use crate::targets::built_in;
use levelproof_formats::Target;
use levelproof_source::fold_path;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// The folder of a baseline. Its names are paths from there, with `/` between the parts.
pub struct Folder(PathBuf);

/// A source's file, and the `#3` or `#Title` after it. Both may hold a `#` of their own.
pub fn split(source: &str) -> (&str, &str) {
    let is_file = |file: &str| Target::may_hold_levels(Path::new(file)) || is_built_in(file);
    let at = source.match_indices('#').map(|(at, _)| at).find(|&at| is_file(&source[..at]));
    source.split_at(at.unwrap_or(source.len()))
}

fn is_built_in(file: &str) -> bool {
    built_in(OsStr::new(file)).is_some()
}

impl Folder {
    pub fn of(baseline: &Path) -> Self {
        Self(resolved(baseline.parent().unwrap_or(Path::new(""))))
    }

    /// Whether the file that a name begins with is there.
    pub fn has(&self, file: &str) -> bool {
        self.0.join(file).is_file()
    }

    pub fn name_of(&self, source: &str) -> String {
        let (file, choice) = split(source);
        if is_built_in(file) { source.to_owned() } else { self.path_to(Path::new(file)) + choice }
    }

    /// Links are followed only as far as the part of the path that leads to this folder, since one
    /// inside a project may lead somewhere else on each machine.
    fn path_to(&self, file: &Path) -> String {
        let full = fold_path(&std::path::absolute(file).unwrap_or_else(|_| file.into()));
        let relative = full.ancestors().find_map(|ancestor| {
            let depth = self.0.strip_prefix(ancestor.canonicalize().ok()?).ok()?.iter().count();
            let up: PathBuf = std::iter::repeat_n("..", depth).collect();
            Some(up.join(full.strip_prefix(ancestor).ok()?))
        });
        let parts = relative.as_ref().unwrap_or(&full).iter().map(OsStr::to_string_lossy);
        parts.collect::<Vec<_>>().join("/")
    }
}

/// The part of a baseline that a run's targets cover. A run says nothing of the rest, and keeps it.
pub struct Scope<'a> {
    folder: &'a Folder,
    /// Files and folders that are read whole, and built-in campaigns.
    targets: Vec<PathBuf>,
}

impl<'a> Scope<'a> {
    pub fn new(folder: &'a Folder, targets: &[OsString]) -> Self {
        let full = |target: &OsString| match built_in(target) {
            Some(_) => PathBuf::from(target),
            None => fold_path(&folder.0.join(folder.path_to(Path::new(target)))),
        };
        Self { folder, targets: targets.iter().map(full).collect() }
    }

    /// Whether a level of this name would be in the run if it were still there.
    pub fn covers(&self, name: &str) -> bool {
        let (file, _) = split(name);
        if is_built_in(file) {
            return self.targets.iter().any(|target| target == Path::new(file));
        }
        let full = fold_path(&self.folder.0.join(file));
        self.targets.iter().any(|target| full.starts_with(target)) || !full.exists()
    }
}
