//! The rules under a designer's own movement.

use crate::support::check;
use levelproof_platform::{Mechanic, Verdict};

const JUMPER: &str = "charge = false\n[movement]\ndash = false\n";

fn windows(settings: &str, map: &str) -> Vec<u32> {
    let checked = check(&format!("{JUMPER}{settings}"), map);
    checked.review.jumps.iter().filter_map(|jump| jump.window).collect()
}

#[test]
fn a_window_is_the_same_after_a_full_run_up_and_follows_the_tick_rate() {
    let map = "@.{15}X|#{10}.{5}##";
    assert!(matches!(windows("", map)[..], [8..=9]));
    assert!(matches!(windows("acceleration = 200", map)[..], [8..=9]));
    assert!(matches!(windows("tick_rate = 120", map)[..], [16..=18]));
}

#[test]
fn a_short_run_up_leaves_a_narrower_window() {
    let slow = "acceleration = 150\nair_acceleration = 0";
    let [short, long] =
        [3, 9].map(|runway| windows(slow, &format!("@.{{{}}}X|#{{{runway}}}.{{4}}##", runway + 4)));
    assert!(short[0] + 5 < long[0], "{short:?} against {long:?}");
}

#[test]
fn thresholds_are_times_and_not_counts_of_ticks() {
    let settings = |rate| format!("{JUMPER}tick_rate = {rate}\nrun_speed = 200");
    let map = "@.{11}X|#{6}.{5}##";
    check(&settings(120), map).trips("tight-jump", [6, 0], "and 12 ticks (0.10 s) is the least");
    check(&format!("{JUMPER}tick_rate = 30"), map).passes("tight-jump");

    check(&settings(120), "@.{23}X|#{20}...##").passes("long-retry");
    check(&settings(30), "@.{43}X|#{40}...##").trips("long-retry", [40, 0], "7.1 s");
}

#[test]
fn a_route_may_go_by_ladders_and_air_jumps() {
    let ladders =
        check(JUMPER, ".{9}X|.{7}H##|.{7}H##|..H....H##|..H.....##|@.H.....##|###.....##");
    ladders.passes("tight-jump");
    assert_eq!(ladders.review.needs, [Mechanic::Jump, Mechanic::Ladder]);

    let double = check(&format!("{JUMPER}air_jumps = 1"), "@.{12}X|#{5}.{7}##");
    double.passes("tight-jump");
    assert_eq!(double.review.needs, [Mechanic::Jump, Mechanic::AirJump]);
}

#[test]
fn a_drop_that_leaves_a_pickup_behind_is_a_soft_lock() {
    let settings = format!("goal = 'collect-all'\n{JUMPER}");
    let checked = check(&settings, "o.@...|####..|####..|####..|####.o|######");
    checked.trips("soft-lock", [5, 4], "neither finish nor die");
    check(&settings, "o.@...|####H.|####H.|####H.|####Ho|######").passes("soft-lock");
}

#[test]
fn wall_jumps_are_reported_and_nothing_is_proved_past_them() {
    let checked =
        check(&format!("{JUMPER}wall_jump = true"), ".o...|.....|.....|.....|@...X|#####");
    checked.trips("unsupported", [0, 4], "the wall jump is not modelled");
    checked.passes("unreachable-pickup");
    check(JUMPER, "@X|##").passes("unsupported");
}

#[test]
fn unmodelled_things_of_one_kind_share_a_finding() {
    let map = ".e.e.e.e.e.e.e.e|#{16}|.{16}|.{16}|@.{14}X|#{16}";
    let checked = check(&format!("{JUMPER}[legend]\ne = 'enemy'"), map);
    let words = "an enemy is not modelled, here or in 7 other places, such as [3, 0], [5, 0]";
    checked.trips("unsupported", [1, 0], words);
    assert_eq!(checked.review.proof.verdict(), Verdict::Beatable);
}

#[test]
fn a_slope_that_might_be_a_way_out_is_no_trap() {
    let map = "@.....X|##..###|##..###|##..###|##..###|#######";
    check(JUMPER, map).trips("soft-lock", [3, 4], "neither finish nor die");
    let map = "@.....X|##..###|##s.###|##..###|##.s###|#######";
    let sloped = check(&format!("{JUMPER}[legend]\ns = 'slope'"), map);
    sloped.trips("unsupported", [2, 2], "a slope is not modelled, here or at [3, 4]");
    sloped.passes("soft-lock");
}

#[test]
fn a_win_over_the_top_is_reported_unless_there_is_another() {
    let roof = |door| {
        format!(
            ".{{7}}#.....|.{{7}}#.....|.....###.....|.......{door}.....|.@.#...{door}...X.|#{{13}}"
        )
    };
    let checked = check(JUMPER, &roof('#'));
    let finding = checked.trips("over-the-top", [7, 0], "can only be won by passing above the map");
    assert!(checked.replay(finding, "").is_won);
    check(JUMPER, &roof('.')).passes("over-the-top");
    check(JUMPER, &format!(".|{}", roof('#'))).passes("over-the-top");
    let ceiling = check(&format!("sky = 'wall'\n{JUMPER}"), &roof('#'));
    assert_eq!(ceiling.review.proof.verdict(), Verdict::Unbeatable);
}
