use crate::editors::PLAIN;
use crate::support::{Project, each};
use serde_json::json;

/// The game file that `init` writes for a map, once `solve` has provisionally won the map with it.
#[track_caller]
fn guessed(name: &str, map: &str) -> String {
    let project = Project::with(&[(name, map)]);
    assert_eq!(project.run(&["init", name]).code, 0);
    let text = std::fs::read_to_string(project.path("levelproof.toml")).unwrap();
    let (code, run) = project.json(&["solve", name, "--time-limit", "600"]);
    assert_eq!((code, &run["levels"][0]["provisional"]), (3, &json!("beatable")), "{run}{text}");
    assert_eq!(std::fs::read_to_string(project.path(name)).unwrap(), map);
    text
}

#[track_caller]
fn assert_has(text: &str, lines: &[&str]) {
    for wanted in lines {
        assert!(text.lines().any(|line| line.starts_with(wanted)), "no `{wanted}` in\n{text}");
    }
}

#[test]
fn names_give_the_legend() {
    let text = guessed("a.tmx", PLAIN);
    let entries =
        [r#""layer:Ground" = "wall""#, r#""class:Player" = "start""#, r#""class:Exit" = "exit""#];
    assert_has(&text, &entries);
    assert!(!text.contains("\nstart =") && !text.contains("\ngoal ="));
}

#[test]
fn what_is_not_marked_is_guessed_and_said_to_be() {
    let coins = guessed("a.tmx", &PLAIN.replace("Exit", "GoldCoin").replace("Ground", "Layer 1"));
    assert_has(&coins, &[r#"goal = "collect-all" "#, r#""layer:Layer 1" = "wall""#]);
    let bare = guessed("a.tmx", &PLAIN.replace("Exit", "Statue").replace("Player", "Statue"));
    assert_has(&bare, &["start = [0, 4] ", r#"goal = "right-edge" "#, r#"# "class:Statue" = "?""#]);
    assert_eq!(bare.matches("# A guess").count(), 2);
}

#[test]
fn a_text_grid_gets_a_legend_and_a_far_goal() {
    let text = guessed("a.txt", "X----X\nX----X\nX--EXX\nXXXXXX");
    assert_has(
        &text,
        &[r#""X" = "wall""#, r#""E" = "enemy""#, "start = [1, 2] ", "goal = [4, 1] "],
    );
}

#[test]
fn a_map_with_crates_and_targets_is_a_push_level() {
    let objects = "<object type='Crate' x='72' y='144'/><object type='Target' x='108' y='144'/></objectgroup>";
    let text = guessed("a.tmx", &PLAIN.replace("</objectgroup>", objects));
    assert_has(&text, &[r#"game = "sokoban""#, r#""class:Crate" = "crate""#]);
}

#[test]
fn a_designers_names_stay_text() {
    let odd = "&quot;&#10;game = 'kick' \\ #";
    let object = format!("<object type=\"Statue{odd}\"/></objectgroup>");
    let map = PLAIN.replace("Ground", &format!("Ground{odd}")).replace("</objectgroup>", &object);
    assert!(!guessed("a.tmx", &map).contains("\ngame = 'kick'"));
}

#[test]
fn every_movement_key_is_offered() {
    let text = guessed("a.tmx", PLAIN);
    let project = Project::with(&[("g.toml", "game = 'jumper'\n[movement]\nzzzzzz = 1")]);
    let errors = project.run(&["metrics", "--game", "g.toml"]).errors;
    let keys: Vec<_> =
        errors.split_once("use one of").unwrap().1.split('`').skip(1).step_by(2).collect();
    assert!(keys.len() > 10);
    for key in keys {
        assert!(text.replace("\n# ", "\n").contains(&format!("\n{key} = ")), "{key}");
    }
}

#[test]
fn nothing_is_overwritten() {
    let project =
        Project::with(&[("a.tmx", PLAIN), ("levelproof.toml", "mine"), ("rooftops.toml", "mine")]);
    for arguments in [&["init", "a.tmx"][..], &["init", "a.tmx", "--out", "a.tmx"], &["init"]] {
        let run = project.run(arguments);
        assert!(run.code == 2 && run.errors.contains("is already there"), "{}", run.errors);
    }
    assert_eq!(std::fs::read_to_string(project.path("levelproof.toml")).unwrap(), "mine");
    assert!(!project.path("campaign.toml").exists());
    assert_eq!(project.run(&["init", "a.tmx", "--out", "a.tmx", "--force"]).code, 2);
    assert_eq!(std::fs::read_to_string(project.path("a.tmx")).unwrap(), PLAIN);
    let run = project.run(&["init", "a.tmx", "--out", "other.toml"]);
    assert!(run.out.contains("levelproof check a.tmx --game other.toml"), "{}", run.out);
}

#[test]
fn the_starter_campaign_checks_clean() {
    let project = Project::with(&[]);
    assert_eq!(project.run(&["init", "--out", "new"]).code, 0);
    let (code, run) = project.json(&["check", "new", "--time-limit", "600"]);
    assert_eq!((code, each(&run["levels"], "game")), (0, json!(["aventura", "jumper"])));
    assert_eq!(each(&run["levels"], "findings"), json!([[], []]));
}

#[test]
fn a_layers_name_counts_though_its_tiles_collide() {
    let shape = "<objectgroup><object width='36' height='36'/></objectgroup>";
    let property = "<properties><property name='collides' value='true'/></properties>";
    let with = |name: &str, solid: &str| {
        let tiles = format!("<tile id='0'>{solid}</tile><tile id='1'>{solid}</tile></tileset>");
        let data = format!("<data encoding='csv'>{}2</data>", "0,".repeat(12));
        let layer = format!("<layer name='{name}' width='13' height='1'>{data}</layer></map>");
        guessed("a.tmx", &PLAIN.replace("</tileset>", &tiles).replace("</map>", &layer))
    };
    assert_has(&with("Spikes", shape), &[r#""layer:Spikes" = "spikes""#]);
    let lines = [r#""layer:Lava" = "spikes""#, r#""tile:tiles=1" = "spikes""#];
    assert_has(&with("Lava", property), &lines);
    assert!(!with("Foreground", property).contains(r#"= "ignore""#));
    assert_has(&with("Background", property), &[r#""layer:Background" = "ignore""#]);
}

#[test]
fn guessed_cells_are_for_their_own_map() {
    let text = guessed("a.txt", "X----X\nX----X\nX--EXX\nXXXXXX");
    let (shared, own) = text.split_once("[per_level.\"a\"]").unwrap();
    assert!(!shared.contains("\nstart =") && !shared.contains("\ngoal ="));
    assert_has(own, &["start = [1, 2] ", "goal = [4, 1] "]);
}
