//! Noticing which of the files that were read are not UTF-8.

use super::files::Files;
use crate::{Problem, Source};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

/// A wrapper of [`Files`] that keeps a warning for each file whose text does not all decode.
pub struct EncodingCheck<'a> {
    files: &'a dyn Files,
    warnings: Mutex<Vec<Problem>>,
}

impl<'a> EncodingCheck<'a> {
    /// `earlier` are the warnings of files that have been read already.
    pub fn new(files: &'a dyn Files, earlier: Vec<Problem>) -> Self {
        Self { files, warnings: Mutex::new(earlier) }
    }

    /// One warning for each such file, in the order of reading.
    pub fn into_warnings(self) -> Vec<Problem> {
        self.warnings.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for EncodingCheck<'_> {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        self.files.bytes(path)
    }

    fn has(&self, path: &Path) -> bool {
        self.files.has(path)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        self.files.names_in(folder)
    }

    fn names_ending(&self, folder: &Path, ending: &str) -> Vec<String> {
        self.files.names_ending(folder, ending)
    }

    fn source(&self, path: &Path) -> Result<Source, Problem> {
        let source = self.files.source(path)?;
        let mut warnings = self.warnings.lock().unwrap_or_else(PoisonError::into_inner);
        let new = source.undecoded().filter(|warning| !warnings.contains(warning));
        warnings.extend(new);
        Ok(source)
    }
}
