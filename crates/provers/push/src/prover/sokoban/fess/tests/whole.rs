//! The whole search, on small levels and large.

use super::brute_force::{Graph, board, levels};
use crate::prover::motion::Motion;
use crate::prover::sokoban::fess::portfolio::{AttemptOutcome, Portfolio};
use crate::prover::sokoban::fess::strategy::Strategy;
use crate::prover::sokoban::fess::{route, search};
use crate::prover::{Limits, Stop};
use crate::{Level, Rules, Solution, Thing};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

fn unlimited() -> Limits {
    Limits::new(Duration::MAX)
}

#[test]
fn every_strategy_alone_gives_the_verdict_of_brute_force() {
    let mut verdicts = [0; 2];
    for (nth, level) in levels(900).enumerate() {
        // Most are refused at a glance, and a sample of those will do.
        if board(&level).is_none() && nth >= 150 {
            continue;
        }
        let Some(graph) = Graph::of(&level) else { continue };
        let can_be_won = graph.pushes_to_win[0].is_some();
        let Some(board) = board(&level) else {
            assert!(!can_be_won, "{level:?}");
            continue;
        };
        verdicts[usize::from(can_be_won)] += 1;
        let settled = AtomicBool::new(false);
        let mut portfolio = Portfolio::new(&board, unlimited(), &settled);
        // Attempts that are cut short leave something for the next to bridge from.
        for (attempt, budget) in
            (0..Strategy::COUNT).flat_map(|attempt| [(attempt, 600), (attempt, usize::MAX)])
        {
            let strategy = Strategy::new(0, attempt);
            match portfolio.attempt(strategy, budget).unwrap() {
                AttemptOutcome::Solved(positions) => {
                    assert!(
                        Solution::replayed(&level, &route::inputs(&board, &positions).unwrap())
                            .is_some()
                    );
                }
                AttemptOutcome::Unsolvable => assert!(!can_be_won, "{strategy:?}: {level:?}"),
                AttemptOutcome::GaveUp => assert!(
                    budget < usize::MAX
                        || (strategy.motion == Motion::Pull && board.has_spare_targets)
                ),
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 50), "{verdicts:?}");
}

/// A hall with rows of crates at one end, and their targets packed together at the other.
fn hall(width: usize, height: usize, crates: usize) -> Level {
    let mut cells = vec![Vec::new(); width * height];
    let per_column = (height - 1) / 2;
    for nth in 0..crates {
        cells[(1 + nth % per_column * 2) * width + 2 + nth / per_column * 2].push(Thing::Crate);
        cells[(nth % height) * width + width - 1 - nth / height].push(Thing::Target);
    }
    cells[0].push(Thing::Start);
    Level::new(width, cells, Rules::SOKOBAN).unwrap()
}

#[test]
fn halls_of_every_size_are_solved_on_one_thread_or_several() {
    for (width, height) in [(18, 9), (30, 13), (40, 25), (150, 9), (61, 21)] {
        let level = hall(width, height, 16);
        let solve = |threads| search(&level, &unlimited().with_threads(threads)).unwrap().unwrap();
        assert_eq!(solve(1), solve(1));
        for threads in [1, 3] {
            assert!(Solution::replayed(&level, &solve(threads)).is_some(), "{width}×{height}");
        }
    }
}

#[test]
fn it_stops_for_want_of_time_of_memory_or_of_a_board_that_fits() {
    let level = hall(18, 9, 16);
    assert_eq!(search(&level, &Limits::new(Duration::ZERO)), Err(Stop::Time));
    assert_eq!(search(&level, &unlimited().with_memory(1_000)), Err(Stop::Memory));
    assert_eq!(search(&hall(70, 70, 2), &unlimited()), Err(Stop::Undecided));
}
