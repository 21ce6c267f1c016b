//! The questions that only a tester can answer, and which of them a session has earned.

use serde::{Deserialize, Serialize};

/// A question that only a tester can answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SurveyTopic {
    /// Whether they understood why their charge rose and fell.
    Meter,
    /// Whether they saw light platforms before those were solid.
    Anchors,
    /// Whether the pause at a terminal was welcome.
    Pause,
}

/// What a tester said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum SurveyAnswer {
    Yes,
    Partly,
    No,
}
