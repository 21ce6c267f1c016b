//! `schema`.

use crate::status::Outcome;
use crate::{Status, output};
use levelproof_design::RULE_NAMES;

/// `kind` is one that the arguments allow.
pub fn run(kind: &str) -> Outcome {
    output::print_json(&levelproof_formats::schema(kind, &RULE_NAMES))?;
    Ok(Status::Fine)
}
