//! A level's difficulty, and the four types of it.

use crate::measure::figure::{Fact, Figure};
use serde::Serialize;

/// How hard a level is, from 0 to 10. A type of difficulty that the game lacks is absent.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Difficulty {
    /// The types together.
    pub score: Figure,
    /// Timing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub execution: Option<Rating>,
    /// Planning.
    pub strategy: Rating,
    /// Making moves or charge last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resource: Option<Rating>,
    /// Remembering and guessing.
    pub knowledge: Rating,
}

/// One type of difficulty.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Rating {
    /// From 0 to 10.
    #[serde(flatten)]
    pub figure: Figure,
    /// What it is worked out from.
    pub from: Vec<Fact>,
}

impl Difficulty {
    /// Each type, with its name.
    pub fn types(&self) -> [(&'static str, Option<&Rating>); 4] {
        [
            ("Execution", self.execution.as_ref()),
            ("Strategy", Some(&self.strategy)),
            ("Resource", self.resource.as_ref()),
            ("Knowledge", Some(&self.knowledge)),
        ]
    }
}
