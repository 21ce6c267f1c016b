//! Measures a jump's timing window: at how many take-off ticks in a row it can still be made.

use crate::geometry::Span;
use crate::terrain::Footing;
use crate::{Buttons, Inputs, Length, Level, Outcome, Run, State, Ticks};

// These are in sixtieths of a second.
/// A window this wide needs no timing at all, and is not measured further.
pub(crate) const WIDEST: u32 = 60;
/// From this width on, a route gains nothing by a wider window.
pub(crate) const COMFORTABLE: u32 = 18;
const LONGEST_WAIT: u32 = 600;
const LONGEST_FLIGHT: u32 = 600;

/// A time in the air, from one footing to the next.
#[derive(Clone)]
pub(crate) struct AirTime {
    /// The last state with a footing.
    pub(crate) from: State,
    /// The ticks played before that state.
    pub(crate) tick: u32,
    /// The ticks from there until the jump, if there is one.
    pub(crate) run_up: Option<usize>,
    /// What is held on each tick in the air.
    pub(crate) buttons: Vec<Buttons>,
    pub(crate) to: State,
    /// Whether it has an air jump.
    pub(crate) jumps_again: bool,
    pub(crate) wins: bool,
}

/// The jumps and drops of a run that end in a landing or a win.
pub(crate) fn air_times(level: &Level, start: State, inputs: &Inputs) -> Vec<AirTime> {
    let (mut air_times, mut open, mut before) = (Vec::new(), None::<AirTime>, start);
    Run::resumed(level, start).play(inputs, |run, outcome| {
        let state = *run.state();
        if before.has_footing() && !state.has_footing() {
            open = Some(AirTime {
                from: before,
                tick: run.ticks() - 1,
                run_up: None,
                buttons: Vec::new(),
                to: state,
                jumps_again: false,
                wins: false,
            });
        }
        if let Some(air_time) = &mut open {
            air_time.jumps_again |= state.mode.air_jumps > 0;
            if state.velocity_y < before.velocity_y.min(0) && before.can_jump() {
                air_time.run_up.get_or_insert(air_time.buttons.len());
            }
            air_time.buttons.push(state.held);
            (air_time.to, air_time.wins) = (state, outcome == Outcome::Won);
        }
        match outcome {
            Outcome::Died(_) => open = None,
            _ if state.has_footing() || outcome == Outcome::Won => air_times.extend(open.take()),
            _ => {}
        }
        before = state;
    });
    air_times
}

impl AirTime {
    pub(crate) fn dashes(&self) -> bool {
        self.from.mode.dash > 0 || self.buttons.iter().any(|buttons| buttons.has(Buttons::DASH))
    }

    /// The way that the player runs up to it.
    pub(crate) fn direction(&self) -> i32 {
        let first = self
            .buttons
            .iter()
            .map(|buttons| buttons.direction())
            .find(|&direction| direction != 0);
        first.unwrap_or(if self.from.faces_left { -1 } else { 1 })
    }

    fn flight(&self) -> &[Buttons] {
        &self.buttons[self.run_up.unwrap_or(0)..]
    }
}

/// How a player flies once they have taken off.
#[derive(Clone, Copy)]
enum Style {
    /// Just as in the jump.
    Copy,
    /// Steering for the landing, with jump held this long. A careful one keeps clear of a higher
    /// platform until above it.
    Aim { hold: u32, is_careful: bool },
}

const STYLES: [Style; 6] = [
    Style::Aim { hold: u32::MAX, is_careful: false },
    Style::Copy,
    Style::Aim { hold: u32::MAX, is_careful: true },
    Style::Aim { hold: 12, is_careful: false },
    Style::Aim { hold: 6, is_careful: false },
    Style::Aim { hold: 1, is_careful: false },
];

/// A level without its Watchers, since a window is about the jump alone.
pub(crate) struct WindowMeter(Level);

impl WindowMeter {
    pub(crate) fn new(level: &Level) -> Self {
        Self(level.altered(|blueprint| blueprint.watchers.clear()))
    }

    fn ticks(&self, sixtieths: u32) -> Ticks {
        self.0.blueprint.movement.ticks(sixtieths)
    }

    /// What the jumps among some inputs should cost a forgiving route, in ticks.
    pub(crate) fn penalty(&self, from: State, inputs: &Inputs) -> u32 {
        let jumps = air_times(&self.0, from, inputs)
            .into_iter()
            .filter(|air_time| air_time.run_up.is_some());
        let most = self.ticks(COMFORTABLE);
        let shortfalls =
            jumps.map(|air_time| (most - self.window(&air_time, most)) * COMFORTABLE / most);
        // Each tick of window that is lost outweighs, past a point, any detour.
        shortfalls.map(|shortfall| (1 << shortfall) * 4 - 4).sum()
    }

    /// The window around the jump's own take-off, up to `most`.
    pub(crate) fn window(&self, air_time: &AirTime, most: u32) -> u32 {
        // A climber can hang still, and jump on any tick.
        if air_time.from.mode.is_climbing
            && self.can_make(air_time, &State { velocity_x: 0, ..air_time.from }, true)
        {
            return most;
        }
        debug_assert!(most > 0, "a window holds at least the jump's own take-off");
        let run_up = air_time.run_up.unwrap_or(0);
        let approach: Vec<_> = self.later(air_time).take(run_up).collect();
        let earlier = approach.into_iter().rev().chain(self.earlier(air_time));
        let later = self.later(air_time).skip(run_up + 1);
        let works = |state: &State| self.can_make(air_time, state, true);
        let before = earlier.take_while(works).take(most as usize - 1).count();
        (1 + before + later.take_while(works).take(most as usize - 1 - before).count()) as u32
    }

    /// Whether some take-off makes the jump with no dash.
    pub(crate) fn works_without_dash(&self, air_time: &AirTime) -> bool {
        // Where pieces are timed, a player on firm ground can wait for another phase.
        let can_wait = self.0.is_timed && air_time.from.mode.footing == Footing::Ground;
        (0..=if can_wait { self.ticks(LONGEST_WAIT) } else { 0 })
            .step_by(self.ticks(15) as usize)
            .any(|wait| {
                let calm = AirTime {
                    from: State {
                        clock: air_time.from.clock + wait,
                        ..air_time.from.without_dash()
                    },
                    ..air_time.clone()
                };
                let mut takeoffs = self
                    .later(&calm)
                    .take(4 * self.ticks(WIDEST) as usize)
                    .chain(self.earlier(&calm).take(self.ticks(WIDEST) as usize));
                takeoffs.any(|state| self.can_make(&calm, &state, false))
            })
    }

    /// The jump's last state on the ground, and each after it from which running on still allows a jump.
    fn later(&self, air_time: &AirTime) -> impl Iterator<Item = State> {
        let (level, run) = (&self.0, Buttons::toward(air_time.direction()));
        let platform = level.platform_under(&air_time.from);
        std::iter::successors(Some(air_time.from), move |&(mut state)| {
            let is_alive = level.step(&mut state, run) == Outcome::Alive;
            (is_alive
                && state.can_jump()
                && (!state.is_grounded() || level.platform_under(&state) == platform))
                .then_some(state)
        })
    }

    /// The states that a player running up would have passed through before that, the latest first.
    fn earlier(&self, air_time: &AirTime) -> impl Iterator<Item = State> {
        let (level, from) = (&self.0, air_time.from);
        let (movement, direction) = (&level.blueprint.movement, air_time.direction());
        let mut speed = match movement.acceleration {
            Some(_) => from.velocity_x * direction,
            None => movement.run_speed,
        };
        let (mut behind, mut walker) = (0, from);
        // A slope's height is found by walking back down it.
        let is_sloped = level.step_height > 0
            && matches!(from.mode.footing, Footing::Riding(it) if level.surfaces[usize::from(it)].track.is_none());
        (1..).map_while(move |ticks: Ticks| {
            let platform = level.platform_under(&from)?;
            let clock = if level.is_timed { from.clock.checked_sub(ticks)? } else { 0 };
            let ((now, _), (then, y)) =
                (level.platform_at(platform, from.clock), level.platform_at(platform, clock));
            behind += Some(speed).filter(|&speed| speed > 0)?;
            let x = from.x + then.low - now.low - direction * behind;
            if is_sloped {
                walker.velocity_x = -direction * speed * i32::from(level.has_momentum);
                let is_alive =
                    level.step(&mut walker, Buttons::toward(-direction)) == Outcome::Alive;
                let state = State { velocity_x: -walker.velocity_x, ..walker };
                return (is_alive && state.is_grounded()).then_some(state);
            }
            // The top speed is kept only where there is room behind to have gathered it.
            let has_room = then.has(x - direction * movement.run_up());
            if let Some(gain) =
                movement.acceleration.filter(|_| speed < movement.run_speed || !has_room)
            {
                speed = (speed - gain).max(0);
            }
            let velocity_x = direction * speed * i32::from(level.has_momentum);
            let mut state = State { x, y, velocity_x, clock, ..from.without_dash() };
            level.sense(&mut state);
            (then.has(x) && level.is_free((x, y))).then_some(state)
        })
    }

    fn can_make(&self, air_time: &AirTime, takeoff: &State, may_dash: bool) -> bool {
        STYLES.iter().any(|&style| {
            self.fly(air_time, State { held: Buttons::NONE, ..*takeoff }, style, may_dash)
        })
    }

    fn fly(&self, air_time: &AirTime, mut state: State, style: Style, may_dash: bool) -> bool {
        let (level, flight) = (&self.0, air_time.flight());
        let target = level.platform_under(&air_time.to).filter(|_| !air_time.wins);
        let ladder =
            level.ladders_at(&air_time.to, true).next().filter(|_| air_time.to.mode.is_climbing);
        let rungs = ladder.map(|ladder| Span::across(ladder, &level.blueprint.movement));
        let mut cursor = level.terrain.cursor(state.position());
        for time in 0..self.ticks(LONGEST_FLIGHT) {
            let is_at_rungs = |state: &State| rungs.is_some_and(|rungs| rungs.has(state.x));
            let copied = flight[(time as usize).min(flight.len() - 1)]
                .without(Buttons::DASH.when(!may_dash));
            let buttons = match style {
                _ if time > 0 && is_at_rungs(&state) && level.is_at_ladder(&state, false) => {
                    Buttons::UP.without(state.held)
                }
                Style::Copy => copied | Buttons::JUMP.when(time == 0),
                Style::Aim { hold, is_careful } => {
                    let point = (Span::at(air_time.to.x), air_time.to.y);
                    let landing = target.map_or(point, |platform| {
                        level.platform_at(platform, state.clock + u32::from(level.is_timed))
                    });
                    let extras = copied.without(Buttons::LEFT | Buttons::RIGHT | Buttons::JUMP);
                    let is_held = hold == u32::MAX || time < self.ticks(hold);
                    let jumps = if air_time.jumps_again {
                        time == 0 || copied.has(Buttons::JUMP)
                    } else {
                        is_held
                    };
                    Buttons::toward(self.steer(&state, landing, is_careful))
                        | Buttons::JUMP.when(jumps)
                        | extras
                }
            };
            let before = state;
            match level.step_with(&mut cursor, &mut state, buttons).0 {
                outcome if level.is_in_doubt(&before, &state, outcome) => return false,
                Outcome::Alive if !state.has_footing() => {}
                Outcome::Alive if air_time.wins => {
                    return self.can_walk_to_exit(state, air_time.to.x);
                }
                Outcome::Alive => {
                    let learned = air_time.to.flags & !level.all_terminals;
                    return level.platform_under(&state) == target
                        && (!state.mode.is_climbing || is_at_rungs(&state))
                        && state.pickups.includes(&air_time.to.pickups)
                        && state.flags & learned == learned;
                }
                outcome => return outcome == Outcome::Won,
            }
        }
        false
    }

    /// A jump that wins in the air is also made by landing short of the exit and walking in.
    fn can_walk_to_exit(&self, mut state: State, x: Length) -> bool {
        let toward = Buttons::toward(x - state.x);
        let outcomes =
            (0..self.ticks(WIDEST)).map(|_| (self.0.step(&mut state, toward), state.is_grounded()));
        outcomes
            .into_iter()
            .find(|&step| step != (Outcome::Alive, true))
            .is_some_and(|(outcome, _)| outcome == Outcome::Won)
    }

    fn steer(&self, state: &State, (span, y): (Span, Length), is_careful: bool) -> i32 {
        let movement = &self.0.blueprint.movement;
        let speed = movement.run_speed;
        let margin = ((span.high - span.low) / 2).min(3 * speed);
        let mut goal = state.x.clamp(span.low + margin, span.high - margin);
        if is_careful && state.y > y {
            goal = if state.x < span.low.midpoint(span.high) {
                span.low - speed
            } else {
                span.high + speed
            };
        }
        // Where they would come to rest, by steering the other way.
        let slowing = i64::from(
            (state.velocity_x
                - movement.steered(state.velocity_x, -state.velocity_x.signum(), false))
            .abs(),
        );
        let drift = (i64::from(state.velocity_x)
            * (i64::from(state.velocity_x.abs()) - slowing).max(0))
        .checked_div(2 * slowing);
        let to_go = i64::from(goal - state.x) - drift.unwrap_or(0);
        if to_go.abs() * 2 > speed.into() { to_go.signum() as i32 } else { 0 }
    }
}
