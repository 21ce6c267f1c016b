//! What a generator says while it works, and when it fails.

use levelproof_formats::Problem;

/// How far a generator has come. It is given to a `&mut dyn FnMut(Progress)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress<'a> {
    /// The parts that are finished.
    pub done: usize,
    /// All the parts.
    pub total: usize,
    /// A few words on the work in hand, such as `proving draft 3`.
    pub doing: &'a str,
}

/// Why a wish gave no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Unmet {
    /// What went wrong.
    pub message: String,
    /// What to ask for instead.
    pub help: Option<String>,
    /// Whether the wish itself is faulty, as with an unknown word, and not just out of reach.
    pub is_bad_input: bool,
}

impl Unmet {
    /// A sound wish that no level was found for.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), help: None, is_bad_input: false }
    }

    /// A faulty wish.
    pub(crate) fn bad_input(message: impl Into<String>) -> Self {
        Self { is_bad_input: true, ..Self::new(message) }
    }

    /// The same, with advice.
    #[must_use]
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

impl From<Problem> for Unmet {
    fn from(mut problem: Problem) -> Self {
        let help = problem.help.take();
        Self { help, ..Self::bad_input(problem.to_string()) }
    }
}
