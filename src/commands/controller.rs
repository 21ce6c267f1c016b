//! `controller`.

use crate::status::{Outcome, Status};
use levelproof_script::{BUILT_IN, built_in};
use std::io::Write;

/// The names that the command takes.
pub fn names() -> [&'static str; BUILT_IN.len()] {
    BUILT_IN.map(|(name, _)| name)
}

/// `name` is one of those.
pub fn run(name: &str) -> Outcome {
    std::io::stdout().write_all(built_in(name).unwrap_or_default().1.as_bytes())?;
    Ok(Status::Fine)
}
