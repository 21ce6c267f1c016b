//! A proportional pixel font that covers Windows-1252. Other letters are spelled with those.

use crate::sheets::FONT;
use crate::{Canvas, Colour, Rect, palette};
use levelproof_formats::{UNKNOWN_LETTER, font_letters, spelled_in_font};
use std::collections::HashMap;
use std::sync::LazyLock;

/// The rows of a line of text.
pub const LINE_HEIGHT: i32 = 12;
const SLOT_WIDTH: i32 = 10;
const SPACE_WIDTH: i32 = 2;

/// Which part of a line of text lies at the `x` given for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Align {
    Left,
    Centre,
    Right,
}

static GLYPHS: LazyLock<HashMap<char, Rect>> = LazyLock::new(|| {
    let glyph = |(index, letter): (i32, char)| {
        let (x, y) = (index % 16 * SLOT_WIDTH, index / 16 * LINE_HEIGHT);
        let is_inked =
            |column: &i32| (0..LINE_HEIGHT).any(|row| FONT.pixel(x + column, y + row)[3] > 0);
        let width = (0..SLOT_WIDTH).rfind(is_inked).map_or(SPACE_WIDTH, |last| last + 1);
        (letter, Rect::new(x, y, width, LINE_HEIGHT))
    };
    (0..).zip(font_letters()).map(glyph).collect()
});

fn glyphs(text: &str) -> impl Iterator<Item = Rect> + '_ {
    spelled_in_font(text).map(|letter| *GLYPHS.get(&letter).unwrap_or(&GLYPHS[&UNKNOWN_LETTER]))
}

/// The columns that one line of text takes.
pub fn text_width(text: &str) -> i32 {
    (glyphs(text).map(|glyph| glyph.width + 1).sum::<i32>() - 1).max(0)
}

/// The longest start of `text`, of at least one letter, that fits.
fn fitting(text: &str, width: i32) -> &str {
    let ends = text.char_indices().map(|(index, letter)| index + letter.len_utf8());
    let mut used = -1;
    let mut start = 0;
    let fits = |&end: &usize| {
        used += text_width(&text[start..end]) + 1;
        std::mem::replace(&mut start, end) == 0 || used <= width
    };
    &text[..ends.take_while(fits).last().unwrap_or(0)]
}

/// Breaks text into lines of at most `width`, at spaces where it can.
pub fn wrap(text: &str, width: i32) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.trim().lines().map(str::trim) {
        loop {
            let mut line = fitting(rest, width);
            if line.len() < rest.len() && !rest[line.len()..].starts_with(' ') {
                line = line.rsplit_once(' ').map_or(line, |(words, _)| words);
            }
            lines.push(line.trim_end());
            rest = rest[line.len()..].trim_start();
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

impl Canvas {
    /// Draws one line whose top is at `y`.
    pub fn text(&mut self, text: &str, (x, y): (i32, i32), align: Align, colour: Colour) {
        let mut x = x - text_width(text) * align as i32 / 2;
        for glyph in glyphs(text) {
            self.blit_as(&FONT, glyph, (x, y), |ink| if ink[3] > 0 { colour } else { ink });
            x += glyph.width + 1;
        }
    }

    /// Draws text wrapped in an area and centred from top to bottom. What cannot fit ends in `…`.
    pub fn text_in(&mut self, text: &str, area: Rect, align: Align, colour: Colour) {
        let lines = wrap(text, area.width);
        // The top row of a line holds only accents, so lines can close up by one when room is
        // short.
        let pitch = if lines.len() as i32 * LINE_HEIGHT > area.height {
            LINE_HEIGHT - 1
        } else {
            LINE_HEIGHT
        };
        let shown = lines.len().min((area.height / pitch).max(1) as usize);
        let x = area.x + area.width * align as i32 / 2;
        let top = area.y + (area.height - shown as i32 * pitch) / 2;
        for (index, line) in lines[..shown].iter().enumerate() {
            let at = (x, top + index as i32 * pitch);
            if index + 1 == shown && shown < lines.len() {
                self.text(
                    &format!("{}…", fitting(line, area.width - text_width("…") - 1)),
                    at,
                    align,
                    colour,
                );
            } else {
                self.text(line, at, align, colour);
            }
        }
    }

    /// Draws one centred line, enlarged, with an outline that keeps it legible over a picture.
    pub fn headline(&mut self, text: &str, (x, y): (i32, i32), zoom: i32, colour: Colour) {
        let mut small = Self::new(text_width(text) + 2, LINE_HEIGHT + 3, [0; 4]);
        for offset in (0..3).flat_map(|x| (0..4).map(move |y| (x, y))) {
            small.text(text, offset, Align::Left, palette::INK);
        }
        small.text(text, (1, 1), Align::Left, colour);
        self.paste(&small.enlarged(zoom), (x - small.bounds().width * zoom / 2, y));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_every_word_and_the_width() {
        let text = "¿Dónde está el farol?\n\nSupercalifragilisticoespialidoso y más";
        let lines = wrap(text, 60);
        assert!(lines.iter().all(|line| text_width(line) <= 60), "{lines:?}");
        assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        assert_eq!(lines[..3], ["¿Dónde está", "el farol?", ""]);
    }

    #[test]
    fn the_sheet_is_in_the_order_of_windows_1252() {
        let bytes: Vec<u8> = (32..=255).collect();
        assert_eq!(String::from_iter(font_letters()), encoding_rs::WINDOWS_1252.decode(&bytes).0);
    }

    #[test]
    fn letters_outside_the_font_are_spelled_with_its_own() {
        assert!(glyphs("Łódź").eq(glyphs("Lódz")));
        assert!(glyphs("n\u{303}").eq(glyphs("ñ")));
    }
}
