//! Seven letters and digits that stand for one puzzle.
//!
//! They spell, in Crockford's base 32, a number of 25 bits times a prime. The bits are the seed,
//! the rank and the version. The prime is below 2¹⁰, so the product fits seven digits of 5 bits.
//!
//! One wrong letter adds `d * 32^i` with `0 < d < 32` or its negative, and a swap adds `d * (32^i -
//! 32^j)`. The prime divides neither, since no power of 32 up to the sixth leaves 1 when divided by
//! it. So neither mistake leaves a multiple.

use levelproof_formats::Theme;
use levelproof_generate::push::{PuzzleRequest, Search};
use std::fmt;
use std::str::FromStr;

pub(crate) const CODE_ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub(crate) const CODE_LENGTH: usize = 7;
/// A dash is written after this many.
pub(crate) const CODE_GROUP: usize = 3;
const PRIME: u64 = 1_021;

/// The version of new codes. Raise it whenever their puzzles would change, and keep a search for
/// each older version, so that a code or a save never loses its puzzle.
const VERSION: u64 = 2;
const VERSIONS: u64 = 8;
const SEEDS: u64 = 1 << 18;
/// The shortest solution at each rank.
const MOVES: [u32; 16] = [8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 22, 24, 26, 28, 30];
const THEMES: [Theme; 5] =
    [Theme::Orchard, Theme::Harbour, Theme::Mill, Theme::Cave, Theme::Lighthouse];

/// All that decides a generated puzzle. Its `rank` is its difficulty, as an index into [`MOVES`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PuzzleCode {
    rank: usize,
    seed: u64,
    version: u64,
}

/// Why some text is not a code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CodeError {
    Mistyped,
    OtherVersion,
}

/// The letter of [`CODE_ALPHABET`] that a typed one stands for, in either case.
pub(crate) fn code_letter(letter: char) -> Option<char> {
    match letter.to_ascii_uppercase() {
        'O' => Some('0'),
        'I' | 'L' => Some('1'),
        letter => CODE_ALPHABET.contains(letter).then_some(letter),
    }
}

impl PuzzleCode {
    /// A code of today's version. A rank past the last is the last, and any number gives a seed.
    pub(crate) fn new(rank: usize, random: u64) -> Self {
        Self { rank: rank.min(MOVES.len() - 1), seed: random % SEEDS, version: VERSION }
    }

    pub(crate) fn rank(self) -> usize {
        self.rank
    }

    pub(crate) fn moves(self) -> u32 {
        MOVES[self.rank]
    }

    pub(crate) fn theme(self) -> Theme {
        THEMES[(self.seed % THEMES.len() as u64) as usize]
    }

    pub(crate) fn search(self) -> Search {
        let request = PuzzleRequest::new(self.moves());
        match self.version {
            1 => Search::first_version(&request, self.seed),
            _ => Search::new(&request, self.seed),
        }
    }
}

impl fmt::Display for PuzzleCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let bits = (self.seed * MOVES.len() as u64 + self.rank as u64) * VERSIONS + self.version;
        debug_assert!(bits * PRIME < 1 << (5 * CODE_LENGTH), "a code fits its letters");
        let letter =
            |place| CODE_ALPHABET.as_bytes()[((bits * PRIME) >> (5 * place) & 31) as usize];
        let letters: String = (0..CODE_LENGTH).rev().map(letter).map(char::from).collect();
        write!(out, "{}-{}", &letters[..CODE_GROUP], &letters[CODE_GROUP..])
    }
}

impl FromStr for PuzzleCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let letters = text.chars().filter(|&letter| letter != '-');
        let digits: Option<Vec<_>> =
            letters.map(|letter| CODE_ALPHABET.find(code_letter(letter)?)).collect();
        let digits =
            digits.filter(|digits| digits.len() == CODE_LENGTH).ok_or(CodeError::Mistyped)?;
        let number = digits.iter().fold(0, |number, &digit| number << 5 | digit as u64);
        let (bits, ranks) = (number / PRIME, MOVES.len() as u64);
        let (seed, rank) = (bits / VERSIONS / ranks, (bits / VERSIONS % ranks) as usize);
        match bits % VERSIONS {
            _ if number % PRIME != 0 || seed >= SEEDS => Err(CodeError::Mistyped),
            0 => Err(CodeError::Mistyped),
            version @ 1..=VERSION => Ok(Self { rank, seed, version }),
            _ => Err(CodeError::OtherVersion),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn some_codes() -> impl Iterator<Item = PuzzleCode> {
        (0..MOVES.len())
            .flat_map(|rank| [0, 1, 77_777, SEEDS - 1].map(|seed| PuzzleCode::new(rank, seed)))
            .flat_map(|code| (1..=VERSION).map(move |version| PuzzleCode { version, ..code }))
    }

    #[test]
    fn a_code_reads_back_in_any_case_and_with_lookalikes() {
        for code in some_codes() {
            let careless = code.to_string().to_lowercase().replace('0', "O").replace('1', "l");
            assert_eq!(
                [code.to_string().parse(), careless.replace('-', "").parse()],
                [Ok(code); 2]
            );
        }
    }

    #[test]
    fn any_one_wrong_letter_or_swap_is_refused() {
        for code in some_codes() {
            let right: Vec<_> = code.to_string().replace('-', "").chars().collect();
            let mut typos = Vec::new();
            for place in 0..CODE_LENGTH {
                CODE_ALPHABET
                    .chars()
                    .for_each(|letter| typos.push_mut(right.clone())[place] = letter);
                (0..place).for_each(|other| typos.push_mut(right.clone()).swap(place, other));
                typos.push_mut(right.clone()).remove(place);
            }
            for typo in typos.iter().filter(|&typo| *typo != right) {
                assert_eq!(String::from_iter(typo).parse::<PuzzleCode>(), Err(CodeError::Mistyped));
            }
        }
    }
}
