//! Inputs that won before, on this level or on another version of it.

use super::Proof;
use crate::{Inputs, Level, Run};

impl Level {
    /// Whether inputs win in the simulation. A terminal accepts its word from anyone, but a proof
    /// must have learned every letter first.
    pub fn is_won_by(&self, inputs: &Inputs) -> bool {
        let (mut run, mut before, mut is_fair) = (Run::new(self), self.start().flags, true);
        run.play(inputs, |run, _| {
            let solved = run.state().flags & !before;
            is_fair &= (0..self.blueprint.terminals.len())
                .all(|it| solved & self.terminal_bit(it) == 0 || self.can_spell(it, before));
            before = run.state().flags;
        });
        is_fair && run.is_won()
    }

    /// Whether inputs win, and meet nothing that is not known on the way.
    pub fn is_surely_won_by(&self, inputs: &Inputs) -> bool {
        super::margin::deaths_in_clear_win(self, inputs).is_some()
    }
}

/// The first of `wins` that still wins a level of which everything is known.
pub(super) fn first(level: &Level, wins: &[&Inputs]) -> Option<Proof> {
    wins.iter().find(|inputs| level.is_won_by(inputs)).map(|&it| Proof::Beatable(it.clone()))
}
