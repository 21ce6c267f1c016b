//! Why a TOML value does not fit its type. Serde reports that as data, and this gives it words.

use serde::de::{self, Expected, Unexpected};
use std::fmt;

/// It is boxed so that the `Result` of every deserializer stays small.
#[derive(Debug)]
pub(super) struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    fault: Fault,
    offset: Option<usize>,
}

#[derive(Debug)]
pub(super) enum Fault {
    UnknownKey { name: String, known: &'static [&'static str] },
    UnknownValue { name: String, known: &'static [&'static str] },
    Other(String),
}

impl Error {
    fn new(fault: Fault) -> Self {
        Self(Box::new(Details { fault, offset: None }))
    }

    pub(super) fn fault(&self) -> &Fault {
        &self.0.fault
    }

    /// Where in the file it is.
    pub(super) fn offset(&self) -> Option<usize> {
        self.0.offset
    }

    /// Places it, unless a value further in has done so.
    pub(super) fn or_at(mut self, offset: usize) -> Self {
        self.0.offset.get_or_insert(offset);
        self
    }
}

impl de::Error for Error {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(Fault::Other(message.to_string()))
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> Self {
        Self::new(Fault::UnknownKey { name: name.to_owned(), known })
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        Self::new(Fault::UnknownValue { name: name.to_owned(), known })
    }

    fn missing_field(name: &'static str) -> Self {
        Self::custom(format_args!("missing key `{name}`"))
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::custom(format_args!("invalid type: {found}, expected {}", plain_name(expected)))
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::custom(format_args!("invalid value: {found}, expected {}", plain_name(expected)))
    }
}

/// What a designer would call a type. Our own types say that themselves, and Rust's do not.
fn plain_name(expected: &dyn Expected) -> String {
    let name = expected.to_string();
    let plain = match name.as_str() {
        "u32" => "a whole number, 0 or more",
        "i64" => "a whole number",
        "f64" => "a number",
        "a sequence" => "a list",
        _ => return name,
    };
    plain.to_owned()
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.fault() {
            Fault::UnknownKey { name, .. } => write!(out, "unknown key `{name}`"),
            Fault::UnknownValue { name, .. } => write!(out, "unknown value `{name}`"),
            Fault::Other(message) => out.write_str(message),
        }
    }
}

impl std::error::Error for Error {}
