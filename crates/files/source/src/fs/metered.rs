//! Counting the bytes that are read, to bound the work of a file that names others.

use super::files::Files;
use crate::{Problem, Source};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

/// A wrapper of [`Files`] that counts the bytes read through it against a limit. It refuses
/// nothing: the caller asks whether the limit [is spent](Metered::is_spent).
pub struct Metered<'a> {
    files: &'a dyn Files,
    limit: usize,
    spent: AtomicUsize,
}

impl<'a> Metered<'a> {
    /// `limit` is in bytes.
    pub fn new(files: &'a dyn Files, limit: usize) -> Self {
        Self { files, limit, spent: AtomicUsize::new(0) }
    }

    /// Counts other work as that many bytes.
    pub fn spend(&self, bytes: usize) {
        self.spent.fetch_add(bytes, Ordering::Relaxed);
    }

    /// Whether the count is over the limit.
    pub fn is_spent(&self) -> bool {
        self.spent.load(Ordering::Relaxed) > self.limit
    }
}

impl Files for Metered<'_> {
    fn has(&self, path: &Path) -> bool {
        self.files.has(path)
    }

    fn names_ending(&self, folder: &Path, ending: &str) -> Vec<String> {
        self.files.names_ending(folder, ending)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        self.files.names_in(folder)
    }

    fn source(&self, path: &Path) -> Result<Source, Problem> {
        self.files.source(path).inspect(|source| self.spend(source.text().len()))
    }

    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        self.files.bytes(path).inspect(|bytes| self.spend(bytes.len()))
    }
}
