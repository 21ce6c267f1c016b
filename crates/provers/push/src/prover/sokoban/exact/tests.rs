//! Holds the exact search against brute force, and its faster parts against its plainer ones.

use super::deadlock_table::DeadlockTable;
use super::search::Search;
use super::walker::Walker;
use super::*;
use crate::prover::collections::store::Store;
use crate::prover::general::lower_bound::LowerBound;
use crate::prover::motion::Motion;
use crate::state::StateRepr;
use crate::testing::seeded_cases;
use crate::{Rules, Solution, Thing};
use levelproof_proof::Meter;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::sync::Arc;
use std::time::Duration;

/// A 6×5 room with five crates, two or more of them already home, and three walls.
fn room(inner: &[usize], anywhere: &[usize]) -> Option<Level> {
    let mut cells = vec![Vec::new(); 30];
    let crates: Vec<_> = inner[..5].iter().map(|nth| (nth / 4 + 1) * 6 + nth % 4 + 1).collect();
    let mut others = anywhere.iter().filter(|cell| !crates.contains(cell));
    crates.iter().for_each(|&cell| cells[cell].push(Thing::Crate));
    crates[..2].iter().for_each(|&cell| cells[cell].push(Thing::Target));
    for thing in [[Thing::Target; 3], [Thing::Wall; 3]].concat().into_iter().chain([Thing::Start]) {
        cells[*others.next()?].push(thing);
    }
    Level::new(6, cells, Rules::SOKOBAN).ok()
}

fn shuffled(count: usize) -> impl Strategy<Value = Vec<usize>> {
    Just((0..count).collect::<Vec<_>>()).prop_shuffle()
}

/// The fewest moves, by a breadth-first search through the real `step`.
fn brute_force(level: &Level) -> Option<u32> {
    let (bound, mut seen, mut state) = (LowerBound::new(level), Store::new(), level.start.clone());
    seen.entry(state.words(), 0);
    let mut id = 0;
    while id < seen.len() {
        let moves = *seen.value(id) + 1;
        for input in Direction::ALL {
            state.load(seen.key(id));
            level.step(&mut state, input);
            if level.is_won(&state) {
                return Some(moves);
            }
            if bound.needed(&state).is_some() {
                seen.entry(state.words(), moves);
            }
        }
        id += 1;
    }
    None
}

/// A square room whose crates, targets and walls are the same after some turns or reflections. One
/// room in four then has a wall or a target more, which may spoil that.
fn symmetric_room() -> impl Strategy<Value = Level> {
    // Each number's bits mirror the columns, mirror the rows and transpose.
    let groups: [&[u8]; 8] =
        [&[1], &[2], &[3], &[4], &[7], &[1, 2, 3], &[3, 5, 6], &[1, 2, 3, 4, 5, 6, 7]];
    let picks = (prop::arbitrary::any::<[Index; 8]>(), 1..=2_usize, 0..=2_usize, 0..8_usize);
    (5..=6_usize, select(groups.to_vec()), picks).prop_filter_map(
        "up to four crates, not all at home",
        |(side, group, (picks, crate_orbits, wall_orbits, flaw))| {
            let mut cells = vec![Vec::new(); side * side];
            let mut picks = picks.into_iter();
            let mut place = |thing: Thing, margin: usize, group: &[u8]| {
                let span = side - 2 * margin;
                let pick = picks.next()?.index(span * span);
                for kind in group.iter().chain(&[0]) {
                    let flip = |at, bit| if kind & bit == 0 { at } else { side - 1 - at };
                    let (column, row) =
                        (flip(pick % span + margin, 1), flip(pick / span + margin, 2));
                    let cell =
                        if kind & 4 == 0 { row * side + column } else { column * side + row };
                    if !cells[cell].contains(&thing) {
                        cells[cell].push(thing);
                    }
                }
                Some(())
            };
            for _ in 0..crate_orbits {
                place(Thing::Crate, 1, group)?;
                place(Thing::Target, 0, group)?;
            }
            (0..wall_orbits).try_for_each(|_| place(Thing::Wall, 0, group))?;
            place(Thing::Start, 0, &[])?;
            if let Some(&thing) = [Thing::Wall, Thing::Target].get(flaw) {
                place(thing, 0, &[])?;
            }
            let level = Level::new(side, cells, Rules::SOKOBAN).ok()?;
            (level.start.crates().count() <= 4 && !level.is_won(&level.start)).then_some(level)
        },
    )
}

/// The floor along a random walk in 14×12 cells, which is ragged, with crates at home on some of
/// it.
fn ragged_board() -> impl Strategy<Value = Level> {
    let strides = prop::collection::vec((0..4_usize, 1..6_usize, prop::bool::weighted(0.4)), 8..50);
    strides.prop_map(|strides| {
        let mut cells = vec![vec![Thing::Wall]; 14 * 12];
        let (mut column, mut row) = (7, 6);
        for (way, steps, has_crate) in strides {
            let (across, down) = Direction::ALL[way].offset();
            for _ in 0..steps {
                (column, row) = ((column + across).clamp(0, 13), (row + down).clamp(0, 11));
                cells[(row * 14 + column) as usize].retain(|&thing| thing != Thing::Wall);
            }
            if has_crate {
                cells[(row * 14 + column) as usize] = vec![Thing::Crate, Thing::Target];
            }
        }
        cells[6 * 14 + 7] = vec![Thing::Start];
        Level::new(14, cells, Rules::SOKOBAN).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded_cases(600, 2026))]

    /// Levels small enough for brute force are solved long before symmetries are looked for.
    #[test]
    fn symmetries_do_not_change_the_answer(level in symmetric_room(), nodes in 0..40_usize) {
        let shortest = brute_force(&level);
        let Some(board) = Board::new(&level) else {
            prop_assert_eq!(shortest, None);
            return Ok(());
        };
        let mut search = RestartingSearch::<BitLayout<1>, BitFlood<u64>>::new(board, Objective::Shortest);
        search.seeks_symmetries_at = Some(nodes);
        prop_assert_eq!(search.run(&Limits::new(Duration::from_secs(600))), Ok(()));
        let moves = search.inputs().map(|inputs| Solution::replayed(&level, &inputs).unwrap().moves());
        prop_assert_eq!(moves, shortest);
    }

    #[test]
    fn a_search_that_is_paused_again_and_again_ends_as_one_that_is_not(inner in shuffled(12), anywhere in shuffled(30)) {
        let level = room(&inner, &anywhere).unwrap();
        let limits = Limits::new(Duration::from_secs(600));
        let whole = begin(&level).run(&limits);
        let (mut paused, mut proved, mut memory) = (begin(&level), 0, 0);
        let last = loop {
            memory += 16 << 10;
            match paused.run(&limits.with_memory(memory)) {
                Proof::Partial { at_least, .. } => {
                    prop_assert!((proved..=whole.shortest().unwrap_or(u32::MAX)).contains(&at_least));
                    proved = at_least;
                }
                proof => break proof,
            }
        };
        prop_assert_eq!(last.shortest(), whole.shortest());
    }

    #[test]
    fn rings_on_overlapping_rows_walk_as_a_flood_does(level in ragged_board()) {
        let fits = |board: &Board| Projection::new(board).size() <= 128;
        let Some(board) = Board::new(&level).filter(fits) else { return Ok(()) };
        let (mut rings, mut flood) = (BitFlood::<u128>::new(&board), QueueFlood::new(&board));
        rings.flood_from(&board, board.player, &board.crates);
        flood.flood_from(&board, board.player, &board.crates);
        for square in 0..board.wall() {
            let steps = flood.reaches(square).then(|| flood.steps_to(square));
            prop_assert_eq!(rings.reaches(square).then(|| rings.steps_to(square)), steps);
        }
        for motion in [Motion::Push, Motion::Pull] {
            for crates in board.crates.chunks(16) {
                prop_assert_eq!(rings.shifts(&board, motion, crates), flood.shifts(&board, motion, crates));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(150, 2026))]

    /// Levels small enough for brute force are solved before the larger tables are ever built.
    #[test]
    fn no_table_of_groups_changes_the_answer(inner in shuffled(12), anywhere in shuffled(30)) {
        let level = room(&inner, &anywhere).unwrap();
        let Some(board) = Board::new(&level).map(Arc::new) else { return Ok(()) };
        let limits = Limits::new(Duration::from_secs(600));
        let moves = |groups: &Option<DeadlockTable>, objective| {
            let mut search = Search::<BitLayout<1>, BitFlood<u64>>::new(board.clone(), groups.clone(), objective);
            assert_eq!(search.run(usize::MAX, &limits), Ok(true));
            search.inputs().map(|inputs| Solution::replayed(&level, &inputs).unwrap().moves())
        };
        let plain = moves(&None, Objective::Shortest);
        let mut groups = None;
        for size in 2..=4 {
            groups = DeadlockTable::build::<QueueFlood>(&board, size, groups.as_ref(), &mut Meter::new(&limits)).ok();
            prop_assert_eq!(moves(&groups, Objective::Shortest), plain);
            prop_assert_eq!(moves(&groups, Objective::Any).is_some(), plain.is_some());
        }
    }
}

#[test]
fn a_board_of_thousands_of_crates_begins_with_little_memory() {
    const SIDE: usize = 120;
    let things = |cell: usize| match (cell / SIDE % 3, cell % SIDE % 3) {
        _ if cell == 0 => vec![Thing::Start],
        (1, 1) => vec![Thing::Crate],
        (1, 2) => vec![Thing::Target],
        _ => Vec::new(),
    };
    let level = Level::new(SIDE, (0..SIDE * SIDE).map(things), Rules::SOKOBAN).unwrap();
    assert!((1..1 << 20).contains(&begin(&level).bytes()));
}
