//! Plays a controller on flat ground, to learn how it runs, jumps and falls.
//!
//! The figures size the search's maneuvers and the bound's cells, so a poor one costs time and is never unsound.

use crate::controller::{Contacts, Program, Reading, Speeds};
use crate::sim::kernel::Mode;
use crate::{
    Acceleration, Area, Blueprint, Buttons, Cell, Controller, Dash, Length, Level, LevelError,
    MAX_PIXELS, Movement, Moves, Outcome, PIXEL, Speed, State,
};
use std::sync::Arc;

const TILE: Length = 32 * PIXEL;
/// The ground is the top of the map's second row, and ends this far to the right.
const GROUND_END: Length = (MAX_PIXELS as i32 - 2_000) * PIXEL;
/// A tall wall ends here.
const WALL_END: Length = 20_000 * PIXEL;

struct TestLevel {
    level: Level,
    second: usize,
}

impl TestLevel {
    fn new(controller: &Controller, base: Movement) -> Result<Self, LevelError> {
        let mut blueprint = Blueprint::new(MAX_PIXELS / 32, 8, Movement { charge: None, ..base });
        (blueprint.tile, blueprint.controller) = (TILE, Some(controller.clone()));
        blueprint.start = Cell { column: MAX_PIXELS / 64, row: 0 };
        blueprint.walls = vec![
            Area { left: 0, top: TILE, right: GROUND_END, bottom: 2 * TILE },
            Area { left: 0, top: -2_000 * PIXEL, right: WALL_END, bottom: TILE },
        ];
        blueprint.exits.push(Area { left: -2, top: 0, right: -1, bottom: 1 });
        Ok(Self { level: Level::new(blueprint)?, second: base.tick_rate as usize })
    }

    /// A state, and each after it for some seconds, until a death or until `buttons` gives none.
    fn play(
        &self,
        mut state: State,
        seconds: usize,
        mut buttons: impl FnMut(usize, &State) -> Option<Buttons>,
    ) -> Vec<State> {
        let mut states = vec![state];
        for time in 0..seconds * self.second {
            match buttons(time, &state).map(|held| self.level.step(&mut state, held)) {
                Some(Outcome::Alive) => states.push(state),
                _ => break,
            }
        }
        states
    }

    fn hold(&self, from: State, seconds: usize, buttons: Buttons) -> Vec<State> {
        self.play(from, seconds, |_, _| Some(buttons))
    }

    /// A jump, with the button held for some ticks, until it lands.
    fn jump(&self, from: State, ticks: usize) -> Vec<State> {
        let is_over = |time, state: &State| time > 3 && state.is_grounded();
        self.play(from, 6, |time, state| {
            (!is_over(time, state)).then(|| Buttons::JUMP.when(time < ticks))
        })
    }

    /// Whether letting go of jump and pressing it makes the player rise. Gives the top of that rise.
    fn jump_again(&self, from: State) -> Option<State> {
        let states = self.play(from, 1, |time, _| Some(Buttons::JUMP.when(time > 0)));
        let top = highest(&states);
        (states.get(3)?.y < states[2].y && top.y < from.y - PIXEL).then_some(top)
    }

    /// The most ticks after running off the ground at which a jump still works.
    fn coyote_ticks(&self, running: State) -> u8 {
        let at_edge = State { x: GROUND_END - 1, ..running };
        let fall = self.hold(at_edge, 1, Buttons::RIGHT);
        let jumps = |state: &&State| {
            let states = self.hold(**state, 1, Buttons::RIGHT | Buttons::JUMP);
            steps(&states[..states.len().min(3)], |it| it.y).any(|step| step < 0)
        };
        fall.iter().filter(|state| !state.is_grounded()).take_while(jumps).count().min(self.second)
            as u8
    }

    /// Whether a falling player who is thrown upward rises at about that speed.
    fn heeds_push(&self, falling: State, speed: Speed) -> bool {
        let states = self.hold(State { velocity_y: -speed, ..falling }, 1, Buttons::JUMP);
        steps(&states, |it| it.y)
            .next()
            .is_some_and(|step| (speed / 8..=2 * speed).contains(&-step))
    }

    /// The fastest sideways move of random play beside the wall.
    fn top_speed(&self, from: State) -> Speed {
        let (mut random, mut held) = (fastrand::Rng::with_seed(0), Buttons::NONE);
        let states = self.play(State { x: WALL_END, ..from }, 30, |_, state| {
            if random.u8(..8) == 0 {
                let is_far = state.x > WALL_END + 3 * TILE;
                let way = Buttons::toward(random.i32(-2..=i32::from(!is_far)));
                held = way
                    | Buttons::JUMP.when(random.bool())
                    | Buttons::DASH.when(random.u8(..4) == 0);
            }
            Some(held)
        });
        fastest(&states)
    }
}

fn steps(states: &[State], place: fn(&State) -> i32) -> impl Iterator<Item = i32> {
    states.windows(2).map(move |pair| place(&pair[1]) - place(&pair[0]))
}

fn fastest(states: &[State]) -> Speed {
    steps(states, |it| it.x).map(i32::abs).max().unwrap_or(0)
}

fn last(states: &[State]) -> State {
    states[states.len() - 1]
}

fn highest(states: &[State]) -> State {
    states.iter().copied().min_by_key(|state| state.y).unwrap_or(states[0])
}

/// The average change in the first half of a change of speed, unless it comes at once.
fn rate(speeds: impl Iterator<Item = Speed>, from: Speed, to: Speed) -> Option<Acceleration> {
    let mut changes = speeds.map(|speed| (speed.abs() - from).abs()).zip(1..);
    let (change, ticks) =
        changes.find(|(change, _)| 2 * change >= (to - from).abs()).unwrap_or((0, 1));
    (ticks > 1 || change < (to - from).abs()).then_some(change / ticks)
}

/// Each downward speed of a flight, with what the next tick adds to it.
fn pulls(states: &[State]) -> impl Iterator<Item = (i32, i32)> {
    let in_air = states.windows(2).filter(|pair| !pair[0].is_grounded() && !pair[1].is_grounded());
    in_air.map(|pair| (pair[0].velocity_y, pair[1].velocity_y - pair[0].velocity_y))
}

pub(super) fn measure(
    controller: &Controller,
    base: Movement,
) -> Result<(Speeds, Movement), LevelError> {
    let test_level = TestLevel::new(controller, base)?;
    let standing = last(&test_level.hold(test_level.level.start(), 1, Buttons::NONE));
    let run = test_level.hold(standing, 5, Buttons::RIGHT);
    let stop = test_level.hold(last(&run), 5, Buttons::NONE);
    let [full, short] = [usize::MAX, 1].map(|ticks| test_level.jump(standing, ticks));
    let mut aloft = State { y: -8_000 * PIXEL, ..last(&short) };
    aloft.mode = Mode::default();
    let fall =
        test_level.play(aloft, 3, |_, state| (!state.is_grounded()).then_some(Buttons::NONE));

    let (run_speed, top) = (fastest(&run), highest(&full));
    let height = standing.y - top.y;
    let rise_ticks = full.iter().position(|state| *state == top).unwrap_or(0) as i32;
    let fall_speed = steps(&fall, |it| it.y).max().unwrap_or(0);
    let fall_gravity = pulls(&fall).next().map_or(base.gravity, |(_, pull)| pull);
    let air_jumps =
        std::iter::successors(test_level.jump_again(top), |&top| test_level.jump_again(top));
    let mut movement = Movement {
        run_speed,
        acceleration: rate(steps(&run, |it| it.x), 0, run_speed),
        braking: rate(steps(&stop, |it| it.x), run_speed, 0),
        air_acceleration: None,
        air_braking: None,
        // An even pull that takes as long to stop a jump of that height.
        gravity: (2 * height).checked_div(rise_ticks * (rise_ticks + 1)).unwrap_or(fall_gravity),
        fall_gravity: Some(fall_gravity),
        fall_speed,
        jump_cut: if highest(&short).y > top.y { Movement::UNCUT / 2 } else { Movement::UNCUT },
        air_jumps: air_jumps.take(Movement::MAX_AIR_JUMPS.into()).count() as u8,
        air_jump_speed: None,
        buffer_ticks: 1,
        dash: None,
        air_dashes: None,
        moves: Moves::NONE,
        ..base
    }
    .within_limits();
    movement.jump_speed = if height > 0 { movement.speed_to_rise(height) } else { 0 };
    movement.coyote_ticks =
        if movement.air_jumps == 0 { test_level.coyote_ticks(last(&run)) } else { 0 };
    if controller.buttons(Reading::Held).has(Buttons::DASH) {
        let dash = test_level.play(last(&run), 1, |time, _| {
            Some(Buttons::RIGHT | Buttons::JUMP | Buttons::DASH.when(time > 1))
        });
        let ticks = steps(&dash, |it| it.x).filter(|step| step.abs() > run_speed).count();
        movement.dash = Some(Dash { speed: fastest(&dash), ticks: ticks.max(1) as u8, cost: 0 });
    }
    let movement = movement.within_limits();

    let early = [&full, &short, &fall].into_iter().flat_map(|states| pulls(states));
    let early = early.filter(|&(speed, pull)| speed < fall_speed / 2 && pull > 0);
    // One tick of a flight may add next to nothing, as where a thrust ends.
    let least_pull =
        early.map(|(_, pull)| pull).filter(|&pull| pull >= movement.gravity / 16).min();
    let least_pull = least_pull.unwrap_or(movement.gravity);
    let steady = pulls(&fall).find(|&(speed, pull)| speed >= fall_speed / 2 && pull < least_pull);
    let top =
        test_level.top_speed(standing).max(movement.dash.map_or(movement.run_speed, |it| it.speed));
    let speeds = Speeds {
        top: top + top / 8,
        least_pull,
        steady_fall: steady.map_or(movement.fall_speed, |(speed, _)| speed),
        heeds_pushes: test_level
            .heeds_push(fall[fall.len().min(4) - 1], movement.jump_speed.max(4 * movement.gravity)),
    };
    Ok((speeds.scaled(0), movement))
}

impl Speeds {
    pub(crate) fn of(movement: &Movement) -> Self {
        let least_pull = movement.gravity.min(movement.fall_gravity.unwrap_or(i32::MAX));
        Self {
            top: movement.run_speed,
            least_pull,
            steady_fall: movement.fall_speed,
            heeds_pushes: true,
        }
    }
}

impl Controller {
    /// Also gives the movement that is most like it, with the collider, tick rate, climb speed and
    /// charge of `base`. That goes in the blueprint beside it, and only guides searches and advice.
    pub fn new(program: Program, base: Movement) -> Result<(Self, Movement), LevelError> {
        let asks_about = |kind: &str| program.touched.iter().any(|name| name == kind);
        let mut controller = Self {
            tick_rate: base.tick_rate,
            strength: 100,
            sensed: Contacts::read_by(&program),
            climbs: asks_about("ladder"),
            swims: asks_about("water"),
            speeds: Speeds::of(&base),
            program: Arc::new(program),
        };
        let movement;
        (controller.speeds, movement) = measure(&controller, base)?;
        Ok((controller, movement))
    }
}
