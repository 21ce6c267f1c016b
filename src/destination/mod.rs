//! The file that a command writes, and what it may replace there.

mod inputs;
mod mark;
mod signals;

pub use inputs::Inputs;
pub use mark::FileKind;
pub use signals::{survive_size_limit, uninterrupted};

use crate::terminal;
use levelproof_formats::Problem;
use levelproof_source::replace_file;

use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

/// A path that has been found free, or to hold a file that may be replaced.
pub struct Destination<'a> {
    path: &'a Path,
    kind: FileKind,
    is_forced: bool,
    /// The flag that named it.
    flag: &'static str,
}

impl<'a> Destination<'a> {
    /// Call it before any slow work. `read` reads the command's input through the files that it is
    /// given, and is called only if there is a file to lose.
    pub fn claim(
        path: &'a Path,
        kind: FileKind,
        is_forced: bool,
        read: impl FnOnce(&Inputs),
    ) -> Result<Self, Problem> {
        Self::claim_for(kind.flag(), path, kind, is_forced, read)
    }

    /// The same for a file that is named with another flag than the usual one.
    pub fn claim_for(
        flag: &'static str,
        path: &'a Path,
        kind: FileKind,
        is_forced: bool,
        read: impl FnOnce(&Inputs),
    ) -> Result<Self, Problem> {
        let destination = Self { path, kind, is_forced, flag };
        if !is_forced && let Some(user) = Inputs::user_of(&resolved(path), read) {
            return Err(destination.refusal(&user.to_string()).help(destination.way_out()));
        }
        destination.require_replaceable()?;
        Ok(destination)
    }

    /// Replaces the file only once all of it is written.
    pub fn save(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Problem> {
        // Encoding can be slow, so it is done first, while Ctrl-C still acts at once.
        let mut bytes = Vec::new();
        write(&mut bytes).map_err(|error| self.refusal(&format!("cannot write it: {error}")))?;
        // Someone may have saved the file while the command was working.
        self.require_replaceable()?;
        store(self.path, &self.kind.marked(bytes))?;
        terminal::print_note(&format!(
            "Wrote {}",
            terminal::sanitized(&self.path.display().to_string())
        ));
        Ok(())
    }

    /// Refuses whatever is there, unless it is our own output as we left it.
    pub fn require_replaceable(&self) -> Result<(), Problem> {
        let path = resolved(self.path);
        let Ok(file) = path.metadata().or_else(|_| path.symlink_metadata()) else { return Ok(()) };
        if file.is_dir() {
            return Err(self.refusal("this is a folder").help("name a file in it"));
        }
        if file.permissions().readonly() {
            return Err(self.refusal("cannot write it: the file is read-only"));
        }
        let cause = if self.is_forced {
            return Ok(());
        } else if file.is_symlink() {
            "this is a link to a file that is missing".to_owned()
        } else if file.len() == 0 {
            // It is empty, or else a pipe or a device, which is written to and not replaced.
            return Ok(());
        } else {
            match std::fs::read(&path) {
                Ok(bytes) if self.kind.is_marked(&bytes) => return Ok(()),
                Ok(_) => {
                    "this file is already there, and someone may have made or changed it".into()
                }
                Err(error) => format!("this file is already there, and cannot be read: {error}"),
            }
        };
        Err(self.refusal(&cause).help(self.way_out()))
    }

    fn way_out(&self) -> String {
        format!("choose another name with {}, or replace it with --force", self.flag)
    }

    fn refusal(&self, cause: &str) -> Problem {
        Problem::new(self.path.display(), cause)
    }
}

/// A slip such as `--out level.toml` would otherwise replace a level. `why` says what is written.
pub fn require_ending(path: &Path, endings: &[&str], why: &str) -> Result<(), Problem> {
    let ending = path.extension().unwrap_or_default();
    if endings.iter().any(|known| ending.eq_ignore_ascii_case(known)) {
        return Ok(());
    }
    Err(Problem::new(path.display(), why).help(format!("end the name in .{}", endings[0])))
}

/// Replaces a file whole or not at all. A `Destination` first asks whether it may be replaced.
pub fn store(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    uninterrupted(|| replace_file(path, |out| out.write_all(bytes)))
        .map_err(|error| Problem::new(path.display(), format!("cannot write it: {error}")))
}

/// A full path with no links or `..` in it, even if a part of it does not exist yet.
pub fn resolved(path: &Path) -> PathBuf {
    let mut full = Path::new(".").canonicalize().unwrap_or_default();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = full.pop(),
            _ => full.push(part),
        }
        full = full.canonicalize().unwrap_or(full);
    }
    full
}
