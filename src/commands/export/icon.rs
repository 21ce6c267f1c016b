//! The icon of an exported game's page.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use levelproof_formats::{Picture, spelled_in_font};
use levelproof_render::{Canvas, Colour, decode_png, encode_png, palette};
use std::io;

const SIDE: i32 = 64;
const LETTER_ZOOM: i32 = 5;
/// Dark enough for a light letter. The title picks one, so that two games' tabs seldom look alike.
const GROUNDS: [Colour; 6] = [
    [0xb0, 0x3a, 0x48, 255],
    [0xb8, 0x62, 0x1f, 255],
    [0x2f, 0x7d, 0x4f, 255],
    [0x1f, 0x7a, 0x8c, 255],
    [0x33, 0x5c, 0xb5, 255],
    [0x7a, 0x45, 0xa8, 255],
];

/// The middle of the cover, or else the title's first letter, as a `data:` address.
pub fn address(title: &str, cover: Option<&Picture>) -> io::Result<String> {
    let cover = cover.and_then(|cover| decode_png(&cover.png).ok());
    let icon = cover.map_or_else(|| initial(title), |cover| middle(&cover));
    let mut png = Vec::new();
    encode_png(&icon, &mut png)?;
    Ok(format!("data:image/png;base64,{}", STANDARD.encode(png)))
}

fn middle(cover: &Canvas) -> Canvas {
    let size = cover.bounds();
    let side = size.width.min(size.height);
    let mut square = Canvas::new(side, side, palette::INK);
    square.paste(cover, ((side - size.width) / 2, (side - size.height) / 2));
    square.resized(SIDE, SIDE)
}

fn initial(title: &str) -> Canvas {
    let ground = GROUNDS[crc32fast::hash(title.as_bytes()) as usize % GROUNDS.len()];
    let letter = spelled_in_font(title).find(|letter| letter.is_alphanumeric());
    let capital: String = letter.into_iter().flat_map(char::to_uppercase).take(1).collect();
    let mut icon = Canvas::new(SIDE, SIDE, ground);
    icon.headline(&capital, (SIDE / 2, -2), LETTER_ZOOM, palette::CREAM);
    icon
}
