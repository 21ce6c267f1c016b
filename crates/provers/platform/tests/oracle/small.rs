//! Draws movements and maps that are small enough for a search of every state.

use crate::case::Case;
use crate::support::{Map, random_map};
use fastrand::Rng;
use levelproof_platform::*;

/// Movement so quick that every input on every tick can be tried.
pub fn brisk(random: &mut Rng) -> Movement {
    let gravity = random.i32(12_000..30_000);
    Movement {
        width: random.i32(10..=36) * PIXEL,
        height: random.i32(12..=50) * PIXEL,
        run_speed: random.i32(8..20) * PIXEL + random.i32(..PIXEL).rem_euclid(3) * 601,
        jump_speed: gravity * random.i32(4..8) + random.i32(0..2_000),
        gravity,
        fall_speed: random.i32(20..45) * PIXEL,
        coyote_ticks: random.u8(..3),
        buffer_ticks: random.u8(2..4),
        ..Movement::JUMPER
    }
}

pub fn with_odd_jumps(random: &mut Rng, movement: Movement) -> Movement {
    Movement {
        tick_rate: random.choice([30, 50, 60, 75]).unwrap(),
        fall_gravity: random.bool().then(|| movement.gravity * random.i32(6..25) / 10),
        jump_cut: random.choice([0, 300, 500, 850, Movement::UNCUT]).unwrap(),
        ..movement
    }
}

/// Rates that are whole parts of the run speed keep the exhaustive search's states few.
pub fn with_momentum(random: &mut Rng, movement: Movement) -> Movement {
    let part = movement.run_speed / random.i32(2..7);
    let mut rate = |least| (random.u8(..4) > 0).then(|| part * random.i32(least..3));
    let (acceleration, braking) = (rate(1), rate(0));
    let (air_acceleration, air_braking) = (rate(0), rate(0));
    let run_speed = movement.run_speed / part * part;
    Movement { run_speed, acceleration, braking, air_acceleration, air_braking, ..movement }
}

pub fn with_air_jumps(random: &mut Rng, movement: Movement) -> Movement {
    Movement {
        jump_speed: movement.jump_speed * 3 / 4,
        air_jumps: random.u8(1..3),
        air_jump_speed: random.bool().then(|| movement.jump_speed * random.i32(1..10) / 10),
        ..movement
    }
}

pub fn with_ladders(random: &mut Rng, mut map: Map) -> Map {
    for _ in 0..random.usize(1..4) {
        let (column, top) = (random.usize(1..map[0].len() - 1), random.usize(..map.len()));
        map.iter_mut().skip(top).take(random.usize(1..5)).for_each(|row| row[column] = 'H');
    }
    map
}

/// Sunlight's dash and charge, at the pace of a brisk movement.
pub fn with_sunlight(random: &mut Rng, movement: Movement) -> Movement {
    let full = random.i32(20..60);
    let speed = movement.run_speed * random.i32(2..4);
    Movement {
        dash: Some(Dash { speed, ticks: random.u8(1..4), cost: full / random.i32(2..5) }),
        charge: Some(Charge { full, fill: random.i32(2..8), drain: random.i32(1..3) }),
        ..movement
    }
}

/// A brisk movement with odd jumps, on a map with this many columns.
pub fn brisk_case(random: &mut Rng, columns: usize) -> Case {
    let (map, movement) = (random_map(random, columns, 7, true), brisk(random));
    Case::new(map, with_odd_jumps(random, movement))
}

/// A small room with a roof, in which sunlight's own numbers leave few enough states.
pub fn small_room(random: &mut Rng) -> Map {
    let mut map = vec![vec!['.'; 4]; 6];
    map[0].fill('#');
    map[5].fill('#');
    for row in &mut map[1..5] {
        for cell in &mut row[1..3] {
            *cell = random.choice(['#', '#', '#', '^', '.', '.', 'L', '+']).unwrap();
        }
    }
    map[4][0] = '@';
    map[random.usize(1..5)][3] = 'X';
    map
}

/// Anywhere in the next two columns, and on the ground or up to three tiles above it.
pub fn any_shift(random: &mut Rng) -> Point {
    let tile = 36 * PIXEL;
    (random.i32(0..2 * tile), if random.bool() { 0 } else { -random.i32(0..3 * tile) })
}

/// A slope or a wall can be left at any height, so only a tiny map has few enough states.
pub fn small_case(random: &mut Rng) -> Case {
    let (map, movement) = (random_map(random, 7, 6, false), brisk(random));
    let run_speed = movement.run_speed / (2 * PIXEL) * 2 * PIXEL;
    // Heights that are whole multiples of one number often coincide.
    let gravity = movement.gravity / PIXEL * PIXEL;
    let [jump_speed, fall_speed] =
        [movement.jump_speed, movement.fall_speed].map(|it| it / gravity * gravity);
    let jump_cut = random.choice([0, Movement::UNCUT]).unwrap();
    Case::new(map, Movement { run_speed, gravity, jump_speed, fall_speed, jump_cut, ..movement })
}

/// A straight track with one short period, since the exhaustive search has a state for each phase.
pub fn on_a_short_beat(values: Values, random: &mut Rng) -> Values {
    let (across, down) = random.choice([(1, 0), (-1, 0), (2, 0), (0, -1), (0, -2)]).unwrap();
    let by = Value::Offset((across * 36 * PIXEL, down * 36 * PIXEL));
    values
        .without("speed")
        .without("path")
        .without("once")
        .with("by", by)
        .with("period", Value::Ticks(12))
}

/// One of the ways of moving that only a legend can give.
pub fn with_odd_motion(kind: &Kind, values: Values, random: &mut Rng) -> Values {
    let mut angle = || Unit::Degrees.number(f64::from(random.i32(-4..=4) * 90), 60).unwrap();
    let (start, arc) = (angle(), angle());
    match random.u8(..if kind.key("on").is_some() { 4 } else { 3 }) {
        0 => {
            let circle = values.without("by").without("path");
            circle.with("radius", Value::Length(18 * PIXEL)).with("angle", start).with("arc", arc)
        }
        1 => values.with("ease", Value::Name("sine".into())),
        2 => values.without("once").with("pause", Value::Ticks(2)),
        _ => values.with("on", Value::Ticks(8)).with("off", Value::Ticks(4)),
    }
}
