//! How the simulation is brought to where a trace begins.

use crate::Position;
use levelproof_platform::{Buttons, Level, State};

/// The longest run-up or fall that is tried, to give the player the speed that a trace begins with.
const MAX_WARM_UP_TICKS: u32 = 180;
/// How many ticks show whether that speed is right.
const LOOK_AHEAD_TICKS: usize = 6;

/// One tick: the buttons during it, and the middle of the feet after it, from the level's corner.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sample {
    pub(crate) tick: i64,
    pub(crate) buttons: Buttons,
    pub(crate) feet: Position,
}

/// Where our player is before the first tick that is compared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Entrance {
    /// At the level's start, after some ticks with no button.
    Start { idle_ticks: u32 },
    /// Somewhere else, having just made a step.
    Placed { feet: Position, step: Position },
}

impl Entrance {
    /// The state before the first of `samples`. `None` if the player does not fit there.
    pub(crate) fn state(self, level: &Level, samples: &[Sample]) -> Option<State> {
        match self {
            Self::Start { idle_ticks } => {
                let mut state = level.start();
                (0..idle_ticks).for_each(|_| _ = level.step(&mut state, Buttons::NONE));
                Some(state)
            }
            Self::Placed { feet, step } => warmed_up(level, feet, step, samples),
        }
    }
}

/// A controller may keep its speed in any variable, so none is set. The player runs or falls on the
/// spot, until they move as the trace does.
fn warmed_up(level: &Level, feet: Position, step: Position, samples: &[Sample]) -> Option<State> {
    let run = match step.x {
        0.01.. => Buttons::RIGHT,
        ..-0.01 => Buttons::LEFT,
        _ => Buttons::NONE,
    };
    let error_ahead = |mut state: State| {
        let errors = samples.iter().take(LOOK_AHEAD_TICKS).map(|sample| {
            level.step(&mut state, sample.buttons);
            (Position::of(level, &state) - sample.feet).length()
        });
        errors.sum::<f64>() / LOOK_AHEAD_TICKS as f64
    };
    let mut state = feet.place(level, &level.start())?;
    let mut least_error = step.length() + error_ahead(state);
    let mut best = state;
    for _ in 0..MAX_WARM_UP_TICKS {
        let before = Position::of(level, &state);
        level.step(&mut state, run);
        let own_step = Position::of(level, &state) - before;
        state = feet.place(level, &state)?;
        let error = (own_step - step).length() + error_ahead(state);
        if error < least_error - 1e-6 {
            least_error = error;
            best = state;
        }
    }
    Some(best)
}
