//! TOML files, read with the position of each value and with errors that talk to a designer.

mod deserializer;
mod error;
mod parse;
mod quote;
mod spanned;

pub use parse::{MAX_TOML_BYTES, parse_toml, parse_toml_without};
pub use quote::toml_string;
pub use spanned::Spanned;
