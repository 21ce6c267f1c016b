//! Inputs, and their spelling: `R*33 RJ*12 -*5 !SUN`.

use crate::Ticks;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The buttons that are held on one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Buttons(u8);

const LETTERS: [char; 6] = ['L', 'R', 'J', 'D', 'U', 'V'];

#[expect(missing_docs, reason = "the names say it all")]
impl Buttons {
    pub const NONE: Self = Self(0);
    pub const LEFT: Self = Self(1);
    pub const RIGHT: Self = Self(2);
    pub const JUMP: Self = Self(4);
    pub const DASH: Self = Self(8);
    /// Also "use".
    pub const UP: Self = Self(16);
    pub const DOWN: Self = Self(32);

    /// Each button alone.
    pub const EACH: [Self; 6] =
        [Self::LEFT, Self::RIGHT, Self::JUMP, Self::DASH, Self::UP, Self::DOWN];

    pub(crate) fn bits(self) -> u8 {
        self.0
    }

    /// Every set of some of these. None is first.
    pub(crate) fn subsets(self) -> impl Iterator<Item = Self> {
        (0..=self.0).filter(move |bits| bits & !self.0 == 0).map(Self)
    }

    /// Whether any of `these` is held.
    pub fn has(self, these: Self) -> bool {
        self.0 & these.0 != 0
    }

    /// -1 for left, 1 for right, and 0 for neither or both.
    pub fn direction(self) -> i32 {
        i32::from(self.has(Self::RIGHT)) - i32::from(self.has(Self::LEFT))
    }

    /// -1 for up, 1 for down, and 0 for neither or both.
    pub(crate) fn vertical(self) -> i32 {
        i32::from(self.has(Self::DOWN)) - i32::from(self.has(Self::UP))
    }

    /// The button for a direction.
    pub(crate) fn toward(direction: i32) -> Self {
        Self::LEFT.when(direction < 0) | Self::RIGHT.when(direction > 0)
    }

    /// These buttons, or none.
    pub(crate) fn when(self, is_held: bool) -> Self {
        Self(self.0 * u8::from(is_held))
    }

    /// These buttons, but for some.
    #[must_use]
    pub fn without(self, these: Self) -> Self {
        Self(self.0 & !these.0)
    }
}

impl std::ops::BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// One word of a spelling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Buttons held for a number of ticks.
    Hold(Buttons, u32),
    /// A word submitted at a terminal.
    Submit(String),
}

/// What a player does, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inputs(Vec<Input>);

/// Why a spelling was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct InputsError {
    /// The byte of the text at which the fault is.
    pub offset: usize,
    /// What is wrong.
    pub cause: String,
}

impl Inputs {
    /// The most ticks that a spelling may add up to: over 46 hours.
    pub const MAX_TICKS: u32 = 10_000_000;

    /// Adds an input, joining it to the last if the buttons are the same.
    pub fn push(&mut self, input: Input) {
        match (self.0.last_mut(), input) {
            (_, Input::Hold(_, 0)) => {}
            (Some(Input::Hold(last, ticks)), Input::Hold(buttons, more)) if *last == buttons => {
                *ticks += more
            }
            (_, input) => self.0.push(input),
        }
    }

    /// Each input.
    pub fn iter(&self) -> std::slice::Iter<'_, Input> {
        self.0.iter()
    }

    /// How long they take.
    pub fn ticks(&self) -> Ticks {
        self.iter().map(|input| if let Input::Hold(_, ticks) = input { *ticks } else { 0 }).sum()
    }

    /// The inputs up to the end of a tick.
    #[must_use]
    pub fn first(&self, mut ticks: Ticks) -> Self {
        let mut first = Self::default();
        for input in self.iter() {
            match input {
                Input::Hold(..) if ticks == 0 => break,
                Input::Hold(buttons, held) => {
                    first.push(Input::Hold(*buttons, ticks.min(*held)));
                    ticks = ticks.saturating_sub(*held);
                }
                Input::Submit(_) => first.push(input.clone()),
            }
        }
        first
    }
}

impl fmt::Display for Inputs {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, input) in self.iter().enumerate() {
            out.write_str(if index == 0 { "" } else { " " })?;
            match input {
                Input::Submit(word) => write!(out, "!{word}")?,
                Input::Hold(Buttons::NONE, ticks) => write!(out, "-*{ticks}")?,
                Input::Hold(buttons, ticks) => {
                    let held = (0..LETTERS.len()).filter(|&bit| buttons.has(Buttons(1 << bit)));
                    write!(out, "{}*{ticks}", held.map(|bit| LETTERS[bit]).collect::<String>())?;
                }
            }
        }
        Ok(())
    }
}

impl std::str::FromStr for Inputs {
    type Err = InputsError;

    /// Letters may be of either case, and a count of 1 may be left out.
    fn from_str(text: &str) -> Result<Self, InputsError> {
        let (mut inputs, mut total, mut end) = (Self::default(), 0_u32, 0);
        for part in text.split_inclusive(|letter: char| letter.is_whitespace() || letter == ',') {
            let (offset, word) = (end, part.trim_end().trim_end_matches(','));
            end += part.len();
            if let Some(submitted) = word.strip_prefix('!') {
                inputs.push(Input::Submit(submitted.to_owned()));
            } else if !word.is_empty() {
                let (buttons, ticks) = read_hold(word, offset)?;
                total = total.saturating_add(ticks);
                if total > Self::MAX_TICKS {
                    return Err(InputsError {
                        offset,
                        cause: format!(
                            "the inputs are too long: the limit is {} ticks",
                            Self::MAX_TICKS
                        ),
                    });
                }
                inputs.push(Input::Hold(buttons, ticks));
            }
        }
        Ok(inputs)
    }
}

/// Reads a word such as `RJ*12`, which begins at a byte of the whole text.
fn read_hold(word: &str, offset: usize) -> Result<(Buttons, u32), InputsError> {
    let error = |index, cause| InputsError { offset: offset + index, cause };
    let (letters, count) = word.split_once('*').unwrap_or((word, "1"));
    let mut buttons = Buttons::NONE;
    for (index, letter) in letters.char_indices().filter(|&(_, letter)| letter != '-') {
        let Some(bit) = LETTERS.iter().position(|known| known.eq_ignore_ascii_case(&letter)) else {
            let cause = format!(
                "unknown button `{letter}`; write L, R, J, D, U, V or -, and a count as in `RJ*12`"
            );
            return Err(error(index, cause));
        };
        buttons = buttons | Buttons(1 << bit);
    }
    if letters.is_empty() || count.is_empty() || !count.bytes().all(|digit| digit.is_ascii_digit())
    {
        let cause = format!("`{word}` is not buttons and a count of ticks, as in `RJ*12`");
        return Err(error(letters.len(), cause));
    }
    Ok((buttons, count.parse().unwrap_or(u32::MAX)))
}
