//! `schema`.

use crate::output::json::print_json;
use crate::status::{Outcome, Status};
use levelproof_design::RULE_NAMES;

/// `kind` is one that the arguments allow.
pub fn run(kind: &str) -> Outcome {
    print_json(&levelproof_formats::schema(kind, &RULE_NAMES))?;
    Ok(Status::Fine)
}
