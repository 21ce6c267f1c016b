//! Unsaved work, kept in a folder of its own so that it outlives a crash.

use fnv::FnvHasher;
use levelproof_source::replace_file;
use std::hash::Hasher;
use std::io;
use std::path::{Path, PathBuf};
use toml::Table;

/// The unsaved work on one file.
pub(crate) struct Backup {
    /// The text that the work began from, if the file existed.
    pub(crate) saved: Option<String>,
    pub(crate) text: String,
    /// For a game file, the map that it was being changed for.
    pub(crate) map: Option<PathBuf>,
}

/// Where the backup of a file goes. Its name is the 64-bit FNV-1a hash of the file's path, and must
/// never change, or a new version would not find an old one's backups.
pub(crate) fn path_for(folder: &Path, file: &Path) -> PathBuf {
    let mut hasher = FnvHasher::default();
    hasher.write(file.to_string_lossy().as_bytes());
    folder.join(format!("{:016x}.toml", hasher.finish()))
}

fn table(path: &Path) -> Option<Table> {
    std::fs::read_to_string(path).ok()?.parse().ok()
}

pub(crate) fn read(path: &Path) -> Option<Backup> {
    let table = table(path)?;
    let text = |key| table.get(key)?.as_str().map(str::to_owned);
    Some(Backup { saved: text("saved"), text: text("text")?, map: text("map").map(PathBuf::from) })
}

pub(crate) fn write(path: &Path, file: &Path, backup: Backup) -> io::Result<()> {
    let Backup { saved, text, map } = backup;
    let as_text = |path: &Path| path.to_string_lossy().into_owned();
    let (file, map) = (as_text(file), map.as_deref().map(as_text));
    let mut table = Table::from_iter([("format".to_owned(), 1.into())]);
    let texts = [("file", Some(file)), ("map", map), ("saved", saved), ("text", Some(text))]
        .map(|(key, text)| text.map(|text| (key.to_owned(), text.into())));
    table.extend(texts.into_iter().flatten());
    replace_file(path, |out| write!(out, "{table}"))
}

/// The files that have unsaved work in a folder of backups. Opening one restores it.
pub fn unsaved_files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|it| it.path());
    // A process that is killed as it writes leaves a temporary file, which has no ending.
    let tables = paths.filter(|path| path.extension().is_some()).filter_map(|path| table(&path));
    let mut files: Vec<PathBuf> =
        tables.filter_map(|table| table.get("file")?.as_str().map(PathBuf::from)).collect();
    files.sort();
    files.dedup();
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The hash is FNV's own test vector for `foobar`.
    #[test]
    fn a_backup_is_named_by_the_fnv_1a_hash_of_the_path() {
        assert_eq!(path_for("".as_ref(), "foobar".as_ref()), Path::new("85944171f73967e8.toml"));
    }
}
