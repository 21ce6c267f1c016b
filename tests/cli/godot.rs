//! Each command, on a small Godot project.

use crate::support::{Project, each};
use crate::watch::Watcher;
use levelproof_formats::{Disk, Loaded, Reader, Target};
use levelproof_platform::Run;
use levelproof_recording::Recording;
use serde_json::json;
use std::fs::{read, read_to_string};

/// `level.tscn`, and then each other file under its name. It has a gap of two tiles, and a spike.
const FILES: &str = include_str!("maps/godot4.files");

fn files() -> Vec<(String, String)> {
    let all = format!("level.tscn\n{FILES}").replace('\r', "");
    let files = all.split("\n%%% ").map(|file| file.split_once('\n').unwrap());
    files.map(|(name, text)| (name.to_owned(), text.to_owned())).collect()
}

/// The project, beside a stand-in for the web player.
fn project() -> Project {
    let project = crate::export::project(&[]);
    files().iter().for_each(|(name, text)| project.save(name, text));
    project
}

impl Project {
    #[track_caller]
    fn change(&self, name: &str, old: &str, new: &str) {
        let text = read_to_string(self.path(name)).unwrap();
        assert!(text.contains(old), "{name} lacks `{old}`");
        self.save(name, &text.replace(old, new));
    }

    fn winning_inputs(&self) -> String {
        let (_, run) = self.json(&["solve", "level.tscn"]);
        run["levels"][0]["solution"].as_str().unwrap().to_owned()
    }

    fn scene(&self) -> Loaded {
        let target = Target::new(self.path("level.tscn"), None);
        Reader::new(&Disk, &[]).read(&target).levels.remove(0).unwrap()
    }
}

#[test]
fn the_script_the_tile_set_a_nested_scene_and_the_settings_are_watched() {
    let project = project();
    let watcher = Watcher::start(&project, ".");
    watcher.wait_for(": beatable");
    for (name, good, bad) in [
        ("player.gd", "300.0", "10.0"),
        ("tiles.tres", "collision_layer = 1", "collision_layer = 2"),
        ("spike.tscn", "0, -16", "0, -1000"),
    ] {
        project.change(name, good, bad);
        watcher.wait_for(": unbeatable");
        project.change(name, bad, good);
        watcher.wait_for(": beatable");
    }
    project.save("project.godot", "[physics]\ncommon/physics_ticks_per_second=9000");
    watcher.wait_for("ticks a second");
}

#[test]
fn a_missing_scene_is_watched_until_it_is_there() {
    let project = project();
    let text = read_to_string(project.path("exit.tscn")).unwrap();
    std::fs::remove_file(project.path("exit.tscn")).unwrap();
    let watcher = Watcher::start(&project, "level.tscn");
    watcher.wait_for("exit.tscn");
    project.save("exit.tscn", &text);
    watcher.wait_for(": beatable");
}

#[test]
fn metrics_are_of_the_scenes_player_and_never_the_built_in_one() {
    let project = project();
    let measured = |game: &str| {
        let (_, table) = project.json(&["metrics", "--game", game]);
        // Gravity is first added on the tick after the jump: 5 px a tick, less 980 / 3600 for each of 18 more.
        let is_own_jump = (table["jump_height"].as_f64().unwrap() - 48.45).abs() < 0.1;
        json!([table["scene"], table["tile"], table["collider"], is_own_jump])
    };
    let own = json!(["level.tscn", 16.0, [10.0, 16.0], true]);
    assert_eq!([measured("levelproof.toml"), measured("level.tscn")], [own.clone(), own.clone()]);
    project.change("levelproof.toml", "player = ", "# player = ");
    assert_eq!(measured("levelproof.toml"), own);
    assert_eq!(measured("jumper"), json!([null, 36.0, [20.0, 38.0], false]));

    project.change("levelproof.toml", "# player = ", "player = ");
    project.change("player.tscn", "player.gd", "Player.cs");
    project.save("Player.cs", "class Player {}");
    let run = project.run(&["metrics", "--game", "levelproof.toml"]);
    assert!(run.code == 2 && run.errors.contains("C#"), "{}{}", run.out, run.errors);
    std::fs::remove_file(project.path("level.tscn")).unwrap();
    let run = project.run(&["metrics", "--game", "levelproof.toml"]);
    assert!(run.code == 2 && run.errors.contains("no scene"), "{}{}", run.out, run.errors);
}

#[test]
fn a_campaign_of_scenes_is_exported_with_its_shapes_and_plays_alike() {
    let project = project();
    project.change("player.tscn", "RectangleShape2D", "CapsuleShape2D");
    project.change("player.tscn", "size = Vector2(10, 16)", "radius = 5.0\nheight = 16.0");
    project.save("campaign.toml", "id = 'a'\n[[levels]]\nfile = 'level.tscn'");
    let (text, packed) = project.exported(&["campaign.toml"]);
    let (Ok(Loaded::Platform(packed)), Loaded::Platform(read)) =
        (&packed.levels[0], project.scene())
    else {
        panic!("it is no platform level")
    };
    let (ours, theirs) = (read.level.blueprint(), packed.level.blueprint());
    assert!(ours.corner_radius > 0 && !ours.outlines.is_empty());
    assert_eq!((ours.corner_radius, &ours.outlines), (theirs.corner_radius, &theirs.outlines));
    let inputs = project.winning_inputs().parse().unwrap();
    let [one, other] = [&read.level, &packed.level].map(|level| {
        let mut run = Run::new(level);
        run.play(&inputs, |_, _| {});
        *run.state()
    });
    assert_eq!(one, other);
    assert!(!text.contains("_physics_process") && !text.contains("res://"), "{text}");
}

#[test]
fn a_recording_is_replayed_until_the_players_script_changes() {
    let project = project();
    let blank = Recording::new(&project.scene(), "").to_string();
    let inputs = format!("inputs = '{}'", project.winning_inputs());
    std::fs::create_dir(project.path("runs")).unwrap();
    project.save("runs/won.toml", &blank.replace("inputs = \"\"", &inputs).replace("left", "won"));
    let left_out = || {
        let (_, run) = project.json(&["check", "level.tscn", "--playtests", "runs"]);
        each(&run["playtests"]["left_out"], "file")
    };
    assert_eq!(left_out(), json!([]));
    project.change("player.gd", "300.0", "310.0");
    assert_eq!(left_out(), json!(["won.toml"]));
}

#[test]
fn a_trace_is_in_the_scenes_own_pixels_and_agrees_with_it() {
    let project = project();
    project.run(&["solve", "level.tscn", "--trace", "win.csv"]);
    let trace = read_to_string(project.path("win.csv")).unwrap();
    let first = trace.lines().nth(1).unwrap().split(',').skip(7);
    let first: Vec<f64> = first.map(|number| number.parse().unwrap()).collect();
    assert!((first[0] - 24.0).abs() <= 2.01 && first[1].abs() < 0.5, "{first:?}");
    let (code, compared) = project.json(&["compare", "level.tscn", "win.csv"]);
    assert_eq!((code, &compared["agrees"]), (0, &json!(true)));
}

#[test]
fn an_annotation_has_the_scenes_line_and_names_the_node() {
    let project = project();
    project.change("level.tscn", "Vector2(72, -16)", "Vector2(72, -200)");
    let scene = read_to_string(project.path("level.tscn")).unwrap();
    let line = scene.lines().position(|line| line.contains("name=\"Coin\"")).unwrap() + 1;
    let out = project.run(&["check", ".", "--format", "github"]).out;
    let start = format!("file=level.tscn,line={line},col=1,title=unreachable-pickup::");
    assert!(out.lines().any(|it| it.contains(&start) && it.contains("node `Coin`")), "{out}");
}

#[test]
fn a_finding_about_a_hazard_that_begins_at_a_cells_edge_names_its_node() {
    let project = project();
    project.change("player.gd", "* 120", "* 3000");
    let out = project.run(&["check", "level.tscn"]).out;
    assert!(out.lines().any(|it| it.contains("thin-hazard") && it.ends_with("`Spike`)")), "{out}");
}

#[test]
fn a_player_with_no_shape_who_is_nowhere_is_refused() {
    for position in ["Vector2(nan, -8)", "Vector2(24, inf)"] {
        let project = project();
        project.change("player.tscn", "CollisionShape2D", "Node2D");
        project.change("level.tscn", "Vector2(24, -8)", position);
        for command in [&["check", "."][..], &["init", ".", "--force"]] {
            let run = project.run(command);
            assert!(run.code == 2 && run.errors.contains("`nan` or `inf`"), "{}", run.errors);
        }
    }
}

#[test]
fn no_output_replaces_a_file_of_the_project() {
    let project = project();
    assert_eq!(project.run(&["render", "level.tscn", "--out", "map.png"]).code, 0);
    assert_eq!(project.run(&["report", ".", "--out", "report.html"]).code, 0);
    // It is our own picture, which is otherwise replaced, but the scene shows it.
    std::fs::rename(project.path("map.png"), project.path("sky.png")).unwrap();
    let sky = read(project.path("sky.png")).unwrap();
    let run = project.run(&["render", "level.tscn", "--out", "sky.png"]);
    assert!(run.code == 2 && run.errors.contains("level.tscn uses this file"), "{}", run.errors);
    for name in ["player.gd", "project.godot", "tiles.tres"] {
        assert_eq!(project.run(&["solve", "level.tscn", "--trace", name]).code, 2);
        assert_eq!(project.run(&["init", ".", "--force", "--out", name]).code, 2);
    }
    assert_eq!(read(project.path("sky.png")).unwrap(), sky);
    for (name, text) in files() {
        assert_eq!(read_to_string(project.path(&name)).unwrap(), text);
    }
}

#[test]
fn a_picture_has_no_warning_of_an_entry_that_another_level_uses() {
    let project = project();
    let picture = || {
        project.run(&["render", "level.tscn", "--out", "map.png"]);
        read(project.path("map.png")).unwrap()
    };
    let plain = picture();
    let scene = read_to_string(project.path("level.tscn")).unwrap();
    project.save("other.tscn", &scene.replace("name=\"Coin\"", "name=\"Gem\""));
    project.change("levelproof.toml", "[legend]", "[legend]\n'name:Gem' = 'ignore'");
    assert!(picture() == plain);
}
