//! What becomes of bytes that are not UTF-8: a warning, or an error where they change a meaning.
//!
//! No other encoding is guessed at. A wrong guess would change a name without a word.

use crate::problem::{Fix, Problem};
use crate::source::Source;
use std::ops::Range;

/// The character that decoding leaves in place of bytes that are not UTF-8.
pub const UNDECODED: char = char::REPLACEMENT_CHARACTER;

impl Source {
    /// The offset of the first undecoded bytes in a span of the text.
    fn first_undecoded(&self, span: Range<usize>) -> Option<usize> {
        // In a file that all decoded, the character was written on purpose.
        let text = self.text().get(span.clone()).filter(|_| self.has_undecoded())?;
        Some(span.start + text.find(UNDECODED)?)
    }

    /// The error for undecoded bytes at `offset`. `part` is what they are in, as in "the map".
    pub fn not_utf_8(&self, offset: usize, part: &str) -> Problem {
        let cause = format!("{part} has bytes that are not UTF-8");
        let mut problem = self.problem(offset, cause).with_fix(Fix::SaveAsUtf8);
        if let Some(help) = problem.help.as_mut().filter(|_| self.text().starts_with("<?xml")) {
            help.push_str("; an `encoding` in its first line is not followed");
        }
        problem
    }

    /// Refuses undecoded bytes in a span of the text. `part` is what it is, as in "this key".
    pub fn refuse_undecoded(&self, span: Range<usize>, part: &str) -> Result<(), Problem> {
        self.first_undecoded(span).map_or(Ok(()), |offset| Err(self.not_utf_8(offset, part)))
    }

    /// A warning at the first line with bytes that are not UTF-8, if there is one. The text then
    /// lacks what they stood for, and must not be written back.
    pub fn undecoded(&self) -> Option<Problem> {
        let first = self.first_undecoded(0..self.text().len())?;
        let lines = self.text().lines().filter(|line| line.contains(UNDECODED)).count();
        let part = match lines {
            1 => "this line".to_owned(),
            _ => format!("this line, the first of {lines},"),
        };
        Some(self.not_utf_8(first, &part))
    }
}

/// Adds the likely cause to an error whose own line shows undecoded bytes. `warnings` are those of
/// [`Source::undecoded`], for the files that were read.
pub fn explain_undecoded(error: &mut Problem, warnings: &[Problem]) {
    let shows_them = error.place.as_ref().is_some_and(|place| place.excerpt.contains(UNDECODED));
    let is_explained = error.fix() == Some(&Fix::SaveAsUtf8);
    if !shows_them || is_explained || warnings.iter().all(|warning| warning.file != error.file) {
        return;
    }
    let mut help =
        format!("`{UNDECODED}` stands for bytes that are not UTF-8: {}", Fix::SaveAsUtf8);
    if let Some(earlier) = &error.help {
        help = format!("{help}; if that is not the fault, {earlier}");
    }
    *error = error.clone().with_fix(Fix::SaveAsUtf8);
    error.help = Some(help);
}
