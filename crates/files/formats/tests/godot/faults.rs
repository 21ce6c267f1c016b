//! Projects that cannot be read whole.

use crate::support::*;
use levelproof_formats::Disk;

fn line_of(text: &str, part: &str) -> usize {
    1 + text.lines().position(|line| line.contains(part)).unwrap()
}

/// What is found in a project that has one good level, besides that.
fn faults(project: &Project) -> Vec<String> {
    let (levels, faults): (Vec<_>, Vec<_>) = project
        .write("good.tscn", &level(&[], ""))
        .read_all(&Disk)
        .into_iter()
        .partition(Result::is_ok);
    assert_eq!(levels.iter().flatten().map(name_of).collect::<Vec<_>>(), ["good.tscn"]);
    faults.into_iter().filter_map(Result::err).collect()
}

#[test]
fn a_binary_scene_is_told_of_where_it_is_and_where_it_is_used() {
    let project = Project::new();
    let text = level(&["part.scn"], &instance("Part", "part.scn", (0, 0), ""));
    project.write("part.scn", "RSRC\0\0\0").write("level.tscn", &text);
    let (cause, help) =
        ("this scene is saved in Godot's binary format", "in Godot, save it as a .tscn file");
    let line = line_of(&text, "name=\"Part\"");
    assert_eq!(
        faults(&project),
        [
            format!(
                "level.tscn:{line}:1: the scene res://part.scn cannot be read: {cause}; {help}"
            ),
            format!("part.scn: {cause}; {help}")
        ]
    );
    project.game("", "[per_level.part]\nskip = true\n[per_level.'level.tscn']\nskip = true");
    assert_eq!(faults(&project), Vec::<String>::new());
}

#[test]
fn a_missing_file_stops_only_the_levels_that_need_it() {
    let map = |file: &str| {
        format!(
            "[node name=\"Map\" type=\"TileMapLayer\" parent=\".\"]\ntile_set = ExtResource(\"{file}\")"
        )
    };
    for (file, node, cause) in [
        (
            "a.tscn",
            instance("Map", "a.tscn", (0, 0), ""),
            "the scene res://a.tscn cannot be read: no such file",
        ),
        ("a.tres", map("a.tres"), "the `tile_set` of `Map` cannot be read: a.tres: no such file"),
        (
            "a.res",
            map("a.res"),
            "the `tile_set` of `Map` cannot be read: a.res: this resource is saved in Godot's binary format; in Godot, save it as a .tres",
        ),
        (
            "a.gd",
            map("a.gd").replace("tile_set", "script"),
            "the script of `Map` cannot be read: a.gd: no such file",
        ),
    ] {
        let (project, text) = (Project::new(), level(&[file], &node));
        let found = faults(project.write("level.tscn", &text));
        assert!(
            found.len() == 1
                && found[0].starts_with(&format!(
                    "level.tscn:{}:1: {cause}",
                    line_of(&text, "name=\"Map\"")
                )),
            "{found:?}"
        );
    }
    let project = Project::new();
    let unneeded = "[node name=\"Hud\" type=\"CanvasLayer\" parent=\".\"]\nmaterial = ExtResource(\"a.tres\")\n\n\
                    [node name=\"Menu\" parent=\"Hud\" instance=ExtResource(\"a.tscn\")]";
    assert_eq!(walls(&project.read(&level(&["a.tscn", "a.tres", "a.png"], unneeded))), [FLOOR]);
}

#[test]
fn scenes_that_include_each_other_are_named() {
    let project = Project::new();
    let holding = |other| {
        scene(
            &[other],
            &("[node name=\"A\" type=\"Node2D\"]\n\n".to_owned()
                + &instance("B", other, (0, 0), "")),
        )
    };
    project.write("a.tscn", &holding("b.tscn")).write("b.tscn", &holding("a.tscn"));
    let found = faults(&project);
    assert!(found[0].ends_with("scenes include each other: res://a.tscn, res://b.tscn, res://a.tscn; remove one of those instances"), "{found:?}");
}

#[test]
fn resources_and_scripts_that_refer_to_themselves_end() {
    let project = Project::new();
    project.write("a.gd", "extends \"res://b.gd\"").write("b.gd", "extends \"res://a.gd\"");
    project.write("a.tres", "[gd_resource type=\"TileSet\" format=3]\n[ext_resource path=\"res://a.tres\" id=\"1\"]\n[resource]\nsources/0 = ExtResource(\"1\")");
    let node = "[node name=\"Map\" type=\"TileMapLayer\" parent=\".\"]\nscript = ExtResource(\"a.gd\")\ntile_set = ExtResource(\"a.tres\")\n\
                tile_map_data = PackedByteArray(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)";
    assert!(project.refusal(&level(&["a.gd", "a.tres"], node)).contains("it refers to itself"));
}

#[test]
fn instances_that_multiply_reach_a_limit() {
    let project = Project::new();
    project.write("0.tscn", &scene(&[], "[node name=\"A\" type=\"Node2D\"]"));
    for depth in 1..10 {
        let inner = format!("{}.tscn", depth - 1);
        let copies: String =
            (0..10).map(|copy| instance(&format!("N{copy}"), &inner, (0, 0), "")).collect();
        project.write(
            &format!("{depth}.tscn"),
            &scene(&[&inner], &format!("[node name=\"A\" type=\"Node2D\"]\n\n{copies}")),
        );
    }
    assert!(
        project
            .refusal(&level(&["9.tscn"], &instance("A", "9.tscn", (0, 0), "")))
            .contains("the limit is 200000 nodes")
    );
}

#[test]
fn damaged_text_is_refused_at_its_place() {
    let project = Project::new();
    let last = level(&[], "").lines().count();
    for (damage, cause) in [
        ("<<<<<<< HEAD\nspeed = 1", "1: this is the mark of a merge conflict; finish the merge"),
        ("speed = \"open", "9: this string has no end"),
        ("speed = SubResource(\"gone\")", "9: no resource above this has the id `gone`"),
        ("speed = Vector2(1 2)", "19: expected `)`"),
        ("speed 3", "1: expected a property"),
        (&format!("speed = {}", "[".repeat(100_000)), "74: values are nested more than 64 deep"),
    ] {
        let refusal = project.refusal(&level(&[], damage));
        assert!(refusal.starts_with(&format!("level.tscn:{last}:{cause}")), "{refusal}");
    }
    assert!(project.refusal("").contains("it has no `[gd_scene]`"));
    assert!(
        project
            .refusal(&level(&[], "").replace("format=3", "format=9"))
            .contains("this file has format 9")
    );
}

#[test]
fn a_scene_needs_its_project_and_a_game_file() {
    let project = Project::new();
    std::fs::remove_file(project.path("levelproof.toml")).unwrap();
    assert!(project.refusal(&level(&[], "")).contains("run `levelproof init "));
    assert_eq!(project.read_all(&Disk).len(), 1);
    assert!(project.try_read("player.tscn").unwrap_err().contains("this scene is no level"));
    std::fs::remove_file(project.path("project.godot")).unwrap();
    assert!(
        project
            .refusal(&level(&[], ""))
            .contains("no project.godot is beside this scene or above it")
    );
}
