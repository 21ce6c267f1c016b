use crate::support::*;
use serde_json::json;

#[test]
fn sunlight_matches_the_table_of_its_rules() {
    let (code, table) = Project::with(&[]).json(&["metrics"]);
    assert_eq!(code, 0);
    for (tiles, windows) in
        [(2, 37..=38), (3, 27..=28), (4, 18..=19), (5, 8..=9), (6, 0..=0), (7, 0..=0)]
    {
        let gap = &table["gaps"][tiles - 1];
        assert_eq!(gap["tiles"], tiles);
        assert!(windows.contains(&gap["window"].as_u64().unwrap()), "{gap}");
    }
    assert_eq!([&table["jump_height"], &table["shadow_seconds"]], [80.5, 12.5]);
    let widest = ["comfortable_gap_tiles", "precise_gap_tiles", "dash_gap_tiles", "ledge_tiles"];
    assert_eq!(widest.map(|key| &table[key]), [3, 5, 6, 2]);
}

#[test]
fn the_text_gives_the_same_figures() {
    let out = Project::with(&[]).run(&["metrics"]).out;
    assert!(out.contains("80.5 px") && out.contains("12.5 s"), "{out}");
}

#[test]
fn a_game_file_is_measured_as_the_prover_plays_it() {
    let game = "game = 'jumper'\ntile = 16\n[movement]\ncollider = [12, 28]\n\
                run_speed = 200\ngravity = 2000\njump_speed = 500";
    let project = Project::with(&[("game.toml", game)]);
    let (code, table) = project.json(&["metrics", "--game", "game.toml"]);
    assert_eq!((code, &table["collider"]), (0, &json!([12.0, 28.0])));
    assert!(table.get("dash_gap_tiles").is_none() && table.get("shadow_seconds").is_none());

    let gaps = table["gaps"].as_array().unwrap();
    let widest = gaps.iter().filter(|gap| gap["window"] != 0).count();
    for (tiles, verdict) in [(widest, "beatable"), (widest + 1, "unbeatable")] {
        project.save("a.toml", &gap(tiles).replace("sunlight", "game.toml"));
        assert_eq!(project.json(&["solve", "a.toml"]).1["levels"][0]["verdict"], verdict);
    }
}

#[test]
fn a_push_game_has_none() {
    let run = Project::with(&[]).run(&["metrics", "--game", "sokoban"]);
    assert_eq!(run.code, 2);
    assert!(run.errors.contains("no movement"), "{}", run.errors);
}

#[test]
fn the_arcs_are_those_that_a_replay_flies() {
    let project = Project::with(&[("flat.toml", &gap(0))]);
    let (_, table) = project.json(&["metrics", "--out", "arcs.png"]);
    assert_eq!(each(&table["arcs"], "name"), json!(["standing", "running", "shortest", "dash"]));
    let place = |inputs| {
        let (_, end) = project.json(&["replay", "flat.toml", "--inputs", inputs]);
        [&end["x"], &end["y"]].map(|value| value.as_f64().unwrap())
    };
    let from = place("R*1");
    for (arc, inputs) in [(1, "R*1 RJ*15"), (2, "R*1 RJ*1 R*14"), (3, "R*1 RJD*15")] {
        let (to, feet) = (place(inputs), &table["arcs"][arc]["feet"][15]);
        let errors = [
            to[0] - from[0] - feet[0].as_f64().unwrap(),
            from[1] - to[1] - feet[1].as_f64().unwrap(),
        ];
        assert!(errors.iter().all(|error| error.abs() < 0.02), "{inputs}: {errors:?}");
    }
    assert!(std::fs::read(project.path("arcs.png")).unwrap().starts_with(b"\x89PNG"));
    assert!(
        project.run(&["metrics"]).out.contains("o running   168.7 px far, 80.5 px high, 46 ticks")
    );
    assert_eq!(project.run(&["metrics", "--out", "arcs.txt"]).code, 2);
}

#[test]
fn a_faster_tick_rate_changes_the_ticks_and_not_the_tiles() {
    let project = Project::with(&[("fast.toml", "game = 'sunlight'\nmovement.tick_rate = 120")]);
    let (_, table) = project.json(&["metrics", "--game", "fast.toml"]);
    let widest = ["comfortable_gap_tiles", "precise_gap_tiles", "dash_gap_tiles", "ledge_tiles"];
    assert_eq!(widest.map(|key| &table[key]), [3, 5, 6, 2]);
    assert!((92..=94).contains(&table["air_ticks"].as_u64().unwrap()));
    assert_eq!(table["shadow_seconds"], 12.5);
}

#[test]
fn the_game_is_named_and_a_map_is_not_one() {
    let project = Project::with(&[("g.toml", "game = 'jumper'"), ("a.tmx", "<map/>")]);
    assert!(project.run(&["metrics", "--game", "g.toml"]).out.contains("g.toml, based on jumper"));
    let run = project.run(&["metrics", "--game", "a.tmx"]);
    assert!(run.code == 2 && run.errors.contains("takes the game file"), "{}", run.errors);
}
