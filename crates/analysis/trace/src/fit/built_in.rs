//! The keys of `[movement]`, as numbers to fit.

use super::knobs::{Kind, Knob};
use levelproof_platform::{Blueprint, Movement, Moves, PIXEL, Unit};

/// The only move that a fit may turn on. Each of the others is plain to see in a game.
const WALL_JUMP: &str = "wall_jump";

#[derive(Clone, Copy)]
enum Measure {
    Speed,
    Acceleration,
    Seconds,
    Share,
    Count,
}

impl Measure {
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

    fn kind(self, movement: &Movement) -> Kind {
        let step = self.step(movement);
        match self {
            Self::Speed => Kind::Amount { usual: f64::from(movement.run_speed) * step, step },
            Self::Acceleration => Kind::Amount { usual: f64::from(movement.gravity) * step, step },
            Self::Share => Kind::Amount { usual: 0.5, step },
            Self::Seconds => Kind::Steps { step, most: movement.tick_rate / 2 },
            Self::Count => Kind::Steps { step, most: 3 },
        }
    }
}

struct Key {
    name: &'static str,
    measure: Measure,
    get: fn(&Movement) -> Option<i32>,
    set: fn(&mut Movement, i32),
}

/// A key for a field that is always there, or for one that may be absent.
macro_rules! key {
    ($name:literal, $measure:ident, $field:ident) => {
        key!($name, $measure, |it| Some(it.$field.into()), |it, units| it.$field = units as _)
    };
    ($name:literal, $measure:ident, optional $field:ident) => {
        key!($name, $measure, |it| it.$field, |it, units| it.$field = Some(units))
    };
    ($name:literal, $measure:ident, $get:expr, $set:expr) => {
        Key { name: $name, measure: Measure::$measure, get: $get, set: $set }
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

fn knob(key: String, original: Option<f64>, measure: Measure, movement: &Movement) -> Knob {
    let (kind, is_common) = (measure.kind(movement), rank(&key) < COMMON_KEYS);
    Knob { table: "movement", key, original, kind, is_common, is_whole: false }
}

/// From the commonest key.
pub(super) fn rank(name: &str) -> usize {
    KEYS.iter().take_while(|key| key.name != name).count()
}

pub(super) fn knob_named(name: &str, movement: &Movement) -> Option<Knob> {
    Some(knob(name.into(), None, KEYS.get(rank(name))?.measure, movement))
}

/// Whether a game file may give a key this value.
pub(super) fn allows(name: &str, value: f64) -> bool {
    let range = match (KEYS.get(rank(name)).map(|key| key.measure), name) {
        (_, "jump_speed") => 0.0..=6_000.0,
        (_, "acceleration" | "gravity" | "fall_gravity") => 16.0..=100_000.0,
        (Some(Measure::Speed), _) => 1.0..=6_000.0,
        (Some(Measure::Seconds | Measure::Share), _) => 0.0..=1.0,
        (Some(Measure::Count), _) => 0.0..=Movement::MAX_AIR_JUMPS.into(),
        (Some(Measure::Acceleration) | None, _) => 0.0..=100_000.0,
    };
    range.contains(&value)
}

pub(super) fn knobs(movement: &Movement) -> Vec<Knob> {
    let knob = |key, original, measure| knob(key, original, measure, movement);
    let keys = KEYS.iter().filter(|key| movement.dash.is_some() || !key.name.starts_with("dash"));
    let mut all: Vec<_> = keys
        .map(|key| {
            let original = (key.get)(movement).map(|it| f64::from(it) * key.measure.step(movement));
            knob(key.name.into(), original, key.measure)
        })
        .collect();
    for kind in Moves::KINDS {
        let own = movement.moves.get(kind);
        for key in kind.keys.iter().filter(|_| own.is_some() || kind.name == WALL_JUMP) {
            let measure = match key.unit {
                Unit::Speed | Unit::Velocity => Measure::Speed,
                Unit::Seconds => Measure::Seconds,
                _ => continue,
            };
            let original = own.as_ref().and_then(|it| it.get(key.name)?.number(movement.tick_rate));
            all.push(knob(format!("{}.{}", kind.name, key.name), original, measure));
        }
    }
    all
}

/// `None` if a value is out of range.
pub(super) fn apply(blueprint: &mut Blueprint, changes: &[(&Knob, f64)]) -> Option<()> {
    let original = blueprint.movement;
    for key in &KEYS {
        let Some(&(knob, value)) = changes.iter().find(|(knob, _)| knob.key == key.name) else {
            continue;
        };
        let units = (value / knob.step()).round();
        let most = if matches!(knob.kind, Kind::Steps { .. }) { u8::MAX.into() } else { i32::MAX };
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
        for (knob, value) in changes {
            if let Some((_, name)) = knob.key.split_once('.').filter(|it| it.0 == kind.name) {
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
