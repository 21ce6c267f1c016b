//! What becomes of bytes that are not UTF-8: a warning, or an error where they would change a level.

use crate::{Files, Problem, Source};
use std::ops::Range;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

pub(crate) const SAVE_AS_UTF_8: &str = "save the file as UTF-8";

/// What decoding leaves in place of such bytes.
pub(crate) const UNDECODED: char = char::REPLACEMENT_CHARACTER;

impl Source {
    /// Where each such byte is, within a span of the text.
    fn undecoded_in(&self, span: Range<usize>) -> impl Iterator<Item = usize> {
        let start = span.start;
        let text = self.text().get(span).filter(|_| self.has_undecoded()).unwrap_or_default();
        text.match_indices(UNDECODED).map(move |(offset, _)| start + offset)
    }

    fn advice(&self) -> String {
        let is_xml = self.text().starts_with("<?xml");
        let remark = if is_xml { "; an `encoding` in its first line is not followed" } else { "" };
        format!("{SAVE_AS_UTF_8}{remark}")
    }

    /// The error for such bytes at `offset`. `part` is what they are in, as in "the map".
    pub(crate) fn not_utf_8(&self, offset: usize, part: &str) -> Problem {
        self.problem(offset, format!("{part} has bytes that are not UTF-8")).help(self.advice())
    }

    /// Refuses such bytes in a span of the text. `part` is what the span is, as in "this key".
    pub(crate) fn refuse_undecoded(&self, span: Range<usize>, part: &str) -> Result<(), Problem> {
        self.undecoded_in(span).next().map_or(Ok(()), |offset| Err(self.not_utf_8(offset, part)))
    }

    /// The first line with bytes that are not UTF-8, if there is one. The text then lacks what
    /// they stood for, and must not be written back.
    pub fn undecoded(&self) -> Option<Problem> {
        let first = self.undecoded_in(0..self.text().len()).next()?;
        let lines = self.text().lines().filter(|line| line.contains(UNDECODED)).count();
        let part = match lines {
            1 => "this line".to_owned(),
            _ => format!("this line, the first of {lines},"),
        };
        Some(self.not_utf_8(first, &part))
    }
}

/// Files, with a warning kept for each whose text does not all decode.
pub(crate) struct Decoding<'a> {
    files: &'a dyn Files,
    warnings: Mutex<Vec<Problem>>,
}

impl<'a> Decoding<'a> {
    pub(crate) fn new(files: &'a dyn Files, earlier: Vec<Problem>) -> Self {
        Self { files, warnings: Mutex::new(earlier) }
    }

    pub(crate) fn into_warnings(self) -> Vec<Problem> {
        self.warnings.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for Decoding<'_> {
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

/// Adds the likely cause to an error whose own line shows such bytes.
pub(crate) fn explain(error: &mut Problem, warnings: &[Problem]) {
    let shows_them = error.place.as_ref().is_some_and(|place| place.excerpt.contains(UNDECODED));
    let is_explained = error.help.as_ref().is_some_and(|help| help.contains(SAVE_AS_UTF_8));
    if shows_them && !is_explained && warnings.iter().any(|warning| warning.file == error.file) {
        let cause = format!("`{UNDECODED}` stands for bytes that are not UTF-8: {SAVE_AS_UTF_8}");
        error.help = Some(match error.help.take() {
            Some(help) => format!("{cause}; if that is not the fault, {help}"),
            None => cause,
        });
    }
}
