//! How the values that many commands share are written in JSON.

use levelproof_formats::{Place, Problem, Severity};
use levelproof_proof::{Cell, Verdict};
use serde::{Serialize, Serializer};

/// The `format` of every command's JSON.
pub const FORMAT: u32 = 1;

/// A cell, as `[column, row]`.
pub fn pair(cell: Cell) -> [usize; 2] {
    [cell.column, cell.row]
}

/// Input that was refused, or a warning about it.
#[derive(Serialize)]
pub struct ErrorReport {
    source: String,
    message: String,
    #[serde(flatten, serialize_with = "line_and_column")]
    place: Option<Place>,
}

pub fn verdict_name<S: Serializer>(verdict: &Verdict, json: S) -> Result<S::Ok, S::Error> {
    json.serialize_str(verdict.name())
}

pub fn provisional_name<S: Serializer>(
    verdict: &Option<Verdict>,
    json: S,
) -> Result<S::Ok, S::Error> {
    verdict.map(Verdict::name).serialize(json)
}

pub fn severity_name<S: Serializer>(severity: &Severity, json: S) -> Result<S::Ok, S::Error> {
    json.serialize_str(severity.name())
}

pub fn line_and_column<S: Serializer>(place: &Option<Place>, json: S) -> Result<S::Ok, S::Error> {
    json.collect_map(
        place.iter().flat_map(|place| [("line", place.line), ("column", place.column)]),
    )
}

impl From<&Problem> for ErrorReport {
    fn from(problem: &Problem) -> Self {
        Self {
            source: problem.file.clone(),
            message: problem.to_string(),
            place: problem.place.as_deref().cloned(),
        }
    }
}
