//! Known numbers are recovered from traces that were made with them.

use crate::support::{
    TOUR, YARD, compare, csv, level, level_text, logged_before, moved, read, trace,
};
use levelproof_formats::PlatformEntry;
use levelproof_proof::Limits;
use levelproof_trace::{Assumptions, Bound, Fit};
use std::time::Duration;

pub fn fit(entry: &PlatformEntry, text: &str) -> Fit {
    Fit::of(entry, &trace(text).unwrap(), &Assumptions::default(), &Limits::new(Duration::MAX))
        .unwrap()
}

/// As a game file's lines, with `;` between them.
pub fn proposed(fit: &Fit) -> String {
    let lines = fit.proposals.iter().map(|it| format!("{} = {}", it.key, it.value));
    lines.collect::<Vec<_>>().join("; ")
}

#[test]
fn exactly_the_numbers_that_differ_are_proposed() {
    let cases = [
        "",
        "run_speed = 173",
        "gravity = 1850; jump_speed = 512.5",
        "run_speed = 130; gravity = 980; jump_speed = 300; jump_cut = 1",
        "run_speed = 160; gravity = 1400; jump_speed = 360; jump_cut = 0.35; max_fall_speed = 280",
        "run_speed = 180; acceleration = 1200; braking = 1500",
        "run_speed = 150; jump_speed = 350; acceleration = 900; braking = 1300; fall_gravity = 1900; air_acceleration = 450; air_braking = 200",
    ];
    for movement in cases {
        let plain = csv(&level(YARD, movement), TOUR);
        for text in [moved(&logged_before(&plain), |x, y| (x, 266.0 - y)), plain] {
            let fit = fit(&level(YARD, ""), &text);
            assert_eq!(proposed(&fit), movement);
            assert!(
                fit.comparison.largest.pixels < 0.01 && fit.matching_share == 1.0,
                "{movement}"
            );
        }
    }
}

#[test]
fn a_key_is_given_back_its_instant_effect_as_a_bound() {
    let fit = fit(&level(YARD, "acceleration = 600"), &csv(&level(YARD, ""), TOUR));
    assert!(fit.comparison.agrees(), "{}", proposed(&fit));
    assert_eq!(fit.proposals[0].key, "acceleration");
    assert_eq!(fit.proposals[0].bound, Some(Bound::AtLeast));
}

/// Movements of the sort that games have, with round numbers.
fn random_movement(random: &mut fastrand::Rng) -> String {
    let mut lines = vec![
        format!("run_speed = {}", 10 * random.u32(9..21)),
        format!("gravity = {}", 100 * random.u32(12..25)),
        format!("jump_speed = {}", 10 * random.u32(30..42)),
    ];
    let optional = [
        format!("jump_cut = 0.{}", random.u32(6..9)),
        format!("max_fall_speed = {}", 10 * random.u32(20..29)),
        format!(
            "acceleration = {}; braking = {}",
            100 * random.u32(8..15),
            100 * random.u32(8..15)
        ),
    ];
    lines.extend(optional.into_iter().filter(|_| random.bool()));
    lines.join("; ")
}

#[test]
fn random_movements_are_recovered_exactly_and_mostly_so_from_whole_pixels() {
    let (mut random, mut misses) = (fastrand::Rng::with_seed(16), Vec::new());
    for _ in 0..20 {
        let movement = random_movement(&mut random);
        let text = csv(&level(YARD, &movement), TOUR);
        assert_eq!(proposed(&fit(&level(YARD, ""), &text)), movement);

        let rough = fit(&level(YARD, ""), &moved(&text, |x, y| (x.floor(), y.floor())));
        if proposed(&rough) != movement {
            assert!(!rough.comparison.agrees(), "wrong numbers are vouched for: {movement}");
            misses.push((proposed(&rough), movement));
        }
    }
    assert!(misses.len() <= 2, "{misses:#?}");
}

#[test]
fn what_the_trace_does_not_try_is_not_proposed() {
    let theirs = level(YARD, "run_speed = 100; gravity = 2000; jump_speed = 300; climb_speed = 40");
    let fit = fit(&level(YARD, ""), &csv(&theirs, "-*5 R*20 L*20 -*5"));
    assert_eq!(proposed(&fit), "run_speed = 100");
    assert!(
        ["gravity", "jump_speed", "climb_speed"]
            .iter()
            .all(|key| fit.untested.contains(&key.to_string()))
    );

    let fit = self::fit(&level(YARD, ""), &csv(&level(YARD, "run_speed = 100"), TOUR));
    assert_eq!(fit.confirmed, ["gravity", "jump_speed", "jump_cut"]);
}

#[test]
fn a_number_that_the_trace_limits_on_one_side_is_said_to_be_so() {
    let late_jump = csv(&level(YARD, "coyote_time = 0.3"), "-*5 R*44 RJ*20 -*60");
    let fit = fit(&level(YARD, ""), &late_jump);
    assert_eq!(fit.lines().len(), 2, "{:?}", fit.matching_share);
    assert_eq!(fit.lines()[1], "coyote_time = 0.17         # was 0.1, and more would match too");
    assert!(fit.proposals.len() == 1 && fit.comparison.agrees());
}

#[test]
fn pasted_lines_make_the_trace_agree() {
    let cases = [
        (
            "dash = true",
            "dash_speed = 450; dash_time = 0.2",
            "-*5 RD*20 -*9 LD*20 -*9",
            "dash_speed = 450; dash_time = 0.2",
        ),
        (
            "",
            "air_jumps = 1; air_jump_speed = 300",
            "-*5 J*20 -*2 J*30 -*40",
            "air_jumps = 1; air_jump_speed = 300",
        ),
        (
            "wall_jump = { lock = 0.2 }",
            "wall_jump = { speed = 350, push = 140, lock = 0.2 }",
            "R*45 -*30 L*40 LJ*14 L*2 LJ*25 -*40",
            "wall_jump.speed = 350; wall_jump.push = 140",
        ),
    ];
    for (ours, theirs, inputs, expected) in cases {
        let text = csv(&level(YARD, theirs), inputs);
        let fit = fit(&level(YARD, ours), &text);
        assert_eq!(proposed(&fit), expected);
        let pasted = read(&[("a.toml", &(level_text(YARD, "") + &fit.lines()[1..].join("\n")))]);
        assert_eq!(compare(&pasted, &text).0.largest.pixels, 0.0, "{:?}", fit.lines());
    }
}

#[test]
fn no_numbers_are_proposed_for_a_rule_that_no_key_has() {
    // The player surges and slows as they run.
    let text = moved(&csv(&level(YARD, "run_speed = 60"), "-*5 R*90 L*150"), |x, y| {
        (x + 5.0 * ((x - 104.0) / 8.0).sin(), y)
    });
    let fit = fit(&level(YARD, ""), &text);
    assert!(
        fit.proposals.is_empty() && fit.lines().is_empty() && fit.matching_share < 0.5,
        "{fit:?}"
    );
    assert_eq!(fit.worst_steps, Some("with a direction held"));
}
