//! The guide to the JSON form, followed from its example to both verdicts.

use crate::support::{Project, each};
use serde_json::json;

fn example() -> String {
    let page = include_str!("../../docs/reference/json-maps.md").replace('\r', "");
    page.split_once("```json\n").unwrap().1.split_once("```").unwrap().0.to_owned()
}

#[test]
fn the_example_is_guessed_and_proved_and_other_json_is_passed_over() {
    let package = r#"{"scripts": {"levelproof": "levelproof check"}, "levels": []}"#;
    let project = Project::with(&[("cave.json", &example()), ("package.json", package)]);
    assert_eq!(project.run(&["init", "."]).code, 0);
    let guessed = std::fs::read_to_string(project.path("levelproof.toml")).unwrap();
    let game: toml::Table = guessed.parse().unwrap();
    let legend = json!({"class:Spikes": "spikes", "class:Coin": "pickup", "class:Exit": "exit"});
    assert_eq!(json!(game["legend"]), legend, "{guessed}");

    project.save("levelproof.toml", &guessed.replace("\nguessed = ", "\n# guessed = "));
    let (code, run) = project.json(&["check", "."]);
    assert_eq!((code, each(&run["levels"], "verdict")), (0, json!(["beatable"])), "{run}");

    let wall = r#"{ "role": "solid", "box": [14, 0, 1, 40] }, { "class": "Exit""#;
    project.save("cave.json", &example().replace(r#"{ "class": "Exit""#, wall));
    let (code, run) = project.json(&["check", "cave.json#Cave"]);
    assert_eq!((code, each(&run["levels"], "verdict")), (1, json!(["unbeatable"])), "{run}");
}

#[test]
fn a_file_that_was_cut_short_is_an_error_in_a_folder() {
    let project = Project::with(&[("cave.json", &example()[..200])]);
    let run = project.run(&["check", "."]);
    assert!(run.code == 2 && run.errors.contains("bad JSON"), "{}", run.errors);
}
