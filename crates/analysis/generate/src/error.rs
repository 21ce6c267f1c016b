//! Why a generator gave no level.

use levelproof_formats::Problem;
use levelproof_proof::Stop;

/// Why a request gave no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct GenerateError {
    /// What went wrong.
    pub message: String,
    /// What to ask for instead.
    pub help: Option<String>,
    /// Whether the request itself is faulty, as with an unknown word, and not just out of reach.
    pub is_bad_input: bool,
}

impl GenerateError {
    /// The request is valid, but no level was found for it.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), help: None, is_bad_input: false }
    }

    /// The request itself is faulty.
    pub(crate) fn bad_input(message: impl Into<String>) -> Self {
        Self { is_bad_input: true, ..Self::new(message) }
    }

    /// A proof that a platform level needed was cut short.
    pub(crate) fn unproved(stop: Stop) -> Self {
        Self::new(format!("the level could not be proved: {stop}"))
            .help("shorten the route, or raise `--time-limit`, which never changes the level")
    }

    /// Adds advice on what to ask for instead.
    #[must_use]
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

impl From<Problem> for GenerateError {
    fn from(mut problem: Problem) -> Self {
        let help = problem.help.take();
        Self { help, ..Self::bad_input(problem.to_string()) }
    }
}
