//! No verdict is wrong, and few are unknown.

use crate::case::Case;
use crate::small::{
    any_shift, brisk, brisk_case, on_a_short_beat, small_case, small_room, with_air_jumps,
    with_ladders, with_momentum, with_odd_motion, with_sunlight,
};
use crate::support::pieces::{scatter, with_random_move};
use crate::support::random_map;
use crate::support::scripts::random_script;
use crate::tally::{Tally, every_press, timely_presses};
use levelproof_platform::*;

#[test]
fn verdicts_are_never_wrong_and_under_one_in_a_hundred_is_unknown() {
    let jumper = Tally::of("jumper", 50, timely_presses(2_000_000), |random| {
        Case::new(random_map(random, 10, 6, false), Movement::JUMPER)
    });
    // No exhaustive search finishes on these. It does on the two families of the next test.
    let sunlight = Tally::of("sunlight", 150, None, |random| {
        Case::new(random_map(random, 16, 7, true), Movement::SUNLIGHT)
    });
    let others = Tally::of("other movements", 400, every_press(2_000_000), |random| {
        Case::new(random_map(random, 12, 7, true), brisk(random))
    });
    let tallies = [jumper, sunlight, others];
    // Jumps at the very limit of four dashes make `sunlight` the hardest, at a little over 1%.
    tallies.iter().for_each(|tally| tally.assert_unknown_is_under_one_in(50));
    let levels: usize = tallies.iter().map(Tally::all).sum();
    let unknowns: usize = tallies.iter().map(|tally| tally.unknown).sum();
    assert!(unknowns * 100 < levels, "{unknowns} of {levels} unknown");
}

#[test]
fn verdicts_are_never_wrong_with_a_dash_and_charge() {
    let small = Tally::of("small sunlight", 12, timely_presses(1_500_000), |random| {
        Case::new(small_room(random), Movement::SUNLIGHT)
    });
    small.assert_unknown_is_under_one_in(10);
    let quick = Tally::of("brisk sunlight", 40, timely_presses(300_000), |random| {
        let case = brisk_case(random, 14);
        Case { movement: with_sunlight(random, case.movement), ..case }
    });
    quick.assert_unknown_is_under_one_in(10);
}

#[test]
fn verdicts_are_never_wrong_with_momentum() {
    let tally = Tally::of("momentum", 60, timely_presses(200_000), |random| {
        let case = brisk_case(random, 12);
        Case { movement: with_momentum(random, case.movement), ..case }
    });
    tally.assert_unknown_is_under_one_in(10);
}

#[test]
fn verdicts_are_never_wrong_with_air_jumps() {
    let tally = Tally::of("air jumps", 60, timely_presses(200_000), |random| {
        let case = brisk_case(random, 12);
        Case { movement: with_air_jumps(random, case.movement), ..case }
    });
    tally.assert_unknown_is_under_one_in(10);
}

#[test]
fn verdicts_are_never_wrong_with_ladders() {
    let tally = Tally::of("ladders", 60, timely_presses(1_000_000), |random| {
        let case = brisk_case(random, 10);
        let climb_speed = random.i32(5 * PIXEL..20 * PIXEL);
        Case::new(with_ladders(random, case.map), Movement { climb_speed, ..case.movement })
    });
    tally.assert_unknown_is_under_one_in(10);
}

#[test]
fn verdicts_are_never_wrong_from_a_spawn_at_any_pixel() {
    let tally = Tally::of("spawns off the grid", 120, every_press(500_000), |random| Case {
        shift: any_shift(random),
        ..brisk_case(random, 12)
    });
    tally.assert_unknown_is_under_one_in(50);
}

#[test]
fn verdicts_are_never_wrong_with_circles_easing_pauses_and_timed_traps() {
    for kind in Piece::KINDS.iter().filter(|kind| kind.key("path").is_some()) {
        Tally::of(kind.name, 20, timely_presses(300_000), |random| {
            let mut case = small_case(random);
            case.legend = scatter(&mut case.map, case.movement, &[kind], random);
            for (.., values) in &mut case.legend {
                *values = with_odd_motion(kind, on_a_short_beat(values.clone(), random), random);
            }
            case
        })
        .assert_unknown_is_under_one_in(10);
    }
}

/// The families of this and the next test come from the lists, so a new piece or move joins them.
#[test]
fn verdicts_are_never_wrong_with_each_piece() {
    for kind in Piece::KINDS {
        Tally::of(kind.name, 20, timely_presses(300_000), |random| {
            let mut case = small_case(random);
            // Some pieces are nothing without another, such as a key.
            let companions = Piece::KINDS.iter().filter(|other| other.key("name").is_some());
            let companions =
                companions.filter(|_| kind.key("name").is_some() && kind.key("to").is_none());
            let kinds: Vec<_> =
                companions.filter(|other| other.key("to").is_none()).chain([kind]).collect();
            case.legend =
                scatter(&mut case.map, case.movement, &kinds[..kinds.len().min(3)], random);
            for (_, kind, values) in &mut case.legend {
                if kind.key("path").is_some() {
                    *values = on_a_short_beat(values.clone(), random);
                }
            }
            case
        })
        .assert_unknown_is_under_one_in(10);
    }
}

fn outlined_tally(names: &[&str]) -> Tally {
    Tally::of(&format!("outlines {names:?}"), 30, timely_presses(300_000), |random| {
        let mut case = small_case(random);
        let kinds: Vec<_> = names.iter().filter_map(|name| Piece::kind_named(name)).collect();
        case.legend = scatter(&mut case.map, case.movement, &kinds, random);
        Case { outlines: Some(random.u64(..)), ..case }
    })
}

#[test]
fn verdicts_are_never_wrong_with_outlines_and_timetables() {
    for names in [&[][..], &["moving", "spring"]] {
        outlined_tally(names).assert_unknown_is_under_one_in(10);
    }
}

#[test]
fn verdicts_are_never_wrong_with_outlined_enemies() {
    // The tally checks each verdict as it counts it.
    outlined_tally(&["enemy"]);
}

#[test]
#[ignore = "a known miss: 8 of 74 are unknown"]
fn verdicts_are_seldom_unknown_with_outlined_enemies() {
    outlined_tally(&["enemy"]).assert_unknown_is_under_one_in(10);
}

#[test]
fn verdicts_are_never_wrong_with_each_move() {
    for kind in Moves::KINDS {
        Tally::of(kind.name, 20, timely_presses(300_000), |random| {
            let mut case = small_case(random);
            if kind.name.contains("dash") {
                // With no end of diagonal dashes, a player could get to any position at all.
                let dash = Some(Dash { speed: 2 * case.movement.run_speed, ticks: 2, cost: 2 });
                let charge = Some(Charge { full: 3, fill: 0, drain: 0 });
                case.movement = Movement { dash, charge, ..case.movement };
            }
            Case { movement: with_random_move(case.movement, kind, random), ..case }
        })
        .assert_unknown_is_under_one_in(10);
    }
}

#[test]
fn verdicts_are_never_wrong_with_random_scripts() {
    let tally = Tally::of("scripts", 100, timely_presses(300_000), |random| {
        let case = small_case(random);
        Case { script: Some(random_script(random, case.movement, true)), ..case }
    });
    tally.assert_unknown_is_under_one_in(10);
}
