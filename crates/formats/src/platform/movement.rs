//! How a file changes the player's movement.

use super::keys::{ChargeKey, ChargeKeys, Keys, MovementKeys};
use super::units::{ACCELERATION, Measure, PIXELS, POINTS, RATE, SECONDS, SPEED, listed};
use crate::{Problem, Source};
use levelproof_platform::{
    Area, Blueprint, Cell, Charge, Dash, Level, LevelError, Movement, PIXEL,
};

const SIDE: Measure = Measure(1.0, 1_024.0, PIXELS);
const PACE: Measure = Measure(1.0, 6_000.0, SPEED);
const LEAP: Measure = Measure(0.0, 6_000.0, SPEED);
const GRAVITY: Measure = Measure(1.0, 100_000.0, ACCELERATION);
const GRACE: Measure = Measure(0.0, 1.0, SECONDS);
const MOMENT: Measure = Measure(0.01, 4.0, SECONDS);
const COST: Measure = Measure(0.0, 10_000.0, POINTS);
const FULL: Measure = Measure(1.0, 10_000.0, POINTS);
const FLOW: Measure = Measure(0.0, 10_000.0, RATE);

pub(super) fn apply(keys: &Keys, movement: &mut Movement, source: &Source) -> Result<(), Problem> {
    let warning = &keys.watcher_warning;
    movement.warning_ticks =
        MOMENT.read_or(source, "watcher_warning", warning, movement.warning_ticks)? as u8;
    if let Some(ChargeKey(keys)) = &keys.charge {
        movement.charge = match keys.as_ref().zip(movement.charge.or(Movement::SUNLIGHT.charge)) {
            Some((keys, usual)) => Some(charge(keys, usual, source)?),
            None => None,
        };
    }
    let Some(table) = &keys.movement else { return Ok(()) };
    run_and_jump(table.get_ref(), movement, source)?;
    movement.dash = dash(table.get_ref(), movement.dash, source)?;
    try_out(*movement).map_err(|error| source.problem(table.span().start, error))
}

fn run_and_jump(keys: &MovementKeys, own: &mut Movement, source: &Source) -> Result<(), Problem> {
    if let Some(list) = &keys.collider {
        let [width, height] =
            listed(source, list.span().start, list.get_ref(), ["width", "height"])?;
        own.width = SIDE.read(source, "collider", width)?;
        own.height = SIDE.read(source, "collider", height)?;
    }
    own.run_speed = PACE.read_or(source, "run_speed", &keys.run_speed, own.run_speed)?;
    own.gravity = GRAVITY.read_or(source, "gravity", &keys.gravity, own.gravity)?;
    own.jump_speed = LEAP.read_or(source, "jump_speed", &keys.jump_speed, own.jump_speed)?;
    own.fall_speed =
        PACE.read_or(source, "max_fall_speed", &keys.max_fall_speed, own.fall_speed)?;
    own.coyote_ticks =
        GRACE.read_or(source, "coyote_time", &keys.coyote_time, own.coyote_ticks)? as u8;
    // With no buffer, a press still counts on its own tick.
    own.buffer_ticks =
        GRACE.read_or(source, "jump_buffer", &keys.jump_buffer, own.buffer_ticks)?.max(1) as u8;
    Ok(())
}

/// Any key of the dash turns it on, with the sunlight game's values for the others.
fn dash(keys: &MovementKeys, own: Option<Dash>, source: &Source) -> Result<Option<Dash>, Problem> {
    let given = [&keys.dash_speed, &keys.dash_time, &keys.dash_cost].into_iter().flatten().next();
    if let (Some(false), Some(number)) = (keys.dash, given) {
        let problem = source.problem(number.span().start, "this has no effect with `dash = false`");
        return Err(problem.help("remove one of the two"));
    }
    let is_on = keys.dash.unwrap_or(own.is_some() || given.is_some());
    let Some(usual) = own.or(Movement::SUNLIGHT.dash).filter(|_| is_on) else { return Ok(None) };
    Ok(Some(Dash {
        speed: PACE.read_or(source, "dash_speed", &keys.dash_speed, usual.speed)?,
        ticks: MOMENT.read_or(source, "dash_time", &keys.dash_time, usual.ticks)? as u8,
        cost: COST.read_or(source, "dash_cost", &keys.dash_cost, usual.cost)?,
    }))
}

fn charge(keys: &ChargeKeys, usual: Charge, source: &Source) -> Result<Charge, Problem> {
    Ok(Charge {
        full: FULL.read_or(source, "full", &keys.full, usual.full)?,
        fill: FLOW.read_or(source, "fill", &keys.fill, usual.fill)?,
        drain: FLOW.read_or(source, "drain", &keys.drain, usual.drain)?,
    })
}

/// Builds a level of one roomy cell, so that values which do not go together are blamed on the
/// game file that sets them, and not on each of its levels.
fn try_out(movement: Movement) -> Result<(), LevelError> {
    let mut plan = Blueprint::new(1, 1, movement);
    plan.tile = 1_024 * PIXEL;
    plan.exits.push(Area::of_cell(Cell::default(), plan.tile));
    Level::new(plan).map(drop)
}
