//! Each cause of a difference gets its own hint.

use crate::support::{TOUR, YARD, compare, csv, level, rows, table};

fn hint(ours: (&str, &str), theirs: (&str, &str), inputs: &str) -> String {
    let (comparison, reading) =
        compare(&level(ours.0, ours.1), csv(&level(theirs.0, theirs.1), inputs));
    assert!(!comparison.agrees(), "{theirs:?}: {reading}");
    comparison.hint.unwrap_or_default()
}

#[test]
fn a_wrong_number_is_named() {
    let off_ledge = "-*5 R*39 RJ*20 -*60";
    let cases = [
        ("", "run_speed = 200", TOUR, "runs at 200 px/s, and ours at 220: see `run_speed`"),
        ("acceleration = 900", "acceleration = 900; run_speed = 150", "R*60", "runs at 150 px/s"),
        ("", "acceleration = 1500", TOUR, "gains speed more slowly than ours: see `acceleration`"),
        ("", "air_acceleration = 500", "J*5 RJ*30", "`air_acceleration`"),
        ("", "braking = 900", TOUR, "stops later than ours: see `braking`"),
        ("", "jump_speed = 400", TOUR, "jumps at 400 px/s, and ours at 430"),
        ("", "gravity = 1300", TOUR, "gravity is 1300 px/s² here, and ours is 1100: see `gravity`"),
        ("", "gravity = 1130", TOUR, "gravity is 1130 px/s² here, and ours is 1100: see `gravity`"),
        ("", "fall_gravity = 1800", TOUR, "1800 px/s² here, and ours is 1100: see `fall_gravity`"),
        ("", "jump_cut = 1", TOUR, "slows your player less than ours: see `jump_cut`"),
        ("", "max_fall_speed = 300", TOUR, "your player falls no faster than 300 px/s"),
        ("max_fall_speed = 300", "", TOUR, "our player falls no faster than 300 px/s"),
        (
            "coyote_time = 0",
            "",
            off_ledge,
            "after leaving the ledge, and ours cannot: see `coyote_time`",
        ),
        ("", "coyote_time = 0", off_ledge, "our player jumps in the air here"),
        (
            "jump_buffer = 0",
            "",
            "-*5 J*40 -*3 J*20",
            "before the landing, and ours does not: see `jump_buffer`",
        ),
        ("", "air_jumps = 1", "-*5 J*25 -*2 J*20", "`air_jumps`"),
        ("", "tick_rate = 30", "-*5 R*8 J*30", "30 rows a second, and we run 60 ticks"),
        ("dash = true", "dash_speed = 480", "-*5 RD*9", "dashes at 480 px/s, and ours at 600"),
    ];
    for (ours, theirs, inputs, expected) in cases {
        let hint = hint((YARD, ours), (YARD, theirs), inputs);
        assert!(hint.contains(expected), "{ours} / {theirs}: {hint}");
    }
}

#[test]
fn a_wall_floor_or_ceiling_that_only_one_has_is_named() {
    let walled = YARD.replace("@...", "@..#");
    let holed = YARD.replace("##############", "#########..###");
    let roofed = YARD.replacen(
        "..........................................",
        "......#...................................",
        2,
    );
    let cases = [
        (YARD, &*walled, "-*5 R*30", "something stops your player"),
        (&walled, YARD, "-*5 R*30", "a wall stops our player"),
        (YARD, &holed, "-*5 R*15 -*30", "our player stands here"),
        (&holed, YARD, "-*5 R*15 -*30", "your player stands here"),
        (YARD, &roofed, "-*5 J*40", "your player meets a ceiling"),
        (&roofed, YARD, "-*5 J*40", "our player meets a ceiling"),
    ];
    for (ours, theirs, inputs, expected) in cases {
        let hint = hint((ours, ""), (theirs, ""), inputs);
        assert!(hint.contains(expected), "{expected}: {hint}");
    }
}

#[test]
fn a_fault_of_the_recorder_is_named() {
    let yard = level(YARD, "");
    let plain = csv(&yard, TOUR);
    let hint = |text: String| compare(&yard, text).0.hint.unwrap_or_default();
    assert!(hint(plain.replace("left", "west")).contains("no column for `left`"));
    assert!(hint(plain.replace("jump", "hop")).contains("no column for `jump`"));
    assert!(
        hint(plain.replace("up", "w").replace("jump", "up")).contains("call its column `jump`")
    );

    let mut presses = rows(&plain);
    (1..presses.len()).rev().for_each(|index| presses[index][3] *= 1.0 - presses[index - 1][3]);
    assert!(hint(table(&presses)).contains("logs only the press"));

    let (mut uneven, mut random) = (rows(&csv(&yard, "-*3 R*30")), fastrand::Rng::with_seed(1));
    (3..33).for_each(|index| uneven[index][7] = uneven[index - 1][7] + 3.0 + random.f64());
    assert!(hint(table(&uneven)).contains("record with a fixed time step"));
}
