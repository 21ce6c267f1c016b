use crate::support::{Project, Run};
use serde_json::json;

const ROUTE: &str = "P/S -> L charge bay -> S jump lane -> L dash bay + platform -> X";

fn generate(project: &Project, route: &str, more: &[&str]) -> Run {
    project.run(&[&["generate", "platform", "--route", route, "--seed", "4"], more].concat())
}

#[test]
fn a_level_for_a_game_file_checks_clean_from_another_folder() {
    let project = Project::with(&[("mine.toml", "game = 'sunlight'\n[movement]\nrun_speed = 170")]);
    let run = generate(&project, ROUTE, &["--game", "mine.toml", "--out", "levels/one.toml"]);
    assert_eq!(run.code, 0, "{}", run.errors);
    assert!(run.errors.contains("beatable, needs jump, dash"), "{}", run.errors);
    let (code, report) = project.json(&["check", "levels/one.toml", "--time-limit", "600"]);
    let level = &report["levels"][0];
    assert_eq!((code, &level["verdict"], &level["findings"]), (0, &json!("beatable"), &json!([])));
}

#[test]
fn what_was_added_is_noted_apart_from_the_printed_file() {
    let run = generate(&Project::with(&[]), "P/S -> L clues", &[]);
    assert!(run.out.contains("route = \"P/S -> L clues\"") && !run.out.contains("note:"));
    assert!(run.errors.contains("note: a terminal was added"), "{}", run.errors);
}

#[test]
fn a_refusal_writes_nothing_and_tells_bad_input_from_an_unmet_wish() {
    let project = Project::with(&[]);
    for (route, game, code, said) in [
        ("P/S -> S jmup lane -> X", "sunlight", 2, "did you mean `jump`?"),
        (ROUTE, "jumper", 1, "has no dash"),
        (ROUTE, "kick", 2, "not a platform game"),
        (ROUTE, "plan", 2, "not a platform game"),
        (ROUTE, "sunlite", 2, "--game: unknown game"),
        (ROUTE, "gone.toml", 2, "no such file"),
    ] {
        let run = generate(&project, route, &["--game", game, "--out", "one.toml"]);
        assert!(run.code == code && run.errors.contains(said), "{}", run.errors);
        assert!(!project.path("one.toml").exists());
    }
}
