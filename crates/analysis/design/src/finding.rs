//! What a check reports: its findings, and the work that it could not finish.

use levelproof_formats::{Place, Severity};
use levelproof_proof::{Cell, Doubt, Stop};

/// A fault in a level, or advice about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The rule's name.
    pub rule: &'static str,
    /// How much it matters in this game.
    pub severity: Severity,
    /// What is wrong.
    pub message: String,
    /// How to put it right.
    pub fix: String,
    /// The cell that it is about.
    pub at: Cell,
    /// Where that cell is written in its file.
    pub place: Option<Place>,
    /// Inputs that demonstrate it.
    pub inputs: Option<String>,
    /// Whether it says only that a move in the game's `other_moves` is not simulated.
    pub is_of_declared_move: bool,
}

impl Finding {
    /// A doubt, for a picture or list that shows it among the findings.
    pub fn of_doubt(Doubt { unknown, column, row }: &Doubt, place: Option<Place>) -> Self {
        let setting = unknown.setting.as_ref().map(|line| format!(": `{line}`"));
        Self {
            rule: "doubt",
            severity: Severity::Warning,
            message: unknown.what.clone(),
            fix: format!("{}{}", unknown.fix, setting.unwrap_or_default()),
            at: Cell { column: *column, row: *row },
            place,
            inputs: None,
            is_of_declared_move: false,
        }
    }
}

/// A measurement or rule that the limits or a doubt cut short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// A measurement's name, such as `solutions` or `needs`, or a rule's name.
    pub what: &'static str,
    /// Why it was cut short.
    pub stop: Stop,
    /// Whether it is a rule whose findings are errors, so that the level has not passed.
    pub is_error: bool,
}

impl Skipped {
    pub(crate) fn measurement(what: &'static str, stop: Stop) -> Self {
        Self { what, stop, is_error: false }
    }
}
