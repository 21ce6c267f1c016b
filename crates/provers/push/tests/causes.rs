//! Holds the causes of a loss, and the verdicts on pushes, against brute force on seeded random levels.

#[expect(dead_code, reason = "some of it serves other tests")]
mod reference;

use levelproof_push::{
    Cause, CauseKind, Cell, Direction, Goal, Limits, Rules, Verdict, dead_squares, find_cause,
    judge_pushes,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use reference::{Puzzle, World, level_of};
use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

const KICKED_SOKOBAN: Rules = Rules { follow: false, blocked_push_counts: true, ..Rules::SOKOBAN };

fn limits() -> Limits {
    Limits::new(Duration::from_secs(600))
}

/// The same ones on every run.
fn samples<T>(strategy: impl Strategy<Value = T>, count: usize) -> impl Iterator<Item = T> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

/// Rooms whose crates are away from the edge, so that most losses are more than a dead square.
fn rooms(rules: Rules, extras: &'static str) -> impl Strategy<Value = Puzzle> {
    let extras = prop::collection::vec(select(extras.chars().collect::<Vec<_>>()), 2..=7);
    let spare_target = prop::bool::weighted(0.15);
    (4..=5_usize, 4..=5_usize, 1..=4_usize, spare_target, extras, any::<[Index; 20]>()).prop_map(
        move |(width, height, crates, spare_target, extras, picks)| {
            let mut cells = vec!['.'; width * height];
            let mut picks = picks.into_iter();
            let mut place = |margin: usize, changes: &[(char, char)]| {
                let change = |mark| changes.iter().find(|it| it.0 == mark).map(|it| it.1);
                let is_free = |&cell: &usize| {
                    change(cells[cell]).is_some()
                        && (margin..width - margin).contains(&(cell % width))
                        && (margin..height - margin).contains(&(cell / width))
                };
                let free: Vec<_> = (0..cells.len()).filter(is_free).collect();
                if let (false, Some(pick)) = (free.is_empty(), picks.next()) {
                    let cell = *pick.get(&free);
                    cells[cell] = change(cells[cell]).unwrap();
                }
            };
            (0..crates).for_each(|_| place(1, &[('.', '$')]));
            place(0, &[('.', '@')]);
            match rules.goal {
                Goal::Npc => place(0, &[('.', 'N')]),
                Goal::Targets => (0..crates + usize::from(spare_target))
                    .for_each(|_| place(0, &[('.', 'o'), ('$', '*')])),
            }
            extras.into_iter().for_each(|mark| place(0, &[('.', mark)]));
            Puzzle { width, cells, rules }
        },
    )
}

fn can_be_won(puzzle: &Puzzle) -> bool {
    puzzle.shortest(puzzle.begin(), None).is_some()
}

fn index(puzzle: &Puzzle, at: Cell) -> usize {
    at.row * puzzle.width + at.column
}

/// The puzzle with crates on these cells and no other.
fn with_only(puzzle: &Puzzle, crates: &[Cell]) -> Puzzle {
    let mut puzzle = puzzle.clone();
    let kept: Vec<_> = crates.iter().map(|&at| index(&puzzle, at)).collect();
    for (cell, mark) in puzzle.cells.iter_mut().enumerate() {
        *mark = match (*mark, kept.contains(&cell)) {
            ('$', false) => '.',
            ('*', false) => 'o',
            ('.', true) => '$',
            (other, _) => other,
        };
    }
    puzzle
}

fn assert_is_as_told(puzzle: &Puzzle, cause: &Cause) {
    use CauseKind::*;
    let Cause { crates, targets, room, obstacles, .. } = cause;
    let mark = |&at: &Cell| puzzle.cells[index(puzzle, at)];
    assert!(crates.iter().map(mark).all(|it| "$*".contains(it)), "{puzzle:?}{cause:?}");
    assert!(targets.iter().map(mark).all(|it| "o*".contains(it)), "{puzzle:?}{cause:?}");
    assert!(obstacles.iter().map(mark).all(|it| it == '*'), "{puzzle:?}{cause:?}");
    match cause.kind {
        Cornered | DeadSquare | Frozen | Corral | ShutIn | Deadlock => {
            assert!(!can_be_won(&with_only(puzzle, crates)), "{puzzle:?}{cause:?}");
            for left_out in crates {
                let fewer: Vec<_> = crates.iter().copied().filter(|at| at != left_out).collect();
                assert!(can_be_won(&with_only(puzzle, &fewer)), "{puzzle:?}{cause:?}");
            }
        }
        Crowded => {
            assert_eq!(crates.len(), targets.len() + 1);
            let in_room = room.iter().filter(|at| "o*".contains(mark(at)));
            assert!(in_room.eq(targets), "{puzzle:?}{cause:?}");
            if obstacles.is_empty() {
                assert!(!can_be_won(&with_only(puzzle, crates)), "{puzzle:?}{cause:?}");
            }
        }
        Unfillable => assert_eq!(crates.len() + 1, targets.len()),
        CutOffCrates => assert!(!can_be_won(&with_only(puzzle, &crates[..1]))),
        CutOffTargets | NoPackingOrder => assert!(!targets.is_empty(), "{puzzle:?}"),
        TooFewTargets => {}
    }
}

#[test]
fn a_small_sokoban_level_has_a_cause_exactly_when_it_is_lost() {
    let mut counts = HashMap::<_, u32>::new();
    for puzzle in samples(rooms(Rules::SOKOBAN, "#"), 3_000) {
        let cause = find_cause(&level_of(&puzzle), &limits());
        // Most causes are one crate that is lost alone, which is tried below and is far quicker.
        let is_of_one_crate =
            |it: &Cause| matches!(it.kind, CauseKind::Cornered | CauseKind::DeadSquare);
        if !cause.as_ref().is_some_and(is_of_one_crate) {
            assert_eq!(cause.is_none(), can_be_won(&puzzle), "{puzzle:?}{cause:?}");
        }
        if let Some(cause) = cause {
            assert_is_as_told(&puzzle, &cause);
            *counts.entry(cause.kind.name()).or_default() += 1;
            *counts.entry("obstacles").or_default() += u32::from(!cause.obstacles.is_empty());
        }
    }
    // The rooms always have targets enough, so that one kind is missing.
    assert_eq!(counts.values().filter(|&&count| count >= 3).count(), 12, "{counts:?}");
}

#[test]
fn a_cause_holds_under_any_rules_and_among_any_pieces() {
    for rules in [Rules::SOKOBAN, KICKED_SOKOBAN] {
        let (mut causes, mut wins) = (0, 0);
        for puzzle in samples(rooms(rules, "###eLLk^tT").prop_filter("small", is_small), 700) {
            let cause = find_cause(&level_of(&puzzle), &limits());
            let is_winnable = can_be_won(&puzzle);
            assert!(cause.is_none() || !is_winnable, "{puzzle:?}{cause:?}");
            causes += u32::from(cause.is_some());
            wins += u32::from(is_winnable);
        }
        assert!(causes > 100 && wins > 100, "{causes} causes and {wins} wins");
    }
}

fn is_small(puzzle: &Puzzle) -> bool {
    puzzle.cells.len() <= 20 && puzzle.cells.iter().filter(|it| "$*e".contains(**it)).count() <= 3
}

#[test]
fn no_crate_on_a_dead_square_reaches_a_target() {
    let mut tried = 0;
    for puzzle in samples(rooms(Rules::SOKOBAN, "#"), 300) {
        for at in dead_squares(&level_of(&puzzle)) {
            if puzzle.cells[index(&puzzle, at)] != '@' {
                assert!(!can_be_won(&with_only(&puzzle, &[at])), "{puzzle:?}{at:?}");
                tried += 1;
            }
        }
    }
    assert!(tried > 1_000);
}

/// For each push, by row, column and input, whether some walk to it leads to a win within the budget.
fn pushes_by_brute_force(puzzle: &Puzzle, budget: Option<u32>) -> BTreeMap<[usize; 3], bool> {
    let budget = budget.unwrap_or(u32::MAX);
    let mut pushes = BTreeMap::new();
    let mut least = HashMap::<World, u32>::new();
    let mut waiting = std::collections::VecDeque::from([(puzzle.begin(), 0)]);
    while let Some((world, spent)) = waiting.pop_front() {
        let is_cheapest = least.get(&world).is_none_or(|&known| spent < known);
        if !is_cheapest || spent >= budget || puzzle.is_won(&world) {
            continue;
        }
        least.insert(world.clone(), spent);
        for (input, direction) in Direction::ALL.into_iter().enumerate() {
            let Some(turn) = puzzle.act(&world, input) else { continue };
            let (across, down) = direction.offset();
            let faced = (world.player.0 + across, world.player.1 + down);
            let (before, spent) = (world.pieces.get(&faced), spent + turn.cost);
            if before == turn.world.pieces.get(&faced) {
                waiting.push_back((turn.world, spent));
            } else if before != Some(&levelproof_push::Thing::Lock) {
                let wins = pushes.entry([faced.1 as usize, faced.0 as usize, input]).or_default();
                let left = budget.saturating_sub(spent);
                *wins = *wins || puzzle.shortest(turn.world, None).is_some_and(|it| it <= left);
            }
        }
    }
    pushes
}

#[test]
fn each_push_is_judged_as_brute_force_judges_it() {
    let games = [
        (Rules::SOKOBAN, "#"),
        (KICKED_SOKOBAN, "##.^t"),
        (Rules::SOKOBAN, "##.eLk^tT"),
        (Rules::AVENTURA, "####eLk^tT"),
        (Rules::KICK, "####eLk^tT"),
    ];
    for (rules, extras) in games {
        let puzzles = rooms(rules, extras).prop_filter("small", is_small);
        let mut counts = [0, 0];
        for (puzzle, budget) in samples((puzzles, prop::option::of(3..16_u32)), 200) {
            let level = level_of(&puzzle).with_budget(budget);
            let expected = pushes_by_brute_force(&puzzle, budget);
            let key = |at: Cell, direction| [at.row, at.column, direction as usize];
            let pushes = judge_pushes(&level, &[], &limits(), |so_far| {
                for push in so_far.iter().filter(|push| push.verdict != Verdict::Unknown) {
                    let wins = expected[&key(push.at, push.direction)];
                    assert_eq!(push.verdict == Verdict::Beatable, wins, "{puzzle:?}{push:?}");
                }
            });
            let verdict = |wins| if wins { Verdict::Beatable } else { Verdict::Unbeatable };
            let found: Vec<_> =
                pushes.iter().map(|it| (key(it.at, it.direction), it.verdict)).collect();
            let wanted: Vec<_> =
                expected.iter().map(|(&key, &wins)| (key, verdict(wins))).collect();
            assert_eq!(found, wanted, "{puzzle:?}{budget:?}");
            expected.values().for_each(|&wins| counts[usize::from(wins)] += 1);
        }
        assert!(counts.iter().all(|&count| count > 20), "{rules:?}: {counts:?}");
    }
}

#[test]
fn no_push_is_called_losing_for_want_of_time() {
    let cells = "......@$..o.......".chars().collect();
    let level = level_of(&Puzzle { width: 6, cells, rules: Rules::SOKOBAN });
    let pushes = judge_pushes(&level, &[], &Limits::new(Duration::ZERO), |_| {});
    let right = pushes.iter().find(|push| push.direction == Direction::Right).unwrap();
    assert_ne!(right.verdict, Verdict::Unbeatable);
}
