//! What `check` and `solve` find in one level.

use super::json::{line_and_column, pair, provisional_name, severity_name, verdict_name};
use super::{Cause, DoubtReport};
use crate::status::Status;
use levelproof_design::study::Study;
use levelproof_design::{Finding, Skipped};
use levelproof_formats::{Entry, Place, Severity};
use levelproof_proof::{Stop, Verdict};
use serde::Serialize;
use std::any::Any;

/// The fields that one kind of level adds to its JSON, and whatever it keeps for drawing.
pub trait Details: erased_serde::Serialize + Any + Send {}
impl<T: Serialize + Any + Send> Details for T {}
erased_serde::serialize_trait_object!(Details);

#[derive(Serialize)]
pub struct LevelReport {
    pub source: String,
    /// The file that holds the map.
    #[serde(skip)]
    pub file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    pub game: &'static str,
    #[serde(serialize_with = "verdict_name")]
    pub verdict: Verdict,
    /// The verdict with the doubts set aside.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "provisional_name")]
    pub provisional: Option<Verdict>,
    /// Inputs that win in the simulation, and perhaps not in the designer's game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provisional_solution: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub doubts: Vec<DoubtReport>,
    /// Why the verdict is unknown, or the search ended early.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// The least budget that `solution` needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    #[serde(flatten)]
    pub details: Box<dyn Details>,
    /// Absent from what `solve` finds.
    #[serde(flatten)]
    pub check: Option<CheckReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub playtests: Option<Box<levelproof_playtest::Study>>,
    /// What follows the verdict on its line, such as " in 9 moves; budget 14".
    #[serde(skip)]
    pub summary: String,
    /// Lines of text that hold whether or not the doubts are settled, and so come before them.
    #[serde(skip)]
    pub lines_before_doubts: Vec<String>,
    #[serde(skip)]
    pub lines_after_doubts: Vec<String>,
    #[serde(skip)]
    pub obstacle: Option<Obstacle>,
    #[serde(skip)]
    pub cause: Option<Box<Cause>>,
}

/// Where a level that is unbeatable, or provisionally so, stops the player.
#[derive(Clone, Serialize)]
pub struct Obstacle {
    pub at: [usize; 2],
    pub message: String,
    #[serde(skip)]
    pub fix: String,
}

/// What `check` finds beyond a verdict.
#[derive(Serialize)]
pub struct CheckReport {
    pub needs: Vec<&'static str>,
    pub findings: Vec<FindingReport>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<SkipReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub design: Option<Study>,
    /// The rules that hold a figure against a target, each with whether the target is met.
    #[serde(skip)]
    pub targets: Vec<(&'static str, bool)>,
}

#[derive(Serialize)]
pub struct FindingReport {
    pub rule: &'static str,
    #[serde(serialize_with = "severity_name")]
    pub severity: Severity,
    pub message: String,
    pub fix: String,
    pub at: [usize; 2],
    pub file: String,
    #[serde(flatten, serialize_with = "line_and_column")]
    pub place: Option<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inputs: Option<String>,
    /// Whether it is about a move that the game file lists in `other_moves`.
    #[serde(skip)]
    pub is_of_declared_move: bool,
}

/// A rule or a measurement that did not finish.
#[derive(Serialize)]
pub struct SkipReport {
    pub what: &'static str,
    pub reason: String,
    /// Whether it is a rule whose findings are errors.
    #[serde(skip)]
    pub is_error: bool,
    /// `None` for a campaign's rule, which an earlier level has left with nothing to compare.
    #[serde(skip)]
    pub stop: Option<Stop>,
}

impl SkipReport {
    pub fn is_in_doubt(&self) -> bool {
        self.stop == Some(Stop::Doubt)
    }
}

impl FindingReport {
    /// `file` is the level's, for a finding that has no place of its own.
    pub fn new(file: &str, finding: &Finding) -> Self {
        Self {
            rule: finding.rule,
            severity: finding.severity,
            message: finding.message.clone(),
            fix: finding.fix.clone(),
            at: pair(finding.at),
            file: finding.place.as_ref().map_or(file, |place| &place.file).to_owned(),
            place: finding.place.clone(),
            inputs: finding.inputs.clone(),
            is_of_declared_move: finding.is_of_declared_move,
        }
    }

    pub fn is_of_unbeatable(&self) -> bool {
        self.rule == "unbeatable"
    }
}

impl CheckReport {
    pub fn new(
        file: &str,
        needs: Vec<&'static str>,
        findings: &[Finding],
        skipped: &[Skipped],
    ) -> Self {
        let skip = |skip: &Skipped| SkipReport {
            what: skip.what,
            reason: skip.stop.to_string(),
            is_error: skip.is_error,
            stop: Some(skip.stop),
        };
        Self {
            design: None,
            targets: Vec::new(),
            needs,
            findings: findings.iter().map(|finding| FindingReport::new(file, finding)).collect(),
            skipped: skipped.iter().map(skip).collect(),
        }
    }
}

impl LevelReport {
    /// A verdict, with nothing yet to back it up.
    pub fn new<L, S>(entry: &Entry<L, S>, verdict: Verdict) -> Self {
        Self {
            source: entry.source.clone(),
            file: entry.file().to_owned(),
            title: entry.title.as_ref().map(|title| title.english().to_owned()),
            game: entry.game.name,
            verdict,
            provisional: None,
            provisional_solution: None,
            doubts: Vec::new(),
            reason: None,
            solution: None,
            moves: None,
            details: Box::new(()),
            check: None,
            playtests: None,
            summary: String::new(),
            lines_before_doubts: Vec::new(),
            lines_after_doubts: Vec::new(),
            obstacle: None,
            cause: None,
        }
    }

    /// # Panics
    ///
    /// If `T` is not what this level's kind put there.
    pub fn details<T: Details>(&self) -> &T {
        let details: &dyn Any = &*self.details;
        details.downcast_ref().expect("a kind is given only its own reports")
    }

    /// Whether a finding already says why the level is unbeatable.
    pub fn has_unbeatable_finding(&self) -> bool {
        self.findings().iter().any(FindingReport::is_of_unbeatable)
    }

    pub fn needs(&self) -> &[&'static str] {
        self.check.as_ref().map_or(&[], |check| &check.needs)
    }

    pub fn findings(&self) -> &[FindingReport] {
        self.check.as_ref().map_or(&[], |check| &check.findings)
    }

    /// What was left unfinished, but for what the level's doubts already explain.
    pub fn unfinished(&self) -> impl Iterator<Item = &SkipReport> {
        let skipped = self.check.iter().flat_map(|check| &check.skipped);
        skipped.filter(|skip| !skip.is_in_doubt() || self.doubts.is_empty())
    }

    pub fn status(&self) -> Status {
        match self.verdict {
            _ if self.findings().iter().any(|finding| finding.severity == Severity::Error) => {
                Status::Failed
            }
            Verdict::Beatable if self.unfinished().any(|skip| skip.is_error) => Status::Unknown,
            Verdict::Beatable => Status::Fine,
            Verdict::Unbeatable => Status::Failed,
            Verdict::Unknown => Status::Unknown,
        }
    }
}
