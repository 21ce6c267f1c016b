//! What a difficulty is made of, for the JSON.

use levelproof_design::{PushDifficulty, Term};
use serde::Serialize;

#[derive(Serialize)]
pub struct DifficultyParts {
    strategy: f32,
    resource: f32,
    /// Whether it rests on a search that did not finish.
    pub rough: bool,
    terms: Vec<TermReport>,
}

#[derive(Serialize)]
struct TermReport {
    name: &'static str,
    value: f64,
    points: f32,
}

impl From<&PushDifficulty> for DifficultyParts {
    fn from(difficulty: &PushDifficulty) -> Self {
        let term = |&Term { name, value, points }| TermReport { name, value, points };
        Self {
            strategy: difficulty.strategy,
            resource: difficulty.resource,
            rough: difficulty.is_rough,
            terms: difficulty.terms.iter().map(term).collect(),
        }
    }
}
