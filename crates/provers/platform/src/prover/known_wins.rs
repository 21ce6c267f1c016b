//! Inputs that won before, on this level or on another version of it.

use crate::{Inputs, Level, Proof, Run};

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
        deaths_in_clear_win(self, inputs).is_some()
    }
}

/// The first of `wins` that still wins a level of which everything is known.
pub(super) fn first(level: &Level, wins: &[&Inputs]) -> Option<Proof> {
    wins.iter().find(|inputs| level.is_won_by(inputs)).map(|&it| Proof::Beatable(it.clone()))
}

/// How often the player dies, if the inputs win and meet nothing unknown.
pub(crate) fn deaths_in_clear_win(level: &Level, inputs: &Inputs) -> Option<u32> {
    let (mut run, mut before, mut is_clear) = (Run::new(level), level.start(), true);
    run.play(inputs, |run, outcome| {
        is_clear &= !level.is_in_doubt(&before, run.state(), outcome);
        before = *run.state();
    });
    // Moving a jump may take the player past a clue, and the word is accepted all the same.
    let is_fair = || level.blueprint.terminals.is_empty() || level.is_won_by(inputs);
    (is_clear && run.is_won() && is_fair()).then(|| run.deaths())
}
