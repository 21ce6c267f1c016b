//! How a file changes the player's movement.

mod moves;

pub(crate) use moves::{MoveSettings, WALL_JUMP};

use super::keys::{ChargeKey, ChargeKeys, Keys, MovementKeys, Number, WithMoves};
use super::units::{PIXELS, POINTS, Quantity, SHARE, TickRate, fixed_list, whole};
use levelproof_platform::{
    Area, Blueprint, Cell, Charge, Dash, Level, LevelError, Movement, PIXEL,
};
use levelproof_source::{Problem, Source};

const SIDE: Quantity = PIXELS.between(1.0, 1_024.0);
const HEIGHT: Quantity = PIXELS.between(1.0, 9_000.0);
const CUT: Quantity = SHARE.between(0.0, 1.0);
const COST: Quantity = POINTS.between(0.0, 10_000.0);
const FULL: Quantity = POINTS.between(1.0, 10_000.0);

pub(super) fn apply(
    keys: &Keys,
    movement: &mut Movement,
    moves: &mut MoveSettings,
    source: &Source,
) -> Result<(), Problem> {
    // Every other value is counted in ticks, so this comes first.
    if let Some(rate) =
        keys.movement.as_ref().and_then(|table| table.get_ref().own.tick_rate.as_ref())
    {
        *movement = movement.at_rate(whole(source, "tick_rate", rate, Movement::TICK_RATES)?);
    }
    let (clock, sunlight) =
        (TickRate::of(movement), Movement::SUNLIGHT.at_rate(movement.tick_rate));
    let warning = &keys.watcher_warning;
    movement.warning_ticks =
        clock.moment().read_or(source, "watcher_warning", warning, movement.warning_ticks)? as u8;
    if let Some(ChargeKey(keys)) = &keys.charge {
        movement.charge = match keys.as_ref().zip(movement.charge.or(sunlight.charge)) {
            Some((keys, usual)) => Some(charge(keys, usual, clock, source)?),
            None => None,
        };
    }
    let Some(table) = &keys.movement else { return Ok(()) };
    apply_table(table.get_ref(), table.span().start, movement, moves, source)
}

/// Lays the `[movement]` table at `offset` over a movement, apart from its tick rate.
pub(super) fn apply_table(
    keys: &WithMoves<MovementKeys>,
    offset: usize,
    movement: &mut Movement,
    moves: &mut MoveSettings,
    source: &Source,
) -> Result<(), Problem> {
    run(&keys.own, movement, source)?;
    rise_and_fall(&keys.own, movement, source)?;
    jump(&keys.own, movement, source)?;
    movement.dash = dash(&keys.own, movement, source)?;
    air_dashes(&keys.own, movement, source)?;
    moves.apply(&keys.moves, movement, source)?;
    try_out(*movement).map_err(|error| source.problem(offset, error))
}

fn run(keys: &MovementKeys, own: &mut Movement, source: &Source) -> Result<(), Problem> {
    if let Some(list) = &keys.collider {
        let [width, height] =
            fixed_list(source, list.span().start, list.get_ref(), ["width", "height"])?;
        own.width = SIDE.read(source, "collider", width)?;
        own.height = SIDE.read(source, "collider", height)?;
    }
    let clock = TickRate::of(own);
    let (pace, any) = (clock.speed(1.0), clock.acceleration());
    own.run_speed = pace.read_or(source, "run_speed", &keys.run_speed, own.run_speed)?;
    own.climb_speed = pace.read_or(source, "climb_speed", &keys.climb_speed, own.climb_speed)?;
    for (measure, key, number, rate) in [
        (clock.pull(), "acceleration", &keys.acceleration, &mut own.acceleration),
        (any, "braking", &keys.braking, &mut own.braking),
        (any, "air_acceleration", &keys.air_acceleration, &mut own.air_acceleration),
        (any, "air_braking", &keys.air_braking, &mut own.air_braking),
    ] {
        *rate = measure.read_or_keep(source, key, number, *rate)?;
    }
    Ok(())
}

/// A jump is given by its speed or its height, and gravity by itself or by the jump's time.
fn rise_and_fall(keys: &MovementKeys, own: &mut Movement, source: &Source) -> Result<(), Problem> {
    let refuse =
        |number: &Number, cause, help| Err(source.problem(number.span().start, cause).help(help));
    match (&keys.jump_height, &keys.jump_time, &keys.jump_speed, &keys.gravity) {
        (Some(height), _, Some(_), _) => {
            return refuse(height, "`jump_height` and `jump_speed` both set the jump", "keep one");
        }
        (None, Some(time), ..) => {
            let help = "add it, or set `jump_speed` and `gravity` instead";
            return refuse(time, "`jump_time` needs `jump_height`", help);
        }
        (_, Some(time), _, Some(_)) => {
            return refuse(time, "`jump_time` and `gravity` both set the gravity", "keep one");
        }
        _ => {}
    }
    let clock = TickRate::of(own);
    own.gravity = clock.pull().read_or(source, "gravity", &keys.gravity, own.gravity)?;
    own.jump_speed =
        clock.speed(0.0).read_or(source, "jump_speed", &keys.jump_speed, own.jump_speed)?;
    if let Some(height) = HEIGHT.read_or_keep(source, "jump_height", &keys.jump_height, None)? {
        if let Some(time) = &keys.jump_time {
            let ticks = clock.seconds(0.05, 3.0).read(source, "jump_time", time)?;
            // A jump that slows to a stop in t ticks rises h = g t² / 2, so g = 2 h / t². Adding half of
            // the divisor rounds to the nearest unit.
            own.gravity = ((2 * height + ticks * ticks / 2) / (ticks * ticks)).max(1);
        }
        own.jump_speed = own.speed_to_rise(height);
    }
    own.fall_gravity =
        clock.pull().read_or_keep(source, "fall_gravity", &keys.fall_gravity, own.fall_gravity)?;
    own.fall_speed =
        clock.speed(1.0).read_or(source, "max_fall_speed", &keys.max_fall_speed, own.fall_speed)?;
    Ok(())
}

fn jump(keys: &MovementKeys, own: &mut Movement, source: &Source) -> Result<(), Problem> {
    let clock = TickRate::of(own);
    let grace = clock.seconds(0.0, 1.0);
    own.coyote_ticks =
        grace.read_or(source, "coyote_time", &keys.coyote_time, own.coyote_ticks)? as u8;
    // With no buffer, a press still counts on its own tick.
    own.buffer_ticks =
        grace.read_or(source, "jump_buffer", &keys.jump_buffer, own.buffer_ticks)?.max(1) as u8;
    own.jump_cut = CUT.read_or(source, "jump_cut", &keys.jump_cut, own.jump_cut)?;
    if let Some(count) = &keys.air_jumps {
        own.air_jumps =
            whole(source, "air_jumps", count, 0..=Movement::MAX_AIR_JUMPS.into())? as u8;
    }
    if let Some(speed) = &keys.air_jump_speed {
        if own.air_jumps == 0 {
            let problem =
                source.problem(speed.span().start, "this has no effect with no air jumps");
            return Err(problem.help("add `air_jumps = 1`"));
        }
        own.air_jump_speed = Some(clock.speed(1.0).read(source, "air_jump_speed", speed)?);
    }
    Ok(())
}

/// Any key of the dash turns it on, with the sunlight game's values for the others.
fn dash(
    keys: &MovementKeys,
    movement: &Movement,
    source: &Source,
) -> Result<Option<Dash>, Problem> {
    let (own, clock) = (movement.dash, TickRate::of(movement));
    let given = [&keys.dash_speed, &keys.dash_time, &keys.dash_cost].into_iter().flatten().next();
    if let (Some(false), Some(number)) = (keys.dash, given) {
        let problem = source.problem(number.span().start, "this has no effect with `dash = false`");
        return Err(problem.help("remove one of the two"));
    }
    let is_on = keys.dash.unwrap_or(own.is_some() || given.is_some());
    let sunlight = Movement::SUNLIGHT.at_rate(movement.tick_rate);
    let Some(usual) = own.or(sunlight.dash).filter(|_| is_on) else { return Ok(None) };
    Ok(Some(Dash {
        speed: clock.speed(1.0).read_or(source, "dash_speed", &keys.dash_speed, usual.speed)?,
        ticks: clock.moment().read_or(source, "dash_time", &keys.dash_time, usual.ticks)? as u8,
        cost: COST.read_or(source, "dash_cost", &keys.dash_cost, usual.cost)?,
    }))
}

fn air_dashes(keys: &MovementKeys, own: &mut Movement, source: &Source) -> Result<(), Problem> {
    const MOST: u32 = 100;
    if let Some(count) = &keys.air_dashes {
        if own.dash.is_none() {
            let problem = source.problem(count.span().start, "this has no effect with no dash");
            return Err(problem.help("add `dash = true`"));
        }
        own.air_dashes = Some(whole(source, "air_dashes", count, 0..=MOST)? as u8);
    }
    own.air_dashes = own.air_dashes.filter(|_| own.dash.is_some());
    Ok(())
}

fn charge(
    keys: &ChargeKeys,
    usual: Charge,
    clock: TickRate,
    source: &Source,
) -> Result<Charge, Problem> {
    Ok(Charge {
        full: FULL.read_or(source, "full", &keys.full, usual.full)?,
        fill: clock.flow().read_or(source, "fill", &keys.fill, usual.fill)?,
        drain: clock.flow().read_or(source, "drain", &keys.drain, usual.drain)?,
    })
}

/// Builds a level of one roomy cell, so that values which do not go together are blamed on the
/// game file that sets them, and not on each of its levels.
fn try_out(movement: Movement) -> Result<(), LevelError> {
    let mut blueprint = Blueprint::new(1, 1, movement);
    blueprint.tile = 1_024 * PIXEL;
    blueprint.exits.push(Area::of_cell(Cell::default(), blueprint.tile));
    Level::new(blueprint).map(drop)
}
