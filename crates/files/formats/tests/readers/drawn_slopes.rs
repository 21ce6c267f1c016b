//! Polygons, lines and points as ground.

use crate::drawn::*;
use crate::support::only_platform;
use levelproof_platform::{Area, Blueprint, PIXEL};

fn drawn(thing: &str, object: &str) -> Blueprint {
    plan(&format!("'layer:Things' = '{thing}'"), &[("a.tmx", &tmx(&objects(object)))])
}

fn shape(form: &str, points: &str) -> String {
    format!("<object x='10' y='10'><{form} points='{points}'/></object>")
}

fn slopes(plan: &Blueprint) -> Vec<(&str, &str, [i32; 4])> {
    let pieces = plan.pieces.iter();
    pieces.map(|it| (it.kind.name, it.values.name("solid"), boxes([&it.area])[0])).collect()
}

#[test]
fn a_polygon_is_boxes_with_triangles_on_top_and_beneath() {
    for thing in ["wall", "slope", "slope-up"] {
        let plan = drawn(thing, &shape("polygon", "0,5 10,0 20,0 20,20 10,15 0,15"));
        let wanted =
            [("slope-up", "below", [10, 10, 10, 5]), ("slope-down", "above", [20, 25, 10, 5])];
        assert_eq!(slopes(&plan), wanted);
        assert_eq!(boxes(&plan.walls), [[10, 15, 10, 10], [20, 10, 10, 15]]);
        assert_eq!(
            plan.unmodelled.iter().filter(|it| it.unknown.what.contains("model")).count(),
            0
        );
    }
}

#[test]
fn the_parts_of_any_polygon_fill_it_exactly() {
    let size = |area: &Area| {
        f64::from(area.right - area.left) * f64::from(area.bottom - area.top)
            / f64::from(PIXEL).powi(2)
    };
    let mut solid_count = 0;
    for mut random in (0..300).map(fastrand::Rng::with_seed) {
        // Corners that go once round a point, and so make no crossing.
        let count = random.usize(4..9);
        let corner = |index: usize| {
            let turn = (index as f64 + random.f64() * 0.8) / count as f64;
            let ((sine, cosine), radius) =
                ((turn * std::f64::consts::TAU).sin_cos(), 4.0 + random.f64() * 5.0);
            (15.0 + radius * cosine, 10.0 + radius * sine)
        };
        let corners: Vec<_> = (0..count).map(corner).collect();
        let points: Vec<_> = corners.iter().map(|(x, y)| format!("{x},{y}")).collect();
        let plan = drawn("wall", &shape("polygon", &points.join(" ")));
        if plan.pieces.iter().any(|piece| piece.values.name("solid") == "line") {
            continue;
        }
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        let whole: f64 = sides.map(|(from, to)| (from.0 * to.1 - to.0 * from.1) / 2.0).sum();
        let triangles: f64 = plan.pieces.iter().map(|piece| size(&piece.area) / 2.0).sum();
        let boxes: f64 = plan.walls.iter().map(size).sum();
        assert!((triangles + boxes - whole).abs() < 0.02, "{points:?}");
        solid_count += 1;
    }
    assert!(solid_count > 30, "{solid_count}");
}

#[test]
fn a_thin_slanted_polygon_is_its_edges() {
    let plan = drawn("wall", &shape("polygon", "0,0 20,10 20,12 0,2"));
    let wanted =
        [("slope-down", "line", [10, 10, 20, 10]), ("slope-down", "line", [10, 12, 20, 10])];
    assert_eq!(slopes(&plan), wanted);
    let ends: Vec<_> = plan.walls.iter().map(|it| (it.left / PIXEL, it.top / PIXEL)).collect();
    assert_eq!(ends, [(10, 10), (30, 20)]);
}

#[test]
fn a_one_way_shape_is_its_top_and_is_cut_at_the_maps_side() {
    for form in ["polyline", "polygon"] {
        let plan = drawn("one-way", &shape(form, "0,15 0,10 10,10 50,-10 50,15"));
        assert_eq!(slopes(&plan), [("slope-up", "one-way", [20, 10, 20, 10])]);
        assert_eq!(boxes(plan.platforms.iter().map(|it| &it.area)), [[10, 20, 10, 1]]);
        assert_eq!(plan.walls, []);
    }
}

#[test]
fn a_slopes_tile_flips_with_or_without_a_collision_shape() {
    let shaped = "<objectgroup><object><polygon points='0,10 10,0 10,10'/></object></objectgroup>";
    let row = [1, 1 | 1 << 31, 1 | 1 << 30, 1 | 3 << 30].map(|gid: u32| gid.to_string()).join(",");
    for (thing, shapes) in [("wall", shaped), ("slope-up", "")] {
        let tileset = format!(
            "<tileset firstgid='1' name='T' tilewidth='10' tileheight='10'>\
             <tile id='0'>{shapes}</tile></tileset>"
        );
        let map = tmx(&(tileset + &floor("Ground", &row)));
        let wanted = [
            ("slope-up", "below", [0, 20, 10, 10]),
            ("slope-down", "below", [10, 20, 10, 10]),
            ("slope-down", "above", [20, 20, 10, 10]),
            ("slope-up", "above", [30, 20, 10, 10]),
        ];
        assert_eq!(slopes(&plan(&format!("'tile:1' = '{thing}'"), &[("a.tmx", &map)])), wanted);
    }
}

#[test]
fn a_point_is_a_hazard_in_its_cell_and_a_slope_with_no_shape_is_a_doubt() {
    assert_eq!(boxes(&drawn("spikes", "<object x='25' y='20'/>").spikes), [[20, 10, 10, 10]]);
    let plan = drawn("slope", "<object x='10' y='10' width='10' height='10'/>");
    assert!(plan.pieces.is_empty() && plan.unmodelled[0].unknown.what.contains("a slope"));
}

#[test]
fn the_player_walks_over_a_hill_of_any_shape() {
    let game = "game = 'jumper'\nstart = [0, 1]\ngoal = 'right-edge'\n\
                movement = { collider = [4, 4], run_speed = 30 }\nlegend.'layer:Things' = 'wall'";
    for hill in [
        shape("polygon", "-10,15 0,15 7.3,8.1 11,7.7 22,15 30,15 30,20 13,17 -10,20"),
        shape("polyline", "-10,15 0,15 7.3,8.1 11,8.1 22,15 30,15"),
        "<object x='-2' y='26' width='45' height='2' rotation='-12'/>".to_owned(),
    ] {
        let entry = only_platform(read_with(game, &[("a.tmx", &tmx(&objects(&hill)))])).unwrap();
        assert!(is_won_by_running(&entry.level, 90), "{hill}");
    }
}
