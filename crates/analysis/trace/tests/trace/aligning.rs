//! What a trace's positions are taken to mean.

use crate::support::{
    TOUR, YARD, compare, compare_as, csv, level, logged_before, moved, read, rows, table,
};
use levelproof_trace::{Anchor, Assumptions, Position, Timing};

type Change = fn(f64, f64) -> (f64, f64);

const FRAMES: [(Change, &str); 8] = [
    (|x, y| (x, y), "the middle of the feet, with y downward"),
    (|x, y| (x, y - 10.0), "the collider's centre, with y downward"),
    (|x, y| (x - 6.0, y - 20.0), "top left corner, with y downward"),
    (|x, y| (x, 256.0 - y), "the middle of the feet, with y upward from the map's bottom"),
    (|x, y| (x - 6.0, 256.0 - y), "bottom left corner, with y upward from the map's bottom"),
    (|x, y| (x, 10.0 - y), "centre, with y upward from the map's top"),
    (|x, y| (x - 16.0, y - 27.0), "a point 16 px left of the feet and 27 px above them"),
    (|x, y| (x, y - 16.0), "a point 0 px right of the feet and 16 px above them"),
];

#[test]
fn each_anchor_axis_and_timing_is_recognised_whether_or_not_the_numbers_are_right() {
    let yard = level(YARD, "");
    let others = [
        "",
        "run_speed = 150; gravity = 1500; jump_speed = 380",
        "acceleration = 700; jump_speed = 330",
    ];
    for movement in others {
        let plain = csv(&level(YARD, movement), TOUR);
        for (text, timing) in
            [(plain.clone(), "after each"), (logged_before(&plain), "before each")]
        {
            for (change, expected) in FRAMES {
                let (comparison, reading) = compare(&yard, moved(&text, change));
                assert!(
                    reading.contains(expected) && reading.contains(timing),
                    "{movement}: {expected}, {timing}: {reading}"
                );
                assert_eq!(comparison.agrees(), movement.is_empty(), "{movement}: {expected}");
            }
        }
    }
}

#[test]
fn whole_pixels_and_a_resting_margin_agree() {
    let yard = level(YARD, "acceleration = 900");
    let changes: [Change; 2] =
        [|x, y| ((x - 6.0).floor(), (y - 20.0).floor()), |x, y| (x + 0.01, y - 0.08)];
    for change in changes {
        let (comparison, reading) = compare(&yard, moved(&csv(&yard, TOUR), change));
        assert!(comparison.agrees() && comparison.largest.pixels > 0.05, "{reading}");
        assert_eq!(comparison.ticks, 574);
    }
}

#[test]
fn a_trace_may_begin_at_any_tick_of_a_run() {
    for movement in ["", "acceleration = 600; braking = 100000"] {
        let yard = level(YARD, movement);
        let all = rows(&csv(&yard, TOUR));
        for first in (12..480).step_by(7) {
            let (comparison, reading) = compare(&yard, table(&all[first..]));
            assert!(
                comparison.agrees(),
                "{movement} from {first}: {:?}\n{reading}",
                comparison.first
            );
            assert!(
                reading.contains("the middle of the feet, with y downward, after"),
                "{first}: {reading}"
            );
            assert!(reading.contains("px from the level's start"), "{first}: {reading}");
            let is_cut = comparison.ticks < all.len() - first - 2;
            assert_eq!(reading.contains("begins in mid-air"), is_cut, "{first}: {reading}");
        }
    }
}

#[test]
fn a_fall_from_another_start_is_compared_too() {
    let high = YARD.replace('@', ".").replacen("###.......", "###.....@.", 1);
    let (same, reading) = compare(&level(YARD, ""), csv(&level(&high, ""), "-*40 R*9"));
    assert!(same.agrees() && same.ticks == 47, "{reading}");
    let (heavier, _) = compare(&level(YARD, ""), csv(&level(&high, "gravity = 1600"), "-*40 R*9"));
    assert!(heavier.first.is_some_and(|first| first.tick < 15));
}

#[test]
fn a_first_row_may_only_say_where_the_player_appears() {
    let high = level(&YARD.replace('@', ".").replacen("###.......", "###.....@.", 1), "");
    let text = csv(&high, TOUR).replacen('\n', "\n0,0,0,0,0,0,0,136,32\n", 1);
    let (comparison, reading) = compare(&high, text);
    assert_eq!((comparison.ticks, comparison.largest.pixels), (574, 0.0));
    assert!(reading.contains("after each"), "{reading}");
}

#[test]
fn a_head_start_is_not_given_at_the_start() {
    let instant = csv(&level(YARD, ""), "R*25");
    assert_eq!(
        compare(&level(YARD, "acceleration = 600"), instant).0.first.map(|it| it.tick),
        Some(1)
    );
}

#[test]
fn the_first_difference_is_the_first_past_the_tolerance() {
    // A quarter of a pixel a tick, from tick 11.
    let faster = csv(&level(YARD, "run_speed = 135"), "-*10 R*20 -*5");
    let yard = level(YARD, "run_speed = 120");
    let first = |tolerance| {
        let given = Assumptions { tolerance, ..Assumptions::default() };
        let comparison = compare_as(&yard, &faster, &given).unwrap().0;
        assert_eq!((comparison.largest.tick, comparison.largest.pixels), (30, 5.0));
        comparison.first.map(|first| (first.tick, first.pixels, first.trace.x, first.ours.x))
    };
    assert_eq!(first(1.0), Some((15, 1.25, 115.25, 114.0)));
    assert_eq!(first(3.0), Some((23, 3.25, 133.25, 130.0)));
    assert_eq!(first(5.0), None);
}

#[test]
fn other_units_or_another_origin_are_refused_until_a_flag_gives_them() {
    let yard = level(YARD, "");
    let (plain, usual) = (csv(&yard, TOUR), Assumptions::default());
    let in_tiles = moved(&plain, |x, y| (x / 16.0, y / 16.0));
    let problem = compare_as(&yard, &in_tiles, &usual).unwrap_err().to_string();
    assert!(
        problem.contains("does not lie on this level") && problem.contains("--scale 16"),
        "{problem}"
    );
    assert!(
        compare_as(&yard, &in_tiles, &Assumptions { scale: 16.0, ..usual }).unwrap().0.agrees()
    );

    let in_world = moved(&plain, |x, y| (x + 2048.0, y - 10.0));
    assert!(compare_as(&yard, &in_world, &usual).unwrap_err().to_string().contains("--offset"));
    let offset = Some(Position { x: -2048.0, y: 0.0 });
    assert!(compare_as(&yard, &in_world, &Assumptions { offset, ..usual }).unwrap().0.agrees());
}

#[test]
fn what_the_designer_says_is_not_overruled() {
    let yard = level(YARD, "");
    let (plain, usual) = (csv(&yard, TOUR), Assumptions::default());
    let late = compare_as(
        &yard,
        logged_before(&plain),
        &Assumptions { timing: Some(Timing::After), ..usual },
    );
    assert_eq!(late.unwrap().0.first.map(|first| first.tick), Some(11));
    let centred = compare_as(&yard, &plain, &Assumptions { anchor: Some(Anchor::Centre), ..usual });
    assert!(centred.is_err());
}

#[test]
fn comparing_ends_at_a_win_or_at_a_death_that_both_die() {
    let hall = |things: &str| level(&format!(".......\n.@..{things}\n#######"), "");
    let open = csv(&level("...........X\n.@..........\n############", "").clone(), "R*3");
    assert!(compare(&hall("..X"), open).0.limits.join("").contains("no jumping"));

    let past_exit = csv(&hall("..X"), "R*19");
    let won = compare(&hall("X.."), &past_exit).0;
    assert!(
        won.agrees() && won.limits[0] == "from tick 11 on nothing is compared, because we have won"
    );

    let spiked = read(&[(
        "a.toml",
        &(crate::support::level_text(".......\n.@..^.X\n#######", "") + "[legend]\n'^' = 'spikes'"),
    )]);
    let respawned = compare(&spiked, csv(&spiked, "R*30")).0;
    assert!(respawned.agrees() && respawned.ticks == 30);
    let mut frozen = rows(&past_exit);
    let last = frozen[11][7];
    frozen[11..].iter_mut().for_each(|row| row[7] = last);
    let both = compare(&spiked, table(&frozen)).0;
    assert!(both.agrees() && both.limits[0].contains("both players die"), "{both:?}");
    assert!(compare(&spiked, &past_exit).0.hint.unwrap().contains("our player dies on spikes"));
}

#[test]
fn positions_are_in_the_maps_own_pixels_though_it_reaches_left_of_its_origin() {
    let chunk = |x| {
        format!(
            r#"{{"x": {x}, "y": 0, "width": 16, "height": 16, "data": {:?}}}"#,
            [[0; 240].as_slice(), &[1; 16]].concat()
        )
    };
    let map = format!(
        r#"{{"type": "map", "orientation": "orthogonal", "infinite": true, "width": 16, "height": 16,
        "tilewidth": 16, "tileheight": 16, "tilesets": [], "layers": [
        {{"type": "tilelayer", "name": "Ground", "chunks": [{}, {}]}},
        {{"type": "objectgroup", "name": "Marks", "objects": [{{"name": "Start", "point": true, "x": -40, "y": 240}}]}}]}}"#,
        chunk(-16),
        chunk(0)
    );
    let game = "game = 'jumper'\ngoal = 'right-edge'\n[legend]\n'layer:Ground' = 'wall'\n'name:Start' = 'start'";
    let entry = read(&[("a.tmj", &map), ("levelproof.toml", game)]);
    let text = csv(&entry, "-*2 R*30");
    assert_eq!(rows(&text)[0][7..], [-40.0, 240.0]);
    assert_eq!(
        compare(&entry, text).1,
        "x and y are the middle of the feet, with y downward, after each tick"
    );
}
