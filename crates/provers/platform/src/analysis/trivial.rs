//! Wins that take no skill.

use crate::{Buttons, Input, Inputs, Level, Outcome, Ticks};

/// In sixtieths of a second: how long a player is given, besides the time to run across the map.
const PATIENCE: u32 = 60 * 60;

/// Inputs that win by holding nothing or one direction throughout, and those buttons.
pub fn win_by_holding(level: &Level) -> Option<(Buttons, Inputs)> {
    [Buttons::NONE, Buttons::RIGHT, Buttons::LEFT].into_iter().find_map(|buttons| {
        let mut inputs = Inputs::default();
        inputs.push(Input::Hold(buttons, ticks_to_win(level, buttons)?));
        Some((buttons, inputs))
    })
}

/// Gives nothing if the player dies, comes to rest, or meets something that is not known.
fn ticks_to_win(level: &Level, buttons: Buttons) -> Option<Ticks> {
    let (blueprint, movement) = (&level.blueprint, &level.blueprint.movement);
    let crossing = blueprint.columns as i32 * blueprint.tile / movement.run_speed;
    let mut state = level.start();
    for ticks in 1..=(crossing as u32 + movement.ticks(PATIENCE)).min(Inputs::MAX_TICKS) {
        let before = state;
        match level.step(&mut state, buttons) {
            outcome if level.is_in_doubt(&before, &state, outcome) => return None,
            Outcome::Won => return Some(ticks),
            Outcome::Alive if state != before => {}
            Outcome::Alive | Outcome::Died(_) => return None,
        }
    }
    None
}
