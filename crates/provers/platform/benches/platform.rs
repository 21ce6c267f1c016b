//! The platform prover beside a plain state-by-state search, on one thread.
//!
//! `cargo bench -p levelproof-platform --bench platform`

#[path = "../../../../benches/support/mod.rs"]
mod measure;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support/mod.rs"]
mod support;

use fastrand::Rng;
use levelproof_platform::{
    Level, Limits, Movement, Run, Verdict, boxed_reaches, exhaustive_search, needs_death, reach,
    solve, with_room_to_spare,
};
use measure::{peak_memory, timed};
use std::time::Duration;
use support::pieces::{furnished, legend, with_move};
use support::scripts::with_script;
use support::{Map, across_the_line, drawn, level, limits, random_map};

/// Rolling ground, 14 rows high, with pits, spikes, ledges overhead and a light every so often.
/// With `is_broken` a pit too wide for any dash comes just before the exit.
fn long_map(random: &mut Rng, columns: usize, is_broken: bool) -> Map {
    const ROWS: usize = 14;
    let mut map = vec![vec!['.'; columns]; ROWS];
    let (mut column, mut height, end) = (0, 3_usize, columns - if is_broken { 26 } else { 2 });
    let mut last_light = 0;
    while column < end {
        let width = random.usize(4..9).min(end - column);
        let is_lit = column >= last_light + 24;
        last_light = if is_lit { column } else { last_light };
        let (has_spikes, has_ledge) = (width > 6 && random.bool(), random.u8(..3) == 0);
        for offset in 0..width {
            let mut put = |row: usize, mark| map[row][column + offset] = mark;
            (0..ROWS).for_each(|row| {
                put(
                    row,
                    if row >= ROWS - height {
                        '#'
                    } else if is_lit && offset < 3 {
                        'L'
                    } else {
                        '.'
                    },
                )
            });
            if has_spikes && offset == 4 {
                put(ROWS - height - 1, '^');
            }
            if has_ledge && (1..3).contains(&offset) {
                put(ROWS - height - 2, '=');
            }
        }
        let (gap, step) = random
            .choice([(0, 2), (0, -2), (2, 1), (3, 0), (4, 0), (3, -1), (4, -1), (3, 1)])
            .unwrap();
        column += width + if column + width + gap < end { gap } else { 0 };
        height = if column < end { height.saturating_add_signed(step).clamp(1, 7) } else { height };
    }
    map[ROWS - height..].iter_mut().for_each(|row| row[columns - 2..].fill('#'));
    (map[ROWS - 4][0], map[ROWS - height - 1][columns - 1]) = ('@', 'X');
    map
}

fn long_levels() {
    println!("{:38}{:>10}{:>10}{:>12}", "Ten random levels each", "median", "worst", "peak memory");
    for columns in [200, 2_000] {
        for (game, movement) in [("jumper", Movement::JUMPER), ("sunlight", Movement::SUNLIGHT)] {
            for expected in [Verdict::Beatable, Verdict::Unbeatable] {
                let time = |seed| {
                    let map = long_map(
                        &mut Rng::with_seed(seed),
                        columns,
                        expected == Verdict::Unbeatable,
                    );
                    let (verdict, time) = timed(|| {
                        solve(&level(&map, movement).expect("a valid level"), &limits()).verdict()
                    });
                    assert_eq!(verdict, expected, "\n{}", drawn(&map));
                    time
                };
                let mut times: Vec<_> = (0..10).map(time).collect();
                times.sort();
                let (name, memory) =
                    (format!("{columns}×14 {game}, {}", expected.name()), peak_memory());
                println!("{name:38}{:>10.1?}{:>10.1?}{memory:>12}", times[5], times[9]);
            }
        }
    }
}

fn room_to_spare() {
    println!("\nRoom to spare, for the wins of ten levels each");
    for columns in [200, 2_000] {
        for (game, movement) in [("jumper", Movement::JUMPER), ("sunlight", Movement::SUNLIGHT)] {
            let time = |seed| {
                let map = long_map(&mut Rng::with_seed(seed), columns, false);
                let level = level(&map, movement).expect("a valid level");
                let proof = solve(&level, &limits());
                timed(|| with_room_to_spare(&level, proof, &limits())).1
            };
            let mut times: Vec<_> = (0..10).map(time).collect();
            times.sort();
            println!("{:38}{:>10.1?}{:>10.1?}", format!("{columns}×14 {game}"), times[5], times[9]);
        }
    }
}

fn near_misses() {
    const LEVELS: usize = 40;
    let jumper = |map: &Map| level(map, Movement::JUMPER);
    let near_miss = |seed| {
        let mut random = Rng::with_seed(seed);
        let map = random_map(&mut random, 12, 6, false);
        let [_, unbeatable] = across_the_line(&mut random, map, |map| {
            Some(reach(&jumper(map)?, &limits()).ok()?.may_win)
        })?;
        jumper(&unbeatable)
    };
    let levels: Vec<Level> = (0..).filter_map(near_miss).take(LEVELS).collect();
    let ours = timed(|| {
        levels
            .iter()
            .for_each(|level| assert_eq!(solve(level, &limits()).verdict(), Verdict::Unbeatable))
    })
    .1;
    println!("\n{LEVELS} unbeatable 12×6 jumper levels, each one tile from beatable");
    println!("{:38}{ours:>10.1?}", "levelproof");
    // Leaving out buffered jumps spares the plain search most of its states.
    let search =
        |level| assert_eq!(exhaustive_search(level, false, usize::MAX, |_, _| {}), Some(false));
    let theirs = timed(|| levels.iter().for_each(search)).1;
    println!("{:38}{theirs:>10.1?}{:>9.0}×", "plain search", theirs.div_duration_f64(ours));
}

/// The same ground, with slopes at its steps, and springs and enemies on its flats.
fn with_pieces(mut map: Map, random: &mut Rng) -> Map {
    let tops: Vec<_> =
        (0..map[0].len()).map(|at| (0..map.len()).find(|&row| map[row][at] == '#')).collect();
    for (column, tops) in (1..).zip(tops.windows(4)).skip(4) {
        let [Some(before), Some(own), Some(next), after] = *tops else { continue };
        let is_bare = |column: usize| map[own - 1][column] == '.';
        map[own - 1][column] = match random.u8(..8) {
            _ if !is_bare(column) => continue,
            _ if next < own => '/',
            _ if before < own => '%',
            0 if before == own => 'Z',
            1 if next == own && after == Some(own) && is_bare(column + 1) => 'e',
            _ => continue,
        };
    }
    map
}

/// With `is_broken`, the last pit is too wide for every move together.
fn busy_level(seed: u64, columns: usize, movement: Movement, is_broken: bool) -> Level {
    let mut random = Rng::with_seed(seed);
    let mut map = with_pieces(long_map(&mut random, columns, is_broken), &mut random);
    if is_broken && movement.dash.is_some() {
        map.iter_mut().for_each(|row| row[columns - 42..columns - 2].fill('.'));
    }
    map.iter_mut().flatten().filter(|cell| **cell == 'L').for_each(|cell| *cell = '.');
    let pieces = legend(&["Z spring speed=600", "e enemy by=[1,0] speed=50 stomp=430"], movement);
    Level::new(furnished(&map, movement, &pieces)).expect("a valid level")
}

fn busy_levels() {
    let climber = with_move(Movement::JUMPER, "wall_jump speed=430 push=220 lock=0.15 slide=120");
    let dash = Movement::SUNLIGHT.dash;
    let mut acrobat =
        Movement { acceleration: Some(1_500), air_jumps: 1, dash, air_dashes: Some(1), ..climber };
    for name in ["aimed_dash", "drop_through", "corner_forgiveness", "ledge_forgiveness"] {
        acrobat = with_move(acrobat, name);
    }
    println!("\nWith slopes, springs and enemies");
    let rows = [
        (200, "wall jumps", climber),
        (2_000, "wall jumps", climber),
        (200, "every move", acrobat),
    ];
    for (columns, moves, movement) in rows {
        for expected in [Verdict::Beatable, Verdict::Unbeatable] {
            let time = |seed| {
                let (verdict, time) = timed(|| {
                    let level =
                        busy_level(seed, columns, movement, expected == Verdict::Unbeatable);
                    solve(&level, &limits()).verdict()
                });
                assert_eq!(verdict, expected, "seed {seed}");
                time
            };
            let mut times: Vec<_> = (0..if columns == 200 { 10 } else { 4 }).map(time).collect();
            times.sort();
            let name = format!("{columns}×14 {moves}, {}", expected.name());
            let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
            println!("{name:38}{median:>10.1?}{worst:>10.1?}{:>12}", peak_memory());
        }
    }
}

/// Each built-in controller beside the built-in movement, with the same numbers on the same levels.
fn scripts() {
    let own = Movement { acceleration: Some(1_500), braking: Some(1_500), ..Movement::JUMPER };
    let mut keys = [
        ("acceleration", 1_500.0),
        ("braking", 1_500.0),
        ("max_fall_speed", 900.0),
        ("jump_cut", 0.5),
        ("coyote_time", 0.1),
        ("jump_buffer", 0.12),
    ];
    println!(
        "\n{:24}{:>18}{:>18}{:>18}  unknown",
        "Ten levels of 200×14", "a tick", "a solution", "a proof of none"
    );
    for (ground, has_slopes) in [("level", false), ("slopes", true)] {
        let mut baseline = None;
        let scripts = levelproof_script::BUILT_IN.map(|(name, text)| (name, Some(text)));
        for (name, script) in [("built-in", None)].into_iter().chain(scripts) {
            // Its friction acts against a held direction too, so its force must make up for that.
            keys[0].1 = if name == "melon" { 3_000.0 } else { 1_500.0 };
            let level = |seed, is_broken| {
                let mut blueprint = busy_level(seed, 200, own, is_broken).blueprint().clone();
                blueprint
                    .pieces
                    .retain(|piece| has_slopes || !piece.kind.name.starts_with("slope"));
                let scripted = script.map(|text| with_script(blueprint.clone(), text, &keys));
                Level::new(scripted.unwrap_or(blueprint)).expect("a valid level")
            };
            let mut unknowns = 0;
            let [solution, proof] = [Verdict::Beatable, Verdict::Unbeatable].map(|expected| {
                let time = |seed| {
                    let level = level(seed, expected == Verdict::Unbeatable);
                    let limits = Limits::new(Duration::from_secs(10));
                    let (verdict, time) = timed(|| solve(&level, &limits).verdict());
                    assert!([expected, Verdict::Unknown].contains(&verdict), "{name}, seed {seed}");
                    unknowns += usize::from(verdict == Verdict::Unknown);
                    time
                };
                let mut times: Vec<_> = (0..10).map(time).collect();
                times.sort();
                times[5]
            });
            let (course, inputs) =
                (level(0, false), "R*20 RJ*25 R*10 LJ*5 ".repeat(10_000).parse().unwrap());
            let tick = timed(|| Run::new(&course).play(&inputs, |_, _| {})).1 / inputs.ticks();
            let times = [tick, solution, proof];
            print!("{:24}", format!("{name}, {ground}"));
            for (time, own) in times.iter().zip(*baseline.get_or_insert(times)) {
                print!("{time:>11.1?}{:>6.1}×", time.div_duration_f64(own));
            }
            println!("{unknowns:>9}");
        }
    }
}

/// Random rock with winding passages, and an exit in a pocket of its own.
fn cave() {
    let (mut random, mut map) = (Rng::with_seed(1), vec![vec!['#'; 2_000]; 200]);
    for floor in (9..199).step_by(6) {
        for column in 1..1_999 {
            let is_shaft = column % 50 < 3;
            let top = floor - if is_shaft { 6 } else { random.usize(3..5) };
            for (row, cells) in (top..).zip(&mut map[top..floor]) {
                cells[column] = if is_shaft && row % 2 == 1 { '=' } else { '.' };
            }
        }
    }
    (map[8][10], map[198][1_998]) = ('@', 'X');
    let (verdict, time) =
        timed(|| solve(&level(&map, Movement::JUMPER).unwrap(), &limits()).verdict());
    assert_eq!(verdict, Verdict::Unbeatable);
    println!("\n{:38}{time:>10.1?}", "A walled-off exit in 2,000×200 tiles");
}

/// The first stage beside the bound on boxes, on the rules that both know.
fn first_stage() {
    println!(
        "\n{:38}{:>10}{:>10}{:>12}",
        "Proofs by each bound alone", "first", "boxes", "left open"
    );
    let near_miss = |movement, seed| {
        let mut random = Rng::with_seed(seed);
        let map = random_map(&mut random, 14, 7, movement == Movement::SUNLIGHT);
        let may_win = |map: &Map| Some(reach(&level(map, movement)?, &limits()).ok()?.may_win);
        level(&across_the_line(&mut random, map, may_win)?[1], movement)
    };
    for (game, movement) in [("jumper", Movement::JUMPER), ("sunlight", Movement::SUNLIGHT)] {
        let long = |seed| level(&long_map(&mut Rng::with_seed(seed), 200, true), movement);
        let families: [(_, Vec<_>); 2] = [
            ("10 of 200×14", (0..10).filter_map(long).collect()),
            (
                "40 near misses",
                (0..).filter_map(|seed| near_miss(movement, seed)).take(40).collect(),
            ),
        ];
        for (name, levels) in families {
            // This is the first stage's tiers, the loosest first, until one holds no win.
            let first =
                timed(|| levels.iter().filter(|it| !needs_death(it, &limits()).unwrap()).count());
            let limits = limits().with_memory(4 << 20);
            let is_open =
                |it: &&Level| boxed_reaches(it, &limits).all(|it| it.map_or(true, |it| it.may_win));
            let (open, boxes) = timed(|| levels.iter().filter(is_open).count());
            println!(
                "{:38}{:>10.1?}{boxes:>10.1?}{:>12}",
                format!("{name}, {game}"),
                first.1,
                open - first.0
            );
        }
    }
}

/// Names on the command line choose among the parts.
fn main() {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 7] = [
        ("long", long_levels),
        ("room", room_to_spare),
        ("pieces", busy_levels),
        ("scripts", scripts),
        ("cave", cave),
        ("first-stage", first_stage),
        ("near-misses", near_misses),
    ];
    let is_chosen = |name: &str| chosen.is_empty() || chosen.iter().any(|word| word == name);
    parts.into_iter().filter(|(name, _)| is_chosen(name)).for_each(|(_, part)| part());
}
