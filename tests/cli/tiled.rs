//! `tiled`, without Tiled. `.ci/tiled` runs the extension in it.

use crate::export::project;
use crate::support::{Project, each};
use serde_json::{Value, json};

const GAME: &str = "game = 'jumper'\nsky = 'open'\njoin_levels = true\n[movement]\ncollider = [12, 14]\n\
    [legend]\n'class:Floor' = 'wall'\n'class:Hero' = 'start'\n'class:Door' = 'exit'";

/// A tunnel of 8 cells whose top left is `corner`. Each object is a class and a column, and its id is that column.
fn tunnel(corner: (i32, i32), objects: &[(&str, i32)]) -> String {
    let object = |id: i32, class: &str, column: i32, row: i32, width: i32| {
        let (x, y) = (16 * (corner.0 + column), 16 * (corner.1 + row));
        format!("<object id='{id}' type='{class}' x='{x}' y='{y}' width='{width}' height='16'/>")
    };
    let mut all = object(20, "Floor", 0, 0, 128) + &object(21, "Floor", 0, 2, 128);
    all.extend(objects.iter().map(|&(class, column)| object(column, class, column, 1, 16)));
    format!(
        "<map orientation='orthogonal' width='8' height='3' tilewidth='16' tileheight='16' infinite='{}'>\
         <objectgroup name='Things'>{all}</objectgroup></map>",
        u8::from(corner != (0, 0))
    )
}

fn issues(project: &Project, map: &str) -> (i32, Value) {
    let run = project.run(&["tiled", "issues", map]);
    assert_eq!(run.out.lines().count(), 1, "{}{}", run.out, run.errors);
    (run.code, serde_json::from_str(&run.out).unwrap())
}

/// The file's name, cell and object of the issue that has these words.
fn target(answer: &Value, words: &str) -> Value {
    let mut issues = answer["issues"].as_array().unwrap().iter();
    let issue = issues.find(|issue| issue["text"].as_str().unwrap().contains(words));
    let target = &issue.unwrap_or_else(|| panic!("{answer:#}"))["target"];
    let name = target["map"].as_str().and_then(|path| path.rsplit(['/', '\\']).next());
    json!([name, target["column"], target["row"], target["object"]])
}

#[test]
fn an_issue_has_the_cell_as_tiled_counts_it() {
    for (x, y) in [(0, 0), (-20, -7), (40, -1)] {
        let map = tunnel((x, y), &[("Hero", 1), ("Bat", 4), ("Door", 6)]);
        let project = project(&[("levelproof.toml", GAME), ("maps/cave.tmx", &map)]);
        let (code, answer) = issues(&project, "maps/cave.tmx");
        assert_eq!(code, 3);
        assert_eq!(target(&answer, "doubt"), json!(["cave.tmx", x + 4, y + 1, 4]));
    }
}

#[test]
fn a_map_is_checked_with_those_that_its_world_joins_to_it() {
    let world = json!({"maps": [
        {"fileName": "../maps/far.tmx", "x": 900, "y": 0},
        {"fileName": "../maps/west.tmx", "x": -64, "y": 32},
        {"fileName": "../maps/east.tmx", "x": 64, "y": 32},
    ]});
    let project = project(&[
        ("levelproof.toml", GAME),
        ("worlds/all.world", &world.to_string()),
        ("maps/far.tmx", &tunnel((0, 0), &[("Hero", 1), ("Door", 6)])),
        ("maps/west.tmx", &tunnel((0, 0), &[("Hero", 1)])),
        ("maps/east.tmx", &tunnel((0, 0), &[("Bat", 3), ("Door", 6)])),
    ]);
    let (_, answer) = issues(&project, "maps/west.tmx");
    assert_eq!(answer["maps"].as_array().unwrap().len(), 2);
    assert_eq!(target(&answer, "doubt"), json!(["east.tmx", 3, 1, 3]));
    assert_eq!(issues(&project, "maps/far.tmx").1["issues"][0]["text"], "far.tmx: beatable");

    project.save("maps/east.tmx", "<map");
    let (code, answer) = issues(&project, "maps/west.tmx");
    assert_eq!((code, each(&answer["issues"], "is_error")), (2, json!([true])));
    assert!(answer["issues"][0]["text"].as_str().unwrap().starts_with("east.tmx"), "{answer}");
}

#[test]
fn a_finding_about_the_game_file_names_its_line_and_no_cell() {
    let map = tunnel((0, 0), &[("Hero", 1), ("Door", 6)]);
    let game = format!("{GAME}\n'class:Spoke' = 'spikes'");
    let (_, answer) = issues(&project(&[("levelproof.toml", &game), ("a.tmx", &map)]), "a.tmx");
    assert_eq!(target(&answer, "levelproof.toml:10: "), json!([null, null, null, null]));
}

#[test]
fn the_extension_names_this_program_and_never_replaces_a_changed_one() {
    let project = project(&[]);
    let install = ["tiled", "install", "--out", "extensions/check.mjs", "--time-limit", "2.5"];
    assert_eq!([0, 0].map(|_| project.run(&install).code), [0, 0]);
    let text = std::fs::read_to_string(project.path("extensions/check.mjs")).unwrap();
    let settings = text.lines().find_map(|line| line.strip_prefix("const SETTINGS = ")).unwrap();
    let settings: Value = serde_json::from_str(settings.trim_end_matches(';')).unwrap();
    assert_eq!(settings["timeLimit"], 2.5);
    assert!(std::path::Path::new(settings["program"].as_str().unwrap()).is_file());

    project.save("extensions/check.mjs", &text.replace("2.5", "30"));
    assert_eq!(project.run(&install).code, 2);
    assert!(std::fs::read_to_string(project.path("extensions/check.mjs")).unwrap().contains(":30"));
}
