//! Where a start's or a checkpoint's marker puts the player.

use crate::drawn::{assert_fault, boxes, objects, plan_with, read_with, tmx};
use crate::support::only_platform;
use levelproof_platform::{Blueprint, PIXEL};

/// Left, top, width and height in pixels, in a map of 40×30.
type Rect = [i32; 4];

const FLOOR: Rect = [0, 20, 40, 10];

fn game([width, height]: [i32; 2], ground: &str) -> String {
    format!(
        "game = 'jumper'\ngoal = 'right-edge'\n[movement]\ncollider = [{width}, {height}]\n\
         [legend]\n'name:Ground' = '{ground}'\n'name:Go' = ['start', 'checkpoint']\n\
         'name:Start' = 'start'\n'name:Flag' = 'checkpoint'"
    )
}

fn object(name: &str, [x, y, width, height]: Rect) -> String {
    format!("<object name='{name}' x='{x}' y='{y}' width='{width}' height='{height}'/>")
}

fn map(markers: &str, ground: &[Rect]) -> String {
    let ground: String = ground.iter().map(|&area| object("Ground", area)).collect();
    tmx(&objects(&format!("{markers}{ground}")))
}

fn feet(plan: &Blueprint, checkpoint: Option<usize>) -> [i32; 2] {
    let body = plan.spawn_body(checkpoint);
    [body.centre().0 / PIXEL, body.bottom / PIXEL]
}

/// Where the marker puts the feet, which is the same for a start and a checkpoint.
#[track_caller]
fn placed(collider: [i32; 2], marker: Rect, thing: &str, ground: &[Rect]) -> [i32; 2] {
    let plan = plan_with(&game(collider, thing), &[("a.tmx", &map(&object("Go", marker), ground))]);
    assert_eq!(feet(&plan, None), feet(&plan, Some(0)));
    feet(&plan, None)
}

#[track_caller]
fn assert_no_room(collider: [i32; 2], marker: Rect, walls: &[Rect]) {
    let map = map(&object("Go", marker), walls);
    assert_fault(&game(collider, "wall"), &[("a.tmx", &map)], "does not fit at the start");
}

#[test]
fn the_feet_are_at_the_bottom_centre_or_the_point() {
    assert_eq!(placed([4, 8], [11, 6, 4, 14], "wall", &[FLOOR]), [13, 20]);
    assert_eq!(placed([4, 8], [21, 2, 12, 5], "wall", &[FLOOR]), [27, 7]);
    assert_eq!(placed([4, 8], [20, 20, 0, 0], "wall", &[[0, 20, 20, 10]]), [20, 20]);
    assert_eq!(placed([4, 8], [-3, 10, 12, 10], "wall", &[FLOOR]), [3, 20]);
}

#[test]
fn a_marker_on_a_floor_or_a_little_into_it_stands_on_it() {
    for thing in ["wall", "one-way", "ladder"] {
        for top in [20, 23, 26] {
            for (side, depth) in [(0, 0), (0, 2), (10, 0), (10, 3)] {
                let marker = [11, top + depth - side, side, side];
                let feet = placed([4, 8], marker, thing, &[[0, top, 40, 3]]);
                assert_eq!(feet, [11 + side / 2, top], "{thing} {marker:?}");
            }
        }
    }
}

#[test]
fn a_marker_well_below_a_platform_or_on_the_ground_under_one_stays() {
    assert_eq!(placed([4, 8], [10, 16, 10, 10], "one-way", &[[0, 20, 40, 3]]), [15, 26]);
    let steps = [[0, 18, 40, 1], [0, 20, 40, 1]];
    assert_eq!(placed([4, 8], [10, 10, 10, 10], "one-way", &steps), [15, 20]);
}

#[test]
fn a_player_who_is_larger_than_the_marker_is_pushed_out_the_least() {
    let wall = [20, 0, 10, 20];
    assert_eq!(placed([8, 8], [18, 18, 2, 2], "wall", &[FLOOR, wall]), [16, 20]);
    assert_eq!(placed([8, 8], [19, 19, 4, 4], "wall", &[FLOOR, [22, 0, 8, 20]]), [18, 20]);
    assert_eq!(placed([8, 8], [0, 20, 0, 0], "wall", &[FLOOR]), [4, 20]);
    assert_eq!(placed([8, 8], [40, 20, 0, 0], "wall", &[FLOOR]), [36, 20]);
    assert_eq!(placed([4, 12], [10, 5, 4, 4], "wall", &[FLOOR, [0, 0, 40, 5]]), [12, 17]);
}

#[test]
fn a_marker_of_the_whole_height_stands_on_the_ground_that_it_crosses() {
    assert_eq!(placed([4, 8], [12, 0, 2, 30], "wall", &[FLOOR]), [13, 20]);
}

#[test]
fn no_push_goes_through_a_wall() {
    // The slot is too narrow, and there is room just beyond each of its sides.
    assert_no_room([8, 8], [18, 16, 4, 4], &[FLOOR, [17, 0, 1, 20], [22, 0, 1, 20]]);
    // The corridor is too low, and there is room on its roof.
    assert_no_room([4, 12], [18, 20, 0, 0], &[FLOOR, [0, 16, 40, 1]]);
}

#[test]
fn a_marker_deep_in_a_wall_is_an_error_at_its_line() {
    assert_no_room([4, 8], [10, 21, 8, 9], &[FLOOR]);
    let markers = format!("{}\n{}", object("Start", [5, 20, 0, 0]), object("Flag", [25, 28, 0, 0]));
    let read = read_with(&game([4, 8], "wall"), &[("a.tmx", &map(&markers, &[[0, 20, 40, 20]]))]);
    let problem = only_platform(read).map(drop).unwrap_err();
    assert!(problem.cause.contains("does not fit at this checkpoint"), "{problem}");
    assert_eq!(problem.place.unwrap().line, 3);
    assert!(problem.help.unwrap().starts_with("move the checkpoint"));
}

#[test]
fn a_checkpoint_is_not_taken_through_a_wall() {
    let map = map(&object("Go", [10, 16, 4, 4]), &[FLOOR, [14, 0, 1, 20]]);
    let plan = plan_with(&game([4, 4], "wall"), &[("a.tmx", &map)]);
    assert_eq!(boxes(&[plan.checkpoint_area(0)]), [[7, 10, 7, 10]]);
}

#[test]
fn the_start_key_chooses_among_markers() {
    let markers = object("Start", [3, 20, 0, 0]) + &object("Start", [22, 20, 0, 0]);
    let files = [("a.tmx", &*map(&markers, &[FLOOR]))];
    let plan = plan_with(&format!("start = [2, 1]\n{}", game([4, 4], "wall")), &files);
    assert_eq!(feet(&plan, None), [22, 20]);
}

#[test]
fn only_a_spawn_off_the_grid_adds_to_the_fingerprint() {
    let fingerprint = |keys: &str, markers: &str| {
        let game = format!("{keys}\n{}", game([4, 4], "wall"));
        let read = read_with(&game, &[("a.tmx", &map(markers, &[FLOOR]))]);
        only_platform(read).unwrap().level.fingerprint()
    };
    let start = |x| object("Start", [x, 12, 6, 8]);
    let flag = |x| object("Flag", [x, 12, 6, 8]);
    let by_cell = fingerprint("start = [1, 1]", &flag(22));
    assert_eq!(fingerprint("", &(start(12) + &flag(22))), by_cell);
    let moved = [start(13) + &flag(22), start(12) + &flag(23)].map(|it| fingerprint("", &it));
    assert!(!moved.contains(&by_cell) && moved[0] != moved[1]);
}
