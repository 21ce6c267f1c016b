//! A shortened solution still wins, and is nearly always the shortest.

use super::*;
use crate::prover::find_shortest;
use crate::testing::seeded_cases;
use crate::{Play, Rules, Solution, Thing};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use std::cell::Cell;
use std::time::Duration;

fn endless() -> Limits {
    Limits::new(Duration::MAX)
}

fn level(rows: &[String]) -> Level {
    level_under(Rules::SOKOBAN, rows)
}

fn level_under(rules: Rules, rows: &[String]) -> Level {
    let thing = |mark| match mark {
        '#' => Thing::Wall,
        '@' => Thing::Start,
        '$' => Thing::Crate,
        '.' => Thing::Target,
        _ => Thing::Floor,
    };
    let cells = rows.iter().flat_map(|row| row.chars()).map(|mark| [thing(mark)]);
    Level::new(rows[0].len(), cells, rules).unwrap()
}

/// Shortens until the shortener is finished, and holds every pass to winning and to being no
/// longer.
fn shortened(level: &Level, mut inputs: Vec<Direction>, limits: &Limits) -> usize {
    let mut shortener = Shortener::default();
    while !shortener.is_finished() {
        let shorter = shortener.shorten(level, &inputs, limits);
        assert!(Solution::replayed(level, &shorter).is_some());
        assert!(shorter.len() <= inputs.len());
        inputs = shorter;
    }
    inputs.len()
}

/// A 7×6 room with three crates off its edge, five walls, and perhaps a spare target.
fn room() -> impl Strategy<Value = Level> {
    let shuffled = |count| Just((0..count).collect::<Vec<usize>>()).prop_shuffle();
    (shuffled(20), shuffled(42), any::<bool>()).prop_map(|(inner, anywhere, has_spare)| {
        let mut marks = [' '; 42];
        for (nth, mark) in inner.iter().zip("$$$...".chars()) {
            marks[(nth / 5 + 1) * 7 + nth % 5 + 1] = mark;
        }
        let free: Vec<_> = anywhere.into_iter().filter(|&cell| marks[cell] == ' ').collect();
        let others = if has_spare { "@#####." } else { "@#####" };
        free.into_iter().zip(others.chars()).for_each(|(cell, mark)| marks[cell] = mark);
        level(&marks.chunks(7).map(String::from_iter).collect::<Vec<_>>())
    })
}

/// Those of `wandering` that act and leave the level open, and then the shortest way to win.
fn padded(level: &Level, wandering: &[usize]) -> Vec<Direction> {
    let win = |play: &Play| find_shortest(&play.remainder(), &endless()).solution().cloned();
    let (mut play, mut inputs) = (Play::new(level.clone()), Vec::new());
    for input in wandering.iter().map(|&index| Direction::ALL[index]) {
        let mut next = play.clone();
        if next.step(input).is_some() && (next.pieces().eq(play.pieces()) || win(&next).is_some()) {
            play = next;
            inputs.push(input);
        }
    }
    inputs.extend(win(&play).unwrap().inputs());
    inputs
}

#[test]
fn a_padded_solution_still_wins_and_is_nearly_always_brought_down_to_the_shortest() {
    let config = seeded_cases(80, 2026);
    let misses = Cell::new(0);
    let cases = (room(), prop::collection::vec(0..4_usize, 120), 1..=4_usize);
    let outcome = TestRunner::new(config).run(&cases, |(level, wandering, threads)| {
        let Some(shortest) = find_shortest(&level, &endless()).shortest() else {
            return Err(TestCaseError::reject("it cannot be won"));
        };
        let moves = shortened(&level, padded(&level, &wandering), &endless().with_threads(threads));
        prop_assert!(moves >= shortest as usize);
        misses.set(misses.get() + u32::from(moves > shortest as usize));
        Ok(())
    });
    outcome.unwrap();
    assert!(misses.get() <= 4, "{} were not the shortest", misses.get());
}

/// A corridor with a shaft under every other cell, and a crate in each shaft. The solution walks to
/// and fro before each push, and needs 4 moves for each shaft but the first and the last.
fn shafts(count: usize) -> (Level, Vec<Direction>) {
    let rows = ["@ ".to_owned() + &"  ".repeat(count - 1), "$#".repeat(count), ".#".repeat(count)];
    let spelling = "rlDurr".repeat(count - 1) + "rlD";
    (level(&rows), Direction::spelled(&spelling).collect())
}

#[test]
fn a_solution_is_shortened_from_end_to_end_however_many_windows_it_takes() {
    let (level, inputs) = shafts(500);
    let shorter = Shortener::default().shorten(&level, &inputs, &endless());
    assert_eq!(Solution::replayed(&level, &shorter).unwrap().moves(), 4 * 499 + 1);
}

#[test]
fn with_no_time_or_memory_the_solution_still_wins() {
    let (level, inputs) = shafts(60);
    for limits in [Limits::new(Duration::ZERO), endless().with_memory(0).with_threads(2)] {
        shortened(&level, inputs.clone(), &limits);
    }
}

#[test]
fn blocked_pushes_that_count_as_moves_are_left_out() {
    let rules = Rules { blocked_push_counts: true, ..Rules::SOKOBAN };
    let level = level_under(rules, &["@ ", "$$", ".."].map(String::from));
    let inputs: Vec<_> = Direction::spelled("DDRurD").collect();
    assert!(Solution::replayed(&level, &inputs).is_some());
    assert_eq!(shortened(&level, inputs, &endless()), "DurD".len());
}

#[test]
fn crates_are_taken_in_a_better_order() {
    let (level, _) = shafts(4);
    let zigzag = Direction::spelled("rrrrrrDullllllDurrrrDullD").collect();
    assert_eq!(shortened(&level, zigzag, &endless()), "DurrDurrDurrD".len());
}

#[test]
fn a_merged_solution_has_the_better_half_of_each() {
    let (level, _) = shafts(3);
    let inputs = |spelling| Direction::spelled(spelling).collect::<Vec<_>>();
    let both = [inputs("rrrrllllDurrDurrD"), inputs("DurrDullrrrrD")];
    assert_eq!(merge::shortest_through(&level, &both), inputs("DurrDurrD"));
}
