//! Holds macro moves, regions and matchings against plain searches.

use crate::prover::motion::Motion;
use crate::prover::sokoban::fess::board::Board;
use crate::prover::sokoban::fess::board::bitboard::Bitboard;
use crate::prover::sokoban::fess::board::grid::Grid;
use crate::prover::sokoban::fess::board::matching::Matching;
use crate::prover::sokoban::fess::board::mover::Mover;
use crate::prover::sokoban::fess::feature_space::features::Features;
use crate::prover::square::Square;
use crate::testing::seeded_cases;
use crate::{Level, Rules, Thing};
use proptest::prelude::*;
use std::collections::BTreeSet;

/// Wide enough for floods to cross words, with crates on targets so that every board is made.
fn clutter(width: usize, kinds: &[u8]) -> Level {
    let things = |(cell, kind): (usize, &u8)| match kind {
        _ if cell == kinds.len() / 2 => vec![Thing::Start],
        0 | 1 => vec![Thing::Wall],
        2 | 3 => vec![Thing::Crate, Thing::Target],
        _ => Vec::new(),
    };
    Level::new(width, kinds.iter().enumerate().map(things), Rules::SOKOBAN).unwrap()
}

fn plain_flood(board: &Board<8>, crates: Bitboard<8>, from: Square) -> Bitboard<8> {
    let (mut reached, mut waiting) = (Bitboard::NONE, vec![from]);
    while let Some(square) = waiting.pop() {
        if board.floor.has(square) && !crates.has(square) && !reached.has(square) {
            reached.insert(square);
            waiting.extend((0..4).map(|side| board.grid.next(square, side)));
        }
    }
    reached
}

fn plain_regions(board: &Board<8>, crates: Bitboard<8>) -> usize {
    let firsts =
        (board.floor - crates).iter().map(|square| plain_flood(board, crates, square).first());
    firsts.collect::<BTreeSet<_>>().len()
}

/// Each square and first square of the player's region that one crate can come to.
fn plain_moves(
    board: &Board<8>,
    motion: Motion,
    others: Bitboard<8>,
    from: Square,
) -> BTreeSet<(Square, Square)> {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![(from, board.player)]);
    while let Some((square, player)) = waiting.pop() {
        let reach = plain_flood(board, others.with(square), player);
        if !found.insert((square, reach.first().unwrap())) {
            continue;
        }
        for side in (0..4).filter(|&side| reach.has(board.grid.next(square, side))) {
            let to = board.grid.next(square, if motion == Motion::Push { side ^ 2 } else { side });
            let player = board.grid.next(to, side);
            if [to, player].iter().all(|&square| (board.floor - others).has(square)) {
                waiting.push((to, player));
            }
        }
    }
    found
}

fn most_matched(sources: &[Bitboard<1>], crates: Bitboard<1>) -> usize {
    let Some((first, rest)) = sources.split_first() else { return 0 };
    let filled =
        (*first & crates).iter().map(|square| 1 + most_matched(rest, crates.without(square)));
    filled.fold(most_matched(rest, crates), usize::max)
}

proptest! {
    #![proptest_config(seeded_cases(60, 2027))]

    #[test]
    fn macro_moves_and_regions_are_those_that_floods_find(
        width in prop_oneof![5..20_usize, 60..70_usize],
        kinds in prop::collection::vec(0..11_u8, 200),
    ) {
        let level = clutter(width, &kinds);
        let Some(board) = Board::<8>::new(&level, Grid::new(&level).unwrap()) else { return Ok(()) };
        let start = board.start();
        prop_assert_eq!(start.reach, plain_flood(&board, start.crates, board.player));
        let mut mover = Mover::new(&board.grid);
        mover.obstacles.load(start.crates.iter());
        let now = Features::of_floor(&board, &start.crates, &mover.obstacles);
        prop_assert_eq!(usize::from(now.regions), plain_regions(&board, start.crates));

        let mut fresh = Mover::new(&board.grid);
        for from in (start.crates & board.dilated(&start.reach)).iter() {
            for motion in [Motion::Push, Motion::Pull] {
                let others = start.crates.without(from);
                let (lifted, crate_states) = mover.moves_of(motion, from, board.sides_in(&start.reach, from), &board.anywhere);
                let mut found = BTreeSet::new();
                for state in crate_states {
                    let after = board.position(others.with(state.square()), board.grid.next(state.square(), state.side()));
                    prop_assert!(found.insert((state.square(), after.reach.first().unwrap())));
                    fresh.obstacles.load(after.crates.iter());
                    prop_assert_eq!(now.without(&lifted).with(state), Features::of_floor(&board, &after.crates, &fresh.obstacles));
                }
                prop_assert_eq!(found, plain_moves(&board, motion, others, from));
            }
        }
    }

    #[test]
    fn a_matching_is_as_large_as_can_be_and_knows_where_it_could_grow(
        sources in prop::collection::vec(prop::collection::vec(0..9_usize, 0..4), 1..8),
        crates in prop::collection::vec(0..9_usize, 0..9),
    ) {
        let sources: Vec<Bitboard<1>> = sources.into_iter().map(Bitboard::from_iter).collect();
        let crates = Bitboard::from_iter(crates);
        let mut matching = Matching::new(9);
        let matched = crates.len() - matching.solve(sources.iter().copied(), crates).len();
        prop_assert_eq!(matched, most_matched(&sources, crates));
        for square in (0..9).filter(|&square| !crates.has(square)) {
            prop_assert_eq!(matching.wanted().has(square), most_matched(&sources, crates.with(square)) > matched);
        }
    }
}
