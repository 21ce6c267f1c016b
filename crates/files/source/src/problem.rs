//! An error or warning about input, with its place in a file.

use std::fmt;

/// A position in a text file, with enough of its line to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The file's name in messages.
    pub file: String,
    /// The line's number, from 1.
    pub line: usize,
    /// The column's number, in characters, from 1.
    pub column: usize,
    /// The line, or the part of a long one that is around the position.
    pub excerpt: String,
    /// How many characters of the excerpt come before the position.
    pub caret: usize,
}

impl Place {
    /// A problem at this place.
    pub fn problem(&self, cause: impl fmt::Display) -> Problem {
        Problem { place: Some(Box::new(self.clone())), ..Problem::new(&self.file, cause) }
    }
}

/// Why input was refused, or what is doubtful about it.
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
    /// The fix that `help` puts into words, if it is one that code acts on.
    fix: Option<Box<Fix>>,
    /// See [`Problem::in_part`].
    part_names: Box<[String]>,
}

/// A piece of advice as data, so that no code has to read a problem's help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fix {
    /// Write this name in place of the one that was not found.
    UseName(String),
    /// Save the file as UTF-8.
    SaveAsUtf8,
    /// Put a thing in a map that lacks it.
    Add {
        /// Its name in a legend.
        thing: &'static str,
        /// How to add it in this file.
        how: String,
    },
}

impl fmt::Display for Fix {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UseName(name) => write!(out, "did you mean `{name}`?"),
            Self::SaveAsUtf8 => out.write_str("save the file as UTF-8"),
            Self::Add { how, .. } => out.write_str(how),
        }
    }
}

impl Problem {
    /// A problem with a file or argument as a whole.
    pub fn new(file: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self {
            file: file.to_string(),
            place: None,
            cause: cause.to_string(),
            help: None,
            fix: None,
            part_names: Box::default(),
        }
    }

    /// The same problem, with this advice in place of any that it had.
    #[must_use]
    pub fn help(self, help: impl Into<String>) -> Self {
        self.maybe_help(Some(help.into()))
    }

    /// The same problem, with this advice or with none.
    #[must_use]
    pub fn maybe_help(self, help: Option<String>) -> Self {
        Self { help, fix: None, ..self }
    }

    /// The same problem, with the advice of the one that led to it.
    #[must_use]
    pub fn help_from(self, origin: Self) -> Self {
        Self { help: origin.help, fix: origin.fix, ..self }
    }

    /// The same problem, with a fix as its advice.
    #[must_use]
    pub fn with_fix(self, fix: Fix) -> Self {
        Self { help: Some(fix.to_string()), fix: Some(Box::new(fix)), ..self }
    }

    /// The fix that its help advises, if it was given as one.
    pub fn fix(&self) -> Option<&Fix> {
        self.fix.as_deref()
    }

    /// Says that the problem spoils only one part of a file that has several, and gives the names
    /// by which a user may ask for that part. The name to show comes first.
    #[must_use]
    pub fn in_part(self, names: impl IntoIterator<Item = String>) -> Self {
        Self { part_names: names.into_iter().collect(), ..self }
    }

    /// The names that were given to [`Problem::in_part`].
    pub fn part_names(&self) -> &[String] {
        &self.part_names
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
