//! A search that is limited by its steps, so that it ends alike on every machine.
//!
//! Generated levels and Endless codes depend on the solution that it finds and on the steps that it
//! counts.

use crate::prover::general::astar;
use crate::{Level, Limits, Solution};
use std::cell::Cell;
use std::time::Duration;

/// What [`probe`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Probe {
    /// A shortest solution, if there is one under the ceiling and the steps sufficed.
    pub solution: Option<Solution>,
    /// The actions that it tried. More than were allowed means that it gave up.
    pub steps: u32,
}

/// Searches for a shortest solution of up to `ceiling` moves, whatever the level's budget is.
pub fn probe(level: &Level, ceiling: u32, most_steps: u32) -> Probe {
    let steps = Cell::new(0_u32);
    let may_step = |_| {
        steps.set(steps.get().saturating_add(1));
        steps.get() <= most_steps
    };
    let endless = Limits::new(Duration::MAX).with_memory(usize::MAX);
    let inputs = astar::search(level, Some(ceiling), may_step, &endless).ok().flatten();
    let inputs = inputs.filter(|_| steps.get() <= most_steps);
    Probe {
        solution: inputs.and_then(|inputs| Solution::replayed(level, &inputs)),
        steps: steps.get(),
    }
}
