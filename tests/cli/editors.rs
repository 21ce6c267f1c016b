//! Tiled and LDtk files on disk, with the game file that is found for them.

use crate::support::{Project, each};
use serde_json::json;

pub const PLAIN: &str = include_str!("../cases/editors/plain.tmx");
pub const GAME: &str = include_str!("../cases/editors/tiled-game.toml");

fn nested(files: &[(&str, &str)]) -> Project {
    let project = Project::with(&[]);
    std::fs::create_dir_all(project.path("maps/caves")).unwrap();
    files.iter().for_each(|(name, text)| project.save(name, text));
    project
}

#[test]
fn the_nearest_game_file_is_found_from_any_folder() {
    let project = nested(&[("levelproof.toml", GAME), ("maps/caves/a.tmx", PLAIN)]);
    assert_eq!(project.run(&["solve", "maps/caves/a.tmx"]).code, 0);
    let mut inside = project.command(&["solve", "a.tmx"]);
    assert!(inside.current_dir(project.path("maps/caves")).output().unwrap().status.success());

    project.save("maps/levelproof.toml", &format!("{GAME}[movement]\njump_speed = 0"));
    assert_eq!(project.run(&["solve", "maps/caves/a.tmx"]).code, 1);
    assert_eq!(project.run(&["solve", "maps/caves/a.tmx", "--game", "levelproof.toml"]).code, 0);
}

#[test]
fn a_text_grid_takes_the_game_file_and_a_sokoban_collection_does_not() {
    let project = Project::with(&[
        ("levelproof.toml", "game = 'jumper'\n[legend]\n'%' = 'wall'"),
        ("a.txt", "....\n@..X\n%%%%"),
        ("b.txt", "#####\n#@$.#\n#####"),
        ("notes.txt", "Remember the milk."),
    ]);
    let (code, run) = project.json(&["solve", "."]);
    assert_eq!((code, each(&run["levels"], "game")), (0, json!(["jumper", "sokoban"])));
}

#[test]
fn with_no_game_file_the_error_points_to_init() {
    let run = Project::with(&[("a.tmx", PLAIN)]).run(&["check", "a.tmx"]);
    assert_eq!(run.code, 2);
    assert!(run.errors.contains("run `levelproof init a.tmx`"), "{}", run.errors);
}

#[test]
fn a_folder_gives_each_map_once_and_passes_over_other_files() {
    let project = Project::with(&[
        ("levelproof.toml", GAME),
        ("a.json", include_str!("../cases/editors/plain.json")),
        ("package.json", r#"{"name": "game", "layers": []}"#),
        ("broken.json", "{"),
        ("robot.world", "<sdf><world/></sdf>"),
        ("tiles.tsx", include_str!("../cases/editors/tiles.tsx")),
        ("room-0-0.tmx", PLAIN),
        ("room-1-0.tmx", PLAIN),
        ("rooms.world", r#"{"type": "world", "patterns": [{"regexp": "room-(\\d+)-(\\d+)"}]}"#),
    ]);
    let (code, run) = project.json(&["solve", "."]);
    let sources = each(&run["levels"], "source").to_string().replace(r"\\", "/");
    assert_eq!(sources, r#"["./a.json","./rooms.world#room-0-0","./rooms.world#room-1-0"]"#);
    assert_eq!(code, 0, "{run}");
}

#[test]
fn an_unused_entry_is_a_warning_at_its_line() {
    let game = format!("{GAME}\"class:Exti\" = \"spikes\"");
    let project = Project::with(&[("levelproof.toml", &game), ("a.tmx", PLAIN)]);
    let (code, run) = project.json(&["check", "a.tmx"]);
    let finding = &run["levels"][0]["findings"][0];
    assert_eq!((code, &finding["rule"]), (0, &json!("unused-legend")));
    assert_eq!((&finding["file"], &finding["line"]), (&json!("levelproof.toml"), &json!(7)));
    assert_eq!(finding["fix"], "did you mean `class:Exit`?");
}

#[test]
fn solve_warns_of_an_unused_entry_unless_the_game_excuses_it() {
    let game = format!("{GAME}\"class:Exti\" = \"spikes\"");
    let project = Project::with(&[("levelproof.toml", &game), ("a.tmx", PLAIN)]);
    let run = project.run(&["solve", "a.tmx"]);
    assert_eq!(run.code, 0);
    let warning = "levelproof.toml:7:1: warning: `class:Exti` matches nothing";
    assert!(run.errors.starts_with(warning), "{}", run.errors);

    project.save("levelproof.toml", &format!("{game}\n[lints]\nunused-legend = 'info'"));
    assert_eq!(project.run(&["solve", "a.tmx"]).errors, "");
}

/// The verdict on [`PLAIN`] with a change, and whether it has a doubt or an `unsupported` finding.
fn verdict_with(old: &str, new: &str) -> (String, bool) {
    let game =
        format!("{GAME}'class:Lava' = 'spikes'\n'class:Bat' = 'enemy'\n'class:Rock' = 'wall'");
    let project = Project::with(&[("levelproof.toml", &game), ("a.tmx", &PLAIN.replace(old, new))]);
    let (_, run) = project.json(&["check", "a.tmx", "--time-limit", "600"]);
    let level = &run["levels"][0];
    let rules = each(&level["findings"], "rule");
    let is_reported =
        level["doubts"].is_array() || rules.as_array().unwrap().contains(&json!("unsupported"));
    (level["verdict"].as_str().unwrap().to_owned(), is_reported)
}

#[test]
fn what_is_not_modelled_is_reported_and_never_gives_a_wrong_verdict() {
    assert_eq!(verdict_with("orthogonal", "isometric"), ("unknown".into(), true));
    for (class, shape, verdict, is_reported) in [
        ("Lava", "", "unbeatable", false),
        ("Lava", "<ellipse/>", "unknown", true),
        ("Rock", "<capsule/>", "unknown", true),
        ("Bat", "", "unknown", true),
    ] {
        let object = format!(
            "<object type='{class}' x='200' y='-200' width='40' height='400'>{shape}</object></objectgroup>"
        );
        let found = verdict_with("</objectgroup>", &object);
        assert_eq!(found, (verdict.into(), is_reported), "{class} {shape}");
    }
}

#[test]
fn a_campaign_may_list_a_map() {
    let campaign = "[[levels]]\nfile = 'maps/a.tmx'";
    let project =
        nested(&[("c.toml", campaign), ("maps/levelproof.toml", GAME), ("maps/a.tmx", PLAIN)]);
    let (code, run) = project.json(&["solve", "c.toml"]);
    assert_eq!((code, each(&run["levels"], "verdict")), (0, json!(["beatable"])));
}

#[test]
fn a_world_takes_the_game_file_of_its_maps_and_backups_are_passed_over() {
    let world = r#"{"type": "world", "maps": [{"fileName": "maps/a.tmx"}]}"#;
    let project =
        nested(&[("w.world", world), ("maps/levelproof.toml", GAME), ("maps/a.tmx", PLAIN)]);
    assert_eq!(project.run(&["solve", "."]).code, 0);

    std::fs::create_dir(project.path("maps/caves/backups")).unwrap();
    project.save("maps/caves.ldtk", "{");
    project.save("maps/caves/backups/caves.ldtk", "{");
    assert_eq!(project.json(&["solve", "maps"]).1["errors"].as_array().unwrap().len(), 1);
}

#[test]
fn an_exit_is_not_won_through_the_box_around_it() {
    let exit = r#"x="396" y="144" width="36" height="36"/>"#;
    let polygon = r#"x="396" y="144"><polygon points="0,0 36,0 36,36"/></object>"#;
    assert_eq!(verdict_with(exit, polygon), ("unknown".into(), true));
}

#[test]
fn a_deadly_solid_kills_whoever_stands_on_it() {
    let map = PLAIN.replace("1,1,1,1,0,0,0,0,0,1,", "1,1,2,2,2,2,2,2,2,2,");
    for (things, verdict) in [("'wall'", "beatable"), ("['wall', 'spikes']", "unbeatable")] {
        let game = format!("{GAME}'tile:2' = {things}");
        let project = Project::with(&[("levelproof.toml", &game), ("a.tmx", &map)]);
        let (_, run) = project.json(&["solve", "a.tmx", "--time-limit", "600"]);
        assert_eq!(run["levels"][0]["verdict"], verdict);
    }
}

/// What `check` prints for a text map, whose rows have `|` between them.
fn checked(settings: &str, map: &str) -> String {
    let file = format!("game = 'jumper'\nmap = '''\n{}\n'''\n{settings}", map.replace('|', "\n"));
    Project::with(&[("a.toml", &file)]).run(&["check", "a.toml", "--time-limit", "600"]).out
}

#[test]
fn a_hazard_that_one_tick_can_cross_is_a_warning() {
    let (small, hanging) = ("tile = 8\nmovement.collider = [6, 7]", "....|..^.|....|@..X|####");
    assert!(checked(small, hanging).contains("up to 15 px, and they and it span 11 px"));
    assert!(!checked("", hanging).contains("thin-hazard"));
    assert!(!checked(small, "....|....|@.^X|####").contains("thin-hazard"));
}

#[test]
fn what_is_straight_below_is_not_too_far() {
    let out = checked("", ".|@|=|.|X|#");
    assert!(out.contains("the way leads down through a one-way platform"), "{out}");
}

#[test]
fn in_a_map_only_a_near_miss_is_off_the_grid() {
    let findings = |boxes: &[[i32; 4]]| {
        let objects = boxes.iter().zip(90..).map(|([x, y, width, height], id)| {
            format!(
                "<object id='{id}' type='Rock' x='{x}' y='{y}' width='{width}' height='{height}'/>"
            )
        });
        let map = format!(
            "<map orientation='orthogonal' width='20' height='8' tilewidth='32' tileheight='32'>\
             <objectgroup name='All'><object id='1' type='Hero' x='32' y='192' width='32' height='32'/>\
             <object id='2' type='Door' x='576' y='192' width='32' height='32'/>\
             <object id='3' type='Rock' x='0' y='224' width='640' height='32'/>{}</objectgroup></map>",
            objects.collect::<String>()
        );
        let game = "game = 'jumper'\nmovement.collider = [16, 24]\nlints.trivial = 'off'\n[legend]\n\
                    'class:Hero' = 'start'\n'class:Door' = 'exit'\n'class:Rock' = 'wall'";
        let project = Project::with(&[("levelproof.toml", game), ("a.tmx", &map)]);
        let (code, run) = project.json(&["check", "a.tmx"]);
        assert_eq!(code, 0, "{run}");
        run["levels"][0]["findings"].clone()
    };
    let slip = findings(&[[130, 64, 64, 32]]);
    assert_eq!(
        each(&slip, "message"),
        json!(["the left edge of this wall is 2 pixels off the grid"])
    );
    assert!(slip[0]["fix"].as_str().unwrap().starts_with("snap it to the grid"));
    // A prop of its own size, a box on the half tile, a wide prop that is centred on a tile,
    // and a shape that is used again and again.
    assert_eq!(findings(&[[128, 73, 38, 23], [272, 64, 32, 32]]), json!([]));
    assert_eq!(findings(&[[124, 64, 39, 32]]), json!([]));
    assert_eq!(findings(&[129, 257, 385].map(|x| [x, 65, 30, 31])), json!([]));
}
