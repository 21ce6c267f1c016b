//! The letters that the games' font has, and how it spells the others. `render` has their shapes.

use unicode_normalization::UnicodeNormalization;

/// What the font draws as a box, for a letter that it cannot even spell.
pub const UNKNOWN_LETTER: char = '\u{7f}';
/// Windows-1252 is Latin-1 but for these 32.
const NOT_LATIN_1: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The letters of the font, in the order of Windows-1252.
pub fn font_letters() -> impl Iterator<Item = char> {
    (' '..=UNKNOWN_LETTER).chain(NOT_LATIN_1.chars()).chain('\u{a0}'..='ÿ')
}

/// What is shown in place of a letter, if the font lacks it.
pub(crate) fn stand_in(letter: char) -> Option<&'static str> {
    match letter {
        ' '..=UNKNOWN_LETTER | '\u{a0}'..='ÿ' => None,
        _ if NOT_LATIN_1.contains(letter) => None,
        _ if letter.is_control() => Some(" "),
        _ => Some(deunicode::deunicode_char(letter).unwrap_or("\u{7f}")),
    }
}

/// The letters of a text as the font looks them up, with each accent joined to its letter.
pub(crate) fn composed(text: &str) -> impl Iterator<Item = char> {
    text.nfc()
}

/// A text as a player sees it.
pub fn spelled_in_font(text: &str) -> impl Iterator<Item = char> {
    composed(text).flat_map(|letter| {
        let stand_in = stand_in(letter);
        stand_in.is_none().then_some(letter).into_iter().chain(stand_in.unwrap_or_default().chars())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_letters_of_the_font_have_no_stand_in() {
        let mut own: Vec<_> = font_letters().collect();
        own.sort_unstable();
        assert_eq!(Vec::from_iter(('\0'..=char::MAX).filter(|&it| stand_in(it).is_none())), own);
    }
}
