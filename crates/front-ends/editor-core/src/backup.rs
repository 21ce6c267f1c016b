//! Unsaved work, kept in a folder of its own so that it outlives a crash.

use levelproof_formats::replace_file;
use std::io;
use std::path::{Path, PathBuf};
use toml::Table;

pub(crate) struct Backup {
    /// The text that the work began from, if the file existed.
    pub(crate) saved: Option<String>,
    pub(crate) text: String,
    /// For a game file, the map that it was being changed for.
    pub(crate) map: Option<PathBuf>,
}

/// Where the backup of a file goes. The name is an FNV-1a hash, which no new version will change.
pub(crate) fn place(folder: &Path, file: &Path) -> PathBuf {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = file.to_string_lossy().bytes().fold(0xcbf2_9ce4_8422_2325, mix);
    folder.join(format!("{hash:016x}.toml"))
}

fn table(place: &Path) -> Option<Table> {
    std::fs::read_to_string(place).ok()?.parse().ok()
}

pub(crate) fn read(place: &Path) -> Option<Backup> {
    let table = table(place)?;
    let text = |key| table.get(key)?.as_str().map(str::to_owned);
    Some(Backup { saved: text("saved"), text: text("text")?, map: text("map").map(PathBuf::from) })
}

pub(crate) fn write(place: &Path, file: &Path, backup: Backup) -> io::Result<()> {
    let Backup { saved, text, map } = backup;
    let spelled = |path: &Path| path.to_string_lossy().into_owned();
    let (file, map) = (spelled(file), map.as_deref().map(spelled));
    let mut table = Table::from_iter([("format".to_owned(), 1.into())]);
    let texts = [("file", Some(file)), ("map", map), ("saved", saved), ("text", Some(text))]
        .map(|(key, text)| text.map(|text| (key.to_owned(), text.into())));
    table.extend(texts.into_iter().flatten());
    replace_file(place, |out| write!(out, "{table}"))
}

/// The files that have unsaved work in a folder of backups. Opening one restores it.
pub fn unsaved_files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|it| it.path());
    // A process that is killed as it writes leaves a draft, which has no ending.
    let tables = paths.filter(|path| path.extension().is_some()).filter_map(|path| table(&path));
    let mut files: Vec<PathBuf> =
        tables.filter_map(|table| table.get("file")?.as_str().map(PathBuf::from)).collect();
    files.sort();
    files.dedup();
    files
}
