//! A file's decoded text, and the way from a byte offset in it to a line and column.

use crate::problem::{Fix, Place, Problem};
use std::borrow::Cow;
use std::sync::Arc;

/// A file's text, with every line ending as `\n`.
#[derive(Debug)]
pub struct Source {
    name: String,
    text: String,
    has_undecoded: bool,
    /// The offset at which each line begins.
    line_starts: Vec<u32>,
    /// How many characters come before each block of [`BLOCK_BYTES`], so that finding a column
    /// stays quick in a file that is all one line.
    chars_before_block: Vec<u32>,
    /// The files that it stands for, if [`Source::concat`] made it.
    parts: Vec<Part>,
}

/// One of the files of a source that stands for several.
#[derive(Debug)]
struct Part {
    /// The offset, in the whole, of the file's first byte.
    start: usize,
    file: Arc<Source>,
}

const BLOCK_BYTES: usize = 256;

/// The most that an excerpt shows on each side of a position: bytes before it, characters after.
const EXCERPT_REACH: usize = 70;

/// Counts the characters that begin in some UTF-8, which may be cut in the middle of one. Each has
/// exactly one byte that is not of the form `10xxxxxx`.
fn count_chars(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte & 0b1100_0000 != 0b1000_0000).count()
}

/// The text, and whether some bytes did not decode.
#[cfg(not(target_family = "wasm"))]
fn decode_bytes(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, has_undecoded) = encoding_rs::UTF_8.decode(bytes);
    (text, has_undecoded)
}

/// The web player reads only UTF-8, and `encoding_rs` would bring the tables of every encoding.
#[cfg(target_family = "wasm")]
fn decode_bytes(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    (String::from_utf8_lossy(bytes), str::from_utf8(bytes).is_err())
}

/// Takes out what editors and old systems add to a text unseen. A decoder leaves all of it in.
fn normalize(text: &str) -> String {
    const CTRL_Z: char = '\u{1a}';
    const BYTE_ORDER_MARK: char = '\u{feff}';
    // DOS files end in Ctrl-Z or are padded with zeros, and joined files have a mark in the middle.
    let text = text.trim_end_matches([CTRL_Z, '\0']).replace(BYTE_ORDER_MARK, "");
    if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    }
}

impl Source {
    /// Decodes UTF-8, or what a byte order mark says. See [`Source::undecoded`] for other bytes.
    pub fn decode(name: impl Into<String>, bytes: &[u8]) -> Result<Self, Problem> {
        let name = name.into();
        let (text, has_undecoded) = decode_bytes(bytes);
        let text = normalize(&text);
        if text.contains('\0') {
            let cause = "this is not a text file, or it is UTF-16 with no byte order mark";
            return Err(Problem::new(name, cause).with_fix(Fix::SaveAsUtf8));
        }
        Ok(Self { has_undecoded, ..Self::indexed(name, text) })
    }

    /// A source with no text, for something that comes from no file.
    pub fn empty(name: &str) -> Self {
        Self::indexed(name.to_owned(), String::new())
    }

    fn indexed(name: String, text: String) -> Self {
        let after_breaks = text.match_indices('\n').map(|(offset, _)| offset as u32 + 1);
        let line_starts = std::iter::once(0).chain(after_breaks).collect();
        let totals = text.as_bytes().chunks(BLOCK_BYTES).scan(0, |total, block| {
            *total += count_chars(block) as u32;
            Some(*total)
        });
        let chars_before_block = std::iter::once(0).chain(totals).collect();
        Self {
            name,
            text,
            has_undecoded: false,
            line_starts,
            chars_before_block,
            parts: Vec::new(),
        }
    }

    /// One source whose offsets run through all of `files`, and the offset at which each begins.
    /// It serves to find places, and need have no text of its own.
    ///
    /// # Panics
    ///
    /// If there are no files.
    pub fn concat(files: &[&Arc<Self>]) -> (Arc<Self>, Vec<usize>) {
        let first = files[0];
        if files.iter().all(|file| Arc::ptr_eq(file, first)) {
            return (Arc::clone(first), vec![0; files.len()]);
        }
        let mut whole = Self::empty(&first.name);
        let mut starts = Vec::new();
        let mut end = 0;
        for &file in files {
            if let Some(part) = whole.parts.iter().find(|part| Arc::ptr_eq(&part.file, file)) {
                starts.push(part.start);
                continue;
            }
            starts.push(end);
            whole.parts.push(Part { start: end, file: Arc::clone(file) });
            // The end of one file is a place too, and is not the start of the next.
            end += file.text.len() + 1;
        }
        (Arc::new(whole), starts)
    }

    /// The file's name in messages.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether some of its bytes did not decode.
    pub fn has_undecoded(&self) -> bool {
        self.has_undecoded
    }

    fn chars_before(&self, offset: usize) -> usize {
        let block = offset / BLOCK_BYTES;
        let in_block = &self.text.as_bytes()[block * BLOCK_BYTES..offset];
        self.chars_before_block[block] as usize + count_chars(in_block)
    }

    /// The place of a byte of the text. An offset past the end means the end.
    pub fn place(&self, offset: usize) -> Place {
        if let Some(part) = self.parts.iter().rfind(|part| part.start <= offset) {
            return part.file.place(offset - part.start);
        }
        let offset = self.text.floor_char_boundary(offset);
        let line = self.line_starts.partition_point(|&start| start as usize <= offset);
        debug_assert!(line > 0, "the first line starts at offset 0");
        let line_start = self.line_starts[line - 1] as usize;
        let excerpt_start = self.text.floor_char_boundary(offset.saturating_sub(EXCERPT_REACH));
        let before = &self.text[excerpt_start.max(line_start)..offset];
        let after = self.text[offset..].chars().take(EXCERPT_REACH).take_while(|&it| it != '\n');
        Place {
            file: self.name.clone(),
            line,
            column: self.chars_before(offset) - self.chars_before(line_start) + 1,
            excerpt: before.chars().chain(after).collect(),
            caret: before.chars().count(),
        }
    }

    /// A problem at a byte of the text.
    pub fn problem(&self, offset: usize, cause: impl std::fmt::Display) -> Problem {
        self.place(offset).problem(cause)
    }
}

/// Each line of a text, with the offset at which it starts.
pub fn lines_with_offsets(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split('\n').scan(0, |offset, line| {
        let start = *offset;
        *offset += line.len() + 1;
        Some((start, line))
    })
}
