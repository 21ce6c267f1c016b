use crate::encoding::SAVE_AS_UTF_8;
use crate::{Place, Problem};
use std::borrow::Cow;
use std::sync::Arc;

/// The size of the largest file that is read.
pub const MAX_FILE_BYTES: usize = 8 << 20;

/// A file's text, with every line ending as `\n`.
#[derive(Debug)]
pub struct Source {
    name: String,
    text: String,
    has_undecoded: bool,
    line_starts: Vec<u32>,
    /// How many characters come before each block of [`BLOCK`] bytes, so that finding a column
    /// stays quick in a file that is all one line.
    block_chars: Vec<u32>,
    /// If it stands for several files: each, and the offset at which it begins.
    parts: Vec<(usize, Arc<Source>)>,
}

const BLOCK: usize = 256;

fn count_chars(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte & 0xC0 != 0x80).count()
}

/// The text, and whether some bytes did not decode.
#[cfg(not(target_family = "wasm"))]
fn decoded(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, has_undecoded) = encoding_rs::UTF_8.decode(bytes);
    (text, has_undecoded)
}

/// The web player reads only UTF-8, and `encoding_rs` would bring the tables of every encoding.
#[cfg(target_family = "wasm")]
fn decoded(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    (String::from_utf8_lossy(bytes), str::from_utf8(bytes).is_err())
}

impl Source {
    /// Decodes UTF-8, or what a byte order mark says. See [`Source::undecoded`] for other bytes.
    pub fn decode(name: impl Into<String>, bytes: &[u8]) -> Result<Self, Problem> {
        let name = name.into();
        let (text, has_undecoded) = decoded(bytes);
        // Old DOS files end in Ctrl-Z, and some are padded with zeros.
        let text = text.trim_end_matches(['\u{1a}', '\0']);
        if text.contains('\0') {
            let cause = "this is not a text file, or it is UTF-16 with no byte order mark";
            return Err(Problem::new(name, cause).help(SAVE_AS_UTF_8));
        }
        // Joined files keep a byte order mark in the middle.
        let mut text = text.replace('\u{feff}', "");
        if text.contains('\r') {
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        }
        let after_breaks = text.match_indices('\n').map(|(offset, _)| offset as u32 + 1);
        let line_starts = std::iter::once(0).chain(after_breaks).collect();
        let totals = text.as_bytes().chunks(BLOCK).scan(0, |total, block| {
            *total += count_chars(block) as u32;
            Some(*total)
        });
        let block_chars = std::iter::once(0).chain(totals).collect();
        Ok(Self { name, text, has_undecoded, line_starts, block_chars, parts: Vec::new() })
    }

    /// One source whose offsets run through all of `files`, and the offset at which each begins.
    pub(crate) fn gathered(files: &[&Arc<Self>]) -> (Arc<Self>, Vec<usize>) {
        if files.iter().all(|file| Arc::ptr_eq(file, files[0])) {
            return (Arc::clone(files[0]), vec![0; files.len()]);
        }
        let (mut parts, mut end) = (Vec::<(usize, Arc<Self>)>::new(), 0);
        let mut base_of = |file: &&Arc<Self>| {
            if let Some((base, _)) = parts.iter().find(|(_, known)| Arc::ptr_eq(known, file)) {
                return *base;
            }
            parts.push((end, Arc::clone(file)));
            let next = end + file.text.len() + 1;
            std::mem::replace(&mut end, next)
        };
        let bases = files.iter().map(&mut base_of).collect();
        let (name, text) = (files[0].name.clone(), String::new());
        let whole = Self {
            name,
            text,
            has_undecoded: false,
            line_starts: vec![0],
            block_chars: vec![0],
            parts,
        };
        (Arc::new(whole), bases)
    }

    /// The file's name in messages.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn has_undecoded(&self) -> bool {
        self.has_undecoded
    }

    fn chars_before(&self, offset: usize) -> usize {
        let block = offset / BLOCK;
        self.block_chars[block] as usize + count_chars(&self.text.as_bytes()[block * BLOCK..offset])
    }

    pub(crate) fn place(&self, offset: usize) -> Place {
        const CONTEXT: usize = 70;
        if let Some((base, file)) = self.parts.iter().rfind(|(base, _)| *base <= offset) {
            return file.place(offset - base);
        }
        let offset = self.text.floor_char_boundary(offset);
        let line = self.line_starts.partition_point(|&start| start as usize <= offset);
        let line_start = self.line_starts[line - 1] as usize;
        let shown = &self.text
            [self.text.floor_char_boundary(offset.saturating_sub(CONTEXT)).max(line_start)..offset];
        let rest = self.text[offset..].chars().take(CONTEXT).take_while(|&next| next != '\n');
        Place {
            file: self.name.clone(),
            line,
            column: self.chars_before(offset) - self.chars_before(line_start) + 1,
            excerpt: shown.chars().chain(rest).collect(),
            caret: shown.chars().count(),
        }
    }

    /// A problem at a byte of the text.
    pub fn problem(&self, offset: usize, cause: impl std::fmt::Display) -> Problem {
        let place = self.place(offset);
        Problem { place: Some(Box::new(place.clone())), ..Problem::new(place.file, cause) }
    }
}

/// Each line of a text, with the offset at which it starts.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split('\n').scan(0, |offset, line| {
        let start = *offset;
        *offset += line.len() + 1;
        Some((start, line))
    })
}
