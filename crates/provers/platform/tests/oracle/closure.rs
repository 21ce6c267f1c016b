//! No real tick leaves a bound.

use crate::busy::{busy_level, random_hold, rounded_level, scripted_level, suits_last_resort};
use crate::case::Case;
use crate::seeds;
use crate::small::small_case;
use crate::support::limits;
use crate::support::pieces::scatter;
use crate::support::scripts::random_script;
use fastrand::Rng;
use levelproof_platform::*;

#[test]
fn no_tick_of_a_random_script_leaves_the_bound() {
    assert_scripts_are_closed(150, scripted_level);
}

#[test]
fn no_tick_of_a_rounded_collider_leaves_the_bound() {
    assert_scripts_are_closed(150, rounded_level);
}

fn assert_scripts_are_closed(count: u64, draw: fn(&mut Rng) -> Option<(Level, String)>) {
    let mut tried = 0;
    for seed in seeds(count) {
        let mut random = Rng::with_seed(seed);
        let Some((level, script)) = draw(&mut random) else { continue };
        let mut run = Run::new(&level);
        for _ in 0..random.u8(1..12) {
            run.play(&random_hold(&mut random), |_, _| {});
        }
        for from in [level.start(), *run.state()] {
            tried += check_closure(&level, from, seed % 5 == 0, 30, 30_000, &mut random)
                .unwrap_or_else(|escape| panic!("seed {seed}: {escape}\n{script}"));
        }
    }
    assert!(tried > 10_000, "{tried} states show too little");
}

#[test]
fn no_tick_leaves_the_bound_with_outlines_and_timetables() {
    let mut tried = 0;
    for seed in seeds(120) {
        let mut random = Rng::with_seed(seed);
        let mut case =
            Case { outlines: Some(seed), loops: seed % 5 > 0, ..small_case(&mut random) };
        let others = Piece::KINDS.iter().filter(|_| random.u8(..10) == 0);
        let kinds = Vec::from_iter(
            Piece::kind_named(["enemy", "moving"][seed as usize % 2]).into_iter().chain(others),
        );
        case.legend = scatter(&mut case.map, case.movement, &kinds, &mut random);
        case.script = random.bool().then(|| random_script(&mut random, case.movement, true));
        let Some(level) = case.level() else { continue };
        tried += check_closure(&level, level.start(), seed % 3 == 0, 60, 60_000, &mut random)
            .unwrap_or_else(|escape| panic!("seed {seed}: {escape}\n{case}"));
    }
    assert!(tried > 10_000, "{tried} states show too little");
}

fn assert_closed(count: u64, has_extras: bool) {
    const SAMPLES: usize = 60;
    let (mut tried, mut drawn) = (0, std::collections::BTreeSet::new());
    // A count of runs, unlike time, stops a bound at the same point on every machine.
    let most_runs = if has_extras { 60_000 } else { 10_000 };
    for seed in seeds(count) {
        let mut random = Rng::with_seed(seed);
        let Some(level) = busy_level(&mut random, has_extras) else { continue };
        // `soft-lock` and `checkpoint-dead-end` rest on bounds that begin in the middle of a level.
        let mut run = Run::new(&level);
        for _ in 0..random.u8(1..12) {
            run.play(&random_hold(&mut random), |_, _| {});
        }
        let before = tried;
        for (from, is_start) in [(level.start(), true), (*run.state(), false)] {
            let with_last_resorts =
                if has_extras { seed % 3 == 0 } else { is_start && suits_last_resort(&level) };
            tried +=
                check_closure(&level, from, with_last_resorts, SAMPLES, most_runs, &mut random)
                    .unwrap_or_else(|escape| {
                        let Blueprint { movement, pieces, .. } = level.blueprint();
                        panic!("seed {seed}: {escape}\n{movement:?}\n{pieces:?}")
                    });
        }
        if tried > before {
            let Blueprint { movement, pieces, .. } = level.blueprint();
            let moves = Moves::KINDS.iter().filter(|kind| movement.moves.get(kind).is_some());
            drawn.extend(moves.chain(pieces.iter().map(|piece| piece.kind)).map(|kind| kind.name));
        }
    }
    println!("{tried} states were tried");
    assert!(tried > 100 * count as usize, "{tried} states show too little");
    let kinds = Piece::KINDS.len() + Moves::KINDS.len();
    assert_eq!(drawn.len(), kinds * usize::from(has_extras), "only {drawn:?} were drawn");
}

#[test]
fn no_tick_leaves_the_bound() {
    assert_closed(300, false);
}

#[test]
fn no_tick_leaves_the_bound_with_any_piece_or_move() {
    assert_closed(100, true);
}

#[test]
fn the_bound_contains_all_real_play() {
    let (mut landings, mut climbs, mut wins) = (0, 0, 0);
    for seed in seeds(500) {
        let mut random = Rng::with_seed(seed);
        let Some(level) = busy_level(&mut random, false) else { continue };
        let bounds = every_reach(&level, suits_last_resort(&level), &limits()).unwrap();
        let grounds: Vec<_> = bounds.iter().map(|bound| bound.ground(&level)).collect();
        let all_allow = |allows: &dyn Fn(&Reach) -> bool| bounds.iter().all(allows);
        let mut check = |state: &State, outcome| {
            assert!(
                outcome != Outcome::Won || all_allow(&|bound| bound.may_win),
                "seed {seed}: a win"
            );
            assert!(
                !matches!(outcome, Outcome::Died(_)) || all_allow(&|bound| bound.may_die),
                "seed {seed}: {outcome:?}"
            );
            assert!(
                state.checkpoint().is_none_or(|index| all_allow(&|bound| bound.checkpoints[index])),
                "seed {seed}: {state:?}"
            );
            wins += u32::from(outcome == Outcome::Won);
            let feet = (level.body(state).centre().0, state.position().1);
            let rides = level.blueprint().platforms.iter().any(|platform| {
                platform.sweep() != platform.area && platform.area_at(state.clock()).top == feet.1
            });
            if state.is_grounded() && !rides {
                landings += 1;
                assert!(
                    grounds
                        .iter()
                        .all(|ground| ground.iter().any(|surface| surface.contains(feet))),
                    "seed {seed}: {state:?}"
                );
            }
        };
        exhaustive_search(&level, true, 5_000, &mut check);

        // Random play, mostly to the right, goes much further than a search of that size.
        for _ in 0..20 {
            let mut run = Run::new(&level);
            for _ in 0..60 {
                run.play(&random_hold(&mut random), |run, outcome| {
                    climbs += u32::from(run.state().is_climbing());
                    check(run.state(), outcome)
                });
                if !level.blueprint().clues.is_empty() && level.has_read(run.state(), 0) {
                    run.submit("o");
                }
            }
            let missed = (0..run.collected().len())
                .find(|&speck| run.collected()[speck] && !all_allow(&|bound| bound.pickups[speck]));
            assert_eq!(missed, None, "seed {seed}: a speck was touched outside the bound");
        }
    }
    assert!(
        landings > 1_000_000 && climbs > 10_000 && wins > 100,
        "{landings} landings, {climbs} ticks of climbing and {wins} wins show too little"
    );
}
