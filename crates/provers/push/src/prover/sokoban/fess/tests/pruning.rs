//! No rule drops a move that a win needs.

use super::brute_force::{Graph, WORDS, board, levels, position};
use crate::prover::motion::Motion;
use crate::prover::sokoban::fess::board::{Board, Position};
use crate::prover::sokoban::fess::deadlock::{Bipartite, Corrals, crates_to_push, frozen};
use std::sync::LazyLock;

struct Case {
    board: Board<WORDS>,
    graph: Graph,
    positions: Vec<(usize, Position<WORDS>)>,
}

/// Levels that can be won, so that each has both kinds of position.
static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let case = |level| {
        let board = board(&level)?;
        let graph = Graph::of(&level).filter(|graph| graph.pushes_to_win[0].is_some())?;
        Some(Case { positions: graph.positions(&board), board, graph })
    };
    levels(1_500).filter_map(case).collect()
});

fn is_live(board: &Board<WORDS>, motion: Motion, position: &Position<WORDS>) -> bool {
    position.crates.iter().all(|square| {
        let sides = board.sides_in(&position.reach, square);
        let live = board.goals(motion).live_sides[square];
        live != 0 && live & sides == sides
    })
}

fn is_frozen_off_target(board: &Board<WORDS>, motion: Motion, position: &Position<WORDS>) -> bool {
    !frozen(board, motion, position.crates).is_within(&board.goals(motion).squares)
}

fn is_unmatched(
    bipartite: &mut Bipartite<WORDS>,
    board: &Board<WORDS>,
    motion: Motion,
    position: &Position<WORDS>,
) -> bool {
    bipartite.is_deadlock(board, motion, position, frozen(board, motion, position.crates), &mut 0)
}

#[test]
fn dead_squares_frozen_crates_and_matching_rule_out_only_lost_positions() {
    let mut caught = [0; 3];
    for Case { board, graph, positions } in CASES.iter() {
        let mut bipartite = Bipartite::new(board);
        for (index, position) in positions {
            let rule = if !is_live(board, Motion::Push, position) {
                0
            } else if is_frozen_off_target(board, Motion::Push, position) {
                1
            } else if is_unmatched(&mut bipartite, board, Motion::Push, position) {
                2
            } else {
                continue;
            };
            assert_eq!(
                graph.pushes_to_win[*index], None,
                "rule {rule}: {:?}",
                graph.states[*index]
            );
            caught[rule] += 1;
        }
    }
    assert!(caught.iter().all(|&count| count > 1_000), "{caught:?}");
}

#[test]
fn the_same_rules_for_pulls_rule_out_no_position_that_play_can_reach() {
    let mut caught = [0; 3];
    for pair in CASES.windows(2) {
        let Case { board, positions, .. } = &pair[0];
        let mut bipartite = Bipartite::new(board);
        let mut rule_against = |position: &Position<WORDS>| {
            let rules = [
                !is_live(board, Motion::Pull, position),
                is_frozen_off_target(board, Motion::Pull, position),
                is_unmatched(&mut bipartite, board, Motion::Pull, position),
            ];
            rules.iter().position(|&applies| applies)
        };
        for (_, position) in positions {
            assert_eq!(rule_against(position), None);
        }
        // Another level's layouts, where they fit this floor, are mostly out of its reach.
        let count = board.start().crates.len();
        let layouts = pair[1].positions.iter().map(|(_, position)| position.crates);
        for crates in
            layouts.filter(|crates| crates.len() == count && crates.is_within(&board.floor))
        {
            for reach in board.regions(board.floor - crates) {
                rule_against(&Position { crates, reach }).inspect(|&rule| caught[rule] += 1);
            }
        }
    }
    assert!(caught.iter().all(|&count| count > 20), "{caught:?}");
}

#[test]
fn corral_searches_and_the_patterns_that_they_learn_rule_out_only_lost_positions() {
    let (mut by_search, mut by_pattern) = (0, 0);
    for Case { board, graph, positions } in CASES.iter() {
        let (mut bipartite, mut corrals) = (Bipartite::new(board), Corrals::new(board));
        let must_fill = board.must_fill(Motion::Push);
        // The second time round, every position meets every pattern.
        for (index, position) in positions.iter().chain(positions) {
            if !is_live(board, Motion::Push, position)
                || is_frozen_off_target(board, Motion::Push, position)
                || is_unmatched(&mut bipartite, board, Motion::Push, position)
            {
                continue;
            }
            let player = position.reach.first().unwrap();
            for moved in position.crates.iter() {
                if corrals.patterns.rule_out(
                    &position.crates,
                    moved,
                    player,
                    &(must_fill - position.crates),
                ) {
                    by_pattern += 1;
                } else if corrals.is_deadlock(board, position, moved, &must_fill, &mut 0) {
                    by_search += 1;
                } else {
                    continue;
                }
                assert_eq!(graph.pushes_to_win[*index], None, "{:?}", graph.states[*index]);
            }
        }
    }
    assert!(by_search > 300 && by_pattern > 3_000, "{by_search} and {by_pattern}");
}

#[test]
fn a_pi_corral_keeps_a_solution_with_the_fewest_pushes() {
    let mut narrowed = 0;
    for Case { board, graph, positions } in CASES.iter() {
        for (index, before) in positions {
            let Some(pushes @ 1..) = graph.pushes_to_win[*index] else { continue };
            let kept = crates_to_push(board, before, &board.must_fill(Motion::Push));
            let is_kept = |&next: &usize| {
                (before.crates - position(board, &graph.states[next]).crates).is_within(&kept)
            };
            let least = graph
                .pushes_from(*index)
                .filter(is_kept)
                .filter_map(|next| graph.pushes_to_win[next])
                .min();
            assert_eq!(least, Some(pushes - 1), "{:?}", graph.states[*index]);
            narrowed += usize::from(!graph.pushes_from(*index).all(|next| is_kept(&next)));
        }
    }
    assert!(narrowed > 300, "{narrowed}");
}
