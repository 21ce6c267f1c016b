//! A breadth-first search over single states: the oracle of the tests, and the benchmark's baseline.

use crate::{Buttons, Level, Outcome, State};
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// Whether some inputs win, or `None` after `most` states. It shows `visit` every tick that it tries.
///
/// Unless `presses_early`, jump is pressed only when it would work at once. That leaves out a little
/// real play and most of the states. Every terminal that is touched is solved if its word is known.
pub fn plain_search(
    level: &Level,
    presses_early: bool,
    most: usize,
    mut visit: impl FnMut(&State, Outcome),
) -> Option<bool> {
    let has_dash = level.plan.movement.dash.is_some();
    let has_uses = !level.plan.relays.is_empty() || !level.plan.clues.is_empty();
    let (has_ladders, air_jumps) = (!level.plan.ladders.is_empty(), level.plan.movement.air_jumps);
    // Up is only ever held, unless a ladder can be caught by pressing it.
    let unread = Buttons::LEFT | Buttons::RIGHT | Buttons::UP.when(!has_ladders);
    let mut seen = FxHashSet::from_iter([level.start()]);
    let mut waiting = VecDeque::from([level.start()]);
    while let Some(state) = waiting.pop_front() {
        let is_at_ladder = level.is_at_ladder(&state, true);
        let extras = [
            (
                Buttons::JUMP,
                presses_early || state.can_cut || state.can_jump() || state.air_jumps < air_jumps,
            ),
            (Buttons::DASH, has_dash),
            (Buttons::UP, has_uses || is_at_ladder),
            (Buttons::DOWN, is_at_ladder),
        ];
        let barred: usize = (0..4).map(|bit| usize::from(!extras[bit].1) << bit).sum();
        for choice in (0..16).filter(|choice| choice & barred == 0) {
            for direction in -1..=1 {
                let buttons = (0..4).fold(Buttons::toward(direction), |held, bit| {
                    held | extras[bit].0.when(choice & (1 << bit) != 0)
                });
                let mut next = state;
                let outcome = level.step(&mut next, buttons);
                visit(&next, outcome);
                if outcome == Outcome::Won {
                    return Some(true);
                }
                for index in (0..level.plan.terminals.len())
                    .filter(|&index| level.can_spell(index, state.deeds))
                {
                    level.submit(&mut next, &level.plan.terminals[index].word());
                }
                // Only what the next tick reads tells states apart.
                next.held = next.held.without(unread);
                next.faces_left &= has_dash;
                if seen.insert(next) {
                    waiting.push_back(next);
                }
            }
        }
        if seen.len() > most {
            return None;
        }
    }
    Some(false)
}
