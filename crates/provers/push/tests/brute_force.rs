//! Holds the simulation and the prover against a plain reading of the rules, on seeded random levels.

mod reference;
#[path = "../src/testing.rs"]
mod testing;

use levelproof_push::{
    Cell, Direction, Goal, Level, Limits, Mechanic, Play, Proof, Rules, Thing, Verdict,
    count_solutions, find_idle, find_win, needs, solve, straight_walk,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use reference::{Puzzle, level_of};
use std::time::Duration;
use testing::seeded_cases;

fn limits() -> Limits {
    Limits::new(Duration::from_secs(600))
}

/// Maps with every piece. `%`, `&` and `K` are a crate on spikes, an enemy on a trap and a crate on a key.
fn mixed(rules: Rules) -> impl Strategy<Value = Puzzle> {
    let marks = match rules.goal {
        Goal::Npc => "............###$$$eee^tTkL%&K",
        Goal::Targets => "............##$oooo*e^tkL",
    };
    let marks = select(marks.chars().collect::<Vec<_>>());
    let sized = (1..=6_usize, 1..=4_usize)
        .prop_filter("room for two", |(width, height)| width * height > 2);
    let cells = sized.prop_flat_map(move |(width, height)| {
        (Just(width), prop::collection::vec(marks.clone(), width * height))
    });
    (cells, any::<[Index; 2]>()).prop_map(move |((width, mut cells), [start, npc])| {
        let start = start.index(cells.len());
        let npc = (start + 1 + npc.index(cells.len() - 1)) % cells.len();
        cells[start] = '@';
        cells[npc] = 'N';
        Puzzle { width, cells, rules }
    })
}

/// Any game: the three built in, and the other settings of the engine.
fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let kicked_sokoban = Rules { follow: false, blocked_push_counts: true, ..Rules::SOKOBAN };
    prop_oneof![3 => mixed(Rules::AVENTURA), 3 => mixed(Rules::KICK), 2 => mixed(Rules::SOKOBAN), 1 => mixed(kicked_sokoban)]
}

/// Plain Sokoban with crates away from the edge, so that a fair share can be won.
fn sokoban() -> impl Strategy<Value = Puzzle> {
    (
        4..=5_usize,
        4..=5_usize,
        1..=4_usize,
        0..=4_usize,
        prop::bool::weighted(0.2),
        any::<[Index; 16]>(),
    )
        .prop_map(|(width, height, crates, walls, spare_target, picks)| {
            let mut cells = vec!['.'; width * height];
            let mut picks = picks.into_iter();
            let mut place = |inner: bool, changes: &[(char, char)]| {
                let is_inner = |cell: usize| {
                    (1..width - 1).contains(&(cell % width))
                        && (1..height - 1).contains(&(cell / width))
                };
                let change =
                    |mark: char| changes.iter().find(|(from, _)| *from == mark).map(|(_, to)| *to);
                let free: Vec<_> = (0..cells.len())
                    .filter(|&cell| change(cells[cell]).is_some() && (!inner || is_inner(cell)))
                    .collect();
                if let (false, Some(pick)) = (free.is_empty(), picks.next()) {
                    let cell = *pick.get(&free);
                    cells[cell] = change(cells[cell]).unwrap();
                }
            };
            (0..crates).for_each(|_| place(true, &[('.', '$')]));
            (0..crates + usize::from(spare_target))
                .for_each(|_| place(false, &[('.', 'o'), ('$', '*')]));
            place(false, &[('.', '@'), ('o', '+')]);
            (0..walls).for_each(|_| place(false, &[('.', '#')]));
            Puzzle { width, cells, rules: Rules::SOKOBAN }
        })
}

fn removable(level: &Level) -> Vec<(Cell, Thing)> {
    use Thing::{Crate, Enemy, Key, Lock, Spikes, TrapDown, TrapUp};
    let kinds = [Crate, Enemy, Lock, Key, Spikes, TrapDown, TrapUp];
    kinds.into_iter().flat_map(|thing| level.find(thing).map(move |at| (at, thing))).collect()
}

fn assert_shortest(level: &Level, shortest: Option<u32>) {
    let proof = solve(level, &limits());
    assert!(!matches!(proof, Proof::Partial { .. }), "{proof:?}");
    assert_eq!(proof.shortest(), shortest);
    let within_budget =
        shortest.filter(|&moves| level.budget().is_none_or(|budget| moves <= budget));
    assert_eq!(find_win(level, &limits()).unwrap().map(|win| win.moves()), within_budget);
    let beatable = within_budget.is_some();
    assert_eq!(
        proof.verdict(level.budget()),
        if beatable { Verdict::Beatable } else { Verdict::Unbeatable }
    );
}

proptest! {
    #![proptest_config(seeded_cases(4_000, 2026))]

    #[test]
    fn play_follows_the_rules(puzzle in any_puzzle(), inputs in prop::collection::vec(0..4_usize, 0..40)) {
        let mut play = Play::new(level_of(&puzzle));
        let (mut world, mut spent) = (puzzle.begin(), 0);
        for input in inputs {
            let expected = if puzzle.is_won(&world) { None } else { puzzle.act(&world, input) };
            let action = play.step(Direction::ALL[input]);
            prop_assert_eq!(action.map(|action| action.cost()), expected.as_ref().map(|turn| turn.cost));
            if let Some(turn) = expected {
                (world, spent) = (turn.world, spent + turn.cost);
            }
            prop_assert_eq!((play.player().column as i32, play.player().row as i32), world.player);
            prop_assert_eq!(play.pieces().count(), world.pieces.len());
            prop_assert_eq!((play.moves(), play.is_won()), (spent, puzzle.is_won(&world)));
        }
    }

    #[test]
    fn the_least_budget_is_exact(puzzle in any_puzzle(), budget in prop::option::of(0..14_u32)) {
        assert_shortest(&level_of(&puzzle).with_budget(budget), puzzle.shortest(puzzle.begin(), None));
    }

    #[test]
    fn the_count_is_exact(puzzle in any_puzzle(), budget in 0..13_u32) {
        let tally = count_solutions(&level_of(&puzzle), budget, &limits()).unwrap();
        prop_assert_eq!(tally.solutions, puzzle.count(budget));
        prop_assert_eq!(tally.shortest, puzzle.shortest(puzzle.begin(), None).filter(|&moves| moves <= budget));
    }

    #[test]
    fn a_position_in_mid_play_is_solved_exactly(puzzle in any_puzzle(), inputs in prop::collection::vec(0..4_usize, 0..8)) {
        let (mut play, mut world) = (Play::new(level_of(&puzzle).with_budget(Some(20))), puzzle.begin());
        for input in inputs {
            if play.step(Direction::ALL[input]).is_some() {
                world = puzzle.act(&world, input).unwrap().world;
            }
        }
        assert_shortest(&play.remainder(), puzzle.shortest(world, None));
    }

    #[test]
    fn a_mechanic_is_needed_when_no_win_avoids_it(puzzle in any_puzzle(), budget in 4..16_u32) {
        let level = level_of(&puzzle).with_budget(Some(budget));
        let proof = solve(&level, &limits());
        if let Some(solution) = proof.solution().filter(|solution| solution.moves() <= budget) {
            for mechanic in Mechanic::ALL {
                let avoidable = puzzle.shortest(puzzle.begin(), Some(mechanic)).is_some_and(|moves| moves <= budget);
                prop_assert_eq!(needs(&level, solution, mechanic, &limits()), Ok(!avoidable), "{:?}", mechanic);
            }
        }
    }

    #[test]
    fn a_piece_is_idle_when_the_level_without_it_has_the_same_shortest_solutions(puzzle in any_puzzle()) {
        let level = level_of(&puzzle);
        if let Some(moves) = solve(&level, &limits()).shortest().filter(|&moves| moves > 0) {
            let mut pieces = removable(&level);
            let mut idle = Vec::new();
            find_idle(&level, moves, &pieces, &limits(), |at, thing| idle.push((at, thing))).unwrap();
            let tally = |level: &Level| count_solutions(level, moves, &limits()).unwrap();
            pieces.retain(|&(at, thing)| tally(&level.without(at, thing)) == tally(&level));
            prop_assert_eq!(idle, pieces);
        }
    }

    #[test]
    fn a_straight_walk_wins_and_hits_nothing(puzzle in any_puzzle(), budget in 0..10_u32) {
        let level = level_of(&puzzle).with_budget(Some(budget));
        if let Some(walk) = straight_walk(&level) {
            let mut play = Play::new(level);
            prop_assert!(walk.inputs().all(|input| play.step(input).is_some_and(|action| action.letter().is_lowercase())));
            prop_assert!(play.is_won());
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(1_000, 2026))]

    /// The searches pick the form of their states by how much floor a map has. Floor behind a wall
    /// changes that form, and where in it the puzzle lies, but no answer.
    #[test]
    fn every_form_of_state_gives_the_same_answers(puzzle in any_puzzle(), floor in 100..220_usize, budget in 0..13_u32) {
        let rows = [vec!['.'; floor / puzzle.width * puzzle.width], vec!['#'; puzzle.width]];
        let cells = [rows.concat(), puzzle.cells.clone()].concat();
        let (small, large) = (level_of(&puzzle), level_of(&Puzzle { cells, ..puzzle }));
        let shortest = puzzle.shortest(puzzle.begin(), None);
        assert_shortest(&large.clone().with_budget(Some(budget)), shortest);
        prop_assert_eq!(count_solutions(&large, budget, &limits()).unwrap().solutions, puzzle.count(budget));
        if let Some(moves) = shortest.filter(|&moves| moves > 0) {
            let idle = |level: &Level| {
                let mut idle = Vec::new();
                let report = |at: Cell, thing| idle.push((at.column, level.height() - at.row, thing));
                find_idle(level, moves, &removable(level), &limits(), report).unwrap();
                idle
            };
            prop_assert_eq!(idle(&large), idle(&small));
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(500, 2026))]

    #[test]
    fn plain_sokoban_is_solved_in_the_fewest_moves(puzzle in sokoban()) {
        assert_shortest(&level_of(&puzzle), puzzle.shortest(puzzle.begin(), None));
    }

    /// The solver picks its data structures by the size of the board. A corridor that leads away from
    /// the puzzle grows the board, and with a crate at home at its end, the live squares too.
    #[test]
    fn every_size_of_board_gives_the_fewest_moves(
        puzzle in sokoban().prop_filter("small enough for brute force", |puzzle| puzzle.crates() <= 2),
        length in select(vec![12, 20, 40, 80, 200]),
        with_crate in any::<bool>(),
    ) {
        let width = puzzle.width + length;
        let mut cells = Vec::new();
        for (index, row) in puzzle.cells.chunks(puzzle.width).enumerate() {
            cells.extend(row);
            cells.extend(std::iter::repeat_n(if index == 1 { '.' } else { '#' }, length));
        }
        cells[2 * width - 1] = if with_crate { '*' } else { '.' };
        let long = Puzzle { width, cells, ..puzzle };
        // Unwinnable long boards are too slow to exhaust by brute force.
        if length <= 20 || puzzle.shortest(puzzle.begin(), None).is_some() {
            assert_shortest(&level_of(&long), long.shortest(long.begin(), None));
        }
    }
}

#[test]
fn things_that_cannot_share_a_cell_are_refused() {
    let cells = [vec![Thing::Start], vec![Thing::Crate, Thing::Enemy], vec![Thing::Npc]];
    let error = Level::new(3, cells, Rules::KICK).unwrap_err();
    assert_eq!(error.to_string(), "one cell cannot hold both `crate` and `enemy`");
}
