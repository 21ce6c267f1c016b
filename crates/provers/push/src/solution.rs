//! A winning sequence of inputs.

use crate::{Direction, Level, Play};

/// Inputs that won when replayed in the simulation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    spelling: String,
    moves: u32,
}

impl Solution {
    /// Replays inputs, which is the only way to make a solution. `None` unless every input acts and
    /// the last one wins.
    pub(crate) fn replayed(level: &Level, inputs: &[Direction]) -> Option<Self> {
        let mut play = Play::new(level.clone().with_budget(None));
        let mut solution = Self { spelling: String::with_capacity(inputs.len()), moves: 0 };
        for &input in inputs {
            // The last action needs only one move left, whatever it costs.
            solution.moves = play.moves() + 1;
            solution.spelling.push(play.step(input)?.letter());
        }
        play.is_won().then_some(solution)
    }

    /// The inputs as `l u r d`, in capitals where they hit something.
    pub fn spelling(&self) -> &str {
        &self.spelling
    }

    /// The inputs.
    pub fn inputs(&self) -> impl Iterator<Item = Direction> + '_ {
        Direction::spelled(&self.spelling)
    }

    /// The least budget with which these inputs win.
    pub fn moves(&self) -> u32 {
        self.moves
    }
}
