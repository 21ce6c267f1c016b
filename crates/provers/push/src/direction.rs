use crate::Cell;
use std::ops::Range;

/// The columns and the rows of the smallest rectangle around some cells, if there are any.
pub(crate) fn extent(
    cells: impl Iterator<Item = Cell> + Clone,
) -> Option<(Range<usize>, Range<usize>)> {
    let span = |of: fn(Cell) -> usize| {
        let values = cells.clone().map(of);
        Some(values.clone().min()?..values.max()? + 1)
    };
    Some((span(|at| at.column)?, span(|at| at.row)?))
}

/// An input.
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

    /// The inputs of a spelling. Any other character is passed over.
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

    /// The way back.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }
}
