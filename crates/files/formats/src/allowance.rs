//! Bounds the work of a campaign, which may name any number of large files.

use crate::{Files, Problem, Source};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The most bytes of files, and cells of the levels in them, that one campaign may bring in.
pub(crate) const CAMPAIGN_ALLOWANCE: usize = 16 << 20;

/// Files, with a count of what has been read from them.
pub(crate) struct Allowance<'a> {
    files: &'a dyn Files,
    spent: AtomicUsize,
}

impl<'a> Allowance<'a> {
    pub(crate) fn new(files: &'a dyn Files) -> Self {
        Self { files, spent: AtomicUsize::new(0) }
    }

    pub(crate) fn spend(&self, amount: usize) {
        self.spent.fetch_add(amount, Ordering::Relaxed);
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.spent.load(Ordering::Relaxed) > CAMPAIGN_ALLOWANCE
    }
}

impl Files for Allowance<'_> {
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
