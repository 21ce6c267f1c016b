//! The keys of `[movement]`, as numbers to fit.

use super::parameter::{Parameter, Scale};
use levelproof_platform::{Blueprint, Movement, Moves, PIXEL, Unit};

/// The only move that a fit may turn on. Each of the others is plain to see in a game.
const WALL_JUMP: &str = "wall_jump";

#[derive(Clone, Copy)]
enum Quantity {
    Speed,
    Acceleration,
    Seconds,
    Share,
    Count,
}

impl Quantity {
    /// One of the simulation's units, in the designer's.
    fn step(self, movement: &Movement) -> f64 {
        let (rate, pixel) = (f64::from(movement.tick_rate), f64::from(PIXEL));
        match self {
            Self::Speed => rate / pixel,
            Self::Acceleration => rate * rate / pixel,
            Self::Seconds => 1.0 / rate,
            Self::Share => 1.0 / f64::from(Movement::UNCUT),
            Self::Count => 1.0,
        }
    }

    fn kind(self, movement: &Movement) -> Scale {
        let step = self.step(movement);
        match self {
            Self::Speed => Scale::Continuous { usual: f64::from(movement.run_speed) * step, step },
            Self::Acceleration => {
                Scale::Continuous { usual: f64::from(movement.gravity) * step, step }
            }
            Self::Share => Scale::Continuous { usual: 0.5, step },
            Self::Seconds => Scale::Discrete { step, most: movement.tick_rate / 2 },
            Self::Count => Scale::Discrete { step, most: 3 },
        }
    }
}

struct Key {
    name: &'static str,
    quantity: Quantity,
    get: fn(&Movement) -> Option<i32>,
    set: fn(&mut Movement, i32),
}

/// A key for a field that is always there, or for one that may be absent.
macro_rules! key {
    ($name:literal, $quantity:ident, $field:ident) => {
        key!($name, $quantity, |it| Some(it.$field.into()), |it, units| it.$field = units as _)
    };
    ($name:literal, $quantity:ident, optional $field:ident) => {
        key!($name, $quantity, |it| it.$field, |it, units| it.$field = Some(units))
    };
    ($name:literal, $quantity:ident, $get:expr, $set:expr) => {
        Key { name: $name, quantity: Quantity::$quantity, get: $get, set: $set }
    };
}

/// So many of the first of [`KEYS`].
const COMMON_KEYS: usize = 7;

const KEYS: [Key; 17] = [
    key!("run_speed", Speed, run_speed),
    key!("gravity", Acceleration, gravity),
    key!("jump_speed", Speed, jump_speed),
    key!("jump_cut", Share, jump_cut),
    key!("max_fall_speed", Speed, fall_speed),
    key!("acceleration", Acceleration, optional acceleration),
    key!("braking", Acceleration, optional braking),
    key!("fall_gravity", Acceleration, optional fall_gravity),
    key!("air_acceleration", Acceleration, optional air_acceleration),
    key!("air_braking", Acceleration, optional air_braking),
    key!("coyote_time", Seconds, coyote_ticks),
    key!("jump_buffer", Seconds, |it| Some(it.buffer_ticks.into()), |it, ticks| {
        it.buffer_ticks = ticks.max(1) as u8
    }),
    key!("air_jumps", Count, air_jumps),
    key!("air_jump_speed", Speed, optional air_jump_speed),
    key!("climb_speed", Speed, climb_speed),
    key!("dash_speed", Speed, |it| Some(it.dash?.speed), |it, speed| {
        it.dash.iter_mut().for_each(|dash| dash.speed = speed)
    }),
    key!("dash_time", Seconds, |it| Some(it.dash?.ticks.into()), |it, ticks| {
        it.dash.iter_mut().for_each(|dash| dash.ticks = ticks as u8)
    }),
];

fn parameter(
    key: String,
    original: Option<f64>,
    quantity: Quantity,
    movement: &Movement,
) -> Parameter {
    let (kind, is_common) = (quantity.kind(movement), rank(&key) < COMMON_KEYS);
    Parameter { table: "movement", key, original, kind, is_common, is_whole: false }
}

/// From the commonest key.
pub(super) fn rank(name: &str) -> usize {
    KEYS.iter().take_while(|key| key.name != name).count()
}

pub(super) fn parameter_named(name: &str, movement: &Movement) -> Option<Parameter> {
    Some(parameter(name.into(), None, KEYS.get(rank(name))?.quantity, movement))
}

/// Whether a game file may give a key this value.
pub(super) fn allows(name: &str, value: f64) -> bool {
    let range = match (KEYS.get(rank(name)).map(|key| key.quantity), name) {
        (_, "jump_speed") => 0.0..=6_000.0,
        (_, "acceleration" | "gravity" | "fall_gravity") => 16.0..=100_000.0,
        (Some(Quantity::Speed), _) => 1.0..=6_000.0,
        (Some(Quantity::Seconds | Quantity::Share), _) => 0.0..=1.0,
        (Some(Quantity::Count), _) => 0.0..=Movement::MAX_AIR_JUMPS.into(),
        (Some(Quantity::Acceleration) | None, _) => 0.0..=100_000.0,
    };
    range.contains(&value)
}

pub(super) fn parameters(movement: &Movement) -> Vec<Parameter> {
    let parameter = |key, original, quantity| parameter(key, original, quantity, movement);
    let keys = KEYS.iter().filter(|key| movement.dash.is_some() || !key.name.starts_with("dash"));
    let mut all: Vec<_> = keys
        .map(|key| {
            let original =
                (key.get)(movement).map(|it| f64::from(it) * key.quantity.step(movement));
            parameter(key.name.into(), original, key.quantity)
        })
        .collect();
    for kind in Moves::KINDS {
        let own = movement.moves.get(kind);
        for key in kind.keys.iter().filter(|_| own.is_some() || kind.name == WALL_JUMP) {
            let quantity = match key.unit {
                Unit::Speed | Unit::Velocity => Quantity::Speed,
                Unit::Seconds => Quantity::Seconds,
                _ => continue,
            };
            let original = own.as_ref().and_then(|it| it.get(key.name)?.number(movement.tick_rate));
            all.push(parameter(format!("{}.{}", kind.name, key.name), original, quantity));
        }
    }
    all
}

/// `None` if a value is out of range.
pub(super) fn apply(blueprint: &mut Blueprint, changes: &[(&Parameter, f64)]) -> Option<()> {
    let original = blueprint.movement;
    for key in &KEYS {
        let Some(&(parameter, value)) =
            changes.iter().find(|(parameter, _)| parameter.key == key.name)
        else {
            continue;
        };
        let units = (value / parameter.step()).round();
        let most = if matches!(parameter.kind, Scale::Discrete { .. }) {
            u8::MAX.into()
        } else {
            i32::MAX
        };
        (0.0..=f64::from(most)).contains(&units).then_some(())?;
        // An ability that gives another value for the key keeps that.
        blueprint.change_movement(|movement| {
            if (key.get)(movement) == (key.get)(&original) {
                (key.set)(movement, units as i32);
            }
        });
    }
    if blueprint.movement.air_jump_speed.is_some() && blueprint.movement.air_jumps == 0 {
        return None;
    }
    for kind in Moves::KINDS {
        let mut values = original.moves.get(kind);
        for (parameter, value) in changes {
            if let Some((_, name)) = parameter.key.split_once('.').filter(|it| it.0 == kind.name) {
                let value = kind.key(name)?.unit.number(*value, original.tick_rate)?;
                values = Some(values.unwrap_or_default().with(name, value));
            }
        }
        if values != original.moves.get(kind) {
            blueprint.change_movement(|movement| movement.set_move(kind, values.as_ref()));
        }
    }
    Some(())
}
