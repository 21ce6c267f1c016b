//! What holds the saved files.

use levelproof_source::{persist_file, rename_file};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// A place for small files, such as a browser's local storage.
pub(crate) trait Store {
    /// A file's bytes, or `None` if there is no such file.
    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a whole file, or leaves it as it was.
    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Gives a file a name that is free.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Whether a name is taken.
    fn has(&self, file: &Path) -> bool {
        matches!(self.read(file), Ok(Some(_)))
    }
}

/// Files that last only as long as it does.
#[derive(Default)]
pub(crate) struct Memory(RefCell<BTreeMap<PathBuf, Vec<u8>>>);

impl Store for Memory {
    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(file).cloned())
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().insert(file.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let bytes = self.0.borrow_mut().remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &bytes)
    }
}

pub(crate) struct Disk;

impl Store for Disk {
    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        match std::fs::read(file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            bytes => bytes.map(Some),
        }
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        let folder = file.parent().ok_or(io::ErrorKind::IsADirectory)?;
        std::fs::create_dir_all(folder)?;
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        persist_file(draft, file)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        rename_file(from, to)
    }

    fn has(&self, file: &Path) -> bool {
        file.exists()
    }
}
