//! What the two closure checks share: the inputs that they try, and the fault that they report.

use crate::{Buttons, Level, State};

/// A tick that leaves a bound.
#[derive(Debug, thiserror::Error)]
#[error("{what} is outside the bound {tier}\nbefore: {before:?}\n{buttons:?}\nafter: {after:?}")]
pub struct Escape {
    pub(super) what: &'static str,
    pub(super) tier: String,
    pub(super) before: State,
    pub(super) buttons: Buttons,
    pub(super) after: State,
}

/// Every set of the buttons that the level reads.
pub(super) fn every_input(level: &Level, state: &State) -> Vec<Buttons> {
    if level.blueprint.controller.is_some() {
        return Buttons::EACH
            .into_iter()
            .fold(Buttons::NONE, |all, it| all | it)
            .subsets()
            .collect();
    }
    let aims = !level.blueprint.ladders.is_empty() || level.has_extras();
    let extras = [
        (Buttons::JUMP, true),
        (Buttons::DASH, level.movement(state).dash.is_some()),
        (Buttons::UP, aims || level.hints.near_controls.has(state.x)),
        (Buttons::DOWN, aims),
    ];
    let mut inputs = Vec::from([-1, 0, 1].map(Buttons::toward));
    for (extra, _) in extras.into_iter().filter(|&(_, is_read)| is_read) {
        inputs.extend(inputs.clone().into_iter().map(|held| held | extra));
    }
    inputs
}
