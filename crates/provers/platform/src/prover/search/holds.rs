//! Maneuvers that suit any piece or move: hold some buttons until something happens.
//!
//! The tick itself says which buttons could matter, by the intents that it asks about.

use super::maneuver::{Maneuver, Round, THROUGHOUT, rise_time};
use super::pilot::{EarlyEnd, OFFERS, Pilot};
use crate::sim::kernel::{Intent, Intents};
use crate::{Buttons, Level, State};

/// Each button besides left and right, with the intents that it gives.
pub(super) const PRESSES: [(Buttons, Intents); 4] = [
    (Buttons::JUMP, Intent::Jump.bit()),
    (Buttons::DASH, Intent::Dash.bit()),
    (Buttons::UP, Intent::Up.bit() | Intent::Use.bit()),
    (Buttons::DOWN, Intent::Down.bit()),
];

/// Every set of buttons besides left and right whose press could change the next tick. None is first.
pub(super) fn useful_presses(level: &Level, state: &State) -> Vec<Buttons> {
    let (mut found, mut cursor) = (vec![Buttons::NONE], level.terrain.cursor(state.position()));
    let mut next = 0;
    while let Some(&pressed) = found.get(next) {
        next += 1;
        let mut after = |buttons| {
            let mut after = State { held: Buttons::NONE, ..*state };
            let asked = level.step_with(&mut cursor, &mut after, buttons).1;
            (State { held: Buttons::NONE, ..after }, asked)
        };
        let (without, asked) = after(pressed);
        for (button, _) in PRESSES.into_iter().filter(|(_, intents)| asked & intents != 0) {
            let more = pressed | button;
            let cancels = more.has(Buttons::UP) && more.has(Buttons::DOWN);
            // A script may read a button and do nothing with it.
            let mut is_idle = || level.blueprint.controller.is_some() && after(more).0 == without;
            if !cancels && !found.contains(&more) && !is_idle() {
                found.push(more);
            }
        }
    }
    found
}

pub(super) fn holds(level: &Level, state: &State, round: Round, list: &mut Vec<Maneuver>) {
    let (rise, is_in_air) = (rise_time(level.movement(state)), !state.has_footing());
    let short = [(rise / 6).max(1), rise / 2, rise];
    let mut add = |press: Buttons, lengths: &[u8]| {
        for (direction, &ticks) in
            [1, -1, 0].into_iter().flat_map(|it| lengths.iter().map(move |ticks| (it, ticks)))
        {
            list.push(Maneuver::Hold { direction, press, ticks });
        }
    };
    let presses = useful_presses(level, state).into_iter();
    let is_plain = |press: &Buttons| !press.has(Buttons::DASH);
    match round {
        Round::Obvious if is_in_air => {
            presses.filter(is_plain).for_each(|it| add(it, &[THROUGHOUT]))
        }
        Round::Jumps if is_in_air => {
            presses.filter(|it| !is_plain(it)).for_each(|it| add(it, &[THROUGHOUT]))
        }
        Round::Styles if is_in_air => add(Buttons::NONE, &short),
        Round::Dashes if is_in_air => {
            presses.skip(1).filter(is_plain).for_each(|it| add(it, &short[1..2]))
        }
        // Jumps from the ground have maneuvers of their own, until those have led nowhere.
        Round::Obvious => {
            let others = presses.skip(1).filter(|press| !press.has(Buttons::JUMP | Buttons::DASH));
            others.for_each(|press| add(press, &[THROUGHOUT]));
        }
        Round::Dashes => {
            for press in presses.skip(1) {
                add(press, if press == Buttons::JUMP { &short[1..] } else { &[THROUGHOUT] });
            }
        }
        _ => {}
    }
}

impl Pilot<'_> {
    /// Presses some buttons anew and holds a direction, until a landing, an event or the end of `ticks`.
    pub(super) fn hold(
        &mut self,
        direction: i8,
        press: Buttons,
        ticks: u8,
    ) -> Result<(), EarlyEnd> {
        let toward = Buttons::toward(direction.into());
        let is_scripted = self.level.blueprint.controller.is_some();
        if self.state.held.has(press) {
            self.tick(toward)?;
        }
        self.tick(toward | press)?;
        for time in 1_u32.. {
            let (mode, was_rising) = (self.state.mode, self.state.velocity_y < 0);
            let is_up = ticks != THROUGHOUT && time >= ticks.into();
            if mode.dash == 0 && (mode.has_footing() || is_up) || time > 1 && self.has_event {
                break;
            }
            let may_cut = mode.can_cut || is_scripted && press.has(Buttons::JUMP);
            self.tick(toward | Buttons::JUMP.when(may_cut && was_rising))?;
            // The top of a flight is the best place to do whatever can be done in the air.
            let has_choice = self.asked & (OFFERS | Intent::Dash.bit()) != 0;
            if was_rising && self.state.velocity_y >= 0 && has_choice {
                break;
            }
        }
        Ok(())
    }
}
