//! `tune`, and the least jump in `check` and `init`. Each figure is held against `solve`.

use crate::support::{HALLS, Project};
use serde_json::Value;

const LEDGE: &str = "........X|......###|.@....###|#########";
const TOWER: &str = "........X|......###|......###|....--###|.@....###|#########";
const GAP: &str = ".@............X|######....#####";

fn game(settings: &str) -> String {
    format!("game = 'jumper'\n{settings}\n[legend]\n'-' = 'one-way'\n")
}

fn project(settings: &str, maps: &[(&str, &str)]) -> Project {
    let project = Project::with(&[("game.toml", &game(settings))]);
    for (name, map) in maps {
        project.save(
            name,
            &format!("game = 'game.toml'\nmap = '''\n.\n.\n.\n{}\n'''\n", map.replace('|', "\n")),
        );
    }
    project
}

fn solve(project: &Project, settings: &str, target: &str) -> i32 {
    project.save("game.toml", &game(settings));
    project.run(&["solve", target]).code
}

fn number<'a>(run: &'a Value, key: &str) -> &'a Value {
    run["numbers"].as_array().unwrap().iter().find(|it| it["key"] == key).unwrap()
}

#[test]
fn each_number_names_the_level_that_goes_first_and_the_value_at_which_it_does() {
    let project = project("", &[("gap.toml", GAP), ("ledge.toml", LEDGE)]);
    let (code, run) = project.json(&[
        "tune",
        ".",
        "--number",
        "jump_speed",
        "--number",
        "run_speed",
        "--number",
        "gravity",
    ]);
    assert_eq!(code, 0);
    for (key, way, first, column) in [
        ("jump_speed", "fall", "ledge.toml", 5),
        ("run_speed", "fall", "gap.toml", 6),
        ("gravity", "rise", "ledge.toml", 5),
    ] {
        let found = &number(&run, key)[way];
        let (safe, broken) = (&found["wins_to"], &found["broken"]);
        assert!(broken["source"].as_str().unwrap().ends_with(first), "{key}: {found}");
        assert_eq!(
            (safe["percent"].as_u64().map(|it| it + 1), broken["at"][0].as_u64()),
            (broken["percent"].as_u64(), Some(column)),
            "{found}"
        );
        assert_eq!(
            solve(&project, &format!("movement.{key} = {}", safe["value"]), "."),
            0,
            "{key}"
        );
        assert_eq!(
            solve(&project, &format!("movement.{key} = {}", broken["value"]), first),
            1,
            "{key}"
        );
    }
    assert_eq!(number(&run, "jump_speed")["rise"]["is_end"], true);
}

#[test]
fn a_higher_jump_skips_the_platform() {
    let project = project("", &[("tower.toml", TOWER), ("bare.toml", &TOWER.replace('-', "."))]);
    let (_, run) = project.json(&["tune", "tower.toml", "--number", "jump_speed"]);
    let skipped = &number(&run, "jump_speed")["rise"]["skipped"];
    assert_eq!(skipped["mechanic"], "one-way");
    // The tower is 4 tiles high, and one percent of speed is 0.06 of a tile.
    assert!((4.0..=4.1).contains(&skipped["jump_tiles"].as_f64().unwrap()), "{skipped}");
    let value = skipped["value"].as_f64().unwrap();
    assert_eq!(solve(&project, &format!("movement.jump_speed = {}", value - 5.0), "bare.toml"), 1);
    assert_eq!(solve(&project, &format!("movement.jump_speed = {value}"), "bare.toml"), 0);
    assert_eq!(
        project.run(&["replay", "bare.toml", "--inputs", skipped["inputs"].as_str().unwrap()]).code,
        0
    );
}

#[test]
fn the_least_jump_of_a_ledge_does_not_depend_on_the_guess() {
    for guess in [
        "movement.jump_speed = 200",
        "movement.jump_speed = 900",
        "movement.gravity = 4000",
        "controller = 'godot4'",
    ] {
        let project =
            project(&format!("guessed = ['movement']\n{guess}"), &[("ledge.toml", LEDGE)]);
        let (_, run) = project.json(&["check", "ledge.toml", "--time-limit", "120"]);
        let least = &run["levels"][0]["least_jump"];
        assert!(
            (2.0..=2.1).contains(&least["tiles"].as_f64().unwrap_or(0.0)) && least["at"][0] == 5,
            "{guess}: {least}"
        );
    }
    let project =
        project("guessed = ['movement']", &[("ledge.toml", LEDGE), ("flat.toml", ".@..X|#####")]);
    let out = project.run(&["check", "."]).out;
    assert!(
        out.contains("this level takes no jump") && out.contains("this level takes a jump of 2."),
        "{out}"
    );
}

#[test]
fn a_scripts_own_constants_are_tuned() {
    let script = "extends CharacterBody2D\nconst PACE = 200.0\nconst LEAP = -450.0\n\
        func _physics_process(delta):\n\tvelocity.y += 1100 * delta\n\
        \tif Input.is_action_just_pressed(\"jump\") and is_on_floor():\n\t\tvelocity.y = LEAP\n\
        \tvelocity.x = Input.get_axis(\"left\", \"right\") * PACE\n\tmove_and_slide()\n";
    let project = project("controller = 'player.gd'", &[("ledge.toml", LEDGE)]);
    project.save("player.gd", script);
    let (_, run) = project.json(&["tune", "ledge.toml", "--number", "LEAP", "--time-limit", "600"]);
    let (leap, with) = (number(&run, "LEAP"), |value: &Value| {
        format!("controller = 'player.gd'\nexports.LEAP = {value}")
    });
    assert_eq!((&leap["table"], &leap["value"]), (&"exports".into(), &(-450.0).into()));
    assert_eq!(solve(&project, &with(&leap["fall"]["wins_to"]["value"]), "."), 0);
    assert_eq!(solve(&project, &with(&leap["fall"]["broken"]["value"]), "."), 1);
}

#[test]
fn what_cannot_be_tuned_is_said() {
    let project = project("", &[("ledge.toml", LEDGE)]);
    project.save("halls.xsb", HALLS);
    let run = project.run(&["tune", "halls.xsb"]);
    assert!(run.code == 2 && run.errors.contains("no platform level"), "{}", run.errors);
    let run = project.run(&["tune", "ledge.toml", "--number", "jump_sped"]);
    assert!(run.code == 2 && run.errors.contains("did you mean `jump_speed`?"), "{}", run.errors);
}
