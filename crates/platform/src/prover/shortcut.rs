//! Wins that leave out part of a level.

use super::bound::{Question, Tier, explore};
use super::{Goal, Query, find_inputs};
use crate::{Area, Inputs, Level};
use levelproof_proof::{Limits, Stop};

/// Inputs that win without touching a box. `None` does not prove that there are none.
pub fn way_round(level: &Level, area: Area, limits: &Limits) -> Result<Option<Inputs>, Stop> {
    // A search that must fail first tries everything short of the box. The loosest bound is far
    // quicker, and such a win would still be one if the box were deadly.
    let mut blueprint = level.blueprint.clone();
    blueprint.spikes.push(area);
    if let Ok(barred) = Level::new(blueprint) {
        let question = Question::win_from(barred.start());
        if !explore(&barred, Tier::all(&barred)[0], &question, limits)?.may_win {
            return Ok(None);
        }
    }
    find_inputs(level, Query { avoid: Some(area), ..Query::to(Goal::Exit) }, limits)
}
