//! Progress as one line of text, which a player can keep anywhere and bring back.
//!
//! The line is [`MARK`], then base 64, then a full stop. That holds, in zlib and so with a
//! checksum, the game's id on a line of its own and then the text of a progress file.

use super::file::{self, Parsed};
use super::progress::Progress;
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use miniz_oxide::deflate::{CompressionLevel, compress_to_vec_zlib};
use std::io;

const MARK: &str = "PROGRESS:";
/// The most bytes that a code is unpacked to. Browsers store about a third of this for a site.
const MAX_BYTES: usize = 16 << 20;

/// Why some text gives no progress.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ProgressCodeError {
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
        let text = id_line(game) + &file::text_of(self)?;
        let packed = compress_to_vec_zlib(text.as_bytes(), CompressionLevel::BestCompression as u8);
        Ok(format!("{MARK}{}.", STANDARD_NO_PAD.encode(packed)))
    }

    /// Reads a code of a game that has had any of these ids. It may have words around it, and be
    /// broken into lines, as by an email.
    pub(crate) fn from_code(text: &str, ids: &[String]) -> Result<Self, ProgressCodeError> {
        let (_, rest) = text.split_once(MARK).ok_or(ProgressCodeError::NoCode)?;
        let letters = rest.chars().take_while(|&letter| letter != '.');
        let letters: String = letters.filter(|&it| !it.is_whitespace() && it != '>').collect();
        let packed = STANDARD_NO_PAD.decode(letters).map_err(|_| ProgressCodeError::Damaged)?;
        // The web player already has this decoder, for its pictures.
        let bytes = fdeflate::decompress_to_vec_bounded(&packed, MAX_BYTES)
            .map_err(|_| ProgressCodeError::Damaged)?;
        let own = ids.iter().find_map(|id| bytes.strip_prefix(id_line(id).as_bytes()));
        match file::parse(own.ok_or(ProgressCodeError::OtherGame)?) {
            Parsed::Good { value, .. } => Ok(value),
            Parsed::Newer => Err(ProgressCodeError::Newer),
            Parsed::Missing | Parsed::Damaged => Err(ProgressCodeError::Damaged),
        }
    }
}
