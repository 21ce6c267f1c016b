//! The four inputs.

/// An input: the direction in which the player tries to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    /// In the order of `l u r d`.
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    /// Reads one of `l u r d`, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_lowercase();
        Self::ALL.into_iter().find(|way| way.letter() == letter)
    }

    /// The inputs in a string such as `rrDl`. Any other character is skipped.
    pub fn spelled(spelling: &str) -> impl Iterator<Item = Self> + '_ {
        spelling.chars().filter_map(Self::from_letter)
    }

    /// The small letter that spells this input.
    pub fn letter(self) -> char {
        ['l', 'u', 'r', 'd'][self as usize]
    }

    /// The change in column and row.
    pub fn offset(self) -> (i32, i32) {
        [(-1, 0), (0, -1), (1, 0), (0, 1)][self as usize]
    }

    /// The opposite direction.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }
}
