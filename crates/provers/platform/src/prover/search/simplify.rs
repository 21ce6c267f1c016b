//! Takes the needless presses out of a win that random play has found.

use super::pilot::{EarlyEnd, Pilot};
use crate::{Buttons, Input, Inputs, Level, Query, State};
use levelproof_proof::Limits;

/// In ticks simulated: about half a second.
const MAX_WORK: u32 = 3_000_000;

struct Simplifier<'a> {
    level: &'a Level,
    query: &'a Query,
    /// Those of each tick.
    buttons: Vec<Buttons>,
    /// The state before each of those.
    states: Vec<State>,
    work: u32,
}

impl Simplifier<'_> {
    /// Takes other buttons for the ticks from `first` on, if they arrive as well.
    fn try_from(&mut self, first: usize, buttons: &[Buttons]) -> bool {
        let mut pilot = Pilot::new(self.level, self.query, self.states[first], true);
        let mut states = Vec::new();
        for (tick, &held) in buttons.iter().enumerate() {
            states.push(pilot.state);
            self.work += 1;
            // A pilot gives up on a long maneuver, and this is many.
            pilot.ticks = 0;
            match pilot.tick(held) {
                Ok(()) => {}
                // Only a death that the way had already is part of it.
                Err(EarlyEnd::Died)
                    if self.states.get(first + tick + 1).is_none_or(|it| *it == pilot.state) => {}
                Err(EarlyEnd::Died | EarlyEnd::Wasted) => return false,
                Err(EarlyEnd::Arrived) => {
                    self.buttons.splice(first.., buttons[..=tick].iter().copied());
                    self.states.splice(first.., states);
                    return true;
                }
            }
        }
        false
    }

    /// Tries to hold a group of buttons in one way for some ticks.
    fn try_holding(&mut self, group: Buttons, held: Buttons, first: usize, count: usize) -> bool {
        let mut buttons = self.buttons[first..].to_vec();
        for tick in &mut buttons[..count] {
            *tick = tick.without(group) | held;
        }
        self.try_from(first, &buttons)
    }

    /// From the end, where a change has least to upset.
    fn drop_changes(&mut self, group: Buttons, limits: &Limits) {
        for first in (1..self.buttons.len()).rev() {
            let own = |tick: usize| self.buttons.get(tick).map(|&it| it.without(it.without(group)));
            let (Some(before), Some(held)) = (own(first - 1), own(first)) else { continue };
            if before != held && self.work < MAX_WORK && !limits.is_over() {
                let count = (first..).take_while(|&tick| own(tick) == Some(held)).count();
                self.try_holding(group, before, first, count);
            }
        }
    }
}

/// Inputs that arrive no later than these do, with fewer changes of buttons.
pub(super) fn simplified(level: &Level, query: &Query, inputs: Inputs, limits: &Limits) -> Inputs {
    let ticks = inputs.iter().flat_map(|input| match *input {
        Input::Hold(buttons, count) => vec![buttons; count as usize],
        // The pilot gives these of its own accord.
        Input::Submit(_) => Vec::new(),
    });
    let start = query.from.unwrap_or_else(|| level.start());
    let mut simplifier =
        Simplifier { level, query, buttons: Vec::new(), states: vec![start], work: 0 };
    if !simplifier.try_from(0, &Vec::from_iter(ticks)) {
        return inputs;
    }
    let sideways = Buttons::LEFT | Buttons::RIGHT;
    for group in [Buttons::UP, Buttons::DOWN, Buttons::DASH, sideways, Buttons::JUMP] {
        if !simplifier.try_holding(group, Buttons::NONE, 0, simplifier.buttons.len()) {
            simplifier.drop_changes(group, limits);
        }
    }

    let mut tidy = Inputs::default();
    let mut pilot = Pilot::new(level, query, start, true);
    pilot.log = Some(&mut tidy);
    for held in simplifier.buttons {
        let _ = pilot.tick(held);
        pilot.ticks = 0;
    }
    tidy
}
