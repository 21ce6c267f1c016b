//! The player's collider, place and script.

use crate::support::*;
use levelproof_formats::Disk;
use levelproof_platform::{Buttons, PIXEL, Verdict};

fn with_player(class: &str, shape: &str, more: &str) -> Project {
    let project = Project::new();
    let player = thing(&["player.gd"], class, shape, "script = ExtResource(\"player.gd\")");
    project.write("player.tscn", &(player + more));
    project
}

#[test]
fn the_collider_is_the_scenes_unless_the_game_file_gives_one() {
    let project = with_player("CharacterBody2D", "capsule", "position = Vector2(0, -4)");
    let entry = project.read(&level(&[], ""));
    assert_eq!(
        (start(&entry), entry.level.blueprint().corner_radius),
        ([15.0, -24.0, 25.0, 0.0], 5 * PIXEL)
    );
    let entry = project.game("", "[movement]\ncollider = [4, 6]").read(&level(&[], ""));
    assert_eq!(
        (start(&entry), entry.level.blueprint().corner_radius),
        ([18.0, -6.0, 22.0, 0.0], 0)
    );
}

#[test]
fn a_collider_of_several_shapes_is_a_doubt_until_a_box_is_given() {
    let second = "\n[node name=\"Head\" type=\"CollisionShape2D\" parent=\".\"]\nposition = Vector2(0, -10)\nshape = SubResource(\"circle\")";
    let project = with_player("CharacterBody2D", "box", second);
    let entry = project.read(&level(&[], ""));
    assert_eq!(
        project.doubts(&entry),
        ["script: the player's collider is not one upright box, capsule or circle"]
    );
    assert_eq!(verdict(&entry), Verdict::Unknown);
    assert_eq!(
        verdict(&project.game("", "[movement]\ncollider = [16, 22]").read(&level(&[], ""))),
        Verdict::Beatable
    );
}

#[test]
fn the_tick_rate_is_the_projects() {
    let project = Project::new();
    project.write(
        "project.godot",
        "config_version=5\n[physics]\ncommon/physics_ticks_per_second=120\n",
    );
    assert_eq!(project.read(&level(&[], "")).level.blueprint().movement.tick_rate, 120);
    project.write("override.cfg", "[physics]\ncommon/physics_ticks_per_second=1000\n");
    assert!(project.refusal(&level(&[], "")).contains("20 to 240 ticks a second; set `tick_rate`"));
}

#[test]
fn exports_win_over_the_scene_and_a_misspelt_one_is_refused() {
    let project = Project::new();
    let speed = |exports: &str| {
        let entry =
            project.game("player = 'res://player.tscn'", exports).read(&level(&[], "speed = 60.0"));
        entry.level.blueprint().movement.run_speed / PIXEL
    };
    assert_eq!((speed(""), speed("[exports]\nspeed = 180")), (1, 3));
    let refusal = project
        .game("player = 'res://player.tscn'", "[exports]\nsped = 1")
        .refusal(&level(&[], ""));
    assert_eq!(
        refusal,
        "levelproof.toml:6:1: the controller has no number or boolean `sped`; did you mean `speed`?"
    );
}

#[test]
fn a_level_with_no_player_in_it_starts_at_the_marker_that_the_legend_names() {
    let project = with_player("CharacterBody2D", "box", "position = Vector2(0, -8)");
    let marker =
        "[node name=\"Spawn\" type=\"Marker2D\" parent=\".\"]\nposition = Vector2(50, -20)\n";
    let text = level(&[], "").replace(&instance("Player", "player.tscn", (20, -8), ""), marker);
    assert!(project.refusal(&text).contains("as in `player = \"res://player.tscn\"`"));
    assert!(project.read_all(&Disk).is_empty());
    assert!(project.game("player = 'player.tscn'", "").refusal(&text).contains("no start"));
    assert_eq!(
        start(&project.game("player = 'player.tscn'", "'name:Spawn' = 'start'").read(&text)),
        [42.0, -36.0, 58.0, -20.0]
    );
    assert!(
        project
            .game("player = 'hero.tscn'", "")
            .refusal(&text)
            .starts_with("levelproof.toml:2:10: player res://hero.tscn: no such file")
    );
}

#[test]
fn a_start_marker_that_a_script_uses_is_a_doubt_until_it_is_named() {
    let project = Project::new();
    let text = level(
        &[],
        "[node name=\"PlayerStart\" type=\"Marker2D\" parent=\".\"]\nposition = Vector2(50, -20)\n",
    );
    assert_eq!(project.doubts(&project.read(&text)), Vec::<String>::new());
    project.write("game.gd", "func load_level(level):\n\treturn level.get_node(\"PlayerStart\")\n");
    assert_eq!(
        project.doubts(&project.read(&text)),
        ["script: a script may put the player at `name:PlayerStart`"]
    );
    assert_eq!(
        start(&project.game("", "'name:PlayerStart' = 'start'").read(&text)),
        [42.0, -28.0, 58.0, -12.0]
    );
}

#[test]
fn a_player_with_their_own_physics_is_unknown_until_the_game_file_says_how_they_move() {
    let project = with_player("Node2D", "box", "");
    let entry = project.read(&level(&[], ""));
    assert!(project.doubts(&entry)[0].starts_with("physics: the player `Player` is a Node2D"));
    assert_eq!(verdict(&entry), Verdict::Unknown);
    project.game("controller = 'godot4'", "[movement]\ncollider = [8, 8]");
    assert_eq!(verdict(&project.read(&level(&[], ""))), Verdict::Beatable);
}

#[test]
fn a_player_in_c_sharp_is_refused_until_the_game_file_has_a_controller() {
    let project = Project::new();
    project.write("Player.cs", "class Player {}");
    project.write(
        "player.tscn",
        &thing(&["Player.cs"], "CharacterBody2D", "capsule", "script = ExtResource(\"Player.cs\")"),
    );
    let refusal = project.refusal(&level(&[], ""));
    assert!(
        refusal.starts_with("level.tscn:")
            && refusal.contains("res://Player.cs, is C#")
            && refusal.contains("`controller`"),
        "{refusal}"
    );
    let entry = project.game("controller = 'godot4'", "").read(&level(&[], ""));
    assert_eq!(
        (entry.level.blueprint().corner_radius, verdict(&entry)),
        (5 * PIXEL, Verdict::Beatable)
    );
}

#[test]
fn a_circle_that_is_scaled_a_little_unevenly_is_still_round() {
    let project = with_player("CharacterBody2D", "circle", "scale = Vector2(1, 1.125)");
    let entry = project.read(&level(&[], ""));
    assert_eq!(
        (start(&entry), entry.level.blueprint().corner_radius),
        ([16.0, -12.5, 24.0, -3.5], 4 * PIXEL)
    );
    let project = with_player("CharacterBody2D", "circle", "scale = Vector2(1, 2)");
    assert_eq!(project.doubts(&project.read(&level(&[], ""))).len(), 1);
}

#[test]
fn a_script_that_cannot_be_played_is_a_doubt_at_its_line() {
    let project = Project::new();
    let entry = project
        .write("player.gd", &PLAYER_SCRIPT.replace("-jump_speed", "("))
        .read(&level(&[], ""));
    let doubts = project.doubts(&entry);
    assert!(
        doubts.len() == 1
            && doubts[0].starts_with("physics: player.gd:")
            && doubts[0].contains("cannot be played"),
        "{doubts:?}"
    );
    assert_eq!(verdict(&entry), Verdict::Unknown);
}

#[test]
fn with_a_constant_speed_a_run_is_as_fast_along_a_slope_as_on_the_level() {
    // It rises 3 in 4, so a run of 2 pixels a tick along it is 1.6 across.
    let hill = "[node name=\"Hill\" type=\"StaticBody2D\" parent=\".\"]\n\n\
                [node name=\"P\" type=\"CollisionPolygon2D\" parent=\"Hill\"]\n\
                polygon = PackedVector2Array(40, 0, 160, -90, 280, 0)\n";
    for shape in ["box", "circle"] {
        let project = with_player("CharacterBody2D", shape, "");
        let paces = |settings: &str| {
            let entry = project
                .read(&level(&[], &format!("floor_snap_length = 4.0\n{settings}\n\n{hill}")));
            assert_eq!(project.doubts(&entry), Vec::<String>::new());
            let (level, mut state) = (&entry.level, entry.level.start());
            [100.0, 220.0].map(|from| {
                let across = |state: &_| {
                    f64::from(level.body(state).centre().0) / f64::from(PIXEL) + entry.corner.0
                };
                let mut places = (0..400).map(|_| {
                    level.step(&mut state, Buttons::RIGHT);
                    across(&state)
                });
                let first = places.find(|&x| x > from).unwrap();
                (places.nth(9).unwrap() - first) / 10.0
            })
        };
        // Each tick also pushes a round body out of the slope, by up to Godot's margin.
        let even = paces("floor_constant_speed = true");
        assert!(even.iter().all(|pace| (pace - 1.6).abs() < 0.08), "{shape}: {even:?}");
        let [up, down] = paces("");
        assert!(up < 1.3 && down > 1.92, "{shape}: {up}, {down}");
    }
}
