//! The ways of getting from one state to the next, and the pilot who flies them.

use super::holds::Glimpse;
use super::{Goal, Query};
use crate::kernel::Intents;
use crate::level::WITHIN_A_TICK;
use crate::terrain::Cursor;
use crate::{Buttons, Input, Inputs, Level, Outcome, State};

/// Longer than any fall or wait that is of use, in sixtieths of a second.
pub(super) const LONGEST: u32 = 4_000;
/// As a count of ticks: for the whole flight.
pub(super) const THROUGHOUT: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Maneuver {
    /// As far as these ticks at the top speed. Stops short of an edge, or of death.
    Walk {
        direction: i8,
        ticks: u8,
    },
    /// Comes to rest.
    Brake,
    /// Backs off as far as it helps, and runs to the edge.
    RunUp(i8),
    /// A stride up or down a ladder, after any steps to the side that it takes to fit.
    Climb {
        way: Buttons,
        side: i8,
    },
    /// Climbs along a wall, and goes into the first opening in it.
    Sidle {
        way: Buttons,
        side: i8,
    },
    Wait(u8),
    /// Waits in light until full.
    Recharge,
    /// Waits for death.
    Perish,
    Fly(Flight),
    /// Presses buttons anew, and holds a direction until something happens or these ticks are up.
    Hold {
        direction: i8,
        press: Buttons,
        ticks: u8,
    },
    Tick(Buttons),
}

/// A jump or a drop, until the next landing. Times count from the end of the run-up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Flight {
    pub(super) direction: i8,
    pub(super) run_up: u8,
    /// For how long jump is held. With 0 the player only runs off the edge.
    pub(super) hold: u8,
    /// When the direction is pressed, and when it is let go.
    pub(super) steer: (u8, u8),
    /// Whether the other direction is held from then on.
    pub(super) turns_back: bool,
    /// When the first dash begins, and how many follow one another.
    pub(super) dashes: (u8, u8),
    /// Whether there is a dash as well at the start of the run-up.
    pub(super) dashes_early: bool,
    /// In light, a dash waits until there is this share of a full charge, in sixteenths.
    pub(super) dash_reserve: u8,
    /// How long the player falls before each air jump, and how many they make.
    pub(super) air_jumps: (u8, u8),
    /// Which of the ladders on the way is caught, from 1. With 0 none is.
    pub(super) catches: u8,
}

impl Flight {
    pub(super) fn toward(direction: i8, hold: u8) -> Self {
        Self {
            direction,
            run_up: 0,
            hold,
            steer: (0, THROUGHOUT),
            turns_back: false,
            dashes: (0, 0),
            dashes_early: false,
            dash_reserve: 0,
            air_jumps: (0, 0),
            catches: 0,
        }
    }
}

/// Why a maneuver ended before its time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum End {
    Arrived,
    Died,
    /// It broke the query's terms, or led nowhere.
    Wasted,
}

pub(super) struct Pilot<'a> {
    pub(super) level: &'a Level,
    query: &'a Query,
    pub(super) state: State,
    cursor: Cursor<'a>,
    pub(super) ticks: u32,
    longest: u32,
    /// How often a flight came to a ladder.
    pub(super) ladders_passed: u8,
    /// The intents that the last tick asked about, and whether something happened on it. Both are
    /// kept only in a level with listed pieces or moves.
    pub(super) asked: Intents,
    pub(super) has_event: bool,
    throws_relays: bool,
    is_near_controls: bool,
    pub(super) log: Option<&'a mut Inputs>,
}

impl<'a> Pilot<'a> {
    pub(super) fn new(
        level: &'a Level,
        query: &'a Query,
        state: State,
        throws_relays: bool,
    ) -> Self {
        let longest = level.blueprint.movement.ticks(LONGEST);
        Self {
            level,
            query,
            state,
            cursor: level.terrain.cursor(state.position()),
            ticks: 0,
            longest,
            ladders_passed: 0,
            asked: 0,
            has_event: false,
            throws_relays,
            is_near_controls: level.guidance.near_controls.has(state.x),
            log: None,
        }
    }

    pub(super) fn perform(&mut self, maneuver: Maneuver) -> Result<(), End> {
        let full = self.level.movement(&self.state).charge.map_or(0, |charge| charge.full);
        // A player may spawn at one.
        self.solve_terminals();
        match maneuver {
            Maneuver::Tick(buttons) => self.tick(buttons),
            Maneuver::Wait(ticks) => (0..ticks).try_for_each(|_| self.tick(Buttons::NONE)),
            Maneuver::Recharge => self.wait_while(|state| state.mode.is_lit && state.charge < full),
            Maneuver::Perish => self.wait_while(|_| true),
            Maneuver::Walk { direction, ticks } => self.walk(direction, ticks),
            Maneuver::Brake => self.brake(),
            Maneuver::RunUp(direction) => self.run_up(direction),
            Maneuver::Climb { way, side } => self.climb(way, side),
            Maneuver::Sidle { way, side } => self.sidle(way, side),
            Maneuver::Fly(flight) => self.fly(flight),
            Maneuver::Hold { direction, press, ticks } => self.hold(direction, press, ticks),
        }
    }

    pub(super) fn wait_while(&mut self, holds: impl Fn(&State) -> bool) -> Result<(), End> {
        while holds(&self.state) {
            self.tick(Buttons::NONE)?;
        }
        Ok(())
    }

    fn fly(&mut self, flight: Flight) -> Result<(), End> {
        let direction = i32::from(flight.direction);
        let early = |tick| Buttons::DASH.when(flight.dashes_early && tick == 0);
        (0..flight.run_up)
            .try_for_each(|tick| self.tick(Buttons::toward(direction) | early(tick)))?;
        let movement = self.level.movement(&self.state);
        let reserve =
            movement.charge.map_or(0, |charge| charge.full / 16 * i32::from(flight.dash_reserve));
        if flight.hold > 0 && self.state.held.has(Buttons::JUMP) {
            self.tick(Buttons::NONE)?;
        }
        let (mut dashes, mut air_jumps) = (flight.dashes.1, flight.air_jumps.1);
        let (mut fallen, mut was_at_ladder) = (0_u8, true);
        for time in (0..).map(|time: u32| time.min(u32::from(THROUGHOUT) - 1) as u8) {
            let state = &self.state;
            let steering = if time < flight.steer.1 {
                i32::from(time >= flight.steer.0)
            } else {
                -i32::from(flight.turns_back)
            };
            // Jump has to be let go before it can be pressed again, and the top is the time for that.
            let is_rising = if air_jumps > 0 {
                movement.apply_gravity(state.velocity_y) < 0
            } else {
                state.velocity_y < 0
            };
            let jumps_again = air_jumps > 0
                && state.velocity_y >= 0
                && fallen >= flight.air_jumps.0
                && !state.can_jump()
                && !state.held.has(Buttons::JUMP);
            let hold = if air_jumps < flight.air_jumps.1 { THROUGHOUT } else { flight.hold };
            let jumps = jumps_again || time < hold && (time == 0 || is_rising);
            air_jumps -= u8::from(jumps_again);
            fallen = if state.velocity_y < 0 { 0 } else { fallen.saturating_add(1) };

            let is_at_ladder = self.level.is_at_ladder(state, false);
            if is_at_ladder && !std::mem::replace(&mut was_at_ladder, true) {
                self.ladders_passed = self.ladders_passed.saturating_add(1);
                if self.ladders_passed == flight.catches {
                    self.tick(Buttons::UP)?;
                    return self.wait_while(|state| !state.has_footing());
                }
            }
            was_at_ladder = is_at_ladder;
            let is_ready = state.mode.dash == 0
                && !state.held.has(Buttons::DASH)
                && state.charge >= movement.dash_cost();
            let dashes_now = dashes > 0
                && time >= flight.dashes.0
                && is_ready
                && (!state.mode.is_lit || state.charge >= reserve);
            dashes -= u8::from(dashes_now);
            self.tick(
                Buttons::toward(direction * steering)
                    | Buttons::JUMP.when(jumps)
                    | Buttons::DASH.when(dashes_now),
            )?;
            // Dashes are this maneuver's own doing, and it goes on through them.
            let is_interrupted = self.has_event && flight.dashes.1 == 0;
            if self.state.has_footing() && self.state.mode.dash == 0 || is_interrupted {
                break;
            }
        }
        Ok(())
    }

    /// One tick, in which whatever is at hand is used.
    pub(super) fn tick(&mut self, buttons: Buttons) -> Result<(), End> {
        let level = self.level;
        let buttons =
            buttons | Buttons::UP.when(self.is_near_controls && self.has_something_to_use());
        let mut before = None;
        if level.unknowns.concern_ticks {
            before = Some(self.state);
        }
        let glimpse = level.has_extras().then(|| Glimpse::of(&self.state));
        let (outcome, asked) = level.step_with(&mut self.cursor, &mut self.state, buttons);
        let is_in_doubt =
            before.as_ref().is_some_and(|it| level.is_in_doubt(it, &self.state, outcome));
        if let Some(glimpse) = glimpse {
            self.has_event = self.is_event(&glimpse, asked);
            self.asked = asked;
        }
        self.is_near_controls = level.guidance.near_controls.has(self.state.x);
        self.ticks += 1;
        self.write(|| Input::Hold(buttons, 1));
        let body = level.body(&self.state);
        let has_arrived = match self.query.goal {
            Goal::Exit => outcome == Outcome::Won,
            Goal::Checkpoint(index) => {
                outcome == Outcome::Alive && self.state.checkpoint() == Some(index)
            }
            Goal::Spend(index) => self.state.flags & level.guidance.costs[index].1 != 0,
            Goal::Stand(area) => {
                outcome == Outcome::Alive && self.state.has_footing() && area.overlaps(body)
            }
        };
        match outcome {
            _ if self.ticks > self.longest
                || is_in_doubt
                || self.query.avoid.is_some_and(|area| area.overlaps(body)) =>
            {
                Err(End::Wasted)
            }
            _ if has_arrived => Err(End::Arrived),
            Outcome::Won => Err(End::Wasted),
            Outcome::Died(_) => Err(End::Died),
            Outcome::Alive => {
                if self.is_near_controls {
                    self.solve_terminals();
                }
                Ok(())
            }
        }
    }

    fn solve_terminals(&mut self) {
        let level = self.level;
        for (index, terminal) in level.blueprint.terminals.iter().enumerate() {
            let is_at_hand = terminal.area.overlaps(level.body(&self.state))
                && !level.has_solved(&self.state, index);
            if is_at_hand && level.can_spell(index, self.state.flags) {
                level.submit(&mut self.state, &terminal.word());
                self.write(|| Input::Submit(terminal.word()));
            }
        }
    }

    #[inline(always)]
    fn write(&mut self, input: impl FnOnce() -> Input) {
        if let Some(log) = &mut self.log {
            log.push(input());
        }
    }

    fn has_something_to_use(&self) -> bool {
        let level = self.level;
        let near = level.body(&self.state).grown(WITHIN_A_TICK, WITHIN_A_TICK);
        let unwanted = self.state.flags | if self.throws_relays { 0 } else { level.all_relays() };
        level
            .guidance
            .controls
            .iter()
            .any(|&(area, flag)| flag & unwanted == 0 && area.overlaps(near))
    }
}
