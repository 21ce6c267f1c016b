//! A short name for all that affects play in a level.

use crate::{
    Area, Blueprint, Cell, Convex, Kind, Level, Movement, Moves, Outline, PlatformKind, Unit,
    Value, Values,
};
use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::Hasher;

/// The 64-bit FNV-1a hash of values as little-endian 64-bit numbers.
pub(crate) fn fnv1a(values: impl IntoIterator<Item = i64>) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    values.into_iter().for_each(|value| hasher.write(&value.to_le_bytes()));
    hasher.finish()
}

/// Begins the part for spawns that are off the grid. No setting has this place.
const SPAWN_SHIFTS: i32 = -1;
/// Begins the part for each move and listed piece.
const KEYS: i32 = -2;
/// Begins the part for a controller.
const CONTROLLER: i64 = -3;
/// Begins the part for each outline.
const OUTLINE: i32 = -10;
/// Begins the part for a collider with rounded corners.
const CORNERS: i32 = -20;

/// Lists of numbers, each after its length so that no two run together.
#[derive(Default)]
struct FingerprintWriter {
    numbers: Vec<i64>,
    /// Only which pieces share a name affects play, so each is known by its order of first use.
    names: HashMap<String, u32>,
}

impl FingerprintWriter {
    fn numbers<N: Into<i64>>(&mut self, numbers: impl IntoIterator<Item = N>) {
        let numbers: Vec<i64> = numbers.into_iter().map(Into::into).collect();
        self.numbers.push(numbers.len() as i64);
        self.numbers.extend(numbers);
    }

    fn areas(&mut self, areas: impl IntoIterator<Item = Area>) {
        self.numbers(areas.into_iter().flat_map(|it| [it.left, it.top, it.right, it.bottom]));
    }

    fn cells<'a>(&mut self, cells: impl IntoIterator<Item = &'a Cell>) {
        self.numbers(cells.into_iter().flat_map(|cell| [cell.column as i64, cell.row as i64]));
    }

    /// The settings that most levels leave alone, each by its place here and only if it is in use.
    fn unusual(&mut self, blueprint: &Blueprint) {
        let (own, usual) = (&blueprint.movement, Movement::JUMPER);
        let has_ladders = !blueprint.ladders.is_empty();
        let settings = [
            (own.tick_rate != usual.tick_rate).then_some(own.tick_rate as i32),
            own.acceleration,
            own.braking,
            own.air_acceleration,
            own.air_braking,
            own.fall_gravity,
            (own.jump_cut != usual.jump_cut).then_some(own.jump_cut),
            (own.air_jumps > 0).then_some(own.air_jumps.into()),
            own.air_jump_speed.filter(|_| own.air_jumps > 0),
            blueprint.wins_by_collecting.then_some(1),
            has_ladders.then_some(own.climb_speed),
            own.air_dashes.map(i32::from),
            blueprint.exit_needs_pickups.then_some(1),
        ];
        for (place, value) in (0..).zip(settings) {
            value.into_iter().for_each(|value| self.numbers([place, value]));
        }
        if has_ladders {
            self.areas(blueprint.ladders.iter().copied());
        }
    }

    fn moves(&mut self, movement: &Movement) {
        for kind in Moves::KINDS {
            movement.moves.get(kind).into_iter().for_each(|values| self.keys(kind, &values));
        }
    }

    fn keys(&mut self, kind: &Kind, values: &Values) {
        self.numbers([KEYS]);
        self.numbers(kind.name.bytes());
        for (key, value) in values.iter() {
            self.numbers(key.bytes());
            let is_free_text = kind.key(key).is_some_and(|key| key.unit == Unit::Name);
            match value {
                Value::Speed(number) | Value::Length(number) | Value::Angle(number) => {
                    self.numbers([*number])
                }
                Value::Ticks(ticks) => self.numbers([*ticks]),
                Value::Offset((across, down)) => self.numbers([*across, *down]),
                Value::Path(points) => self.numbers(points.iter().flat_map(|it| [it.0, it.1])),
                Value::Name(name) if is_free_text && !name.is_empty() => {
                    let next = self.names.len() as u32;
                    let order = *self.names.entry(name.clone()).or_insert(next);
                    self.numbers([order]);
                }
                Value::Name(name) => self.numbers(name.bytes()),
                Value::Flag(flag) => self.numbers([*flag]),
                Value::Gift(gift) => {
                    self.usual(&gift.after);
                    self.unusual(&Blueprint::new(0, 0, gift.after));
                    self.numbers([gift.after.climb_speed]);
                    self.moves(&gift.after);
                }
            }
        }
    }

    fn usual(&mut self, movement: &Movement) {
        self.numbers([movement.width, movement.height, movement.run_speed, movement.jump_speed]);
        self.numbers([movement.gravity, movement.fall_speed]);
        self.numbers([movement.coyote_ticks, movement.buffer_ticks, movement.warning_ticks]);
        self.numbers(movement.dash.iter().flat_map(|it| [it.speed, it.ticks.into(), it.cost]));
        self.numbers(movement.charge.iter().flat_map(|it| [it.full, it.fill, it.drain]));
    }

    fn outline(&mut self, Outline { area, shapes, sensors }: &Outline) {
        self.numbers([OUTLINE, shapes.len() as i32, sensors.len() as i32]);
        self.areas([*area]);
        for Convex { corners, radius } in shapes.iter().chain(sensors) {
            self.numbers(corners.iter().flat_map(|&(x, y)| [x, y]).chain([*radius]));
        }
    }

    fn spawn_shifts(&mut self, blueprint: &Blueprint) {
        let shifts = || blueprint.spawns().map(|spawn| blueprint.spawn_shift(spawn));
        if shifts().any(|shift| shift != (0, 0)) {
            self.numbers([SPAWN_SHIFTS]);
            self.numbers(shifts().flat_map(|(across, down)| [across, down]));
        }
    }
}

impl Level {
    /// Sixteen hex digits that change when the level plays differently, and not with its words or
    /// scenery. Saves hold these, so the recipe only ever grows by parts that older levels lack.
    pub fn fingerprint(&self) -> String {
        let mut all = self.description_on_grid();
        all.spawn_shifts(&self.blueprint);
        format!("{:016x}", fnv1a(all.numbers))
    }

    /// The fingerprint that it would have with its start and checkpoints in the middle of their
    /// cells, which is how saves of format 1 know it.
    pub fn grid_fingerprint(&self) -> String {
        format!("{:016x}", fnv1a(self.description_on_grid().numbers))
    }

    fn description_on_grid(&self) -> FingerprintWriter {
        let mut blueprint = Cow::Borrowed(&self.blueprint);
        if blueprint.controller.is_some() {
            // The rest was measured from the script, in a way that another version may improve on.
            let Movement { tick_rate, width, height, climb_speed, charge, warning_ticks, .. } =
                blueprint.movement;
            blueprint.to_mut().movement = Movement {
                tick_rate,
                width,
                height,
                climb_speed,
                charge,
                warning_ticks,
                ..Movement::JUMPER
            };
        }
        let (blueprint, movement) = (&*blueprint, &blueprint.movement);
        let mut all = FingerprintWriter::default();
        all.numbers([blueprint.tile, blueprint.columns as i32, blueprint.rows as i32]);
        all.usual(movement);
        all.cells([&blueprint.start].into_iter().chain(&blueprint.checkpoints));
        for areas in [&blueprint.walls, &blueprint.spikes, &blueprint.exits, &blueprint.pickups] {
            all.areas(areas.iter().copied());
        }
        all.areas(blueprint.lights.iter().map(|light| light.area));
        for light in &blueprint.lights {
            all.numbers(light.pulse.iter().flat_map(|it| [it.period, it.on, it.offset]));
        }
        all.areas(blueprint.platforms.iter().map(|platform| platform.area));
        all.numbers(blueprint.platforms.iter().flat_map(|platform| match platform.kind {
            PlatformKind::OneWay => [0; 4],
            PlatformKind::Light => [1, 0, 0, 0],
            PlatformKind::Beam(light) => [2, light as i32, 0, 0],
            PlatformKind::Moving { travel, period } => [3, travel.0, travel.1, period as i32],
        }));
        all.numbers(blueprint.watchers.iter().flat_map(|it| {
            [it.eye.0, it.eye.1, it.sweep[0], it.sweep[1], it.cone, it.range, it.period as i32]
        }));
        all.areas(blueprint.clues.iter().map(|clue| clue.area));
        all.numbers(blueprint.clues.iter().map(|clue| clue.is_dormant_watcher));
        all.areas(blueprint.relays.iter().map(|relay| relay.area));
        for relay in &blueprint.relays {
            all.numbers(relay.lights.iter().map(|&light| light as i64));
        }
        all.areas(blueprint.terminals.iter().map(|terminal| terminal.area));
        for terminal in &blueprint.terminals {
            all.numbers(terminal.word().chars().map(u32::from));
        }
        all.unusual(blueprint);
        all.moves(movement);
        if let Some(controller) = &blueprint.controller {
            all.numbers([CONTROLLER].into_iter().chain(controller.identity()));
        }
        if blueprint.corner_radius != 0 {
            all.numbers([CORNERS, blueprint.corner_radius]);
        }
        for piece in &blueprint.pieces {
            all.keys(piece.kind, &piece.values);
            all.areas([piece.area]);
        }
        blueprint.outlines.iter().for_each(|outline| all.outline(outline));
        all
    }
}
