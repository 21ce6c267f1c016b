//! Listed pieces and moves for tests and benchmarks: from a few words, and at random.

use super::{Map, blueprint};
use fastrand::Rng;
use levelproof_platform::*;

const TILE: i32 = 36 * PIXEL;

/// `text` is as a designer would write it. Every gift is one more air jump.
fn value(key: &Key, text: &str, movement: Movement) -> Value {
    let numbers = text.split([',', '[', ']']).filter_map(|part| part.trim().parse::<f64>().ok());
    let lengths: Vec<_> = numbers.map(|tiles| (tiles * f64::from(TILE)) as i32).collect();
    match key.unit {
        Unit::Tiles => Value::Offset((lengths[0], lengths[1])),
        Unit::Path => Value::Path(lengths.chunks(2).map(|pair| (pair[0], pair[1])).collect()),
        Unit::Name | Unit::Choice(_) => Value::Name(text.trim_matches('"').into()),
        Unit::Flag => Value::Flag(text == "true"),
        Unit::Movement => {
            let after = Movement { air_jumps: movement.air_jumps + 1, ..movement };
            Value::Gift(Box::new(Gift { before: movement, after }))
        }
        unit => {
            // A random number may be past the key's range.
            let (least, most) = unit.range().unwrap().into_inner();
            unit.number(text.parse::<f64>().unwrap().clamp(least, most), movement.tick_rate)
                .unwrap()
        }
    }
}

/// `text` is a kind's name and then its keys, as in `spring speed=700`.
fn described(kinds: &'static [Kind], text: &str, movement: Movement) -> (&'static Kind, Values) {
    let mut words = text.split(' ');
    let name = words.next().unwrap();
    let kind = kinds.iter().find(|kind| kind.name == name).expect(name);
    let with = |values: Values, word: &str| {
        let (key, text) = word.split_once('=').unwrap_or((word, "true"));
        values.with(key, value(kind.key(key).expect(key), text, movement))
    };
    (kind, words.fold(Values::default(), with))
}

pub fn with_move(mut movement: Movement, text: &str) -> Movement {
    let (kind, values) = described(Moves::KINDS, text, movement);
    movement.set_move(kind, Some(&values));
    movement
}

/// What some marks stand for.
pub type Legend = Vec<(char, &'static Kind, Values)>;

/// Each entry is a mark and then a piece, as in `Z spring speed=700`. `/` and `%` are slopes.
pub fn legend(entries: &[&str], movement: Movement) -> Legend {
    let entry = |text: &&str| {
        let (kind, values) = described(Piece::KINDS, &text[2..], movement);
        (text.chars().next().unwrap(), kind, values)
    };
    entries.iter().chain(&["/ slope-up", "% slope-down"]).map(entry).collect()
}

pub fn furnished(map: &Map, movement: Movement, legend: &Legend) -> Blueprint {
    let mut blueprint = blueprint(map, movement);
    for (row, marks) in map.iter().enumerate() {
        for (column, mark) in marks.iter().enumerate() {
            let area = Area::of_cell(Cell { column, row }, TILE);
            blueprint.pickups.extend((*mark == 'o').then_some(area));
            let Some((_, kind, values)) = legend.iter().find(|entry| entry.0 == *mark) else {
                continue;
            };
            match blueprint.pieces.last_mut() {
                Some(last)
                    if kind.joins && last.area.right == area.left && marks[column - 1] == *mark =>
                {
                    last.area.right = area.right;
                }
                _ => blueprint.pieces.push(Piece { kind, area, values: values.clone() }),
            }
        }
    }
    blueprint
}

/// Values near each key's example. `pace` is how many times as fast as the built-in games it all is.
fn random_values(kind: &Kind, movement: Movement, pace: f64, random: &mut Rng) -> Values {
    let mut values = Values::default();
    for key in kind.keys {
        // Most mixes of these with a mover's other keys contradict each other. See `with_odd_motion`.
        let is_odd_motion = key.is_legend_only && kind.key("path").is_some();
        if is_odd_motion || !key.is_required && random.u8(..3) == 0 {
            continue;
        }
        let near = |random: &mut Rng| key.example.parse::<f64>().unwrap() * (0.4 + random.f64());
        // In steps of two pixels a tick, which keeps the states of a plain search few.
        let step = 2.0 * f64::from(movement.tick_rate);
        let speed = |random: &mut Rng| ((near(random) * pace / step).ceil() * step).min(6_000.0);
        let mut offset =
            || format!("[{}, {}]", random.i32(-3..=3), random.i32(-2..=2) * random.i32(0..2));
        let text = match key.unit {
            Unit::Tiles => offset(),
            Unit::Path => [offset(), offset(), offset()].join(","),
            Unit::Speed => speed(random).to_string(),
            Unit::Velocity => {
                (speed(random) * if random.u8(..3) == 0 { -1.0 } else { 1.0 }).to_string()
            }
            Unit::Seconds => (near(random) / pace / 2.0).to_string(),
            Unit::Pixels => (near(random) * 3.0).to_string(),
            Unit::Radius | Unit::Degrees => near(random).to_string(),
            Unit::Name => random.choice(["a", "a", "b"]).unwrap().into(),
            Unit::Choice(words) => random.choice(words).unwrap().to_string(),
            Unit::Flag => random.bool().to_string(),
            Unit::Movement => String::new(),
        };
        values = values.with(key.name, value(key, &text, movement));
    }
    values
}

fn pace(movement: Movement) -> f64 {
    f64::from(movement.run_speed) / f64::from(Movement::JUMPER.run_speed)
}

pub fn with_random_move(mut movement: Movement, kind: &Kind, random: &mut Rng) -> Movement {
    movement.set_move(kind, Some(&random_values(kind, movement, pace(movement), random)));
    movement
}

/// Puts a few pieces of each kind in a map, mostly on or in its ground. Values that make no level,
/// such as a portal to nowhere, are drawn again.
pub fn scatter(
    map: &mut Map,
    movement: Movement,
    kinds: &[&'static Kind],
    random: &mut Rng,
) -> Legend {
    let (mut legend, mut marks) = (Legend::new(), 'α'..);
    for &kind in kinds.iter().cycle().take(3 * kinds.len()) {
        for mark in marks.by_ref().take(12) {
            let (mut changed, column) = (map.clone(), random.usize(1..map[0].len() - 1));
            let ground =
                (1..map.len()).find(|&row| map[row][column] == '#').unwrap_or(map.len() - 1);
            let rows = [ground - 1, ground - 1, ground, random.usize(..map.len())];
            let row = random.choice(rows).unwrap();
            let size = random.choice([(1, 1), (1, 1), (2, 1), (1, row + 1)]).unwrap();
            // The bound tries every place of each mover with every place of those that it overlaps.
            let (columns, rows) = if kind.key("path").is_some() { (1, 1) } else { size };
            for row in changed[..=row].iter_mut().rev().take(rows) {
                let last = row.len() - 1;
                row[column..last].iter_mut().take(columns).for_each(|cell| *cell = mark);
            }
            legend.push((mark, kind, random_values(kind, movement, pace(movement), random)));
            if Level::new(furnished(&changed, movement, &legend)).is_ok() {
                *map = changed;
                break;
            }
            legend.pop();
        }
    }
    legend
}
