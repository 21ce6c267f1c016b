//! The limits that a blueprint must keep to, and the checks of them.

use crate::{Area, Blueprint, Cell, Length, PIXEL, PlatformKind, Point, Ticks};
use std::ops::RangeInclusive;

/// The most pixels of a map's width or height.
pub const MAX_PIXELS: usize = 200_000;
/// The most cells of a map.
pub const MAX_CELLS: usize = 500_000;

/// Where a box's edges may be. This leaves room in 32 bits for all that the player and the prover
/// add to a coordinate.
pub(crate) const COORDINATE_RANGE: RangeInclusive<Length> =
    -10_000 * PIXEL..=(MAX_PIXELS as i32 + 10_000) * PIXEL;

/// How far a start or a checkpoint may be from its cell. That keeps it within [`COORDINATE_RANGE`].
const LONGEST_SHIFT: u32 = 9_000 * PIXEL as u32;

/// Why a blueprint is not a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct LevelError {
    /// The cell at fault, if there is one.
    pub at: Option<Cell>,
    /// What is wrong.
    pub cause: String,
}

pub(crate) fn require(
    holds: bool,
    at: Option<Cell>,
    cause: impl FnOnce() -> String,
) -> Result<(), LevelError> {
    if holds { Ok(()) } else { Err(LevelError { at, cause: cause() }) }
}

pub(crate) fn nearest_cell(blueprint: &Blueprint, (x, y): Point) -> Cell {
    let index = |along: i32, count: usize| {
        ((along / blueprint.tile).max(0) as usize).min(count.saturating_sub(1))
    };
    Cell { column: index(x, blueprint.columns), row: index(y, blueprint.rows) }
}

/// The cell at which to report a fault of a box.
pub(crate) fn corner_cell(blueprint: &Blueprint, area: Area) -> Option<Cell> {
    Some(nearest_cell(blueprint, (area.left, area.top)))
}

fn is_near(value: Length) -> bool {
    COORDINATE_RANGE.contains(&value)
}

pub(crate) fn is_box(area: Area) -> bool {
    area.left < area.right
        && area.top < area.bottom
        && [area.left, area.top, area.right, area.bottom].into_iter().all(is_near)
}

fn check_corners(blueprint: &Blueprint) -> Result<(), LevelError> {
    let (radius, movement) = (blueprint.corner_radius, &blueprint.movement);
    require((0..=movement.width.min(movement.height) / 2).contains(&radius), None, || {
        "the radius of the collider's corners is 0 to half of its shorter side".into()
    })?;
    let slides = blueprint.controller.as_ref().is_some_and(|controller| controller.slides());
    require(radius == 0 || slides, None, || {
        "a collider with rounded corners needs a controller that calls `move_and_slide`".into()
    })
}

/// Refuses a blueprint that cannot be simulated. Listed pieces and outlines are checked as they are built.
pub(crate) fn check_blueprint(blueprint: &Blueprint) -> Result<(), LevelError> {
    if let Some(rule) = blueprint.movement.fault() {
        return require(false, None, || format!("this movement cannot be simulated: {rule}"));
    }
    check_corners(blueprint)?;
    if blueprint.wins_by_collecting {
        require(!blueprint.pickups.is_empty(), None, || "the map has no pickup to collect".into())?;
    } else {
        require(!blueprint.exits.is_empty(), None, || "the map has no exit".into())?;
    }
    let in_map = |spawn| {
        let (cell, (across, down)) = (blueprint.spawn_cell(spawn), blueprint.spawn_shift(spawn));
        cell.column < blueprint.columns
            && cell.row < blueprint.rows
            && across.unsigned_abs().max(down.unsigned_abs()) <= LONGEST_SHIFT
    };
    require(blueprint.spawns().all(in_map), None, || {
        "the start or a checkpoint is outside the map".into()
    })?;

    check_counts(blueprint)?;
    check_boxes(blueprint)?;
    check_fixtures(blueprint)
}

fn check_counts(blueprint: &Blueprint) -> Result<(), LevelError> {
    let movers = blueprint
        .platforms
        .iter()
        .filter(|platform| matches!(platform.kind, PlatformKind::Moving { .. }));
    let counts = [
        (blueprint.watchers.len(), MAX_WATCHERS, "hostile Watchers"),
        (blueprint.checkpoints.len(), 255, "checkpoints"),
        (movers.count(), 64, "moving platforms"),
        (
            blueprint.pickups.len() * usize::from(blueprint.needs_pickups()),
            MAX_PICKUPS,
            "pickups that must all be collected",
        ),
        (
            blueprint.clues.len() + blueprint.relays.len() + blueprint.terminals.len(),
            MAX_PERSISTENT_FLAGS,
            "clues, relays and terminals together",
        ),
    ];
    for (count, most, name) in counts {
        require(count <= most, None, || {
            format!("the level has {count} {name}, and the limit is {most}")
        })?;
    }

    Ok(())
}

fn check_boxes(blueprint: &Blueprint) -> Result<(), LevelError> {
    let mut areas = [
        &blueprint.walls,
        &blueprint.spikes,
        &blueprint.ladders,
        &blueprint.exits,
        &blueprint.pickups,
    ]
    .into_iter()
    .flatten()
    .copied()
    .chain(blueprint.lights.iter().map(|light| light.area))
    .chain(blueprint.platforms.iter().map(|platform| platform.area))
    .chain(blueprint.clues.iter().map(|clue| clue.area))
    .chain(blueprint.relays.iter().map(|relay| relay.area))
    .chain(blueprint.terminals.iter().map(|terminal| terminal.area));
    let at = |area| corner_cell(blueprint, area);
    areas.try_for_each(|area| {
        require(is_box(area), at(area), || "this box has no size, or is far outside the map".into())
    })
}

/// Checks the lights, platforms, relays and Watchers.
fn check_fixtures(blueprint: &Blueprint) -> Result<(), LevelError> {
    let at = |area| corner_cell(blueprint, area);
    let rate = blueprint.movement.tick_rate;
    let is_period = |period: Ticks| (2..=60 * rate).contains(&period);
    let bad_period = || format!("a period is 2 to {} ticks, which is a minute", 60 * rate);
    let no_light = || "this names a light that is not there".to_owned();
    for light in &blueprint.lights {
        require(
            light.pulse.is_none_or(|pulse| is_period(pulse.period)),
            at(light.area),
            bad_period,
        )?;
        let is_rhythm = light.pulse.is_none_or(|pulse| (1..pulse.period).contains(&pulse.on));
        require(is_rhythm, at(light.area), || {
            "a pulsing light is on for part of its period, and off for the rest".into()
        })?;
    }
    for platform in &blueprint.platforms {
        match platform.kind {
            PlatformKind::Beam(light) => {
                require(light < blueprint.lights.len(), at(platform.area), no_light)?
            }
            PlatformKind::Moving { travel, period } => {
                require(is_period(period), at(platform.area), bad_period)?;
                let is_short = travel.0.unsigned_abs().max(travel.1.unsigned_abs())
                    <= period * (600 * PIXEL as u32 / rate);
                let cause = || {
                    "a platform moves at most 1,200 pixels a second, and stays near the map".into()
                };
                require(is_short && is_box(platform.sweep()), at(platform.area), cause)?;
            }
            _ => {}
        }
    }
    for relay in &blueprint.relays {
        require(
            relay.lights.iter().all(|&light| light < blueprint.lights.len()),
            at(relay.area),
            no_light,
        )?;
    }
    for watcher in &blueprint.watchers {
        let at = Some(nearest_cell(blueprint, watcher.eye));
        require(is_period(watcher.period), at, bad_period)?;
        let is_cone = (1..=180).contains(&watcher.cone)
            && watcher.sweep.iter().all(|angle| (-360..=360).contains(angle));
        require(is_cone, at, || {
            "a cone is 1 to 180 degrees wide, and sweeps between angles from -360 to 360".into()
        })?;
        let is_placed = (1..=10_000 * PIXEL).contains(&watcher.range)
            && is_near(watcher.eye.0)
            && is_near(watcher.eye.1);
        require(is_placed, at, || {
            "a Watcher is near the map, with a range of up to 10,000 pixels".into()
        })?;
    }
    Ok(())
}

/// The most hostile Watchers in a level. Each has a streak of its own.
pub const MAX_WATCHERS: usize = 16;

/// The most pickups in a level whose goal needs them all.
pub const MAX_PICKUPS: usize = 256;
/// The most flags that outlive a death.
pub(crate) const MAX_PERSISTENT_FLAGS: usize = 64;
