//! A designer's own controller, and the built-in ones.

use crate::support::Project;
use serde_json::{Value, json};

const WALKER: &str = "extends CharacterBody2D
@export var run_speed := 100.0
const LEAP = 250.0

func _physics_process(delta):
\tvelocity.x = Input.get_axis('left', 'right') * run_speed
\tvelocity.y += 1000 * delta
\tif is_on_floor() and Input.is_action_just_pressed('jump'):
\t\tvelocity.y = -LEAP
\tmove_and_slide()
";

/// `WALKER` clears three tiles, and not five.
fn gap(tiles: usize, settings: &str) -> String {
    let (gap, head) =
        (".".repeat(tiles), "game = 'jumper'\ntile = 16\nmovement.collider = [8, 16]");
    format!("{head}\nmap = '''\n.\n.\n.\n.@..{gap}..X\n####{gap}###\n'''\n{settings}\n")
}

fn scripted(tiles: usize, settings: &str, script: &str) -> Project {
    let level = gap(tiles, &format!("controller = 'player.gd'\n{settings}"));
    Project::with(&[("a.toml", &level), ("player.gd", script)])
}

fn solved(project: &Project) -> Value {
    let (_, report) = project.json(&["solve", "a.toml", "--time-limit", "600"]);
    assert_eq!(report["errors"], json!([]));
    report["levels"][0].clone()
}

#[test]
fn a_script_is_proved_replayed_and_measured() {
    let project = scripted(3, "", WALKER);
    let (code, report) = project.json(&["check", "a.toml", "--time-limit", "600"]);
    assert_eq!((code, &report["levels"][0]["needs"]), (0, &json!(["jump"])));
    let solution = report["levels"][0]["solution"].as_str().unwrap();
    assert_eq!(project.run(&["replay", "a.toml", "--inputs", solution]).code, 0);
    assert_eq!(solved(&scripted(5, "", WALKER))["verdict"], "unbeatable");

    project.save(
        "game.toml",
        "game = 'jumper'\ntile = 16\ncontroller = 'player.gd'\nmovement.collider = [8, 16]",
    );
    let (_, table) = project.json(&["metrics", "--game", "game.toml"]);
    assert_eq!((&table["ledge_tiles"], table["gaps"].as_array().unwrap().len()), (&json!(2), 4));
}

#[test]
fn a_margin_makes_the_script_weaker() {
    let (_, report) =
        scripted(3, "", WALKER).json(&["check", "a.toml", "--margin", "50", "--time-limit", "600"]);
    assert!(report["levels"][0]["margin"].to_string().contains("unbeatable"), "{report}");
}

#[test]
fn the_game_file_changes_a_scripts_numbers() {
    for settings in ["movement.run_speed = 200", "exports.LEAP = 450"] {
        assert_eq!(solved(&scripted(5, settings, WALKER))["verdict"], "beatable", "{settings}");
    }
}

#[test]
fn a_level_adds_to_the_controller_of_its_game() {
    let level = gap(5, "movement.run_speed = 200").replace("'jumper'", "'rules/game.toml'");
    let project = Project::with(&[("a.toml", &level)]);
    std::fs::create_dir(project.path("rules")).unwrap();
    project.save("rules/game.toml", "game = 'jumper'\ncontroller = 'player.gd'");
    project.save("rules/player.gd", &WALKER.replace("250.0", "0.0"));
    assert_eq!(solved(&project)["verdict"], "unbeatable");
    project.save("rules/player.gd", WALKER);
    assert_eq!(solved(&project)["verdict"], "beatable");
}

#[test]
fn a_doubt_names_its_line_and_the_setting_that_settles_it() {
    let script = WALKER.replace("'jump'", "'hop'").replace("* run_speed", "* Stats.speed");
    let project = scripted(3, "", &script);
    let level = solved(&project);
    assert_eq!((&level["verdict"], &level["provisional"]), (&json!("unknown"), &Value::Null));
    let places: Vec<_> = level["doubts"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["kind"], it["file"], it["line"]]))
        .collect();
    assert_eq!(places, [json!(["script", "player.gd", 6]), json!(["script", "player.gd", 8])]);
    let text = project.run(&["solve", "a.toml"]).out;
    assert!(text.contains("  player.gd:8: doubt: the action `hop` has no button"), "{text}");
    let settled = scripted(3, "actions.hop = 'Jump'\nexports.'Stats.speed' = 100", &script);
    assert_eq!(solved(&settled)["verdict"], "beatable");
}

#[test]
fn a_script_finds_its_base_and_its_projects_gravity() {
    let base =
        WALKER.replace("@export", "class_name Actor\n@export").replace("1000", "get_gravity().y");
    for extends in ["Actor", "'res://actors/actor.gd'"] {
        let project = scripted(5, "", &format!("extends {extends}\n"));
        std::fs::create_dir(project.path("actors")).unwrap();
        project.save("actors/actor.gd", &base);
        project.save("project.godot", "config_version=5\n");
        assert_eq!(solved(&project)["verdict"], "unbeatable");
        project.save("project.godot", "[physics]\n\n2d/default_gravity=500.0\n");
        assert_eq!(solved(&project)["verdict"], "beatable");
    }
}

#[test]
fn a_built_in_plays_as_the_script_that_is_printed() {
    for name in ["godot4", "godot3", "phaser", "flixel", "melon", "bump", "pygame"] {
        let numbers = "movement.run_speed = 100\nmovement.jump_speed = 270";
        let project =
            Project::with(&[("a.toml", &gap(3, &format!("controller = '{name}'\n{numbers}")))]);
        let (own, printed) = (solved(&project), project.run(&["controller", name]).out);
        assert_eq!(own["verdict"], "beatable", "{name}");
        assert_eq!(own["solution"], solved(&scripted(3, numbers, &printed))["solution"], "{name}");
        assert_eq!(solved(&scripted(5, numbers, &printed))["verdict"], "unbeatable", "{name}");
    }
}

#[test]
fn ladders_water_and_springs_work_with_a_script_that_knows_of_none() {
    let shaft = |mark: char| {
        let rows = format!("..{mark}#\n").repeat(6);
        format!(
            "game = 'jumper'\ntile = 16\nmovement.collider = [8, 16]\ncontroller = 'player.gd'\n\
                 legend = {{ w = 'water', Z = {{ thing = 'spring', speed = 300 }} }}\nmap = '''\n...X\n{rows}@.{mark}#\n####\n'''"
        )
    };
    for (mark, verdict) in
        [('H', "beatable"), ('w', "beatable"), ('Z', "beatable"), ('.', "unbeatable")]
    {
        let project = Project::with(&[("a.toml", &shaft(mark)), ("player.gd", WALKER)]);
        assert_eq!(solved(&project)["verdict"], verdict, "{mark}");
    }
}

#[test]
fn a_script_as_people_save_it_is_the_same_script() {
    let solution = |script: &str| solved(&scripted(3, "", script))["solution"].clone();
    let saved = [
        WALKER.replace('\t', "    "),
        format!("\u{feff}{}", WALKER.replace('\n', " \r\n")),
        WALKER.trim_end().into(),
    ];
    saved.iter().for_each(|script| assert_eq!(solution(script), solution(WALKER), "{script:?}"));
}

#[test]
fn a_fault_names_its_place_and_cause() {
    for (settings, script, words) in [
        ("controller = 'godot'", "", "did you mean `godot"),
        ("controller = 'player.cs'", "", "ends in .gd"),
        ("controller = 'playr.gd'", "", "did you mean `player.gd`"),
        ("controller = 'phaser'\nmovement.dash = true", "", "`phaser` has no `dash`"),
        (
            "controller = 'phaser'\nmovement.wall_jump = { speed = 300 }",
            "",
            "`phaser` has no `wall_jump`",
        ),
        ("exports.LEAP = 1", "", "no effect with no controller"),
        ("controller = 'player.gd'\nexports.LEEP = 1", WALKER, "did you mean `LEAP`"),
        ("controller = 'player.gd'\nactions.hop = 'jmp'", WALKER, "did you mean `jump`"),
        ("controller = 'player.gd'", &WALKER.replace("'jump'):", "'jump')"), "player.gd:8:2"),
        ("controller = 'player.gd'", "extends 'player.gd'", "in a circle"),
        ("controller = 'player.gd'", "extends RigidBody2D", "`RigidBody2D`"),
    ] {
        let run = Project::with(&[("a.toml", &gap(3, settings)), ("player.gd", script)])
            .run(&["solve", "a.toml"]);
        assert!(run.code == 2 && run.errors.contains(words), "{settings}: {}", run.errors);
    }
}

#[test]
fn a_jump_that_begins_after_a_crouch_is_not_called_tight() {
    let script = "extends CharacterBody2D\nvar crouch = 0\nfunc _physics_process(delta):\n\
        \tif crouch > 0:\n\t\tcrouch -= 1\n\t\tif crouch == 0:\n\t\t\tvelocity.y = -450\n\
        \telif is_on_floor() and Input.is_action_just_pressed(\"jump\"):\n\t\tcrouch = 4\n\
        \tvelocity.y += 1100 * delta\n\tvelocity.x *= 0.8\n\
        \tif crouch == 0:\n\t\tvelocity.x += Input.get_axis(\"left\", \"right\") * 40\n\tmove_and_slide()\n";
    let level = "game = 'jumper'\ncontroller = 'player.gd'\n\
        map = '''\n.\n.\n.\n.........X\n.@.....###\n##########\n'''\n";
    let project = Project::with(&[("player.gd", script), ("step.toml", level)]);
    let (_, run) = project.json(&["check", "step.toml", "--time-limit", "120"]);
    let level = &run["levels"][0];
    assert_eq!(
        (&level["verdict"], &level["findings"]),
        (&"beatable".into(), &serde_json::json!([]))
    );
}
