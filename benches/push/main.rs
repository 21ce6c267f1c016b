//! Our Sokoban solver beside a plain breadth-first search and the `soukoban` crate, on one thread;
//! and a full `check` of random puzzles of 16×12 cells and 24 moves.
//!
//! `cargo bench --bench push -- [COLLECTION…]`

#[path = "../support/mod.rs"]
mod measure;
mod plain;
mod puzzles;

use levelproof_design::{RULE_NAMES, check};
use levelproof_formats::{Disk, Reader, Target};
use levelproof_push::{Level, Limits, Thing, solve};
use measure::{peak_memory, timed};
use puzzles::Layout;
use soukoban::solver::{Algorithm, Solver, Strategy};
use std::sync::mpsc;
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(2);

type Contender = (&'static str, fn(&Level) -> Option<u32>);
const CONTENDERS: [Contender; 3] =
    [("levelproof", ours), ("plain search", plain::shortest), ("soukoban", soukoban)];

fn ours(level: &Level) -> Option<u32> {
    solve(level, &Limits::new(TIME_LIMIT)).shortest()
}

fn soukoban(level: &Level) -> Option<u32> {
    let mut text = String::new();
    for at in level.positions() {
        let holds = |thing| level.holds(at, thing);
        let marks = if holds(Thing::Target) { ".*+" } else { " $@" };
        let mark = marks.as_bytes()
            [usize::from(holds(Thing::Crate)) + 2 * usize::from(holds(Thing::Start))];
        text.push(if holds(Thing::Wall) { '#' } else { mark.into() });
        text.extend((at.column + 1 == level.width()).then_some('\n'));
    }
    let solver =
        Solver::new(text.parse().expect("soukoban reads the level"), Strategy::MoveOptimal);
    let (done, alarm) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let solver = &solver;
        // This thread only sleeps: the crate has no time limit of its own.
        scope.spawn(move || {
            let _ = alarm.recv_timeout(TIME_LIMIT);
            solver.request_stop();
        });
        let actions = solver.search(Algorithm::AStar);
        drop(done);
        actions.ok().map(|actions| actions.moves() as u32)
    })
}

fn race(path: &str) {
    let entries = Reader::new(&Disk, &RULE_NAMES).read(&Target::new(path, None)).levels;
    let levels: Vec<_> = entries
        .into_iter()
        .map(|level| level?.into_push())
        .map(|entry| entry.unwrap_or_else(|problem| panic!("{problem}")).level)
        .collect();
    let mut peak = None;
    let results = CONTENDERS.map(|(_, solver)| {
        let within_limit = |(moves, time): (Option<u32>, Duration)| {
            moves.filter(|_| time <= TIME_LIMIT).map(|moves| (moves, time))
        };
        let results: Vec<_> =
            levels.iter().map(|level| within_limit(timed(|| solver(level)))).collect();
        peak.get_or_insert_with(peak_memory);
        results
    });

    let by_all: Vec<_> = (0..levels.len())
        .filter(|&level| results.iter().all(|results| results[level].is_some()))
        .collect();
    let total = |results: &[Option<(u32, Duration)>]| {
        by_all.iter().filter_map(|&level| results[level]).map(|(_, time)| time).sum::<Duration>()
    };
    println!(
        "\n{path}: {} levels, {TIME_LIMIT:?} each; times are for the {} that all three solved",
        levels.len(),
        by_all.len()
    );
    println!("{:14}{:>8}{:>12}{:>10}{:>16}", "solver", "solved", "time", "ratio", "other lengths");
    for ((name, _), theirs) in CONTENDERS.iter().zip(&results) {
        let differing = theirs
            .iter()
            .zip(&results[0])
            .filter(|pair| matches!(pair, (Some(one), Some(other)) if one.0 != other.0));
        let (solved, time) = (theirs.iter().flatten().count(), total(theirs));
        let ratio = time.div_duration_f64(total(&results[0]));
        println!("{name:14}{solved:>8}{time:>12.3?}{ratio:>9.1}×{:>16}", differing.count());
    }
    let unsolved: Vec<_> = (1..)
        .zip(&results[0])
        .filter(|(_, result)| result.is_none())
        .map(|(number, _)| number)
        .collect();
    println!(
        "levelproof left {unsolved:?}; peak memory after its turn: {}",
        peak.unwrap_or_default()
    );
}

fn check_puzzles() {
    println!("\nFull check of random 16×12 puzzles with a budget of 24");
    println!(
        "{:34}{:>8}{:>10}{:>10}{:>10}{:>12}",
        "", "levels", "median", "95%", "worst", "over 50 ms"
    );
    let kinds = [
        ("shortest 21 to 24", 21..=24),
        ("shortest 12 to 20", 12..=20),
        ("shortest 25 to 30", 25..=30),
    ];
    let layouts = [("rooms", Layout::Rooms), ("crowded", Layout::Crowded)];
    for ((layout_name, layout), (kind, shortest)) in
        layouts.into_iter().flat_map(|layout| kinds.clone().map(|kind| (layout, kind)))
    {
        let name = format!("{layout_name}, {kind}");
        let time = |entry| {
            let (review, time) = timed(|| check(&entry, &Limits::new(Duration::from_secs(10))));
            assert!(review.skipped.is_empty());
            time
        };
        let mut times: Vec<_> = puzzles::random(layout, shortest).take(200).map(time).collect();
        times.sort();
        let [median, high, worst] =
            [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        let slow = times.iter().filter(|time| time.as_millis() >= 50).count();
        println!("{name:34}{:>8}{median:>10.1?}{high:>10.1?}{worst:>10.1?}{slow:>12}", times.len());
    }
}

fn main() {
    let collections: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    collections.iter().for_each(|path| race(path));
    if collections.is_empty() {
        check_puzzles();
    }
}
