//! The tile numbers of a layer or chunk, in every encoding and compression.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use levelproof_source::Problem;
use levelproof_source::tree::{CONTENT, Node, parse_count};
use ruzstd::decoding::StreamingDecoder;
use std::io::{self, Read};

/// A tile's number with its flips, and where it is written.
type WrittenGid = (u32, usize);

/// How a layer's numbers are written.
pub(super) struct Packing<'a> {
    encoding: Option<&'a str>,
    compression: &'a str,
}

impl<'a> Packing<'a> {
    pub(super) fn of(data: &'a Node) -> Self {
        let compression = data.text("compression").unwrap_or("plain");
        Self { encoding: data.text("encoding"), compression }
    }
}

/// The numbers that `holder` has, one for each of `cells`.
pub(super) fn numbers(
    packing: &Packing,
    holder: &Node,
    cells: usize,
) -> Result<Vec<WrittenGid>, Problem> {
    let data = holder.get(if holder.is_xml() { CONTENT } else { "data" });
    let numbers = match (data, data.and_then(Node::as_text), packing.encoding) {
        (Some(data), Some(text), Some("base64")) => packed(packing.compression, data, text, cells)?,
        (Some(data), Some(text), Some("csv")) => csv(data, text)?,
        (Some(data), Some(_), encoding) => {
            let problem = data.problem(format!("unknown encoding `{}`", encoding.unwrap_or("")));
            return Err(problem.help("Tiled writes `csv` and `base64`"));
        }
        (Some(list), None, _) => {
            let read = |tile: &Node| Ok((tile.as_count("data")?, tile.offset));
            list.items().iter().map(read).collect::<Result<_, Problem>>()?
        }
        (None, ..) => {
            let read = |tile: &Node| Ok((tile.count("gid")?.unwrap_or(0), tile.offset));
            holder.each("tile", "").map(read).collect::<Result<_, Problem>>()?
        }
    };
    // An empty layer of an infinite map has a size and no data.
    if numbers.len() == cells || numbers.is_empty() {
        return Ok(numbers);
    }
    let cause = format!("this layer has {} tiles, and its size needs {cells}", numbers.len());
    Err(holder.problem(cause))
}

fn csv(data: &Node, text: &str) -> Result<Vec<WrittenGid>, Problem> {
    let mut offset = data.offset;
    let mut numbers = Vec::new();
    for field in text.trim_end().trim_end_matches(',').split(',') {
        let start = offset + field.len() - field.trim_start().len();
        let bad = || data.source.problem(start, "expected a tile's number, then a comma");
        numbers.push((parse_count(field).ok_or_else(bad)?, start));
        offset += field.len() + 1;
    }
    Ok(numbers)
}

fn packed(
    compression: &str,
    data: &Node,
    text: &str,
    cells: usize,
) -> Result<Vec<WrittenGid>, Problem> {
    let letters: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let bytes = STANDARD.decode(letters).map_err(|_| data.problem("this is not valid base64"))?;
    let damaged = || data.problem(format!("this layer's {compression} data is damaged"));
    let unpacker: Box<dyn Read> = match compression {
        "plain" => Box::new(&bytes[..]),
        "zlib" => Box::new(ZlibDecoder::new(&bytes[..])),
        "gzip" => Box::new(GzDecoder::new(&bytes[..])),
        "zstd" => Box::new(StreamingDecoder::new(&bytes[..]).map_err(|_| damaged())?),
        _ => {
            let problem = data.problem(format!("unknown compression `{compression}`"));
            return Err(problem.help("Tiled writes `zlib`, `gzip` and `zstd`"));
        }
    };
    // Reading stops just past the size that is due, however far the data would unpack.
    let mut unpacked = Vec::new();
    io::copy(&mut unpacker.take(4 * cells as u64 + 1), &mut unpacked).map_err(|_| damaged())?;
    if unpacked.len() > 4 * cells {
        return Err(data.problem(format!("this layer unpacks to more than its {cells} tiles")));
    }
    let (words, []) = unpacked.as_chunks() else { return Err(damaged()) };
    Ok(words.iter().map(|&word| (u32::from_le_bytes(word), data.offset)).collect())
}
