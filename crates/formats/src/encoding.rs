//! Bytes to text. `encoding_rs` would add its East Asian tables to the web player's download.

use std::borrow::Cow;

/// The letter that a byte stands for in Windows-1252.
pub fn windows_1252(byte: u8) -> char {
    const UNLIKE_LATIN_1: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let unlike = byte.checked_sub(0x80).filter(|&index| index < 32);
    unlike.and_then(|index| UNLIKE_LATIN_1.chars().nth(index.into())).unwrap_or(byte.into())
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'_, str> {
    let (pairs, odd) = bytes.as_chunks();
    let units = pairs.iter().map(|&pair| unit(pair)).chain(odd.iter().map(|_| 0xFFFD));
    char::decode_utf16(units).map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// By the byte order mark, or else by a guess.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // Level files are mostly ASCII, so in UTF-16 every other byte is mostly zero.
    let has_zeros_from = |first: usize| {
        let zeros = bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0);
        bytes.contains(&0) && zeros.count() > bytes.len() / 4
    };
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest),
        [0xFF, 0xFE, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        _ if has_zeros_from(1) => utf_16(bytes, u16::from_le_bytes),
        _ if has_zeros_from(0) => utf_16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(windows_1252).collect(), Cow::from),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_encoding_rs() {
        let all: Vec<u8> = (1..=255).collect();
        let samples: [&[u8]; 4] =
            [&all, b"\xEF\xBB\xBFa\xFF", b"\xFF\xFE\x3D\xD8\0\xDEa", b"\xFE\xFF\xDC\0\0a"];
        for bytes in samples {
            assert_eq!(decode(bytes), encoding_rs::WINDOWS_1252.decode(bytes).0);
        }
    }
}
