//! The mark by which we know our own files: a comment at the end, with a checksum of the rest.
//!
//! A name alone would not do, since editors of text and of pictures keep a file's comments.
//!
//! CSV has no comments, and a game reads a trace with a few lines of code. So there the checksum is
//! further decimals of the last number, which change it by less than a millionth.

/// The chunk that ends every PNG.
const PNG_END: &[u8] = b"\0\0\0\0IEND\xAE\x42\x60\x82";
/// The byte that ends every GIF.
const GIF_END: &[u8] = b";";
const GIF_COMMENT: &[u8] = b"\x21\xFE";
/// A zip ends with the length of its comment, and then the comment.
const ZIP_END: &[u8] = &[0, 0];

/// The kinds of file that commands write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Toml,
    Html,
    JavaScript,
    Markdown,
    Png,
    Gif,
    Zip,
    /// Its last field must be a number with four decimals.
    Csv,
}

impl FileKind {
    /// The flag that names such a file.
    pub fn flag(self) -> &'static str {
        if self == Self::Csv { "--trace" } else { "--out" }
    }

    /// The same file with the mark in it.
    pub fn marked(self, mut bytes: Vec<u8>) -> Vec<u8> {
        assert!(bytes.ends_with(self.bare_end()), "our encoders end a {self:?} file so");
        bytes.truncate(bytes.len() - self.bare_end().len());
        let end = self.marked_end(&bytes);
        bytes.extend(end);
        bytes
    }

    /// Whether we wrote these bytes, and none has changed since.
    pub fn is_marked(self, bytes: &[u8]) -> bool {
        let end_length = self.marked_end(&[]).len();
        let Some(body_length) = bytes.len().checked_sub(end_length) else { return false };
        let (body, end) = bytes.split_at(body_length);
        end == self.marked_end(body)
    }

    /// What the mark takes the place of.
    fn bare_end(self) -> &'static [u8] {
        match self {
            Self::Toml | Self::Html | Self::Markdown | Self::JavaScript => &[],
            Self::Png => PNG_END,
            Self::Gif => GIF_END,
            Self::Zip => ZIP_END,
            Self::Csv => b"\n",
        }
    }

    /// What follows `body` in a marked file. Its length depends only on the kind.
    fn marked_end(self, body: &[u8]) -> Vec<u8> {
        let checksum = crc32fast::hash(body);
        let mark = format!(
            "levelproof may replace this file until someone changes it. Checksum: {checksum:08x}"
        );
        match self {
            Self::Toml => format!("\n# {mark}\n").into_bytes(),
            Self::Html | Self::Markdown => format!("\n<!-- {mark} -->\n").into_bytes(),
            Self::JavaScript => format!("\n// {mark}\n").into_bytes(),
            Self::Png => {
                let data = format!("Comment\0{mark}");
                let chunk = [b"tEXt", data.as_bytes()].concat();
                let length = (data.len() as u32).to_be_bytes();
                let checksum = crc32fast::hash(&chunk).to_be_bytes();
                [&length[..], &chunk, &checksum, PNG_END].concat()
            }
            Self::Gif => {
                [GIF_COMMENT, &[mark.len() as u8], mark.as_bytes(), &[0], GIF_END].concat()
            }
            Self::Zip => [&(mark.len() as u16).to_le_bytes(), mark.as_bytes()].concat(),
            Self::Csv => format!("00{checksum:010}\n").into_bytes(),
        }
    }
}
