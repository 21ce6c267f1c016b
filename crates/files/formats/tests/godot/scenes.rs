//! Instances, overrides, inheritance, uids, transforms and shapes.

use crate::support::*;
use levelproof_formats::{Disk, Files, Problem};
use levelproof_platform::{Limits, Verdict, soft_locks, solve};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

fn with_block(block: &str) -> Project {
    let project = Project::new();
    project.write("block.tscn", &thing(&[], "StaticBody2D", "box", block));
    project
}

#[test]
fn a_level_needs_no_legend_for_its_ground_or_its_start() {
    let project = Project::new();
    let entry = project.read(&level(&[], ""));
    assert_eq!((walls(&entry), start(&entry)), (vec![FLOOR], [12.0, -16.0, 28.0, 0.0]));
    assert_eq!((project.doubts(&entry), verdict(&entry)), (vec![], Verdict::Beatable));
}

#[test]
fn a_wall_that_is_too_high_is_unbeatable_until_the_level_overrides_the_jump() {
    let project = Project::new();
    let wall = shaped("Wall", "StaticBody2D", ".", (160, -40), "box", "scale = Vector2(1, 5)");
    assert_eq!(verdict(&project.read(&level(&[], &wall))), Verdict::Unbeatable);
    assert_eq!(
        verdict(&project.read(&level(&[], &format!("jump_speed = 450.0\n\n{wall}")))),
        Verdict::Beatable
    );
}

#[test]
fn an_override_replaces_a_property_and_reaches_the_children_of_an_instance() {
    let project = with_block("position = Vector2(500, 500)");
    let changed = "[node name=\"Shape\" parent=\"B\" index=\"0\"]\nshape = SubResource(\"usual\")\n\n\
                   [node name=\"Gone\" parent=\"B\"]\nposition = Vector2(1, 1)\n\n\
                   [node name=\"Lost\" type=\"StaticBody2D\" parent=\"B/Gone\"]\n\n[editable path=\"B\"]";
    let blocks = instance("A", "block.tscn", (100, -40), "")
        + &instance("B", "block.tscn", (200, -40), "")
        + changed;
    let entry = project.read(&level(&["block.tscn"], &blocks));
    assert_eq!(other_walls(&entry), [[92.0, -48.0, 108.0, -32.0], [190.0, -50.0, 210.0, -30.0]]);
}

#[test]
fn an_inherited_scene_has_its_base_and_only_the_level_that_has_ground_is_found() {
    let project = with_block("");
    let base = "[node name=\"Base\" type=\"Node2D\"]\n\n".to_owned()
        + &instance("Player", "player.tscn", (0, 0), "");
    project.write("base.tscn", &scene(&["player.tscn"], &base));
    let nodes = "[node name=\"One\" instance=ExtResource(\"base.tscn\")]\n\n\
                 [node name=\"Player\" parent=\".\" index=\"0\"]\nposition = Vector2(40, -8)\n\n"
        .to_owned()
        + &shaped("Floor", "StaticBody2D", ".", (160, 8), "floor", "")
        + &shaped("Exit", "Area2D", ".", (300, -8), "box", "");
    project.write("levels/one.tscn", &scene(&["base.tscn"], &nodes));
    let wrapper = "[node name=\"Main\" type=\"Node2D\"]\n\n".to_owned()
        + &instance("One", "levels/one.tscn", (0, 0), "");
    project
        .write("main.tscn", &scene(&["levels/one.tscn"], &wrapper))
        .write("addons/a/example.tscn", &level(&[], ""));
    let levels: Vec<_> = project.read_all(&Disk).into_iter().map(Result::unwrap).collect();
    assert_eq!(levels.iter().map(name_of).collect::<Vec<_>>(), ["one.tscn"]);
    assert_eq!(start(&levels[0]), [32.0, -16.0, 48.0, 0.0]);
}

#[test]
fn a_known_uid_wins_over_a_stale_path_and_an_unknown_one_does_not() {
    let project = with_block("");
    let moved =
        thing(&[], "StaticBody2D", "usual", "").replace("format=3", "format=3 uid=\"uid://moved\"");
    project.write("far/away.tscn", &moved);
    let width = |reference: &str| {
        let text = level(&["block.tscn"], &instance("A", "block.tscn", (100, -40), ""));
        let [left, _, right, _] =
            other_walls(&project.read(&text.replace("path=\"res://block.tscn\"", reference)))[0];
        right - left
    };
    assert_eq!(width("uid=\"uid://moved\" path=\"res://block.tscn\""), 20.0);
    assert_eq!(width("uid=\"uid://moved\" path=\"res://gone.tscn\""), 20.0);
    assert_eq!(width("uid=\"uid://other\" path=\"res://block.tscn\""), 16.0);
    assert_eq!(width("path=\"far/../BLOCK.tscn\""), 16.0);
}

#[test]
fn a_script_is_found_by_the_uid_beside_it() {
    let project = Project::new();
    let player = std::fs::read_to_string(project.path("player.tscn")).unwrap();
    project.write(
        "player.tscn",
        &player.replace("path=\"res://player.gd\"", "uid=\"uid://p\" path=\"res://old.gd\""),
    );
    project.write("player.gd.uid", "uid://p\n");
    assert!(project.read(&level(&[], "")).game.settings.scripted().is_some());
}

#[test]
fn transforms_compose_until_a_plain_node_or_top_level() {
    let project = Project::new();
    let walls_under = |parent: &str, more: &str| {
        let nodes = "[node name=\"A\" type=\"Node2D\" parent=\".\"]\nposition = Vector2(100, -100)\n\
                     rotation = 1.5708\nscale = Vector2(2, 1)\n\n[node name=\"B\" type=\"Node\" parent=\"A\"]\n\n".to_owned()
            + &shaped("Wall", "StaticBody2D", parent, (10, -30), "box", more);
        other_walls(&project.read(&level(&[], &nodes)))
    };
    assert_eq!(walls_under("A", ""), [[122.0, -96.0, 138.0, -64.0]]);
    assert_eq!(walls_under("A/B", ""), [[2.0, -38.0, 18.0, -22.0]]);
    assert_eq!(walls_under("A", "top_level = true\nvisible = false"), [[2.0, -38.0, 18.0, -22.0]]);
}

#[test]
fn only_an_enabled_shape_in_the_players_mask_blocks() {
    let project = Project::new();
    let read = |body: &str, shape: &str| {
        let nodes = shaped("Wall", "StaticBody2D", ".", (100, -40), "box", body);
        project.read(&level(&[], &format!("{}\n{shape}", nodes.trim_end())))
    };
    let wall = [[92.0, -48.0, 108.0, -32.0]];
    assert_eq!(other_walls(&read("collision_layer = 3\ncollision_mask = 0", "")), wall);
    for (body, shape) in
        [("collision_layer = 2", ""), ("", "disabled = true"), ("process_mode = 4", "")]
    {
        let entry = read(body, shape);
        assert_eq!(
            (other_walls(&entry), project.doubts(&entry)),
            (vec![], vec![]),
            "{body}{shape}"
        );
    }
    assert_eq!(one_ways(&read("", "one_way_collision = true")), wall);
    let turned = read("rotation = 1.5708", "one_way_collision = true");
    assert_eq!((one_ways(&turned), other_walls(&turned)), (vec![], vec![]));
    assert_eq!(
        project.doubts(&turned),
        ["unnamed: `name:Wall` blocks from only one side, which is not its top"]
    );
}

#[test]
fn a_polygon_is_slopes_and_boxes_and_a_boundary_is_a_floor_across_the_level() {
    let project = Project::new();
    let ramp = "[node name=\"Ramp\" type=\"StaticBody2D\" parent=\".\"]\n\n\
                [node name=\"P\" type=\"CollisionPolygon2D\" parent=\"Ramp\"]\n\
                polygon = PackedVector2Array(100, 0, 164, -32, 200, -32, 200, 0)\n\n";
    let entry = project.read(&level(
        &[],
        &(ramp.to_owned() + &shaped("Deep", "StaticBody2D", ".", (0, 400), "plane", "")),
    ));
    assert_eq!(pieces(&entry), [("slope-up", [100.0, -32.0, 164.0, 0.0])]);
    assert_eq!(other_walls(&entry), [[-48.0, 400.0, 368.0, 448.0], [164.0, -32.0, 200.0, 0.0]]);
}

#[test]
fn findings_point_at_the_line_that_puts_a_thing_in_the_level_and_name_its_node() {
    let project = with_block("");
    let text = level(&["block.tscn"], &instance("Step", "block.tscn", (104, -40), ""));
    let entry = project.read(&text);
    let cell = |(x, y): (f64, f64)| {
        (((x - entry.corner.0) / 16.0) as usize, ((y - entry.corner.1) / 16.0) as usize)
    };
    let (column, row) = cell((104.0, -40.0));
    let place = entry.place_at(column, row).unwrap();
    assert!(place.file.ends_with("level.tscn"));
    assert_eq!(
        place.line,
        1 + text.lines().position(|line| line.contains("name=\"Step\"")).unwrap()
    );
    assert_eq!(entry.node_at(column, row), Some("Step"));
}

#[test]
fn values_of_every_spelling_are_passed_over() {
    let project = Project::new();
    let odd = r#"[node name="A b" type="Label" parent="." unique_id=7 groups=["one",
"two"]] ; a comment
text = "a [node] \"in\" a
string; \u00e9"
"odd key" = &"name"
metadata/list = Array[ExtResource("player.tscn")]([null, inf, inf_neg, nan, -1e-05, ^"a/b"])
metadata/table = Dictionary[String, int]({
"a": Object(InputEventKey,"keycode":65,"script":null),
2: [PackedByteArray("AAEC"), PackedStringArray("x"), Color(1, 1, 1, 1)]
})
"#;
    let clean = project.read(&level(&[], "")).level.fingerprint();
    assert_eq!(project.read(&level(&[], odd)).level.fingerprint(), clean);
    assert_eq!(
        project
            .read(&format!("\u{feff}{}", level(&[], odd).replace('\n', "\r\n")))
            .level
            .fingerprint(),
        clean
    );
}

#[derive(Default)]
struct Counting(Mutex<BTreeMap<PathBuf, usize>>);

impl Files for Counting {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        *self.0.lock().unwrap().entry(path.to_owned()).or_default() += 1;
        Disk.bytes(path)
    }

    fn has(&self, path: &Path) -> bool {
        Disk.has(path)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        Disk.names_in(folder)
    }
}

#[test]
fn each_file_of_a_project_is_read_once() {
    let project = with_block("");
    for name in ["a.tscn", "m.tscn", "z.tscn"] {
        let text = level(&["block.tscn"], &instance("A", "block.tscn", (100, -40), ""));
        project.write(
            name,
            &text.replace("path=\"res://block", "uid=\"uid://none\" path=\"res://block"),
        );
    }
    let files = Counting::default();
    assert_eq!(project.read_all(&files).into_iter().flatten().count(), 3);
    let mut counts = files.0.into_inner().unwrap();
    counts.retain(|path, _| !path.ends_with("levelproof.toml"));
    assert_eq!(counts.into_values().collect::<Vec<_>>(), [1; 7]);
}

#[test]
fn a_pit_with_no_way_out_is_found_without_a_bound_on_the_whole_level() {
    let project = Project::new();
    let traps = |depth: i32| {
        let block = |name, at, scale| {
            shaped(name, "StaticBody2D", ".", at, "box", &format!("scale = Vector2{scale}"))
        };
        // A well at the left end of the floor, and a sealed room under that floor.
        let nodes = block("Near", (8, 72), "(1, 7)")
            + &block("Far", (-56, 0), "(1, 16)")
            + &block("Bottom", (-24, depth + 8), "(3, 1)")
            + &block("Cellar", (56, 120), "(5, 1)")
            + &block("End", (104, 72), "(1, 7)");
        let (level, limits) =
            (project.read(&level(&[], &nodes)).level, Limits::new(Duration::from_secs(120)));
        let mut found = Vec::new();
        let proof = solve(&level, &limits);
        soft_locks(&level, None, proof.solution().unwrap(), &limits, |trap| found.push(trap.at))
            .unwrap();
        found.len()
    };
    assert_eq!((traps(100), traps(30)), (1, 0));
}
