//! What a legend makes of areas and bodies.

use crate::support::*;
use levelproof_platform::{Buttons, Outcome, PIXEL, Verdict};

const HAZARD: [f64; 4] = [92.0, -48.0, 108.0, -32.0];

fn with_trap() -> (Project, String) {
    let project = Project::new();
    project.write(
        "project.godot",
        "config_version=5\n[layer_names]\n2d_physics/layer_3=\"Hazards\"\n",
    );
    project.write("base.gd", "class_name Harmful\nextends Area2D\n@export var damage = 1\n");
    project.write("trap.gd", "extends Harmful\n");
    let trap = thing(
        &["trap.gd"],
        "Area2D",
        "box",
        "collision_layer = 4\nscript = ExtResource(\"trap.gd\")",
    );
    project.write(
        "things/trap.tscn",
        &trap.replace("type=\"Area2D\"", "type=\"Area2D\" groups=[\"sharp\"]"),
    );
    let nodes = "[node name=\"Traps\" type=\"Node2D\" parent=\".\"]\n\n".to_owned()
        + &instance("Trap7", "things/trap.tscn", (100, -40), "damage = 3")
            .replace("parent=\".\"", "parent=\"Traps\"");
    (project, level(&["things/trap.tscn"], &nodes))
}

#[test]
fn an_area_is_a_doubt_until_one_of_its_names_is_in_the_legend() {
    let (project, text) = with_trap();
    assert_eq!(
        project.doubts(&project.read(&text)),
        ["unnamed: `scene:trap.tscn` is not in the legend"]
    );
    for selector in [
        "scene:trap.tscn",
        "scene:trap",
        "scene:res://things/trap.tscn",
        "group:sharp",
        "name:Trap7",
        "name:Trap",
        "layer:Traps",
        "script:trap.gd",
        "script:base.gd",
        "class:Harmful",
        "collision:Hazards",
        "collision:3",
        "property:damage=3",
        "scene:level.tscn & group:sharp",
    ] {
        let entry = project.game("", &format!("'{selector}' = 'spikes'")).read(&text);
        assert_eq!((spikes(&entry), project.doubts(&entry)), (vec![HAZARD], vec![]), "{selector}");
        assert!(entry.warnings.unused_legend.is_empty(), "{selector}");
    }
}

#[test]
fn the_closer_entry_decides_and_a_misspelt_one_is_told_of() {
    let (project, text) = with_trap();
    let entry =
        project.game("", "'name:Trap7' = 'ignore'\n'scene:trap.tscn' = 'spikes'").read(&text);
    assert_eq!((spikes(&entry), project.doubts(&entry)), (vec![], vec![]));
    let entry = project.game("", "'scene:trapp.tscn' = 'spikes'").read(&text);
    assert!(
        entry.warnings.unused_legend[0].to_string().contains("did you mean `scene:trap.tscn`?")
    );
}

#[test]
fn an_area_that_cannot_meet_the_player_is_no_doubt_unless_it_is_the_exit() {
    let project = Project::new();
    for more in ["collision_mask = 2", "monitoring = false"] {
        let other = level(&[], &shaped("Other", "Area2D", ".", (100, -8), "box", more));
        assert_eq!(project.doubts(&project.read(&other)), Vec::<String>::new());
        let entry = project.read(
            &level(&[], "").replace("Vector2(300, -8)", &format!("Vector2(300, -8)\n{more}")),
        );
        assert_eq!(
            project.doubts(&entry),
            ["unmodelled: the player cannot touch `name:Exit` as the scene is saved"]
        );
        assert_eq!(verdict(&entry), Verdict::Unknown);
    }
}

#[test]
fn an_entry_is_for_the_areas_of_a_thing_or_for_its_solid_parts() {
    let project = Project::new();
    let both = thing(&[], "StaticBody2D", "box", "")
        + &shaped("Top", "Area2D", ".", (0, -16), "circle", "");
    project.write("both.tscn", &both);
    let read = |entry: &str| {
        project
            .game("", &format!("'scene:both.tscn' = {entry}"))
            .read(&level(&["both.tscn"], &instance("A", "both.tscn", (100, -40), "")))
    };
    let entry = read("'spikes'");
    assert_eq!(
        (other_walls(&entry), spikes(&entry)),
        (vec![HAZARD], vec![[96.0, -60.0, 104.0, -52.0]])
    );
    let entry = read("'crumble'");
    assert_eq!(
        (other_walls(&entry), pieces(&entry), project.doubts(&entry)),
        (vec![], vec![("crumble", HAZARD)], vec![])
    );
    let entry = read("{ thing = 'enemy', by = [2, 0] }");
    assert_eq!(
        (other_walls(&entry), pieces(&entry)),
        (vec![], vec![("enemy", [92.0, -60.0, 108.0, -32.0])])
    );
    assert_eq!(other_walls(&read("'ignore'")), Vec::<[f64; 4]>::new());
}

#[test]
fn a_hazard_meets_the_hurt_box_unless_it_listens_for_the_body() {
    let project = Project::new();
    let player = std::fs::read_to_string(project.path("player.tscn")).unwrap()
        + &shaped("Hurt", "Area2D", ".", (0, 4), "circle", "")
        + "[connection signal=\"area_entered\" from=\"Hurt\" to=\".\" method=\"queue_free\"]";
    project.write("player.tscn", &player).game("", "'name:Roof' = 'spikes'");
    let with_exit_heard = |more: &str| {
        // It leaves 12 pixels over the floor: room for the hurt box, and none for the collider.
        let roof = shaped("Roof", "Area2D", ".", (160, -172), "box", "scale = Vector2(1, 20)");
        let heard = "[connection signal=\"body_entered\" from=\"Exit\" to=\".\" method=\"a\"]\n";
        project.read(&level(&[], &format!("{roof}{heard}{more}")))
    };
    let entry = with_exit_heard("");
    let radii: Vec<_> =
        entry.level.blueprint().outlines.iter().map(|it| it.sensors[0].radius).collect();
    assert_eq!((radii, verdict(&entry)), (vec![4 * PIXEL, 0], Verdict::Beatable));
    let entry =
        with_exit_heard("[connection signal=\"body_entered\" from=\"Roof\" to=\".\" method=\"b\"]");
    assert_eq!(verdict(&entry), Verdict::Unbeatable);
}

#[test]
fn a_kill_plane_is_cut_to_the_map_and_does_not_enlarge_it() {
    let project = Project::new();
    project.game("", "'name:Pit' = 'spikes'");
    let read = |y| project.read(&level(&[], &shaped("Pit", "Area2D", ".", (0, y), "plane", "")));
    assert_eq!(spikes(&read(40)), [[-48.0, 40.0, 368.0, 64.0]]);
    assert_eq!(read(90_000).level.blueprint().rows, read(40).level.blueprint().rows);
}

const LIFT: &str = r#"[sub_resource type="Animation" id="rise"]
length = 4.0
loop_mode = 1
tracks/0/type = "value"
tracks/0/path = NodePath("Lift:position")
tracks/0/keys = {
"times": PackedFloat32Array(0, 2),
"transitions": PackedFloat32Array(1, 1),
"update": 0,
"values": [Vector2(140, -8), Vector2(140, -108)]
}

[sub_resource type="AnimationLibrary" id="all"]
_data = {
"rise": SubResource("rise")
}

[node name="Level""#;

#[test]
fn a_platform_follows_its_animation() {
    let project = Project::new();
    let nodes = shaped("Wall", "StaticBody2D", ".", (180, -64), "box", "scale = Vector2(1, 8)")
        + &shaped("Lift", "AnimatableBody2D", ".", (140, -8), "box", "scale = Vector2(3, 1)")
        + "[node name=\"Mover\" type=\"AnimationPlayer\" parent=\".\"]\nlibraries = {\n\"\": SubResource(\"all\")\n}\n";
    let read = |more: &str| {
        project.read(&level(&[], &format!("{nodes}{more}")).replace("[node name=\"Level\"", LIFT))
    };
    let entry = read("autoplay = \"rise\"");
    assert_eq!(
        (pieces(&entry), verdict(&entry)),
        (vec![("moving", [116.0, -16.0, 164.0, 0.0])], Verdict::Beatable)
    );
    assert_eq!(pieces(&read("")), []);
}

#[test]
fn a_pickup_that_bobs_is_touched_where_it_always_is() {
    let project = Project::new();
    project.game("goal = 'collect-then-exit'", "'name:Lift' = 'pickup'");
    let nodes = shaped("Lift", "Area2D", ".", (140, -8), "box", "")
        + "[node name=\"Mover\" type=\"AnimationPlayer\" parent=\".\"]\nautoplay = \"rise\"\nlibraries = {\n\"\": SubResource(\"all\")\n}\n";
    let read = |top: &str| {
        project
            .read(&level(&[], &nodes).replace("[node name=\"Level\"", &LIFT.replace("-108", top)))
    };
    let entry = read("-14");
    assert_eq!(
        boxes(&entry, entry.level.blueprint().pickups.clone()),
        [[132.0, -16.0, 148.0, -6.0]]
    );
    assert_eq!((verdict(&entry), verdict(&read("-108"))), (Verdict::Beatable, Verdict::Unknown));
}

#[test]
fn an_exit_whose_only_signal_cannot_fire_is_not_touched() {
    let project = Project::new();
    let entry = project.read(&level(
        &[],
        "[connection signal=\"area_entered\" from=\"Exit\" to=\".\" method=\"win\"]",
    ));
    assert_eq!(
        project.doubts(&entry),
        ["unmodelled: the player cannot touch `name:Exit` as the scene is saved"]
    );
}

#[test]
fn a_win_that_dies_for_a_pickup_counts_only_if_the_game_keeps_progress() {
    let project = Project::new();
    let text = level(&[], &shaped("Coin", "Area2D", ".", (332, 100), "box", ""));
    let verdict_with = |key: &str| {
        verdict(
            &project
                .game(&format!("goal = 'collect-then-exit'\n{key}"), "'name:Coin' = 'pickup'")
                .read(&text),
        )
    };
    assert_eq!(
        (verdict_with(""), verdict_with("keeps_progress_on_death = true")),
        (Verdict::Unknown, Verdict::Beatable)
    );
}

#[test]
fn a_hazard_kills_a_player_whose_side_only_touches_it() {
    let project = Project::new();
    project.game("", "'name:Trap' = 'spikes'");
    let dies = |x| {
        let level =
            project.read(&level(&[], &shaped("Trap", "Area2D", ".", (x, -8), "box", ""))).level;
        let mut state = level.start();
        let mut outcomes = (0..5).map(|_| level.step(&mut state, Buttons::RIGHT));
        outcomes.any(|outcome| matches!(outcome, Outcome::Died(_)))
    };
    // Five ticks take the player's right side from 28 to 38.
    assert_eq!((dies(46), dies(47)), (true, false));
}
