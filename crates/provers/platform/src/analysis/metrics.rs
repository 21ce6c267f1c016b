//! A movement's construction table, measured by playing it.

use crate::{
    Area, Blueprint, Buttons, Cell, Controller, Length, Level, LevelError, Light, Movement,
    Outcome, State, Ticks,
};

/// A gap on flat ground, and the take-off ticks that clear it with one full jump, after a full run-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gap {
    /// Its width.
    pub tiles: usize,
    /// With no dash.
    pub window: Ticks,
    /// With one dash, in a game that has it.
    pub dash_window: Option<Ticks>,
}

/// What a level designer can build with.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Metrics {
    /// From one tile wide to the first that cannot be cleared.
    pub gaps: Vec<Gap>,
    /// How high a full jump rises.
    pub jump_height: Length,
    /// The ticks of a full jump on flat ground.
    pub air_ticks: Ticks,
    /// The highest wall that can be jumped onto, in tiles.
    pub ledge_tiles: usize,
    /// The ticks that a full charge lasts in shadow, if it runs out within an hour.
    pub shadow_ticks: Option<Ticks>,
    /// The ticks that it takes in light to go from nearly empty to full.
    pub refill_ticks: Option<Ticks>,
}

const WIDEST_GAP: usize = 100;
/// In ticks. A script may never come down.
const LONGEST_FLIGHT: usize = 100_000;

impl Metrics {
    /// The narrowest window of a comfortable jump, in sixtieths of a second.
    pub const COMFORTABLE: u32 = 24;
    /// The narrowest window of a fair jump, in the same.
    pub const FAIR: u32 = 6;
}

/// A floor of `runway` tiles, a gap, and as much floor again, which may be raised.
fn course(
    movement: Movement,
    controller: Option<&Controller>,
    tile: Length,
    gap: usize,
    rise: usize,
) -> Result<Level, LevelError> {
    let rise_ticks = movement.jump_speed / movement.gravity;
    let falls = std::iter::successors(Some((0, 0)), |&(fallen, speed)| {
        (fallen < movement.jump_height()).then(|| (fallen + speed, movement.apply_gravity(speed)))
    });
    let ticks =
        (2 * movement.jump_speed / movement.gravity).max(rise_ticks + falls.count() as i32 - 3);
    let flight = (i64::from(ticks + movement.ticks(70) as i32) * i64::from(movement.run_speed)
        + i64::from(movement.width + movement.run_up()))
        / i64::from(tile);
    let dash = movement
        .dash
        .map_or(0, |dash| i64::from(dash.speed) * i64::from(dash.ticks) / i64::from(tile));
    let (runway, margin) = ((flight + dash) as usize + 2, (movement.width / tile) as usize + 1);
    let mut blueprint = Blueprint::new(2 * (runway + margin) + gap, rise + 2, movement);
    Level::check_size(blueprint.columns, blueprint.rows, tile)?;
    let tiles = |left: usize, top: usize, right: usize| {
        Area::of_cell(Cell { column: left, row: top }, tile)
            .hull(Area::of_cell(Cell { column: right - 1, row: rise + 1 }, tile))
    };
    (blueprint.tile, blueprint.start) = (tile, Cell { column: margin, row: rise });
    blueprint.controller = controller.cloned();
    blueprint.walls = vec![
        tiles(0, rise + 1, runway + margin),
        tiles(runway + margin + gap, 1, blueprint.columns),
    ];
    blueprint.exits = vec![Area { left: -2, top: 0, right: -1, bottom: 1 }];
    Level::new(blueprint)
}

fn standing(level: &Level) -> State {
    let mut state = level.start();
    // A script may take some ticks to find the ground, and more to leave its falling state.
    let ticks =
        if level.blueprint.controller.is_some() { level.blueprint.movement.ticks(10) } else { 1 };
    (0..ticks).for_each(|_| _ = level.step(&mut state, Buttons::NONE));
    state
}

/// Each state of a full jump until it lands, unless it dies first.
fn flight(level: &Level, mut state: State, steer: Buttons, dashes: bool) -> Option<Vec<State>> {
    let mut states = Vec::new();
    // A script may take a tick to leave the ground, and may dash only in the air.
    let late = usize::from(level.blueprint.controller.is_some());
    while states.len() <= late || !state.is_grounded() {
        let dash = Buttons::DASH.when(dashes && states.len() == 2 * late);
        let is_alive = level.step(&mut state, steer | Buttons::JUMP | dash) == Outcome::Alive;
        (is_alive && states.len() < LONGEST_FLIGHT).then(|| states.push(state))?;
    }
    Some(states)
}

/// The take-off ticks of a run-up from which a full jump lands on the far side.
fn window(level: &Level, dashes: bool) -> u32 {
    let run_on = |&(mut state): &State| {
        let (before, charge) = (state.x, state.charge);
        let is_running = level.step(&mut state, Buttons::RIGHT) == Outcome::Alive
            && state.x > before
            && state.can_jump();
        (is_running && state.x < level.blueprint.walls[1].left).then_some(State { charge, ..state })
    };
    let far_side = level.blueprint.walls[1];
    let clears = |state: &State| {
        let landing =
            flight(level, *state, Buttons::RIGHT, dashes).and_then(|states| states.last().copied());
        landing.is_some_and(|landing| {
            landing.y == far_side.top && level.body(&landing).right > far_side.left
        })
    };
    std::iter::successors(Some(standing(level)), run_on).filter(clears).count() as u32
}

/// Measures a movement on tiles of a size.
pub fn metrics(movement: Movement, tile: Length) -> Result<Metrics, LevelError> {
    controller_metrics(movement, None, tile)
}

/// As [`metrics`], for the controller that a movement came with, if it came with one.
pub fn controller_metrics(
    movement: Movement,
    controller: Option<&Controller>,
    tile: Length,
) -> Result<Metrics, LevelError> {
    // The table is of running and jumping alone.
    let movement = Movement { moves: crate::Moves::NONE, ..movement };
    let mut gaps = Vec::new();
    for tiles in 1..=WIDEST_GAP {
        let level = course(movement, controller, tile, tiles, 0)?;
        let gap = Gap {
            tiles,
            window: window(&level, false),
            dash_window: movement.dash.map(|_| window(&level, true)),
        };
        gaps.push(gap);
        if gap.window == 0 && gap.dash_window.unwrap_or(0) == 0 {
            break;
        }
    }
    let mut ledge_tiles = 0;
    while ledge_tiles < WIDEST_GAP
        && window(&course(movement, controller, tile, 0, ledge_tiles + 1)?, false) > 0
    {
        ledge_tiles += 1;
    }

    let flat = course(movement, controller, tile, 0, 0)?;
    let start = standing(&flat);
    let hop = flight(&flat, start, Buttons::NONE, false).unwrap_or_default();
    let lit = flat.altered(|blueprint| {
        blueprint.lights.push(Light { area: flat.body(&start), name: None, pulse: None })
    });
    let ticks_until =
        |level: &Level, mut state: State, is_over: &dyn Fn(&State, Outcome) -> bool| {
            let outcomes = (1..=3_600 * movement.tick_rate)
                .map(|ticks| (ticks, level.step(&mut state, Buttons::NONE), state));
            movement.charge.and(
                outcomes
                    .into_iter()
                    .find(|(_, outcome, state)| is_over(state, *outcome))
                    .map(|(ticks, ..)| ticks),
            )
        };
    Ok(Metrics {
        gaps,
        jump_height: hop.iter().map(|state| start.y - state.y).max().unwrap_or(0),
        air_ticks: hop.len() as u32,
        ledge_tiles,
        shadow_ticks: ticks_until(&flat, flat.start(), &|_, outcome| outcome != Outcome::Alive),
        refill_ticks: ticks_until(&lit, State { charge: 1, ..start }, &|state, _| {
            state.charge == flat.start().charge
        }),
    })
}
