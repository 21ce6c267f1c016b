//! The folder that the game writes recordings to.

use crate::recording::Recording;
use levelproof_formats::Problem;
use levelproof_source::replace_file_unsynced;
use std::io;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// A folder that recordings are written to.
#[derive(Clone, Debug)]
pub struct RecordingFolder(PathBuf);

impl RecordingFolder {
    /// Makes the folder if need be, and tries writing to it.
    pub fn open(folder: &Path) -> Result<Self, Problem> {
        let tried = std::fs::create_dir_all(folder).and_then(|()| NamedTempFile::new_in(folder));
        tried.map(|_| Self(folder.to_owned())).map_err(|error| {
            let why = match error.kind() {
                io::ErrorKind::AlreadyExists => "it is a file".to_owned(),
                kind => kind.to_string(),
            };
            Problem::new(folder.display(), format!("cannot save recordings here: {why}"))
                .help("give --record a folder that you can write to")
        })
    }

    /// Where a recording goes: its level's name in plain letters, and its own random one.
    pub fn file(&self, recording: &Recording) -> PathBuf {
        let name = format!("{:.40} {}", recording.level, recording.id).to_ascii_lowercase();
        let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
        self.0.join(words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-") + ".toml")
    }

    /// Replaces the recording's file in one step. It does not wait for the disk, as play goes on.
    pub fn write(&self, recording: &Recording) -> io::Result<()> {
        // A folder that has gone, perhaps with its drive, is not made again.
        self.0.metadata()?;
        let text = recording.to_string();
        replace_file_unsynced(&self.file(recording), |out| out.write_all(text.as_bytes()))
    }
}
