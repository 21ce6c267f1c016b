//! Writing a file so that it is never seen half written.

use super::rename::persist_file;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Writes a whole file or leaves it as it was. It makes missing folders, writes through a symbolic
/// link, keeps the file's permissions, and refuses a file that is marked read-only.
pub fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    replace(path, write, File::sync_all)
}

/// As [`replace_file`], but without waiting for the disk, so a power cut may still damage the file.
pub fn replace_file_unsynced(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    replace(path, write, |_| Ok(()))
}

fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    sync: fn(&File) -> io::Result<()>,
) -> io::Result<()> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let before = path.metadata().ok();
    match &before {
        Some(file) if file.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(file) if file.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // A device or a pipe is written to, not replaced.
        Some(file) if !file.is_file() => return write(&mut File::create(path)?),
        _ => {}
    }
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    std::fs::create_dir_all(folder)?;
    // Made by hand because a temporary file is otherwise readable by its owner alone.
    let temporary = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    let mut out = BufWriter::new(temporary.as_file());
    write(&mut out)?;
    sync(out.into_inner()?)?;
    if let Some(file) = before {
        // Some drives have no permissions to keep.
        let _ = temporary.as_file().set_permissions(file.permissions());
    }
    persist_file(temporary, &path)
}
