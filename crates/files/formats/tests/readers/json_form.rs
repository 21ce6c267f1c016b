//! The JSON form, as an engine's script writes it.

use crate::support::{Memory, RULES, drawn, only_platform, read_among};
use levelproof_formats::{Collection, Guess, PlatformEntry, Reader, Target};
use levelproof_platform::{Area, Cell, Limits, PIXEL, Verdict, solve};
use std::path::Path;
use std::time::Duration;

const GAME: &str =
    "game = 'jumper'\n[movement]\ncollider = [12, 16]\n[legend]\n'class:Exit' = 'exit'\n";

fn collection(text: &str, entries: &str, choice: Option<&str>) -> Collection {
    let game = format!("{GAME}{entries}");
    let files = [("a.json", text.as_bytes()), ("levelproof.toml", game.as_bytes())];
    Reader::new(&Memory(&files), &RULES).read(&Target::new("a.json", choice))
}

/// 160 by 64 pixels, with a floor whose top is at 48, a start and an exit. `layers` begin on line 5.
fn level(layers: &str) -> String {
    format!(
        r#"{{"levelproof": 1, "levels": [{{"size": [160, 64], "grid": [16, 16], "layers": [
        {{"name": "Ends", "objects": [{{"role": "solid", "box": [0, 48, 160, 16]}},
            {{"role": "start", "point": [16, 48]}},
            {{"class": "Exit", "box": [144, 32, 16, 16]}}]}},
        {layers}]}}]}}"#
    )
}

fn with_object(object: &str) -> String {
    level(&format!(r#"{{"name": "More", "objects": [{object}]}}"#))
}

#[track_caller]
fn read(text: &str, entries: &str) -> PlatformEntry {
    only_platform(collection(text, entries, None)).unwrap()
}

fn pixels(area: &Area) -> [i32; 4] {
    [area.left, area.top, area.right, area.bottom].map(|units| units / PIXEL)
}

fn doubts(entry: &PlatformEntry) -> Vec<&str> {
    let all = entry.level.blueprint().unmodelled.iter().map(|it| &it.unknown);
    all.filter(|it| it.kind.name() != "sky").map(|it| &*it.what).collect()
}

#[test]
fn rows_in_pixels_and_cells_in_units_with_y_up_are_the_same_level() {
    let in_pixels = r#####"{"levelproof": 1, "levels": [{"size": [64, 48], "grid": [16, 16], "layers": [
        {"name": "G", "role": "solid", "rows": ["..=", " .h", "####"],
         "tiles": {"=": {"role": "one-way"}, "h": {"box": [0, 12, 16, 4]}}},
        {"name": "O", "objects": [{"role": "start", "box": [2, 16, 12, 16]},
            {"class": "Exit", "box": [48, 8, 16, 24]}]}]}]}"#####;
    // The grid is a 32-bit 0.16, and the whole numbers are written as GameMaker writes them.
    let in_units = r#"{"levelproof": 1.0, "y": "up", "pixels_per_unit": 100, "levels": [{
        "origin": [-0.32, -0.16], "size": [0.64, 0.48], "grid": [0.159999996, 0.159999996], "layers": [
        {"name": "G", "role": "solid", "cells": [[-2, -1], [-1.0, -1], [0, -1], [1, -1], [0, 0, 7.0], [0, 1, "="]],
         "tiles": {"=": {"role": "one-way"}, "7": {"box": [0, 0, 0.16, 0.04]}}},
        {"name": "O", "offset": [0.16, 0.08], "objects": [{"role": "start", "box": [-0.46, -0.08, 0.12, 0.16]},
            {"class": "Exit", "name": null, "box": [0, -0.08, 0.16, 0.24]}]}]}]}"#;
    let (one, other) = (read(in_pixels, ""), read(in_units, ""));
    let plan = one.level.blueprint();
    let mut walls: Vec<_> = plan.walls.iter().map(pixels).collect();
    walls.sort();
    assert_eq!(walls, [[0, 32, 64, 48], [32, 28, 48, 32]]);
    assert_eq!(pixels(&plan.platforms[0].area), [32, 0, 48, 16]);
    assert_eq!(pixels(&plan.spawn_body(None)), [2, 16, 14, 32]);
    assert_eq!(pixels(&plan.exits[0]), [48, 8, 64, 32]);
    assert_eq!(doubts(&one), [""; 0]);
    assert_eq!(format!("{plan:?}"), format!("{:?}", other.level.blueprint()));
}

#[test]
fn an_entry_beats_a_role_and_what_has_neither_is_a_doubt() {
    let text = level(
        r#"{"name": "Lava", "role": "solid", "cells": [[4, 2]]},
        {"name": "Odd", "rows": ["", "......?"]}"#,
    );
    let entry = read(&text, "'layer:Lava' = 'spikes'");
    let plan = entry.level.blueprint();
    assert_eq!((plan.walls.len(), pixels(&plan.spikes[0])), (1, [64, 40, 80, 48]));
    assert_eq!(doubts(&entry), ["`class:?` is not in the legend"]);
    let line = |column, row| entry.place(Cell { column, row }).unwrap().line;
    assert_eq!([line(9, 2), line(4, 2), line(6, 1)], [4, 5, 6]);
}

#[test]
fn a_polygon_is_a_slope_and_properties_are_the_keys_of_a_piece() {
    let text = with_object(
        r#"{"role": "solid", "polygon": [[48, 48], [80, 32], [80, 48]]},
        {"name": "Pad", "box": [96, 40, 16, 8], "properties": {"speed": 500, "bouncy": true}}"#,
    );
    let entry = read(&text, "'property:bouncy' = 'spring'");
    let pieces = entry.level.blueprint().pieces.iter();
    let mut pieces: Vec<_> = pieces.map(|it| (pixels(&it.area), it.kind.name)).collect();
    pieces.sort();
    assert_eq!(pieces, [([48, 32, 80, 48], "slope-up"), ([96, 40, 112, 48], "spring")]);
    assert_eq!(doubts(&entry), [""; 0]);
}

#[test]
fn a_circle_is_touched_as_a_circle_and_is_a_doubt_as_ground() {
    // With no jump the player walks to the wall at 64, and only the corner of the circle's box is in reach.
    let text = |circle: &str| {
        let objects = format!(
            r#"{{"role": "solid", "box": [64, 0, 4, 48]}}, {{"class": "Exit", "circle": {circle}}}"#
        );
        with_object(&objects)
    };
    let verdict = |circle| {
        let game = GAME.replace("[legend]", "jump_speed = 0\n[legend]");
        let files = [("a.json", &*text(circle)), ("levelproof.toml", &*game)];
        let entry = crate::support::platform_among(&files).unwrap();
        assert_eq!(doubts(&entry), [""; 0]);
        solve(&entry.level, &Limits::new(Duration::from_secs(120))).verdict()
    };
    assert_eq!(verdict("[78, 18, 16]"), Verdict::Unbeatable);
    assert_eq!(verdict("[72, 24, 16]"), Verdict::Beatable);

    let ball = read(&with_object(r#"{"role": "solid", "circle": [80, 40, 8]}"#), "");
    assert_eq!(doubts(&ball), ["a circle as `wall` (`a solid shape`) is not modelled"]);
}

#[test]
fn a_fault_in_one_level_leaves_the_others_and_each_is_picked_by_name() {
    let whole = level("");
    let body = whole.split_once("\"levels\": [{").unwrap().1.strip_suffix("]}").unwrap();
    let text = format!(
        r#"{{"levelproof": 1, "levels": [{{"name": "One", "sise": 1, {body}, {{"name": "Two", {body}]}}"#
    );
    let read: Vec<_> = collection(&text, "", None).levels.iter().map(Result::is_ok).collect();
    assert_eq!(read, [false, true]);
    let second = only_platform(collection(&text, "", Some("Two"))).unwrap();
    assert_eq!(second.title.unwrap().english(), "Two");
}

#[test]
fn a_fault_names_its_place_and_cause() {
    let good = level("");
    let of_layer = |keys: &str| level(&format!(r#"{{"name": "A", {keys}}}"#));
    for (text, line, wanted) in [
        (good.replace("\"levelproof\": 1", "\"levelproof\": 2"), 1, "must be 1, the only version"),
        (good.replace("\"levels\"", "\"level\""), 1, "did you mean `levels`?"),
        (good.replace("\"size\": [160, 64],", ""), 1, "a level needs `size`"),
        (good.replace("[16, 16]", "16"), 1, "`grid` must be [width, height]"),
        (good.replace("[16, 16]", "[0.16, 0.16]"), 1, "set `pixels_per_unit`"),
        (good.replace("[160, 64]", "[160000, 64000]"), 1, "the map is too large"),
        (
            good.replace("1, \"levels", "1, \"y\": \"north\", \"levels"),
            1,
            "one of \"down\", \"up\"",
        ),
        (good.replace("1, \"levels", "1, \"pixels_per_unit\": 1e9, \"levels"), 1, "comes to more"),
        (level("3"), 5, "a layer must be keys and values"),
        (of_layer(r#""name": "B""#), 5, "`name` is given twice"),
        (of_layer(r#""rows": [[1, 0]]"#), 5, "a row must be text"),
        (of_layer(r#""rows": [], "cells": []"#), 5, "both `rows` and `cells`"),
        (of_layer(r#""cells": [[1]]"#), 5, "a cell must be [column, row]"),
        (of_layer(r#""cells": [[1.5, 0]]"#), 5, "must be whole numbers"),
        (of_layer(r#""tiles": {"x": {"clas": "A"}}"#), 5, "unknown key `clas` in a tile"),
        (with_object("{}"), 5, "an object needs a `box`"),
        (with_object(r#"{"role": "wall", "point": [0, 0]}"#), 5, "one of \"solid\", \"one-way\""),
        (with_object(r#"{"box": [0, 0, 1, 1], "point": [0, 0]}"#), 5, "both `box` and `point`"),
        (with_object(r#"{"box": [0, 0, -1, 1]}"#), 5, "cannot be less than 0"),
        (with_object(r#"{"box": [0, 0, "wide", 1]}"#), 5, "`box` must be a number"),
        (with_object(r#"{"polygon": [[0, 0], [1, 1]]}"#), 5, "at least 3 points"),
        (with_object(r#"{"polyline": [[0, 0], [1]]}"#), 5, "needs 2 numbers here"),
    ] {
        let problem = only_platform(collection(&text, "", None)).map(drop).unwrap_err();
        assert!(problem.to_string().contains(wanted), "`{problem}` lacks `{wanted}`");
        assert_eq!(problem.place.unwrap().line, line, "{wanted}");
    }
}

#[test]
fn roles_serve_a_push_level_too() {
    let text = r######"{"levelproof": 1, "levels": [{"size": [5, 3], "grid": [1, 1], "layers": [{"name": "A",
        "rows": ["#####", "#@$o#", "#####"], "tiles": {"#": {"role": "solid"}, "@": {"role": "start"}}}]}]}"######;
    let game = "game = 'sokoban'\n[legend]\n'class:$' = 'crate'\n'class:o' = 'target'";
    let levels = read_among(&[("a.json", text), ("levelproof.toml", game)]);
    assert_eq!(drawn(&levels), ["#####\n#@$.#\n#####\n"]);
    assert!(levels[0].as_ref().unwrap().unnamed.is_empty());
}

#[test]
fn a_guessed_legend_has_no_line_that_would_undo_a_role() {
    let text = level(
        r#"{"name": "Ground", "role": "one-way", "cells": [[3, 1], [4, 1]]},
        {"name": "Background", "role": "solid", "cells": [[6, 2]]},
        {"name": "Lava", "role": "solid", "cells": [[7, 2]]}"#,
    );
    let guess = Guess::of(Path::new("a.json"), &Memory(&[("a.json", text.as_bytes())])).unwrap();
    let game: toml::Table = guess.text.parse().unwrap();
    let legend = game["legend"].as_table().unwrap();
    let lines: Vec<_> = legend.iter().map(|(key, it)| (&**key, it.as_str().unwrap())).collect();
    assert_eq!(lines, [("class:Exit", "exit"), ("layer:Lava", "spikes")], "{}", guess.text);
    assert!(!game.contains_key("per_level"), "{}", guess.text);
}

#[test]
fn a_start_is_refused_if_a_slanted_ceiling_would_push_the_player_out_of_the_map() {
    let with_tip_at = |x: i32| {
        let ceiling = format!("[[{x}, 32], [{0}, 32], [{0}, 48]]", x + 16);
        let text = with_object(&format!(r#"{{"role": "solid", "polygon": {ceiling}}}"#));
        let start = format!("[{}, 48]}}", x - 2);
        only_platform(collection(&text.replacen("[16, 48]}", &start, 1), "", None))
    };
    let refusal = with_tip_at(8).unwrap_err().to_string();
    assert!(refusal.contains("does not fit at the start"), "{refusal}");
    assert!(with_tip_at(16).is_ok());
}
