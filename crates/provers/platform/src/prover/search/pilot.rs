//! Plays maneuvers through the real tick, and stops them at the goal or a death.

use super::maneuver::{Flight, LONGEST, Maneuver, THROUGHOUT};
use crate::sim::kernel::{Intent, Intents};
use crate::sim::pieces::{FlagZone, WITHIN_A_TICK};
use crate::terrain::Cursor;
use crate::{Buttons, Goal, Input, Inputs, Level, Outcome, Query, Speed, State, Ticks};

/// Why a maneuver ended before its time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum EarlyEnd {
    Arrived,
    Died,
    /// It broke the query's terms, or led nowhere.
    Wasted,
}

/// Plays maneuvers from a state, and can write down the inputs that it uses.
pub(super) struct Pilot<'a> {
    pub(super) level: &'a Level,
    query: &'a Query,
    pub(super) state: State,
    cursor: Cursor<'a>,
    pub(super) ticks: Ticks,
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
            is_near_controls: level.hints.near_controls.has(state.x),
            log: None,
        }
    }

    pub(super) fn perform(&mut self, maneuver: Maneuver) -> Result<(), EarlyEnd> {
        let full = self.level.movement(&self.state).charge.map_or(0, |charge| charge.full);
        // A player may spawn at one.
        self.solve_terminals();
        match maneuver {
            Maneuver::Tick(buttons) => self.tick(buttons),
            Maneuver::Wait(ticks) => (0..ticks).try_for_each(|_| self.tick(Buttons::NONE)),
            Maneuver::Recharge => self.wait_while(|state| state.mode.is_lit && state.charge < full),
            Maneuver::WaitToDie => self.wait_while(|_| true),
            Maneuver::Walk { direction, ticks } => self.walk(direction, ticks),
            Maneuver::Brake => self.brake(),
            Maneuver::RunUp(direction) => self.run_up(direction),
            Maneuver::Climb { way, side } => self.climb(way, side),
            Maneuver::ClimbIntoOpening { way, side } => self.climb_into_opening(way, side),
            Maneuver::Fly(flight) => self.fly(flight),
            Maneuver::Hold { direction, press, ticks } => self.hold(direction, press, ticks),
        }
    }

    pub(super) fn wait_while(&mut self, holds: impl Fn(&State) -> bool) -> Result<(), EarlyEnd> {
        while holds(&self.state) {
            self.tick(Buttons::NONE)?;
        }
        Ok(())
    }

    fn fly(&mut self, flight: Flight) -> Result<(), EarlyEnd> {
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
        let (mut dashes, mut air_jumps) = (flight.dashes.count, flight.air_jumps.count);
        let (mut fallen, mut was_at_ladder) = (0_u8, true);
        for time in (0..).map(|time: u32| time.min(u32::from(THROUGHOUT) - 1) as u8) {
            let state = &self.state;
            let steering = if time < flight.steer.until {
                i32::from(time >= flight.steer.from)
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
                && fallen >= flight.air_jumps.delay
                && !state.can_jump()
                && !state.held.has(Buttons::JUMP);
            let hold = if air_jumps < flight.air_jumps.count { THROUGHOUT } else { flight.hold };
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
                && time >= flight.dashes.from
                && is_ready
                && (!state.mode.is_lit || state.charge >= reserve);
            dashes -= u8::from(dashes_now);
            self.tick(
                Buttons::toward(direction * steering)
                    | Buttons::JUMP.when(jumps)
                    | Buttons::DASH.when(dashes_now),
            )?;
            // Dashes are this maneuver's own doing, and it goes on through them.
            let is_interrupted = self.has_event && flight.dashes.count == 0;
            if self.state.has_footing() && self.state.mode.dash == 0 || is_interrupted {
                break;
            }
        }
        Ok(())
    }

    /// One tick, in which whatever is at hand is used.
    pub(super) fn tick(&mut self, buttons: Buttons) -> Result<(), EarlyEnd> {
        let level = self.level;
        let buttons =
            buttons | Buttons::UP.when(self.is_near_controls && self.has_something_to_use());
        let mut before = None;
        if level.unknowns.concern_ticks {
            before = Some(self.state);
        }
        let snapshot = level.has_extras().then(|| Snapshot::of(&self.state));
        let (outcome, asked) = level.step_with(&mut self.cursor, &mut self.state, buttons);
        let is_in_doubt =
            before.as_ref().is_some_and(|it| level.is_in_doubt(it, &self.state, outcome));
        if let Some(snapshot) = snapshot {
            self.has_event = self.is_event(&snapshot, asked);
            self.asked = asked;
        }
        self.is_near_controls = level.hints.near_controls.has(self.state.x);
        self.ticks += 1;
        self.write(|| Input::Hold(buttons, 1));
        let body = level.body(&self.state);
        let has_arrived = match self.query.goal {
            Goal::Exit => outcome == Outcome::Won,
            Goal::Checkpoint(index) => {
                outcome == Outcome::Alive && self.state.checkpoint() == Some(index)
            }
            Goal::Spend(index) => self.state.flags & level.hints.costs[index].flag != 0,
            Goal::Stand(area) => {
                outcome == Outcome::Alive && self.state.has_footing() && area.overlaps(body)
            }
        };
        match outcome {
            _ if self.ticks > self.longest
                || is_in_doubt
                || self.query.avoid.is_some_and(|area| area.overlaps(body)) =>
            {
                Err(EarlyEnd::Wasted)
            }
            _ if has_arrived => Err(EarlyEnd::Arrived),
            Outcome::Won => Err(EarlyEnd::Wasted),
            Outcome::Died(_) => Err(EarlyEnd::Died),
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
            .hints
            .controls
            .iter()
            .any(|&FlagZone { area, flag }| flag & unwanted == 0 && area.overlaps(near))
    }
}

impl Pilot<'_> {
    /// Whether a tick did something that its buttons do not explain, or has offered a new choice.
    pub(super) fn is_event(&self, before: &Snapshot, asked: Intents) -> bool {
        let after = Snapshot::of(&self.state);
        let has_jumped = asked & Intent::Jump.bit() != 0 && self.state.held.has(Buttons::JUMP);
        let is_thrown = after.velocity_y < before.velocity_y.min(0) && !has_jumped;
        let is_offered = !before.has_footing && asked & !self.asked & OFFERS != 0 && self.ticks > 1;
        is_thrown || is_offered || after.circumstances != before.circumstances
    }
}

/// What of a state shows that something has happened.
pub(super) struct Snapshot {
    velocity_y: Speed,
    has_footing: bool,
    /// Gifts, whether a piece is in contact, whether a dash goes on, which way each move is set, and
    /// whether a script is at a wall.
    circumstances: (u8, bool, bool, u32, bool),
}

impl Snapshot {
    #[inline]
    pub(super) fn of(state: &State) -> Self {
        let mode = &state.mode;
        Self {
            velocity_y: state.velocity_y,
            has_footing: mode.has_footing(),
            circumstances: (
                mode.gifts,
                mode.touch_cooldown > 0,
                mode.dash > 0,
                mode.moves.signs(),
                mode.contacts.has_wall(),
            ),
        }
    }
}

/// The intents that a place offers, and not the player's own state.
pub(super) const OFFERS: Intents = Intent::Jump.bit() | Intent::Up.bit() | Intent::Use.bit();
