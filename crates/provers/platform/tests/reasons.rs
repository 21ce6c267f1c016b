//! Plants one obstacle among innocent ones, and sees whether it is the one that is named.
//!
//! `LEVELPROOF_ROUNDS` multiplies the number of levels, for a longer run than the usual.

#[expect(dead_code, reason = "other tests use the rest")]
mod support;

use fastrand::Rng;
use levelproof_platform::{Cause, Charge, Movement, PIXEL, Proof, Verdict, solve};
use std::ops::Range;
use support::{Map, drawn, level, limits};

const ROWS: usize = 20;
/// The rows between which the ground's top wanders.
const GROUND: Range<usize> = 11..15;
/// In each family, the least share of levels whose obstacle must be named and placed rightly.
const PERCENT_RIGHT: usize = 95;

/// A level as it is built from left to right.
#[derive(Clone)]
struct Course {
    /// Each column, from the top down.
    columns: Vec<Vec<char>>,
    /// The row of the ground's top.
    ground: usize,
}

impl Course {
    /// Adds columns of ground, and changes each.
    fn add(&mut self, count: usize, change: impl Fn(&mut [char], usize)) {
        for _ in 0..count {
            let mut column = vec!['.'; ROWS];
            column[self.ground..].fill('#');
            change(&mut column, self.ground);
            self.columns.push(column);
        }
    }

    fn flat(&mut self, count: usize) {
        self.add(count, |_, _| {});
    }

    fn pit(&mut self, count: usize) {
        self.add(count, |column, _| column.fill('.'));
    }

    /// Things that are passed with ease, and ledges overhead that are out of reach and lead nowhere.
    fn innocent(&mut self, random: &mut Rng, count: usize, rise: usize) {
        for _ in 0..count {
            match random.u8(..6) {
                0 => self.pit(random.usize(1..3)),
                1 => self.add(1, |column, ground| column[ground - 1] = '^'),
                2 => self.add(random.usize(1..3), |column, ground| column[ground - 1] = '#'),
                3 if self.ground > GROUND.start => self.ground -= 1,
                4 if self.ground + 1 < GROUND.end => self.ground += 1,
                _ => {
                    let (height, mark) = (rise + random.usize(3..6), random.choice(['#', '=']));
                    self.add(3, |column, ground| column[ground - height] = mark.unwrap());
                }
            }
            self.flat(random.usize(2..5));
        }
    }

    /// `is_mirrored` makes it run from right to left.
    fn map(&self, is_mirrored: bool) -> Map {
        let row = |row: usize| {
            let mut cells: Vec<_> = self.columns.iter().map(|column| column[row]).collect();
            if is_mirrored {
                cells.reverse();
            }
            cells
        };
        (0..ROWS).map(row).collect()
    }
}

/// A movement, with the whole tiles that it rises and more tiles than it can cross.
#[derive(Clone, Copy)]
struct Player {
    movement: Movement,
    rise: usize,
    too_far: usize,
}

fn player(random: &mut Rng) -> Player {
    let jumper = Movement::JUMPER;
    let gain = Some(jumper.run_speed / 10);
    let (movement, rise, too_far) = match random.u8(..4) {
        0 => (jumper, 2, 7),
        1 => (Movement { acceleration: gain, braking: gain, ..jumper }, 2, 7),
        2 => (Movement { jump_speed: 31_000, height: 30 * PIXEL, ..jumper }, 3, 9),
        _ => {
            let charge =
                Movement::SUNLIGHT.charge.map(|charge| Charge { drain: 0, fill: 0, ..charge });
            (Movement { charge, ..Movement::SUNLIGHT }, 2, 16)
        }
    };
    Player { movement, rise, too_far }
}

/// Adds the obstacle, or unless `is_planted` a twin of it that can be passed.
fn plant(cause: Cause, course: &mut Course, player: Player, random: &mut Rng, is_planted: bool) {
    let (more, variant) = (random.usize(..3), random.bool());
    let size = |planted: usize, twin: usize| if is_planted { planted } else { twin };
    match cause {
        Cause::Gap => {
            course.pit(size(player.too_far + more, 2));
            course.ground -= usize::from(variant);
        }
        Cause::Height => {
            let height = size(player.rise + 1 + more, 1);
            course.add(3, |column, ground| column[ground - height..].fill('#'));
        }
        Cause::Hazards if variant => {
            course.add(size(player.too_far + more, 1), |column, ground| column[ground - 1] = '^');
        }
        Cause::Hazards => {
            let height = size(ROWS, 1);
            course.add(2, |column, ground| column[ground.saturating_sub(height)..ground].fill('^'));
        }
        Cause::Walls => {
            // No opening, or one that is a tile high.
            let is_tall = player.movement.height > 36 * PIXEL;
            let opening = size(usize::from(variant && is_tall), 3);
            course.add(1 + more, |column, ground| column[..ground - opening].fill('#'));
        }
        Cause::Ceiling => {
            let headroom = size(2, 7);
            let roofed = |column: &mut [char], ground: usize| column[..ground - headroom].fill('#');
            course.add(3, roofed);
            course.add(player.too_far - 3, |column, ground| {
                column.fill('.');
                roofed(column, ground);
            });
            course.add(3, roofed);
        }
        Cause::Charge => course.add(size(85 + 5 * more, 5), |column, _| column[0] = '#'),
        _ => unreachable!("{cause:?} is not planted"),
    }
}

struct Planted {
    map: Map,
    /// With every obstacle made passable.
    twin: Map,
    /// With the second obstacle made passable.
    first_only: Map,
    movement: Movement,
    /// Those of the obstacle, and two more on each side.
    columns: Range<usize>,
}

/// With `has_second`, there is one more obstacle further on.
fn planted(cause: Cause, has_second: bool, random: &mut Rng) -> Planted {
    let mut player = player(random);
    if cause == Cause::Charge {
        player = Player { movement: Movement::SUNLIGHT, rise: 2, too_far: 16 };
    }
    while cause == Cause::Ceiling && player.movement.dash.is_some() {
        player = self::player(random);
    }
    let is_mirrored = random.bool();
    let build = |mut random: Rng, is_planted, is_second_planted| {
        let mut course = Course { columns: Vec::new(), ground: GROUND.end - 1 };
        course.add(1, |column, ground| column[ground - 1] = '@');
        course.flat(2);
        let counts = [random.usize(1..6), random.usize(1..6)];
        course.innocent(&mut random, counts[0], player.rise);
        let first = course.columns.len();
        plant(cause, &mut course, player, &mut random, is_planted);
        let columns = first - 2..course.columns.len() + 2;
        course.flat(3);
        course.innocent(&mut random, counts[1], player.rise);
        if has_second {
            let second = random.choice([Cause::Gap, Cause::Height]).unwrap();
            plant(second, &mut course, player, &mut random, is_second_planted);
            course.flat(3);
        }
        course.add(1, |column, ground| column[ground - 1] = 'X');
        if cause == Cause::Charge {
            // Light falls everywhere but under the roof.
            let open = course.columns.iter_mut().filter(|column| column[0] != '#');
            open.flatten().filter(|cell| **cell == '.').for_each(|cell| *cell = 'L');
        }
        let width = course.columns.len();
        let columns =
            if is_mirrored { width - columns.end..width - columns.start } else { columns };
        (course.map(is_mirrored), columns)
    };
    let random = random.fork();
    let (map, columns) = build(random.clone(), true, true);
    let first_only = build(random.clone(), true, false).0;
    Planted {
        map,
        twin: build(random, false, false).0,
        first_only,
        movement: player.movement,
        columns,
    }
}

/// Judges levels that the planted obstacle alone makes unbeatable.
fn assert_named(cause: Cause) {
    let rounds = std::env::var("LEVELPROOF_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let (count, mut judged, mut right) = (30 * rounds, 0, 0);
    for seed in 0..count {
        let Planted { map, twin, first_only, movement, columns } =
            planted(cause, seed % 3 == 0, &mut Rng::with_seed(seed as u64));
        let proof =
            |map: &Map| solve(&level(map, movement).unwrap(), &limits().with_memory(8 << 20));
        let Proof::Unbeatable(obstacle) = proof(&map) else { continue };
        if [&twin, &first_only].map(|map| proof(map).verdict())
            != [Verdict::Beatable, Verdict::Unbeatable]
        {
            continue;
        }
        judged += 1;
        if obstacle.cause == cause && columns.contains(&obstacle.at.column) {
            right += 1;
        } else {
            println!("seed {seed}, columns {columns:?}: {obstacle:?}\n{}", drawn(&map));
        }
    }
    println!("{cause:?}: {right} of {judged} named rightly");
    assert!(judged * 2 > count, "only {judged} of {count} levels were stopped by the obstacle");
    assert!(right * 100 >= judged * PERCENT_RIGHT, "{right} of {judged}");
}

#[test]
fn a_gap_that_is_too_wide() {
    assert_named(Cause::Gap);
}

#[test]
fn a_step_that_is_too_high() {
    assert_named(Cause::Height);
}

#[test]
fn a_wall_or_a_bed_of_hazards() {
    assert_named(Cause::Hazards);
}

#[test]
fn a_wall_with_no_opening_or_a_low_one() {
    assert_named(Cause::Walls);
}

#[test]
fn a_low_ceiling_over_a_gap() {
    assert_named(Cause::Ceiling);
}

#[test]
fn a_shadow_that_is_too_long() {
    assert_named(Cause::Charge);
}
