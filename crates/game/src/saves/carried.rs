//! Progress as one line of text, which a player can keep anywhere and bring back.
//!
//! The line is [`MARK`], then base 64, then a full stop. That holds, in gzip and so with a checksum,
//! the game's id on a line of its own and then the text of a progress file.

use super::Progress;
use super::file::{self, Content};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use std::io::{self, Read};

const MARK: &str = "PROGRESS:";
/// The most bytes that a code is unpacked to. Browsers store about a third of this for a site.
const MAX_BYTES: u64 = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BadCode {
    NoCode,
    Damaged,
    OtherGame,
    Newer,
}

/// An id may have any letters, so it is stored as its checksum.
fn id_line(game: &str) -> String {
    format!("{:08x}\n", crc32fast::hash(game.as_bytes()))
}

impl Progress {
    pub(crate) fn to_code(&self, game: &str) -> io::Result<String> {
        let (text, mut packed) = (id_line(game) + &file::text_of(self)?, Vec::new());
        GzEncoder::new(text.as_bytes(), Compression::best()).read_to_end(&mut packed)?;
        Ok(format!("{MARK}{}.", STANDARD_NO_PAD.encode(packed)))
    }

    /// Reads a code of a game that has had any of these ids. It may have words around it, and be
    /// broken into lines, as by an email.
    pub(crate) fn from_code(text: &str, ids: &[String]) -> Result<Self, BadCode> {
        let (_, rest) = text.split_once(MARK).ok_or(BadCode::NoCode)?;
        let letters = rest.chars().take_while(|&letter| letter != '.');
        let letters: String = letters.filter(|&it| !it.is_whitespace() && it != '>').collect();
        let packed = STANDARD_NO_PAD.decode(letters).map_err(|_| BadCode::Damaged)?;
        let mut bytes = Vec::new();
        let read = GzDecoder::new(&packed[..]).take(MAX_BYTES).read_to_end(&mut bytes);
        read.ok().filter(|&count| (count as u64) < MAX_BYTES).ok_or(BadCode::Damaged)?;
        let own = ids.iter().find_map(|id| bytes.strip_prefix(id_line(id).as_bytes()));
        match file::parse(own.ok_or(BadCode::OtherGame)?) {
            Content::Good { value, .. } => Ok(value),
            Content::Newer => Err(BadCode::Newer),
            Content::Missing | Content::Damaged => Err(BadCode::Damaged),
        }
    }
}
