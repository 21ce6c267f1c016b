//! The platform prover beside a plain state-by-state search, on one thread.
//!
//! `cargo bench -p levelproof-platform --bench platform`

#[path = "../../../benches/support/mod.rs"]
mod measure;
#[path = "../tests/support/mod.rs"]
mod support;

use fastrand::Rng;
use levelproof_platform::{Level, Movement, Verdict, plain_search, reach, solve};
use measure::{peak_memory, timed};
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
    let search = |level| assert_eq!(plain_search(level, false, usize::MAX, |_, _| {}), Some(false));
    let theirs = timed(|| levels.iter().for_each(search)).1;
    println!("{:38}{theirs:>10.1?}{:>9.0}×", "plain search", theirs.div_duration_f64(ours));
}

fn main() {
    long_levels();
    near_misses();
}
