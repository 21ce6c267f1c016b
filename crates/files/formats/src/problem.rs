use crate::Text;
use crate::import::Unused;
use std::fmt;

/// A spot in a text file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The file's name in messages.
    pub file: String,
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// The line, or the part of a long one that holds the spot.
    pub excerpt: String,
    /// How many characters of the excerpt come before the spot.
    pub caret: usize,
}

/// Why input was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The file or argument at fault.
    pub file: String,
    /// Where in it, if the fault has one place.
    pub place: Option<Box<Place>>,
    /// What is wrong.
    pub cause: String,
    /// How to put it right.
    pub help: Option<String>,
    /// The title of the level that was refused, by which it can still be picked.
    pub(crate) title: Option<Box<Text>>,
    /// What a warning finds to be of no use in one file.
    pub(crate) unused: Option<Box<Unused>>,
}

impl Problem {
    /// A problem with a file or argument as a whole.
    pub fn new(file: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self {
            file: file.to_string(),
            place: None,
            cause: cause.to_string(),
            help: None,
            title: None,
            unused: None,
        }
    }

    /// The same problem, with advice.
    #[must_use]
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub(crate) fn in_level(self, title: Option<Text>) -> Self {
        Self { title: title.map(Box::new), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.file)?;
        if let Some(place) = &self.place {
            write!(out, ":{}:{}", place.line, place.column)?;
        }
        write!(out, ": {}", self.cause)?;
        self.help.iter().try_for_each(|help| write!(out, "; {help}"))
    }
}

impl std::error::Error for Problem {}
