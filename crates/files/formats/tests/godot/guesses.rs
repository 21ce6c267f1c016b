//! What `init` makes of a project.

use crate::support::*;
use levelproof_formats::{Disk, Guess};
use levelproof_platform::{Limits, Verdict, solve};
use std::time::Duration;

/// Writes the guessed file, checks that each level is then provisionally won, and gives the file's settings.
fn guessed(project: &Project, level_count: usize) -> Vec<String> {
    let text = Guess::of_folder(&project.path("")).unwrap().text;
    let levels = project.write("levelproof.toml", &text).read_all(&Disk);
    assert_eq!(levels.len(), level_count, "{text}");
    for entry in levels {
        let proof = solve(&entry.unwrap().level, &Limits::new(Duration::from_secs(120)));
        assert_eq!(
            (proof.verdict(), proof.provisional().map(|it| it.verdict())),
            (Verdict::Unknown, Some(Verdict::Beatable)),
            "{text}"
        );
    }
    text.lines()
        .map(|line| line.split(" #").next().unwrap().trim().to_owned())
        .filter(|it| !it.starts_with('#'))
        .collect()
}

#[track_caller]
fn assert_has(lines: &[String], wanted: &[&str]) {
    for line in wanted {
        assert!(lines.iter().any(|it| it == line), "no `{line}` in {lines:#?}");
    }
}

fn area(project: &Project, name: &str, script: &str) {
    let file = format!("{name}.gd");
    project.write(
        &file,
        &format!(
            "extends Area2D\n@export var to = \"\"\nfunc _on_body_entered(body):\n\t{script}\n"
        ),
    );
    project.write(
        &format!("{name}.tscn"),
        &thing(&[&file], "Area2D", "circle", &format!("script = ExtResource(\"{file}\")")),
    );
}

/// A level with no `Exit`, and an instance of each of some scenes along its floor.
fn level_of(things: &[(&str, &str)]) -> String {
    let files: Vec<_> = things.iter().map(|it| it.0).collect();
    let nodes = (1..)
        .zip(things)
        .map(|(index, (file, more))| instance(&format!("N{index}"), file, (70 * index, -4), more));
    level(&files, &nodes.collect::<String>())
        .replace(&shaped("Exit", "Area2D", ".", (300, -8), "box", ""), "")
}

#[test]
fn things_are_known_by_their_names_or_else_by_their_scripts() {
    let project = Project::new();
    for (name, script) in [
        ("spikes", "pass"),
        ("ouch", "body.die()"),
        ("thingy", "pass"),
        ("hoop", "get_tree().change_scene_to_file(to)"),
    ] {
        area(&project, name, script);
    }
    project.write(
        "one.tscn",
        &level_of(&[
            ("spikes.tscn", ""),
            ("ouch.tscn", ""),
            ("thingy.tscn", ""),
            ("hoop.tscn", ""),
        ]),
    );
    let lines = guessed(&project, 1);
    assert_has(
        &lines,
        &[
            "player = \"res://player.tscn\"",
            "\"jump\" = \"jump\"",
            "\"scene:hoop.tscn\" = \"exit\"",
        ],
    );
    assert_has(&lines, &["\"scene:spikes.tscn\" = \"spikes\"", "\"scene:ouch.tscn\" = \"spikes\""]);
    assert!(lines.iter().all(|line| !line.contains("thingy")));
}

#[test]
fn a_door_back_is_no_exit_unless_it_leads_round_from_the_last_level() {
    let project = Project::new();
    area(&project, "door", "pass");
    let to = |number: u32| format!("to = \"res://level_{number}.tscn\"");
    project.write("level_1.tscn", &level_of(&[("door.tscn", &to(2))]));
    project.write("level_2.tscn", &level_of(&[("door.tscn", &to(1)), ("door.tscn", &to(3))]));
    project.write("level_3.tscn", &level_of(&[("door.tscn", &to(1))]));
    let lines = guessed(&project, 3);
    let hazards: Vec<_> = lines.iter().filter(|line| line.ends_with("\"spikes\"")).collect();
    assert_eq!(hazards, ["\"scene:level_2.tscn & property:to=res://level_1.tscn\" = \"spikes\""]);
}

#[test]
fn pickups_that_a_script_counts_are_the_goal() {
    let project = Project::new();
    area(&project, "flag", "pass");
    area(&project, "gem", "if get_tree().get_nodes_in_group(\"gems\").size() == 1: pass");
    let gem = std::fs::read_to_string(project.path("gem.tscn")).unwrap();
    project.write("gem.tscn", &gem.replace("type=\"Area2D\"", "type=\"Area2D\" groups=[\"gems\"]"));
    project.write("one.tscn", &level_of(&[("flag.tscn", ""), ("gem.tscn", "")]));
    assert_has(
        &guessed(&project, 1),
        &[
            "goal = \"collect-then-exit\"",
            "\"group:gems\" = \"pickup\"",
            "\"scene:flag.tscn\" = \"exit\"",
        ],
    );
}

#[test]
fn a_level_that_a_script_puts_the_player_in_starts_at_its_marker() {
    let project = Project::new();
    let marker =
        "[node name=\"SpawnPoint\" type=\"Marker2D\" parent=\".\"]\nposition = Vector2(50, -20)\n";
    project.write(
        "one.tscn",
        &level(&[], "").replace(&instance("Player", "player.tscn", (20, -8), ""), marker),
    );
    project.write("level_template.tscn", &level(&[], ""));
    assert_has(
        &guessed(&project, 1),
        &["\"name:SpawnPoint\" = \"start\"", "[per_level.\"level_template\"]", "skip = true"],
    );
}

#[test]
fn a_project_with_no_level_is_refused_with_what_a_level_is() {
    let refusal = Guess::of_folder(&Project::new().path("")).unwrap_err().to_string();
    assert!(
        refusal.contains("no scene of this Godot project has ground for its player to stand on"),
        "{refusal}"
    );
}

#[test]
fn a_player_who_is_built_in_the_level_needs_no_scene() {
    let project = Project::new();
    std::fs::remove_file(project.path("player.tscn")).unwrap();
    let own = shaped(
        "Hero",
        "CharacterBody2D",
        ".",
        (20, -8),
        "box",
        "script = ExtResource(\"player.gd\")",
    );
    project.write(
        "one.tscn",
        &level(&["player.gd"], "").replace(&instance("Player", "player.tscn", (20, -8), ""), &own),
    );
    let lines = guessed(&project, 1);
    assert_has(&lines, &["\"jump\" = \"jump\""]);
    assert!(lines.iter().all(|line| !line.starts_with("player")));
}

#[test]
fn an_area_that_only_sets_a_trap_off_is_no_hazard() {
    let project = Project::new();
    area(&project, "flag", "pass");
    let trap = thing(&[], "Area2D", "circle", "")
        + &shaped("Detector", "Area2D", ".", (0, 0), "box", "scale = Vector2(2, 20)");
    project
        .write("spike_trap.tscn", &trap)
        .write("one.tscn", &level_of(&[("spike_trap.tscn", ""), ("flag.tscn", "")]));
    assert_has(
        &guessed(&project, 1),
        &[
            "\"scene:spike_trap.tscn\" = \"spikes\"",
            "\"scene:spike_trap.tscn & name:Detector\" = \"ignore\"",
        ],
    );
}

#[test]
fn a_level_with_no_exit_ends_at_its_farthest_floor_though_that_is_off_the_grid() {
    let project = Project::new();
    project.write("one.tscn", &level_of(&[]).replace("Vector2(160, 8)", "Vector2(160, 13)"));
    assert!(project.try_read("one.tscn").unwrap_err().contains("or set `goal = [column, row]`"));
    assert!(guessed(&project, 1).iter().any(|line| line.starts_with("goal = [2")));
}
